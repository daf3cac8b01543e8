//! Averages, records, trends and readiness, all as functions of stored rounds.

mod calendar;
mod confusions;
mod mistakes;
mod point;
mod readiness;
mod records;
mod splits;
mod trend;

pub use calendar::Calendar;
pub use confusions::{ConfusedPair, Confusions};
pub use mistakes::what_goes_wrong;
pub use point::{Point, SeriesKey};
pub use readiness::{Points, Readiness, TestRound};
pub use records::Tally;
pub use splits::{Splits, splits};
pub use trend::{Bucket, Period, TrendColumns, trend};

use crate::base::figures::{percent, seconds};
use crate::base::ordering::OrderBy;
use crate::base::time::{Day, Moment};
use crate::drill::Level;

/// The figures of one drill at one level under one convention. These are never mixed in a figure.
pub struct DrillFigures {
    pub key: SeriesKey,
    pub level: Level,
    pub first: Moment,
    pub last: Moment,
    pub whole: Bucket,
    pub tally: Tally,
    /// One for each of [`Period::ALL`].
    pub trends: [TrendColumns; 5],
}

impl DrillFigures {
    /// Its row in a table: the level, the rounds, the share right, the best time and the median.
    pub fn cells(&self) -> [String; 5] {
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

/// A whole history, summed up by drill and by day.
#[derive(Default)]
pub struct Digest {
    /// Drills in the order of the home screen, then any that this version does not know.
    pub rows: Vec<DrillFigures>,
    pub calendar: Calendar,
}

impl Digest {
    /// Takes a whole series, oldest first.
    pub fn add(&mut self, key: SeriesKey, mut points: Vec<Point>, today: Day) {
        self.calendar.add(&points);
        points.order_by(|point| point.level);
        for points in points.chunk_by(|a, b| a.level == b.level) {
            let last = points[points.len() - 1];
            self.rows.push(DrillFigures {
                key: key.clone(),
                level: last.level,
                first: points[0].at,
                last: last.at,
                whole: Bucket::of(points),
                tally: points.iter().copied().collect(),
                trends: Period::ALL.map(|period| TrendColumns::new(points, period, today)),
            });
        }
    }

    pub fn rounds(&self) -> u64 {
        self.rows.iter().map(|row| row.whole.rounds).sum()
    }
}

#[cfg(test)]
mod tests;
