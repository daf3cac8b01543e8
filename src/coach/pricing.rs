//! Makes blocks, each with the time that a round of it will take this person.

use std::time::Duration;

use super::{Block, Count, DrillHistory, LearnerState, Purpose, Reason, advise, pace};
use crate::base::figures::median;
use crate::drill::{Level, Step};
use crate::settings::{Mode, Settings};
use crate::tricks::Drill;

/// For reading the screen between rounds.
const BREATH: Duration = Duration::from_millis(1500);
/// For a step off the clock that has no limit, such as shuffling a real deck.
const HANDLING: Duration = Duration::from_secs(10);
/// Our guess of how many times longer a round takes when each step is typed.
const STEP_BY_STEP_TAKES: f64 = 2.5;
/// The person's own time, over this many such rounds, replaces that guess.
const STEP_BY_STEP_ROUNDS_TIMED: usize = 5;

/// The coach's level, up to that of a performance, or a harder one that the user has chosen.
pub fn working_level(history: &DrillHistory, settings: &Settings) -> Level {
    let advised = advise(history).level.min(Level::Four);
    settings.level(history.drill.info.id).fixed().map_or(advised, |chosen| chosen.max(advised))
}

/// Prices rounds at one person's pace, under one set of conventions.
#[derive(Clone, Copy)]
pub struct Pricing<'a> {
    pub settings: &'a Settings,
    pub overall_pace: f64,
}

impl<'a> Pricing<'a> {
    pub fn new(learner: &LearnerState, settings: &'a Settings) -> Self {
        Self { settings, overall_pace: pace::overall(learner, settings) }
    }

    pub fn pace_in(self, history: &DrillHistory) -> f64 {
        pace::in_drill(history, self.settings, self.overall_pace)
    }

    fn ms_on_the_clock(self, history: &DrillHistory, level: Level) -> f64 {
        self.pace_in(history) * f64::from(self.settings.targets(history.drill).ms(level))
    }

    /// The part of a round that is not timed: patter, shuffling, and a breath afterwards.
    pub fn ms_off_the_clock(self, drill: &Drill, level: Level) -> u32 {
        let sample = drill.model_round(&drill.sample(level, &self.settings.conventions), level);
        let steps = sample.iter().flat_map(|(script, _)| &script.steps);
        let waits: Duration = steps
            .filter(|step| !step.is_on_the_clock())
            .map(|step| Step::limit(step).unwrap_or(HANDLING))
            .sum();
        (waits + BREATH).as_millis() as u32
    }

    pub fn round_ms(self, history: &DrillHistory, level: Level) -> u32 {
        let on_the_clock = self.ms_on_the_clock(history, level).round() as u32;
        on_the_clock.saturating_add(self.ms_off_the_clock(history.drill, level))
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
            reason,
            role: None,
            drill: history.drill,
            level,
            level_news: is_news.then_some(advice),
            focus: None,
            is_guided: false,
            version: None,
            crib: None,
            review_minutes: None,
            lesson: None,
            rounds: 0,
            round_ms: self.round_ms(history, level),
            played: Count::default(),
        }
    }

    /// The same block played step by step, if its drill has steps and the user's hands are free
    /// to type them.
    pub fn step_by_step(self, block: Block, history: &DrillHistory) -> Block {
        if self.settings.mode == Mode::Aloud || !block.drill.has_guide(&self.settings.conventions) {
            return block;
        }
        let guided = history.rounds.iter().rev().filter(|round| round.guided);
        let own_ms = median(guided.take(STEP_BY_STEP_ROUNDS_TIMED).map(|round| round.ms));
        let guessed_ms = (STEP_BY_STEP_TAKES * self.ms_on_the_clock(history, block.level)) as u32;
        let round_ms = own_ms.unwrap_or(guessed_ms).saturating_add(BREATH.as_millis() as u32);
        Block { is_guided: true, level_news: None, round_ms: round_ms.max(block.round_ms), ..block }
    }
}
