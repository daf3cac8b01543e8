//! The things that a history can show.

use crate::base::time::Day;
use crate::tricks::review::Fact;

/// One thing that is true of someone's practice, with the figures that show it.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// Usual times, in milliseconds.
    Faster(ThenAndNow),
    Slower(ThenAndNow),
    /// Shares of the rounds that were right.
    Surer(ThenAndNow),
    LessSure(ThenAndNow),
    SlowSkill {
        skill: String,
        ms: f64,
        others_ms: f64,
    },
    /// `phases` has every phase's mean time, in the order played.
    SlowPhase {
        phase: String,
        phases: Vec<(String, f64)>,
    },
    /// So many `times`, of the latest `misses`, began at this step.
    WrongStep {
        step: String,
        times: usize,
        misses: usize,
    },
    Confusion {
        facts: [Fact; 2],
        mix_ups: usize,
        asked: usize,
    },
    /// Rounds in these hours take `ratio` times as long as the others.
    SlowerAt {
        hours: Hours,
        ratio: f64,
    },
    /// The share of rounds that are right is lower by `drop` in these hours.
    LessSureAt {
        hours: Hours,
        drop: f64,
    },
}

/// A figure as it stood at the start of some practice and at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThenAndNow {
    pub earlier: f64,
    pub lately: f64,
    /// The middle of the days that `earlier` is taken from.
    pub earlier_day: Day,
}

/// A part of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hours {
    Morning,
    Afternoon,
    Evening,
}

impl Finding {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Faster(_) => "faster",
            Self::Slower(_) => "slower",
            Self::Surer(_) => "surer",
            Self::LessSure(_) => "less-sure",
            Self::SlowSkill { .. } => "slow-skill",
            Self::SlowPhase { .. } | Self::WrongStep { .. } => "slow-phase",
            Self::Confusion { .. } => "confusion",
            Self::SlowerAt { .. } | Self::LessSureAt { .. } => "time-of-day",
        }
    }

    pub fn is_good_news(&self) -> bool {
        matches!(self, Self::Faster(_) | Self::Surer(_))
    }

    /// Its place in a list. What makes a trick fail comes before what slows it, and good news comes last.
    pub(super) fn rank(&self) -> usize {
        match self {
            Self::Confusion { .. } => 0,
            Self::LessSure(_) => 1,
            Self::WrongStep { .. } => 2,
            Self::SlowSkill { .. } => 3,
            Self::Slower(_) => 4,
            Self::LessSureAt { .. } => 5,
            Self::SlowerAt { .. } => 6,
            Self::SlowPhase { .. } => 7,
            Self::Surer(_) => 8,
            Self::Faster(_) => 9,
        }
    }
}
