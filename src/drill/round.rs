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
    /// Fields from other versions, kept for them.
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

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

impl Round {
    /// Whether the round's time can be trusted, and so counts for records and medians.
    pub fn is_fair(&self) -> bool {
        !(self.paused || self.retry || self.focus || self.self_graded)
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

#[cfg(test)]
impl Round {
    /// A fair round of `sidon-sums`, so many seconds after 18:00 on 1 March 2026. `None` is a miss.
    pub fn sample(seconds: i64, ms: Option<u32>) -> Self {
        let at = crate::base::time::Moment::at("2026-03-01T18:00:00+01:00").after_seconds(seconds);
        let json = serde_json::json!({
            "id": format!("r{seconds}"), "at": Stamp::from(at), "drill": "sidon-sums", "level": 2,
            "skills": [], "question": {}, "answers": [], "correct": ms.is_some(),
            "ms": ms.unwrap_or(500), "session": "s",
        });
        serde_json::from_value(json).unwrap()
    }
}
