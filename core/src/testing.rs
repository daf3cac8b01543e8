//! Samples that the tests of both crates share.

#![allow(clippy::unwrap_used, reason = "only tests call these, and a bad sample should fail one")]

use serde_json::Map;

use crate::base::time::{Moment, Stamp};
use crate::cards::{Card, read_hand};
use crate::drill::{Round, StepTime};
use crate::settings::{AnySetting, Settings};

/// Cards written in a test.
pub fn hand<const N: usize>(text: &str) -> [Card; N] {
    read_hand(text).unwrap()
}

impl Moment {
    pub const END: Self = Self { micros: i64::MAX, offset_seconds: 0 };

    pub fn at(text: &str) -> Self {
        text.parse::<Stamp>().unwrap().moment
    }

    pub fn after_seconds(self, seconds: i64) -> Self {
        Self { micros: self.micros + seconds * 1_000_000, ..self }
    }
}

impl StepTime {
    /// A step on the clock, with no time spent typing.
    pub fn sample(phase: &str, ms: u32) -> Self {
        Self { phase: phase.into(), ms, counted: true, typing_ms: 0, extra: Map::new() }
    }
}

impl Round {
    /// A fair round of `sidon-sums`, so many seconds after 18:00 on 1 March 2026. `None` is a miss.
    pub fn sample(seconds: i64, ms: Option<u32>) -> Self {
        let at = Moment::at("2026-03-01T18:00:00+01:00").after_seconds(seconds);
        let json = serde_json::json!({
            "id": format!("r{seconds}"), "at": Stamp::from(at), "drill": "sidon-sums", "level": 2,
            "skills": [], "question": {}, "answers": [], "correct": ms.is_some(),
            "ms": ms.unwrap_or(500), "session": "s",
        });
        serde_json::from_value(json).unwrap()
    }
}

impl Settings {
    /// The defaults, changed as in `poker.order=one-ahead display.ascii=true`.
    pub fn with(changes: &str) -> Self {
        let mut settings = Self::default();
        for change in changes.split_whitespace() {
            let (key, value) = change.split_once('=').unwrap();
            let (section, name) = key.split_once('.').unwrap();
            AnySetting::find(section, name).unwrap().set(&mut settings, value).unwrap();
        }
        settings
    }
}
