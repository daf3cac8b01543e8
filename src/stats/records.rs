//! Best times, and the speedcubers' averages of five and twelve.

use super::Point;
use crate::base::figures::divide;

const WINDOW: usize = 12;
/// A miss is the worst time.
const MISS: u64 = u32::MAX as u64 + 1;

/// The quickest single round, and the quickest averages of five and of twelve.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Records {
    pub single: Option<u32>,
    pub ao5: Option<u32>,
    pub ao12: Option<u32>,
}

/// Follows the fair rounds of one drill, level and convention, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub best: Records,
    /// The latest times, oldest first.
    window: Vec<u64>,
}

impl Tally {
    pub fn add(&mut self, point: Point) {
        if !point.fair {
            return;
        }
        if self.window.len() == WINDOW {
            self.window.remove(0);
        }
        self.window.push(if point.correct { point.ms.into() } else { MISS });
        let lower = |old: Option<u32>, new| old.into_iter().chain(new).min();
        self.best = Records {
            single: lower(self.best.single, point.correct.then_some(point.ms)),
            ao5: lower(self.best.ao5, self.average_of(5)),
            ao12: lower(self.best.ao12, self.average_of(12)),
        };
    }

    /// The mean of the latest rounds without their best and worst. Two misses void it.
    pub fn average_of(&self, count: usize) -> Option<u32> {
        let times = &self.window[self.window.len().checked_sub(count)?..];
        let mut sum = 0;
        let mut best = MISS;
        let mut worst = 0;
        for &time in times {
            if time == MISS && worst == MISS {
                return None;
            }
            sum += time;
            best = best.min(time);
            worst = worst.max(time);
        }
        Some(divide(sum - best - worst, count as u64 - 2) as u32)
    }
}

impl FromIterator<Point> for Tally {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut tally = Self::default();
        points.into_iter().for_each(|point| tally.add(point));
        tally
    }
}
