//! How well each place in a stack is known, each way, by FSRS-6.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use fsrs::{FSRS, FSRSItem, FSRSReview, MemoryState};
use itertools::Itertools;

use crate::base::time::Day;
use crate::drill::Targets;
use crate::stats::Point;
use crate::tricks::stack::Convention;
use crate::tricks::stack::engine::Cycle;
use crate::tricks::stack::flashcards::Way;

/// FSRS-6's defaults, written out because a later release of the crate may change its own.
const PARAMETERS: [f32; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
const RECALL: f32 = 0.9;
/// A card that would last this many days is sure.
const SURE_DAYS: f32 = 7.0;

static SCHEDULER: LazyLock<FSRS> = LazyLock::new(|| FSRS::new(&PARAMETERS).unwrap_or_default());

#[derive(Clone, Copy, PartialEq)]
enum Rating {
    Again = 1,
    Hard,
    Good,
}

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grip {
    Missed,
    Shaky,
    Slow,
    Sure,
}

/// One place, asked one way.
#[derive(Clone, Copy)]
pub struct Item {
    pub state: MemoryState,
    pub last_ms: u32,
    rating: Rating,
    first: Day,
    last: Day,
}

impl Item {
    pub fn due(&self) -> Day {
        self.last.plus(
            (SCHEDULER.next_interval(Some(self.state.stability), RECALL, 0).round() as i32).max(1),
        )
    }

    /// The chance of recalling it on this day.
    pub fn recall(&self, day: Day) -> f32 {
        fsrs::current_retrievability(self.state, day.since(self.last).max(0) as f32, PARAMETERS[20])
    }

    pub fn grip(&self, today: Day) -> Grip {
        match self.rating {
            Rating::Again => Grip::Missed,
            _ if self.state.stability < SURE_DAYS || self.recall(today) < 0.85 => Grip::Shaky,
            Rating::Hard => Grip::Slow,
            Rating::Good => Grip::Sure,
        }
    }
}

pub struct Memory {
    pub stack: Cycle,
    pub range: RangeInclusive<usize>,
    pub today: Day,
    /// By position, then by way.
    items: Vec<[Option<Item>; 2]>,
}

impl Memory {
    pub const NEW_A_DAY: usize = 8;
    /// How many cards a drill of the weakest takes.
    pub const WEAKEST: usize = 8;

    pub fn new(convention: &Convention, today: Day) -> Self {
        Self {
            stack: convention.cycle.clone(),
            range: convention.positions(),
            today,
            items: vec![[None; 2]; convention.cycle.0.len()],
        }
    }

    /// Takes each way's answers oldest first. Only an item's first of each day counts, because
    /// more would inflate its interval.
    pub fn add(&mut self, way: Way, position: usize, answer: Point, targets: Targets) {
        let Some(item) =
            self.items.get_mut(position.wrapping_sub(1)).map(|both| &mut both[way as usize])
        else {
            return;
        };
        let day = answer.at.day();
        if item.is_some_and(|item| item.last >= day) {
            return;
        }
        let rating = if !answer.correct {
            Rating::Again
        } else if answer.ms > targets.ms(answer.level) {
            Rating::Hard
        } else {
            Rating::Good
        };
        let review = FSRSReview {
            rating: rating as u32,
            delta_t: item.map_or(0, |item| day.since(item.last) as u32),
        };
        if let Ok(state) =
            SCHEDULER.memory_state(FSRSItem { reviews: vec![review] }, item.map(|item| item.state))
        {
            *item = Some(Item {
                state,
                last_ms: answer.ms,
                rating,
                first: item.map_or(day, |item| item.first),
                last: day,
            });
        }
    }

    pub fn item(&self, way: Way, position: usize) -> Option<&Item> {
        self.items.get(position.checked_sub(1)?)?[way as usize].as_ref()
    }

    /// Whether the card has been asked either way.
    pub fn is_met(&self, position: usize) -> bool {
        Way::BOTH.into_iter().any(|way| self.item(way, position).is_some())
    }

    fn seen(&self, way: Way) -> impl Iterator<Item = (usize, &Item)> {
        self.range.clone().filter_map(move |at| Some((at, self.item(way, at)?)))
    }

    /// The likeliest to be forgotten come first.
    pub fn due(&self, way: Way) -> Vec<usize> {
        let due = self.seen(way).filter(|(_, item)| item.due() <= self.today);
        due.sorted_by(|(_, a), (_, b)| a.recall(self.today).total_cmp(&b.recall(self.today)))
            .map(|(at, _)| at)
            .collect()
    }

    pub fn weakest(&self, way: Way) -> Vec<usize> {
        let weakness = |item: &Item| (item.grip(self.today), item.state.stability as u32);
        self.seen(way).sorted_by_key(|(_, item)| weakness(item)).map(|(at, _)| at).collect()
    }

    /// Cards that have been asked only the other way.
    pub fn half_met(&self, way: Way) -> Vec<usize> {
        self.range.clone().filter(|&at| self.is_met(at) && self.item(way, at).is_none()).collect()
    }

    pub fn unmet(&self) -> Vec<usize> {
        self.range.clone().filter(|&at| !self.is_met(at)).collect()
    }

    /// The new cards that today still has room for.
    pub fn new_today(&self) -> Vec<usize> {
        let met_today = self
            .items
            .iter()
            .filter(|both| both.iter().flatten().map(|item| item.first).min() == Some(self.today))
            .count();
        self.unmet().into_iter().take(Self::NEW_A_DAY.saturating_sub(met_today)).collect()
    }

    pub fn unlearnt(&self) -> usize {
        self.range
            .clone()
            .filter(|&at| Way::BOTH.into_iter().any(|way| self.item(way, at).is_none()))
            .count()
    }
}
