//! Practice by day, and the streak.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Point;
use crate::base::time::{Day, Moment};

/// Rounds closer than this never break a streak, so travel and clock changes do not.
const GRACE_MICROS: i64 = 36 * 3600 * 1_000_000;

/// One day's time on the clock, and the instants of its first and last rounds.
#[derive(Clone, Copy)]
struct Practice {
    ms: u64,
    first: i64,
    last: i64,
}

/// The days on which someone practised.
#[derive(Default)]
pub struct Calendar(BTreeMap<Day, Practice>);

impl Calendar {
    /// Takes points that are oldest first.
    pub fn add(&mut self, points: &[Point]) {
        for day in points.chunk_by(|a, b| a.at.day() == b.at.day()) {
            self.mark(day[0].at, day.iter().map(|point| u64::from(point.ms)).sum());
            self.mark(day[day.len() - 1].at, 0);
        }
    }

    pub fn mark(&mut self, at: Moment, ms: u64) {
        let sum =
            self.0.entry(at.day()).or_insert(Practice { ms: 0, first: at.micros, last: at.micros });
        *sum = Practice {
            ms: sum.ms + ms,
            first: sum.first.min(at.micros),
            last: sum.last.max(at.micros),
        };
    }

    pub fn ms_on(&self, day: Day) -> Option<u64> {
        self.0.get(&day).map(|practice| practice.ms)
    }

    pub fn total_ms(&self) -> u64 {
        self.0.values().map(|practice| practice.ms).sum()
    }

    /// The Monday of each week that had practice or follows one that did, up to this week. So a
    /// break shows as one empty week, however long it was.
    pub fn weeks(&self, today: Day) -> Vec<Day> {
        let mondays = self.0.keys().map(|day| day.monday()).dedup();
        let with_the_next = mondays.flat_map(|monday| [monday, monday.plus(7)]).dedup();
        with_the_next.filter(|&monday| monday <= today).collect()
    }

    pub fn days(&self) -> usize {
        self.0.len()
    }

    /// The practice days in the unbroken chain that reaches now.
    pub fn streak(&self, now: Moment) -> usize {
        let mut later = (now.day(), now.micros);
        let joined = |&(&day, practice): &(&Day, &Practice)| {
            let (next_day, next_start) = std::mem::replace(&mut later, (day, practice.first));
            next_day.since(day) <= 1 || next_start - practice.last < GRACE_MICROS
        };
        self.0.iter().rev().take_while(joined).count()
    }
}
