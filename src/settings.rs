//! Conventions, own cards, pace and display, and the file that keeps them.

mod file;
mod keys;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use file::{SettingsError, SettingsFile};
pub use keys::{Change, KEYS, Key};

use crate::cards::{Card, Rank, Stack, Suit};
use crate::engine::{cheney, poker};
use crate::level::{Level, LevelChoice};
use crate::text::{counted, quoted};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub poker: poker::Convention,
    pub cheney: cheney::Convention,
    pub source: CardSource,
    /// Five sum-rich cards, ascending.
    pub planted: [Card; 5],
    pub stack: Stack,
    pub pace: Pace,
    pub four_colour: bool,
    pub ascii: bool,
    pub hide_clock: bool,
    pub length: Length,
    /// The length of today's practice.
    pub minutes: u32,
    /// By drill id.
    pub levels: BTreeMap<String, LevelChoice>,
}

/// Where the Two Summers drills that can use the performer's own cards get them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSource {
    Shuffled,
    Planted,
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// Scales each level's thinking time.
    pub thinking_percent: u32,
    /// Allowed for each character of the answer.
    pub typing_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Rounds(u32),
    Seconds(u32),
}

impl Settings {
    pub const MINUTES: RangeInclusive<u32> = 1..=120;

    /// The defaults, changed as in `poker.order=one-ahead display.ascii=true`.
    pub fn try_with(changes: &str) -> Option<Self> {
        let mut settings = Self::default();
        for change in changes.split_whitespace() {
            let (key, value) = change.split_once('=')?;
            let (section, name) = key.split_once('.')?;
            (Key::find(section, name)?.set)(&mut settings, value).ok()?;
        }
        Some(settings)
    }

    #[cfg(test)]
    pub fn with(changes: &str) -> Self {
        Self::try_with(changes).unwrap()
    }

    pub fn level(&self, drill: &str) -> LevelChoice {
        self.levels.get(drill).copied().unwrap_or_default()
    }

    /// The level asked for, or else the remembered one. A seed must give the same deals for
    /// everyone, so it means level 1.
    pub fn level_for(&self, drill: &str, asked: Option<LevelChoice>, seeded: bool) -> LevelChoice {
        asked.unwrap_or(if seeded { LevelChoice::Fixed(Level::One) } else { self.level(drill) })
    }
}

impl Default for Settings {
    fn default() -> Self {
        use Suit::{Clubs, Diamonds, Hearts};
        let planted = [(1, Clubs), (3, Diamonds), (5, Hearts), (8, Clubs), (9, Hearts)];
        Self {
            poker: poker::Convention::default(),
            cheney: cheney::Convention::default(),
            source: CardSource::Shuffled,
            planted: planted.map(|(value, suit)| Card { rank: Rank::ACE.after(value - 1), suit }),
            stack: Stack::Shipped(0),
            pace: Pace { thinking_percent: 100, typing_ms: 300 },
            four_colour: false,
            ascii: false,
            hide_clock: false,
            length: Length::USUAL,
            minutes: 10,
            levels: BTreeMap::new(),
        }
    }
}

impl Length {
    pub const USUAL: Self = Self::Rounds(10);
    pub const ROUNDS: RangeInclusive<u32> = 1..=5000;
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;

    /// The next of the lengths on offer.
    pub fn next(self) -> Self {
        use Length::{Rounds, Seconds};
        let offered = [Rounds(10), Rounds(20), Seconds(60), Seconds(120), Seconds(300), Rounds(5)];
        offered.into_iter().skip_while(|&length| length != self).nth(1).unwrap_or(Self::USUAL)
    }
}

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Rounds(rounds) => counted(rounds as usize, "round"),
            Self::Seconds(seconds) => counted(seconds as usize, "second"),
        })
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (count, unit) = text.split_once(' ').unwrap_or((text, "rounds"));
        match unit.trim().to_lowercase().trim_end_matches('s') {
            "round" => number_in(count, Self::ROUNDS).map(Self::Rounds),
            "second" => number_in(count, Self::SECONDS).map(Self::Seconds),
            _ => Err(format!("{} is not a length such as 10 rounds or 60 seconds", quoted(text))),
        }
    }
}

pub fn number_in(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{} is not a whole number from {} to {}", quoted(text), range.start(), range.end())
    })
}

#[cfg(test)]
mod tests;
