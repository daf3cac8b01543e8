//! What each level of a drill asks, and the time that it allows.

use std::ops::Index;
use std::time::Duration;

use super::Level;
use crate::script::Message;

/// One level of one drill.
#[derive(Clone, Copy)]
pub struct LevelSpec {
    /// What the level changes. It is given `$glimpse`, `$patter` and `$deadline`, in seconds.
    pub about: Message,
    /// The time allowed for thought.
    pub think: Duration,
    /// The characters in the shortest right answer of a usual round.
    pub keys: u32,
    /// How long the cards stay in sight.
    pub glimpse: Option<Duration>,
    /// How long the performer talks before the question.
    pub patter: Option<Duration>,
    pub deadline: Option<Duration>,
}

/// A drill's five levels, from the easiest.
pub type LevelSpecs = [LevelSpec; 5];

pub const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub const fn millis(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

impl LevelSpec {
    pub const PLAIN: Self = Self {
        about: message!("tutor-level-plain"),
        think: Duration::ZERO,
        keys: 0,
        glimpse: None,
        patter: None,
        deadline: None,
    };

    /// A deadline grows and shrinks with the target.
    pub fn stretched(&self, deadline: Duration, pace: Pace) -> Duration {
        let target = self.target_ms(pace);
        let usual = self.target_ms(Pace::USUAL);
        if target == usual {
            return deadline;
        }
        secs((deadline.as_secs() * u64::from(target)).div_ceil(usual.max(1).into()))
    }

    pub(crate) fn described(&self, pace: Pace) -> String {
        let deadline = self.deadline.map(|deadline| self.stretched(deadline, pace));
        let seconds = |time: Option<Duration>| time.unwrap_or_default().as_secs_f32();
        self.about.filled(&[
            ("glimpse", &seconds(self.glimpse)),
            ("patter", &seconds(self.patter)),
            ("deadline", &seconds(deadline)),
        ])
    }

    pub fn target_ms(&self, pace: Pace) -> u32 {
        self.think.as_millis() as u32 * pace.thinking_percent / 100 + self.keys * pace.typing_ms
    }
}

impl Index<Level> for [LevelSpec] {
    type Output = LevelSpec;

    fn index(&self, level: Level) -> &LevelSpec {
        &self[level.index()]
    }
}

/// How much time this person has asked to be allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// Scales each level's thinking time.
    pub thinking_percent: u32,
    /// Allowed for each character of the answer.
    pub typing_ms: u32,
}

impl Pace {
    pub(crate) const USUAL: Self = Self { thinking_percent: 100, typing_ms: 300 };
}

/// A drill's target time at each level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targets([u32; 5]);

impl Targets {
    pub(crate) fn new(ladder: &LevelSpecs, pace: Pace) -> Self {
        Self(ladder.map(|level_spec| level_spec.target_ms(pace)))
    }

    pub fn ms(self, level: Level) -> u32 {
        self.0[level.index()]
    }
}
