//! Time and accuracy over a period, in columns for a chart.

use super::Point;
use crate::base::figures::median;
use crate::base::time::Day;

const LATEST_ROUNDS: usize = 30;
const MOST_COLUMNS: i32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bucket {
    pub rounds: u64,
    pub correct: u64,
    /// Over the rounds that were right and fair.
    pub median_ms: Option<u32>,
}

impl Bucket {
    pub fn of(points: &[Point]) -> Self {
        let right = || points.iter().filter(|point| point.correct);
        Self {
            rounds: points.len() as u64,
            correct: right().count() as u64,
            median_ms: median(right().filter(|point| point.fair).map(|point| point.ms)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Period {
    Latest,
    Week,
    Month,
    Year,
    All,
}

impl Period {
    pub const ALL: [Self; 5] = [Self::Latest, Self::Week, Self::Month, Self::Year, Self::All];

    pub fn name(self) -> &'static str {
        match self {
            Self::Latest => "latest",
            Self::Week => "week",
            Self::Month => "month",
            Self::Year => "year",
            Self::All => "all",
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Trend {
    pub columns: Vec<Bucket>,
    pub whole: Bucket,
    pub first_day: Day,
    /// `None` where each column is one round.
    pub days_a_column: Option<i32>,
}

impl Trend {
    pub fn new(points: &[Point], period: Period, today: Day) -> Self {
        let first_of =
            |points: &[Point]| points.first().map_or(today, |point| point.at.day().min(today));
        let (count, width) = match period {
            Period::Latest => {
                let points = &points[points.len().saturating_sub(LATEST_ROUNDS)..];
                let columns = points.chunks(1).map(Bucket::of).collect();
                return Self {
                    columns,
                    whole: Bucket::of(points),
                    first_day: first_of(points),
                    days_a_column: None,
                };
            }
            Period::Week => (7, 1),
            Period::Month => (30, 1),
            Period::Year => (53, 7),
            Period::All => {
                let days = today.since(first_of(points)) + 1;
                let width = (days + MOST_COLUMNS - 1) / MOST_COLUMNS;
                ((days + width - 1) / width, width)
            }
        };
        // After a flight west, the latest rounds can lie in tomorrow. They go in today's column.
        let before = |column: i32| {
            let first = Day(today.0 + 1 - (count - column) * width);
            if column == count {
                points.len()
            } else {
                points.partition_point(|point| point.at.day() < first)
            }
        };
        let span = |from, to| Bucket::of(points.get(before(from)..before(to)).unwrap_or_default());
        Self {
            columns: (0..count).map(|column| span(column, column + 1)).collect(),
            whole: span(0, count),
            first_day: Day(today.0 + 1 - count * width),
            days_a_column: Some(width),
        }
    }
}
