//! One stretch of one drill in a day's practice.

use super::{Advice, Count};
use crate::drill::Level;
use crate::tricks::review::Fact;
use crate::tricks::{Drill, Easier, Role, Trick};

/// No block is stretched beyond this many rounds to fill the time.
pub const LONGEST_BLOCK: usize = 15;

/// The kind of work that a block does.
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

    pub fn plays_the_whole_trick(self) -> bool {
        matches!(self, Self::WarmUp | Self::Test | Self::Upkeep | Self::Rehearsal)
    }

    /// A show gives no warm-up, so tests lead, unless the user has been away.
    pub fn place_in_the_day(self) -> usize {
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
    /// The role is Ready, but has been missed too often for upkeep to be enough.
    Shaky,
    /// With the number of right rounds that Ready waits for, if it waits for nothing else.
    RealCards {
        wanted: usize,
    },
    WentWrongInTheShow,
    BackAfterABreak,
    ShowDay,
    FirstTime,
    NewPart,
    Climbing,
    PartBelowTheWhole,
    /// With the number of whole tricks that this part has lately cost.
    Missed {
        times: usize,
    },
    KeepsMissing,
    /// This part lies behind the slowest stretch of the whole trick.
    Slowest,
    /// With the key of the skill.
    WeakSkill(String),
    WaitedLongest,
    AfterTheTest,
    HandsFree,
    Easier(Easier),
    /// With the numbers of facts that have been met before, and that have not.
    Reviews {
        due: usize,
        new: usize,
    },
    /// With the number of facts that the user is taken to know, and has yet to be asked.
    Proving {
        left: usize,
    },
    Stuck(Vec<Fact>),
    PutToUse,
    /// The user played it today without being asked to.
    OwnChoice,
}

/// So many rounds of one drill at one level, and why.
#[derive(Clone)]
pub struct Block {
    pub purpose: Purpose,
    pub reason: Reason,
    /// The role of the goal that it serves, if it serves one.
    pub role: Option<&'static Role>,
    pub drill: &'static Drill,
    pub level: Level,
    /// Set if the coach has just changed the level.
    pub level_news: Option<Advice>,
    pub focus: Option<String>,
    pub is_guided: bool,
    /// A change of conventions for this block alone.
    pub version: Option<String>,
    /// A crib to show in place of the drill's rule.
    pub crib: Option<String>,
    /// The part of the day that spaced review has, which limits the new facts.
    pub review_minutes: Option<u32>,
    /// The lesson on offer, for a trick that has not been begun.
    pub lesson: Option<&'static Trick>,
    pub rounds: u32,
    /// How long a round takes at this person's pace, with its waits.
    pub round_ms: u32,
    /// How much of it has been played today.
    pub played: Count,
}

impl Block {
    pub fn ms(&self) -> u64 {
        u64::from(self.rounds) * u64::from(self.round_ms)
    }

    pub fn rounds_left(&self) -> u32 {
        self.rounds.saturating_sub(self.played.of as u32)
    }

    pub fn is_done(&self) -> bool {
        self.rounds_left() == 0
    }

    /// How many of its rounds fit in this time.
    pub fn rounds_in(&self, ms: u64) -> usize {
        (ms / u64::from(self.round_ms)) as usize
    }
}

/// A block that asks for a place in the day, before the minutes have been shared out.
pub struct Want {
    pub block: Block,
    /// Whether it gets one round before any other block gets a second.
    pub is_essential: bool,
    /// The rounds that would do its job.
    pub needs: usize,
    /// The most rounds that it can use, if time is spare.
    pub can_use: usize,
}

impl Want {
    pub fn rounds_of(block: Block, rounds: usize) -> Self {
        Self { block, is_essential: false, needs: rounds, can_use: rounds }
    }

    pub fn if_time_is_spare(block: Block) -> Self {
        Self::rounds_of(block, 0).stretching_to(LONGEST_BLOCK)
    }

    pub fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }

    pub fn stretching_to(self, rounds: usize) -> Self {
        Self { can_use: self.needs.max(rounds), ..self }
    }
}
