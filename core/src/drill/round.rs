//! A finished round: the only thing that the history stores.

use std::ops::Not;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::base::time::Stamp;
use crate::drill::Level;

/// Its JSON form is the export format, which later releases must keep reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "one round as a JSON object")]
pub struct Round {
    pub id: String,
    /// When the round ended.
    pub at: Stamp,
    pub drill: String,
    #[serde(deserialize_with = "level")]
    pub level: Level,
    pub skills: Vec<String>,
    #[serde(deserialize_with = "object")]
    pub question: Value,
    pub answers: Vec<String>,
    pub correct: bool,
    /// All the time that the user controlled.
    #[serde(deserialize_with = "whole")]
    pub ms: u32,
    #[serde(default)]
    pub variant: String,
    #[serde(default)]
    pub session: String,
    #[serde(default)]
    pub slip: Option<String>,
    #[serde(default)]
    pub steps: Vec<StepTime>,
    #[serde(default)]
    pub paused: bool,
    #[serde(default)]
    pub retry: bool,
    #[serde(default)]
    pub focus: bool,
    /// Dealt from a given seed, so the deals may have been known.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub seeded: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub heard: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub self_graded: bool,
    /// Each step of the method was asked in turn.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub guided: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hinted: bool,
    /// Taken out of the records from a summary, though it stays in the test.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub discarded: bool,
    /// For a round of a pass through every card: the pass's order and range, such as "shuffled 1-52".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub each_once: Option<String>,
    /// Asked in the stack's own order or backwards, so that the answer before was a clue.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub recited: bool,
    /// The key of the first step of the method that went wrong, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_step: Option<String>,
    /// Fields from other versions, kept for them.
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

/// How long one step of a round took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepTime {
    pub phase: String,
    #[serde(deserialize_with = "whole")]
    pub ms: u32,
    /// Whether this time is part of the round's `ms`.
    pub counted: bool,
    /// The part of `ms` from the first key to Enter.
    #[serde(default, deserialize_with = "whole")]
    pub typing_ms: u32,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

/// What a round may be counted towards.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    /// Records, medians, pace and the choice of level.
    Records,
    /// The test for Ready, if it comes early enough in its day.
    Test,
    /// Spaced review.
    Schedule,
    /// How well the method is known: what goes wrong most, and how much help to give.
    Method,
    /// Whether a skill is solid, and whether two facts are confused.
    Skills,
}

/// All that decides what a round counts for. It can be read from a stored round without the rest.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub correct: bool,
    pub level: u32,
    pub paused: bool,
    pub retry: bool,
    pub focus: bool,
    pub seeded: bool,
    pub self_graded: bool,
    pub guided: bool,
    pub hinted: bool,
    pub discarded: bool,
    pub recited: bool,
}

impl Marks {
    pub fn counts_for(self, purpose: Use) -> bool {
        match purpose {
            _ if self.recited => false,
            Use::Records => {
                let was_helped = self.guided || self.hinted || self.retry || self.focus;
                !(was_helped || self.paused || self.self_graded || self.discarded)
            }
            Use::Test => {
                let is_practice =
                    self.retry || self.focus || self.seeded || self.self_graded || self.guided;
                // A pause cannot save a round, but neither can it excuse a miss.
                let was_saved_by_a_pause = self.paused && self.passes();
                self.level >= 4 && !is_practice && !was_saved_by_a_pause
            }
            Use::Schedule => {
                let was_given_away = self.level == 1 || self.hinted || self.seeded;
                !(self.retry || self.guided || self.correct && was_given_away)
            }
            // A retry's answer has just been shown, so it proves nothing.
            Use::Method => !self.retry,
            Use::Skills => {
                let was_right_with_help = self.correct && (self.hinted || self.guided);
                !(self.retry || was_right_with_help)
            }
        }
    }

    /// Whether it is right as a test round, where taking a hint is a miss.
    pub fn passes(self) -> bool {
        self.correct && !self.hinted
    }
}

impl Round {
    /// The deal is most of a round's bulk, and the coach has no use for it.
    pub fn without_its_deal(self) -> Self {
        Self { question: Value::Null, ..self }
    }

    /// The session of a round that was played inside a lesson has an id that starts with this.
    pub const LESSON_SESSION: &str = "lesson-";

    pub fn is_of_a_lesson(&self) -> bool {
        self.session.starts_with(Self::LESSON_SESSION)
    }

    pub fn marks(&self) -> Marks {
        Marks {
            correct: self.correct,
            level: self.level.into(),
            paused: self.paused,
            retry: self.retry,
            focus: self.focus,
            seeded: self.seeded,
            self_graded: self.self_graded,
            guided: self.guided,
            hinted: self.hinted,
            discarded: self.discarded,
            recited: self.recited,
        }
    }

    /// Whether it is shown as a success: it was right, or was taken step by step to a right finish.
    pub fn has_ended_well(&self) -> bool {
        self.correct || self.slip.as_ref().is_some_and(|slip| super::terms::PUT_RIGHT.is(slip))
    }

    pub fn counts_for(&self, purpose: Use) -> bool {
        self.marks().counts_for(purpose)
    }
}

/// Some tools write 12 as 12.0.
fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let number = serde_json::Number::deserialize(from)?;
    let whole = number.as_f64().filter(|n| n.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(n));
    let fault =
        || D::Error::custom(format!("{number} is not a whole number from 0 to {}", u32::MAX));
    whole.map(|n| n as u32).ok_or_else(fault)
}

fn level<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
    whole(from)?.try_into().map_err(D::Error::custom)
}

fn object<'de, D: Deserializer<'de>>(from: D) -> Result<Value, D::Error> {
    Map::deserialize(from).map(Value::Object)
}
