//! Averages, records, trends and readiness, all as functions of stored rounds.

mod calendar;
mod point;
mod readiness;
mod records;
mod splits;
mod steps;
mod trend;

pub use calendar::Calendar;
pub use point::{Point, SeriesKey};
pub use readiness::{Points, Readiness, TestRound};
pub use records::Tally;
pub use splits::{Splits, slips, splits};
pub use steps::{WeakStep, weakest_step};
pub use trend::{Bucket, Period, Trend};

use crate::base::figures::{percent, seconds};
use crate::base::time::{Day, Moment};
use crate::drill::Level;
use crate::tricks::Role;

/// One drill at one level under one convention. These are never mixed in a figure.
pub struct Row {
    pub key: SeriesKey,
    pub level: Level,
    pub last: Moment,
    pub whole: Bucket,
    pub tally: Tally,
    /// One for each of [`Period::ALL`].
    pub trends: [Trend; 5],
}

impl Row {
    pub const HEADS: [&str; 5] = ["level", "rounds", "right", "best", "median"];

    /// One for each of [`Self::HEADS`].
    pub fn figures(&self) -> [String; 5] {
        let Self { level, whole, tally, .. } = self;
        [
            level.to_string(),
            whole.rounds.to_string(),
            percent(whole.correct, whole.rounds),
            seconds(tally.best.single),
            seconds(whole.median_ms),
        ]
    }
}

#[derive(Default)]
pub struct Digest {
    /// Drills in the order of the home screen, then any that this version does not know.
    pub rows: Vec<Row>,
    pub calendar: Calendar,
    pub readiness: Vec<(&'static Role, Readiness)>,
}

impl Digest {
    /// Takes a whole series, oldest first.
    pub fn add(&mut self, key: SeriesKey, mut points: Vec<Point>, today: Day) {
        self.calendar.add(&points);
        points.sort_by_key(|point| point.level);
        for points in points.chunk_by(|a, b| a.level == b.level) {
            let last = points[points.len() - 1];
            self.rows.push(Row {
                key: key.clone(),
                level: last.level,
                last: last.at,
                whole: Bucket::of(points),
                tally: points.iter().copied().collect(),
                trends: Period::ALL.map(|period| Trend::new(points, period, today)),
            });
        }
    }

    pub fn rounds(&self) -> u64 {
        self.rows.iter().map(|row| row.whole.rounds).sum()
    }
}

#[cfg(test)]
mod tests;
