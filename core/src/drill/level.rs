//! The five levels that every drill shares.

use std::fmt;
use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;

use crate::base::text::quoted;

/// How hard a drill is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "u32")]
pub enum Level {
    /// Easy cases, with the rule in sight.
    One,
    /// All cases, with the rule in sight.
    Two,
    /// No aids.
    Three,
    /// As in performance.
    Four,
    /// Harder than performance.
    Five,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    pub fn up(self) -> Option<Self> {
        Self::try_from(u32::from(self) + 1).ok()
    }

    pub fn down(self) -> Option<Self> {
        Self::try_from(u32::from(self) - 1).ok()
    }

    /// Its place in a list of five, from 0.
    pub fn index(self) -> usize {
        u32::from(self) as usize - 1
    }

    pub fn shows_rule(self) -> bool {
        self <= Self::Two
    }

    pub fn is_performance(self) -> bool {
        self >= Self::Four
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> Self {
        match level {
            Level::One => 1,
            Level::Two => 2,
            Level::Three => 3,
            Level::Four => 4,
            Level::Five => 5,
        }
    }
}

impl TryFrom<u32> for Level {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let level = Self::ALL.into_iter().find(|&level| u32::from(level) == number);
        level.ok_or_else(|| format!("{number} is not a level: use 1 to 5"))
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        u32::from(*self).fmt(f)
    }
}

/// A level that the user has fixed, or their leave for the coach to choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LevelChoice {
    /// The coach picks.
    #[default]
    Auto,
    Fixed(Level),
}

impl LevelChoice {
    /// One step harder or, for a negative stride, easier. Auto lies below level 1.
    pub fn stepped(self, stride: isize) -> Self {
        match self.fixed() {
            level if stride < 0 => level.and_then(Level::down).map_or(Self::Auto, Self::Fixed),
            level => Self::Fixed(level.map_or(Level::One, |level| level.up().unwrap_or(level))),
        }
    }

    pub fn fixed(self) -> Option<Level> {
        match self {
            Self::Auto => None,
            Self::Fixed(level) => Some(level),
        }
    }
}

impl Display for LevelChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Fixed(level) => level.fmt(f),
        }
    }
}

impl FromStr for LevelChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        let level = text.parse::<u32>().ok().and_then(|number| number.try_into().ok());
        level
            .map(Self::Fixed)
            .ok_or_else(|| format!("{} is not a level: use 1 to 5, or auto", quoted(text)))
    }
}
