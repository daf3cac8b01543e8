//! Ready to perform? The verdict for one role, from its test rounds.

use std::collections::HashMap;

use itertools::Itertools;

use crate::base::figures::{seconds, signed_median};
use crate::base::text::counted;
use crate::base::time::{Day, Moment};

/// A day passes with this many test rounds and no miss.
const ROUNDS_TO_PASS_A_DAY: usize = 5;

/// A round that may be part of a day's test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TestRound {
    pub at: Moment,
    pub correct: bool,
    /// Against the target of its own drill and level.
    pub over_ms: i64,
    pub is_real_deck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    Misses(usize),
    Rounds(usize),
    RealDeck(usize),
    PaceMs(u32),
    /// Cards of a memorized deck that have not yet been asked both ways.
    Unlearnt(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readiness {
    /// The last 40 test rounds, as far as they fall in the last fourteen days.
    pub window: Vec<TestRound>,
    /// `None` when ready.
    pub shortfall: Option<Shortfall>,
    pub passed_days: usize,
    pub done_today: usize,
    /// The day of the last test round that left the role ready.
    last_ready: Option<Day>,
}

impl Readiness {
    pub const WINDOW: usize = 40;
    pub const RIGHT_NEEDED: usize = 39;
    pub const DAYS: i32 = 14;
    pub const DAILY: usize = 15;
    /// How far back to look for a Ready that has been lost.
    pub const DAYS_REMEMBERED: i32 = 42;
    pub const RULE: &str = "Each day's first 15 rounds of a role at level 4 or 5 are its test. You are Ready \
        while 39 of the last 40 are right, on pace and within 14 days.";

    /// Takes the rounds that could be tests, in any order.
    pub fn new(mut rounds: Vec<TestRound>, real_rounds: usize, today: Day) -> Self {
        rounds.sort_by_key(|round| round.at.micros);
        let mut daily: HashMap<Day, Vec<bool>> = HashMap::new();
        rounds.retain(|round| {
            let test = daily.entry(round.at.day()).or_default();
            let has_room = test.len() < Self::DAILY;
            test.extend(has_room.then_some(round.correct));
            has_room
        });
        let was_ready = |&last: &usize| {
            shortfall(&window(&rounds[..=last], rounds[last].at.day()), real_rounds).is_none()
        };
        let has_passed = |&(&day, test): &(&Day, &Vec<bool>)| {
            today.since(day) < Self::DAYS
                && test.len() >= ROUNDS_TO_PASS_A_DAY
                && !test.contains(&false)
        };
        let window = window(&rounds, today);
        Self {
            shortfall: shortfall(&window, real_rounds),
            window,
            passed_days: daily.iter().filter(has_passed).count(),
            done_today: daily.get(&today).map_or(0, Vec::len),
            last_ready: (0..rounds.len()).rev().find(was_ready).map(|last| rounds[last].at.day()),
        }
    }

    /// A good test of part of a stack proves nothing about the rest.
    pub fn with_unlearnt(self, cards: usize) -> Self {
        if cards == 0 {
            self
        } else {
            Self { shortfall: Some(Shortfall::Unlearnt(cards)), last_ready: None, ..self }
        }
    }

    pub fn is_ready(&self) -> bool {
        self.shortfall.is_none()
    }

    pub fn is_lost(&self) -> bool {
        !self.is_ready() && self.last_ready.is_some()
    }

    pub fn tested(&self) -> usize {
        self.window.len()
    }

    pub fn right(&self) -> usize {
        self.window.iter().filter(|round| round.correct).count()
    }

    /// By how much the median of the right rounds is over its target.
    pub fn over_ms(&self) -> Option<u32> {
        over_ms(&self.window)
    }

    /// How far the test has got, and what it lacks.
    pub fn verdict(&self) -> String {
        let right = self.right();
        let tested = self.tested();
        let lost = if self.is_lost() { "Ready lost: " } else { "" };
        match self.shortfall {
            None => format!("Ready: {right} of {tested} right"),
            Some(Shortfall::Unlearnt(cards)) => {
                format!("{} still to learn", counted(cards, "card"))
            }
            Some(Shortfall::Misses(misses)) => {
                format!("{lost}{misses} misses in {tested}; 1 allowed")
            }
            Some(Shortfall::Rounds(_)) if self.is_lost() => {
                format!("{lost}only {tested} of 40 in 14 days")
            }
            Some(Shortfall::Rounds(_)) if tested == 0 => "the test begins at level 4".into(),
            Some(Shortfall::Rounds(more)) => format!("{right} of {tested} right; {more} to go"),
            Some(Shortfall::RealDeck(more)) => format!("{lost}needs {more} with a real deck"),
            Some(Shortfall::PaceMs(over)) => format!("{lost}{} too slow", seconds(over.max(100))),
        }
    }
}

fn window(tests: &[TestRound], today: Day) -> Vec<TestRound> {
    let latest = &tests[tests.len().saturating_sub(Readiness::WINDOW)..];
    latest
        .iter()
        .copied()
        .filter(|round| today.since(round.at.day()) < Readiness::DAYS)
        .collect_vec()
}

fn over_ms(window: &[TestRound]) -> Option<u32> {
    let over =
        signed_median(window.iter().filter(|round| round.correct).map(|round| round.over_ms))?;
    u32::try_from(over).ok().filter(|&over| over > 0)
}

fn shortfall(window: &[TestRound], real_rounds: usize) -> Option<Shortfall> {
    let misses = window.iter().filter(|round| !round.correct).count();
    let real = window.iter().filter(|round| round.is_real_deck).count();
    if misses > Readiness::WINDOW - Readiness::RIGHT_NEEDED {
        Some(Shortfall::Misses(misses))
    } else if window.len() < Readiness::WINDOW {
        Some(Shortfall::Rounds(Readiness::WINDOW - window.len()))
    } else if real < real_rounds {
        Some(Shortfall::RealDeck(real_rounds - real))
    } else {
        over_ms(window).map(Shortfall::PaceMs)
    }
}
