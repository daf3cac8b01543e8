//! Ready to perform? One role's points, from its test rounds.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::base::ordering::OrderBy;
use crate::base::time::{Day, Moment};
use crate::tricks::review::Fact;

/// A day passes with this many test rounds and no miss.
const ROUNDS_TO_PASS_A_DAY: usize = 5;
/// `tested` and `right` are out of so many.
const WINDOW: usize = 40;

/// A round that may be part of a day's test.
#[derive(Clone, Debug, PartialEq)]
pub struct TestRound {
    pub at: Moment,
    pub passes: bool,
    /// Its time over the target of its own drill and level.
    pub pace: f64,
    /// What tells one real deck's cards from another's.
    pub real_cards: Option<String>,
}

/// A CUSUM test, which breaks even at 15 right in 16.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub count: u32,
    /// From reaching [`Self::READY`] until they run out.
    pub hold: bool,
}

impl Points {
    pub const READY: u32 = 40;
    pub const SHAKY: u32 = 25;
    pub const MOST: u32 = 60;
    pub const MISS: u32 = 15;
    /// The share right at which points neither grow nor shrink.
    pub const BREAK_EVEN: f64 = Self::MISS as f64 / (Self::MISS + 1) as f64;
    /// A right round that is slower than so many times its target earns nothing.
    pub const SLOWEST: f64 = 2.0;

    pub fn gain(&mut self) {
        self.count = Self::MOST.min(self.count + 1);
        self.hold |= self.count >= Self::READY;
    }

    pub fn miss(&mut self) {
        self.count = self.count.saturating_sub(Self::MISS);
        self.hold &= self.count > 0;
    }

    fn lapse(&mut self) {
        *self = Self { count: self.count.min(Self::SHAKY), hold: false };
    }
}

/// How one role's test stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readiness {
    /// The latest test rounds, oldest first.
    pub tests: Vec<TestRound>,
    pub points: Points,
    /// Right real-deck rounds, with different cards, that Ready still waits for.
    pub real_rounds_wanted: usize,
    pub stuck: Vec<Fact>,
    pub unrecalled: Vec<Fact>,
    /// Whether the last test round is over fourteen days old.
    pub has_lapsed: bool,
    pub done_today: usize,
    pub passed_days: usize,
    /// Out of the last 40 test rounds, as far as they fall in the last fourteen days.
    pub tested: usize,
    pub right: usize,
}

impl Readiness {
    pub const DAYS: i32 = 14;
    pub const DAILY: usize = 15;
    pub const ROUNDS_KEPT: usize = 300;

    /// Takes the rounds that could be tests, in any order.
    pub fn new(mut rounds: Vec<TestRound>, real_rounds: usize, today: Day) -> Self {
        rounds.order_by(|round| round.at.micros);
        let mut daily: HashMap<Day, Vec<bool>> = HashMap::new();
        rounds.retain(|round| {
            let test = daily.entry(round.at.day()).or_default();
            let has_room = test.len() < Self::DAILY;
            if has_room {
                test.push(round.passes);
            }
            has_room
        });
        let tests = rounds.split_off(rounds.len().saturating_sub(Self::ROUNDS_KEPT));
        let (mut points, different_decks) = scored(&tests);
        let has_lapsed = tests.last().is_some_and(|last| today.since(last.at.day()) > Self::DAYS);
        if has_lapsed {
            points.lapse();
        }
        let is_recent = |day: Day| today.since(day) < Self::DAYS;
        let has_passed = |&(&day, test): &(&Day, &Vec<bool>)| {
            is_recent(day) && test.len() >= ROUNDS_TO_PASS_A_DAY && !test.contains(&false)
        };
        let window =
            tests.iter().rev().take(WINDOW).filter(|round| is_recent(round.at.day())).collect_vec();
        Self {
            points,
            has_lapsed,
            real_rounds_wanted: real_rounds.saturating_sub(different_decks),
            stuck: Vec::new(),
            unrecalled: Vec::new(),
            done_today: daily.get(&today).map_or(0, Vec::len),
            passed_days: daily.iter().filter(has_passed).count(),
            tested: window.len(),
            right: window.iter().filter(|round| round.passes).count(),
            tests,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.points.hold
            && self.real_rounds_wanted == 0
            && self.stuck.is_empty()
            && self.unrecalled.is_empty()
    }

    pub fn is_shaky(&self) -> bool {
        self.is_ready() && self.points.count < Points::SHAKY
    }

    /// Whether upkeep is enough. A lucky streak can make anyone Ready, and a few rounds a day would
    /// be slow to find that out.
    pub fn is_firm(&self) -> bool {
        let misses_too_often = self.rate().is_some_and(|rate| rate < Points::BREAK_EVEN);
        self.is_ready() && !self.is_shaky() && !misses_too_often
    }

    pub fn tests_left_today(&self) -> usize {
        Self::DAILY - self.done_today
    }

    /// The share right of the last 100 test rounds, once there are 20.
    pub fn rate(&self) -> Option<f64> {
        let latest = &self.tests[self.tests.len().saturating_sub(100)..];
        (latest.len() >= 20).then(|| {
            latest.iter().filter(|round| round.passes).count() as f64 / latest.len() as f64
        })
    }

    /// The points at the end of each day of tests.
    pub fn points_by_day(&self) -> Vec<(Day, u32)> {
        // Points are counted from 0 at the oldest round kept, so in a longer history they start too low.
        let unsettled =
            if self.tests.len() == Self::ROUNDS_KEPT { Self::ROUNDS_KEPT / 3 } else { 0 };
        let mut points = Vec::new();
        let mut played = 0;
        for day in self.tests.chunk_by(|one, next| one.at.day() == next.at.day()) {
            played += day.len();
            if played > unsettled {
                points.push((day[0].at.day(), scored(&self.tests[..played]).0.count));
            }
        }
        points
    }

    /// The rule of formats 1 and 2, kept only to tell someone who upgrades that their standing moved.
    pub fn was_ready_before_points(&self, real_rounds: usize) -> bool {
        let window = &self.tests[self.tests.len() - self.tested..];
        let on_pace = window.iter().filter(|round| round.passes && round.pace <= 1.0).count();
        let real = window.iter().filter(|round| round.real_cards.is_some()).count();
        self.tested == WINDOW
            && self.right >= WINDOW - 1
            && 2 * on_pace >= self.right
            && real >= real_rounds
    }
}

/// The points after the last round, and how many different real decks were played rightly.
fn scored(tests: &[TestRound]) -> (Points, usize) {
    let mut points = Points::default();
    let mut decks = HashSet::new();
    let mut last_day = None;
    for round in tests {
        if last_day.is_some_and(|last| round.at.day().since(last) > Readiness::DAYS) {
            points.lapse();
        }
        last_day = Some(round.at.day());
        if !round.passes {
            points.miss();
            continue;
        }
        let is_a_fresh_deal = round.real_cards.as_ref().is_none_or(|cards| decks.insert(cards));
        if is_a_fresh_deal && round.pace <= Points::SLOWEST {
            points.gain();
        }
    }
    (points, decks.len())
}
