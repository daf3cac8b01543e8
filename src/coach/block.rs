//! One stretch of one drill in a day's practice.

use std::time::Duration;

use super::{DrillHistory, advise};
use crate::base::figures::median;
use crate::drill::{Level, Step};
use crate::settings::Settings;
use crate::tricks::{Drill, Trick};

/// For reading the screen between rounds.
const BREATH_MS: u32 = 1500;
/// For a step off the clock that has no limit, such as shuffling a real deck.
const HANDLING: Duration = Duration::from_secs(10);

/// In the order in which a role's blocks are played: a show gives no warm-up, so tests lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Test,
    Upkeep,
    WarmUp,
    Due,
    Mend,
    Speed,
    WeakSpot,
    Review,
    Learn,
    Rehearsal,
}

impl Purpose {
    pub fn name(self) -> &'static str {
        match self {
            Self::Test => "Test",
            Self::Upkeep => "Upkeep",
            Self::WarmUp => "Warm-up",
            Self::Due => "Due",
            Self::Mend => "Mend",
            Self::Speed => "Speed",
            Self::WeakSpot => "Weak spot",
            Self::Review => "Review",
            Self::Learn => "Learn",
            Self::Rehearsal => "Rehearsal",
        }
    }
}

#[derive(Clone)]
pub struct Block {
    pub purpose: Purpose,
    pub drill: &'static Drill,
    pub level: Level,
    /// Why the level has changed, if the coach has just changed it.
    pub level_news: Option<String>,
    pub reason: String,
    pub focus: Option<String>,
    /// To be read first.
    pub lesson: Option<&'static Trick>,
    pub rounds: u32,
    /// Waits included.
    pub round_ms: u32,
}

/// The coach's level, up to that of a performance, or a harder one that the user has chosen.
pub fn working_level(history: &DrillHistory, settings: &Settings) -> Level {
    let advised = advise(history, settings.targets(history.drill)).level.min(Level::Four);
    settings.level(history.drill.info.id).fixed().map_or(advised, |chosen| chosen.max(advised))
}

/// The time expected for a round: the user's own where known, with the waits.
pub fn round_ms(history: &DrillHistory, level: Level, settings: &Settings) -> u32 {
    let drill = history.drill;
    let at_level = history.fair().rev().filter(|round| round.level == level && round.correct);
    let working = median(at_level.take(20).map(|round| round.ms))
        .unwrap_or(settings.targets(drill).ms(level));
    let sample = drill.model_round(&drill.sample(level, &settings.conventions), level);
    let steps = sample.iter().flat_map(|(script, _)| &script.steps);
    let waits: Duration = steps
        .filter(|step| !step.is_on_the_clock())
        .map(|step| Step::limit(step).unwrap_or(HANDLING))
        .sum();
    working.saturating_add(BREATH_MS + waits.as_millis() as u32)
}

impl Block {
    /// With no rounds yet.
    pub fn new(
        purpose: Purpose,
        history: &DrillHistory,
        level: Level,
        reason: String,
        settings: &Settings,
    ) -> Self {
        let advice = advise(history, settings.targets(history.drill));
        let is_news = advice.moved
            && advice.level == level
            && settings.level(history.drill.info.id).fixed().is_none();
        Self {
            purpose,
            drill: history.drill,
            level,
            level_news: is_news.then_some(advice.reason),
            reason,
            focus: None,
            lesson: None,
            rounds: 0,
            round_ms: round_ms(history, level, settings),
        }
    }

    pub fn ms(&self) -> u64 {
        u64::from(self.rounds) * u64::from(self.round_ms)
    }
}
