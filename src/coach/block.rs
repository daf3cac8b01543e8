//! One stretch of one drill in a day's practice.

use std::time::Duration;

use itertools::Itertools;

use super::{Advice, DrillHistory, advise};
use crate::base::figures::{median, middle};
use crate::drill::{Level, Step};
use crate::settings::Settings;
use crate::tricks::review::Fact;
use crate::tricks::{Drill, Easier, Trick};

/// For reading the screen between rounds.
pub const BREATH_MS: u32 = 1500;
/// For a step off the clock that has no limit, such as shuffling a real deck.
const HANDLING: Duration = Duration::from_secs(10);
/// Our guess of how much longer a round takes when each step is typed.
const GUIDED_TAKES: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    WarmUp,
    Test,
    Upkeep,
    Due,
    Mend,
    Speed,
    WeakSpot,
    Review,
    Learn,
    Rehearsal,
}

impl Purpose {
    pub fn is_test(self) -> bool {
        matches!(self, Self::Test | Self::Upkeep)
    }

    /// A show gives no warm-up, so tests lead, unless the user has been away.
    pub fn turn(self) -> usize {
        match self {
            Self::WarmUp => 0,
            Self::Test | Self::Upkeep => 1,
            _ => 2,
        }
    }
}

/// Why a block is in the plan.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Test,
    Upkeep,
    Shaky,
    RealCards {
        wanted: usize,
    },
    BackAfterABreak,
    ShowDay,
    FirstTime,
    NewPart,
    Climbing,
    PartBelowTheWhole,
    /// With the key of the step or slip.
    Missed {
        times: usize,
        at: Option<String>,
    },
    KeepsMissing,
    SlowPhase(String),
    WeakSkill(String),
    WaitedLongest,
    AfterTheTest,
    HandsFree,
    Easier(Easier),
    Reviews {
        due: usize,
        new: usize,
    },
    Proving {
        left: usize,
    },
    Stuck(Vec<Fact>),
    PutToUse,
}

#[derive(Clone)]
pub struct Block {
    pub purpose: Purpose,
    pub drill: &'static Drill,
    pub level: Level,
    /// If the coach has just changed the level.
    pub level_news: Option<Advice>,
    pub reason: Reason,
    pub focus: Option<String>,
    pub is_guided: bool,
    /// A change of conventions for this block alone.
    pub version: Option<String>,
    /// On offer, for a trick that has not been begun.
    pub lesson: Option<&'static Trick>,
    pub rounds: u32,
    /// At this person's pace, with the waits.
    pub round_ms: u32,
}

/// A block, with the rounds that it cannot do without, those it needs, and the most it can use.
pub struct Want {
    pub block: Block,
    pub least: usize,
    pub needs: usize,
    pub can_use: usize,
}

/// The coach's level, up to that of a performance, or a harder one that the user has chosen.
pub fn working_level(history: &DrillHistory, settings: &Settings) -> Level {
    let advised = advise(history).level.min(Level::Four);
    settings.level(history.drill.info.id).fixed().map_or(advised, |chosen| chosen.max(advised))
}

/// Prices rounds at one person's pace.
#[derive(Clone, Copy)]
pub struct Pricing<'a> {
    pub settings: &'a Settings,
    /// Their time over the target, for a drill that they have hardly played.
    pub pace: f64,
}

impl Pricing<'_> {
    fn working_ms(self, history: &DrillHistory, level: Level) -> f64 {
        let own = history.paces(self.settings).take(20).collect_vec();
        let pace = if own.len() >= 3 { middle(own) } else { None };
        pace.unwrap_or(self.pace) * f64::from(self.settings.targets(history.drill).ms(level))
    }

    pub fn round_ms(self, history: &DrillHistory, level: Level) -> u32 {
        let drill = history.drill;
        let sample = drill.model_round(&drill.sample(level, &self.settings.conventions), level);
        let steps = sample.iter().flat_map(|(script, _)| &script.steps);
        let waits: Duration = steps
            .filter(|step| !step.is_on_the_clock())
            .map(|step| Step::limit(step).unwrap_or(HANDLING))
            .sum();
        (self.working_ms(history, level).round() as u32)
            .saturating_add(BREATH_MS + waits.as_millis() as u32)
    }

    /// A block with no rounds yet.
    pub fn block(
        self,
        purpose: Purpose,
        history: &DrillHistory,
        level: Level,
        reason: Reason,
    ) -> Block {
        let advice = advise(history);
        let is_on_auto = self.settings.level(history.drill.info.id).fixed().is_none();
        let is_news = advice.has_moved() && advice.level == level && is_on_auto;
        Block {
            purpose,
            drill: history.drill,
            level,
            level_news: is_news.then_some(advice),
            reason,
            focus: None,
            is_guided: false,
            version: None,
            lesson: None,
            rounds: 0,
            round_ms: self.round_ms(history, level),
        }
    }

    /// The same block with the tutor, if its drill has one.
    pub fn guided(self, block: Block, history: &DrillHistory) -> Block {
        if !block.drill.has_guide(&self.settings.conventions) {
            return block;
        }
        let own = median(
            history.rounds.iter().rev().filter(|round| round.guided).take(5).map(|round| round.ms),
        );
        let guessed = (GUIDED_TAKES * self.working_ms(history, block.level)) as u32;
        let round_ms = own.unwrap_or(guessed).saturating_add(BREATH_MS).max(block.round_ms);
        Block { is_guided: true, level_news: None, round_ms, ..block }
    }
}

impl Block {
    pub fn ms(&self) -> u64 {
        u64::from(self.rounds) * u64::from(self.round_ms)
    }

    pub fn wanting(self, least: usize, needs: usize, can_use: usize) -> Want {
        Want { block: self, least, needs, can_use }
    }

    /// How many of its rounds fit in this time.
    pub fn rounds_in(&self, ms: u64) -> usize {
        (ms / u64::from(self.round_ms)) as usize
    }
}
