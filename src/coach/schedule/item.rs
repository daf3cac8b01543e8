//! The memory of one fact, asked one way, by FSRS-6.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRSItem, FSRSReview, MemoryState};

use super::ReviewAnswer;
use crate::base::time::Day;

/// FSRS-6's defaults, written out because a later release of the crate may change its own.
const PARAMETERS: [f32; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
/// A fact is due when its chance of recall has fallen to this.
const RECALL: f32 = 0.9;
/// A card that would last this many days is sure.
const SURE_DAYS: f32 = 7.0;
/// Under this chance of recall, a card is fading.
const FADING_RECALL: f32 = 0.85;

static SCHEDULER: LazyLock<FSRS> =
    LazyLock::new(|| FSRS::new(&PARAMETERS).expect("FSRS takes its own defaults"));

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rating {
    Again = 1,
    Hard,
    Good,
}

/// How firmly an item is known, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grip {
    Missed,
    Shaky,
    Slow,
    Sure,
}

/// One fact, asked one way.
#[derive(Clone, Copy)]
pub struct Item {
    pub state: MemoryState,
    pub last_ms: u32,
    /// Whether it has ever had a Hard or a Good.
    pub is_recalled: bool,
    pub(super) misses_running: u32,
    rating: Rating,
    pub(super) last: Day,
}

impl Item {
    /// What an answer makes of an item. `old` is `None` for its first answer.
    pub(super) fn after(old: Option<Self>, answer: &ReviewAnswer, rating: Rating) -> Option<Self> {
        let day = answer.at.day();
        let review = FSRSReview {
            rating: rating as u32,
            delta_t: old.map_or(0, |old| day.since(old.last) as u32),
        };
        let state =
            SCHEDULER.memory_state(FSRSItem { reviews: vec![review] }, old.map(|old| old.state));
        let misses_before = old.map_or(0, |old| old.misses_running);
        Some(Self {
            state: state.ok()?,
            rating,
            last_ms: answer.ms,
            is_recalled: rating != Rating::Again || old.is_some_and(|old| old.is_recalled),
            misses_running: if answer.marks.correct { 0 } else { misses_before + 1 },
            last: day,
        })
    }

    pub fn due(&self) -> Day {
        self.last.plus(
            (SCHEDULER.next_interval(Some(self.state.stability), RECALL, 0).round() as i32).max(1),
        )
    }

    /// The chance of recalling it on this day.
    pub fn recall(&self, day: Day) -> f32 {
        fsrs::current_retrievability(self.state, day.since(self.last).max(0) as f32, PARAMETERS[20])
    }

    /// Whether it has waited so long that it may well have been forgotten.
    pub fn is_fading(&self, today: Day) -> bool {
        self.recall(today) < FADING_RECALL
    }

    /// Whether its only answer was a right one, given just after it had been shown.
    pub fn was_only_taught(&self) -> bool {
        self.rating == Rating::Again && self.misses_running == 0
    }

    pub fn grip(&self, today: Day) -> Grip {
        match self.rating {
            Rating::Again if self.was_only_taught() => Grip::Shaky,
            Rating::Again => Grip::Missed,
            _ if self.state.stability < SURE_DAYS || self.is_fading(today) => Grip::Shaky,
            Rating::Hard => Grip::Slow,
            Rating::Good => Grip::Sure,
        }
    }
}
