//! Ready to perform? The verdict for one role.

use itertools::Itertools;

use super::{Point, seconds};
use crate::base::figures::signed_median;
use crate::base::text::counted;
use crate::base::time::Day;
use crate::drill::Level;

const WINDOW: usize = 20;
const RIGHT_NEEDED: usize = 19;
const DAYS_CONSIDERED: i32 = 14;

#[derive(Debug, Default, PartialEq)]
pub struct Readiness {
    pub passed_days: usize,
    /// What the latest 20 rounds lack.
    shortfall: Shortfall,
}

#[derive(Debug, Default, PartialEq)]
enum Shortfall {
    #[default]
    NotStarted,
    Rounds(usize),
    Accuracy(usize),
    PaceMs(u32),
    Nothing,
}

impl Readiness {
    pub const DAYS_NEEDED: usize = 3;

    pub fn new(points: &[Point], target_ms: impl Fn(Level) -> u32, today: Day) -> Self {
        let tests =
            points.iter().filter(|point| point.fair && point.level.is_performance()).collect_vec();
        let judge = |end: usize| shortfall(&tests[end.saturating_sub(WINDOW)..end], &target_ms);
        let recent = |point: &Point| (0..DAYS_CONSIDERED).contains(&today.since(point.at.day()));
        let day_ends = (tests.iter().enumerate().rev())
            .filter(|(_, point)| recent(point))
            .unique_by(|(_, point)| point.at.day().0);
        let passed_days =
            day_ends.filter(|&(last, _)| judge(last + 1) == Shortfall::Nothing).count();
        Self { passed_days, shortfall: judge(tests.len()) }
    }

    pub fn is_ready(&self) -> bool {
        self.passed_days >= Self::DAYS_NEEDED
    }

    pub fn verdict(&self) -> String {
        match self.shortfall {
            _ if self.is_ready() => "Ready".into(),
            Shortfall::NotStarted => "no rounds at level 4 yet".into(),
            Shortfall::Rounds(more) => format!("needs {} at level 4", counted(more, "more round")),
            Shortfall::Accuracy(right) => {
                format!("{right} of {WINDOW} right; needs {RIGHT_NEEDED}")
            }
            Shortfall::PaceMs(over) => format!("accurate, but {} too slow", seconds(over.max(100))),
            Shortfall::Nothing => {
                format!(
                    "on form; pass {}",
                    counted(Self::DAYS_NEEDED - self.passed_days, "more day")
                )
            }
        }
    }
}

fn shortfall(window: &[&Point], target_ms: impl Fn(Level) -> u32) -> Shortfall {
    let right = || window.iter().filter(|point| point.correct);
    // Each round meets its own level's target.
    let over = |point: &&Point| i64::from(point.ms) - i64::from(target_ms(point.level));
    let pace = signed_median(right().map(over));
    match (window.len(), right().count(), pace) {
        (0, ..) => Shortfall::NotStarted,
        (rounds @ ..WINDOW, ..) => Shortfall::Rounds(WINDOW - rounds),
        (_, right @ ..RIGHT_NEEDED, _) => Shortfall::Accuracy(right),
        (.., Some(pace)) if pace > 0 => Shortfall::PaceMs(pace as u32),
        _ => Shortfall::Nothing,
    }
}
