//! How time and accuracy move from day to day. The findings and every chart ask [`trend`].

use itertools::Itertools;

use super::Point;
use crate::base::figures::median;
use crate::base::time::Day;

const LATEST_ROUNDS: usize = 30;
const MOST_COLUMNS: i32 = 60;
/// Stretches are counted from a Monday, so that a stretch of seven days is a calendar week.
const FIRST_MONDAY: Day = Day(4);

/// How some rounds went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bucket {
    pub rounds: u64,
    pub correct: u64,
    /// Over the rounds that were right and count for records.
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

    pub fn share_right(&self) -> f64 {
        self.correct as f64 / self.rounds.max(1) as f64
    }
}

/// How each stretch of so many days went, with its first day. It takes the points of one drill at
/// one level, oldest first, and uses those that count for records. A stretch with none is left out.
pub fn trend(points: &[Point], days_each: i32) -> Vec<(Day, Bucket)> {
    let mut stretches: Vec<(Day, Vec<Point>)> = Vec::new();
    for &point in points.iter().filter(|point| point.fair) {
        let day = point.at.day();
        let first_day = day.plus(-day.since(FIRST_MONDAY).rem_euclid(days_each));
        match stretches.last_mut() {
            // After a flight west, a later round can lie in an earlier day.
            Some((latest, points)) if *latest >= first_day => points.push(point),
            _ => stretches.push((first_day, vec![point])),
        }
    }
    stretches.into_iter().map(|(day, points)| (day, Bucket::of(&points))).collect()
}

/// How far back a chart on the screen looks.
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
}

/// A trend as the columns of a chart, from a period's first practice to its last.
#[derive(Debug, PartialEq)]
pub struct TrendColumns {
    pub columns: Vec<Bucket>,
    pub whole: Bucket,
    pub first_day: Day,
    /// `None` where each column is one round.
    pub days_a_column: Option<i32>,
}

impl TrendColumns {
    /// Takes the points of one drill at one level, oldest first.
    pub fn new(points: &[Point], period: Period, today: Day) -> Self {
        let fair = points.iter().copied().filter(|point| point.fair).collect_vec();
        let within =
            |days| &fair[fair.partition_point(|point| today.since(point.at.day()) >= days)..];
        let first_day_of = |points: &[Point]| points.first().map_or(today, |point| point.at.day());
        let (shown, days_a_column) = match period {
            Period::Latest => (&fair[fair.len().saturating_sub(LATEST_ROUNDS)..], None),
            Period::Week => (within(7), Some(1)),
            Period::Month => (within(30), Some(1)),
            Period::Year => (within(365), Some(7)),
            Period::All => {
                let days = fair.last().map_or(0, |last| last.at.day().since(first_day_of(&fair)));
                (&fair[..], Some(1 + days.max(0) / MOST_COLUMNS))
            }
        };
        let columns = match days_a_column {
            None => shown.chunks(1).map(Bucket::of).collect(),
            Some(days_each) => with_empty_stretches(&trend(shown, days_each), days_each),
        };
        Self { columns, whole: Bucket::of(shown), first_day: first_day_of(shown), days_a_column }
    }
}

fn with_empty_stretches(stretches: &[(Day, Bucket)], days_each: i32) -> Vec<Bucket> {
    let mut columns = Vec::new();
    for &(day, bucket) in stretches {
        let column = day.since(stretches[0].0) / days_each;
        columns.resize(column as usize, Bucket::default());
        columns.push(bucket);
    }
    columns
}
