//! What a trick for two declares: its two drills, and what passes between them.

use serde_json::Value;

use super::{Conventions, Drill};
use crate::cards::{Card, ReadError, read_hand, read_numbers};
use crate::drill::{Deal, Dice};
use crate::scoring::Typo;

pub struct Duet {
    /// The drills of the partner who lays the row, and of the one who reads it.
    pub drills: [&'static Drill; 2],
    /// What the reader is told, while the table is covered.
    pub reading: &'static str,
    /// Plays the spectator, given the first deal and the row that was typed for it.
    pub pass: fn(&Value, &str, &mut Dice) -> Option<Passed>,
    /// What a spectator is asked to type, where cardwit is the partner.
    pub invitation: &'static str,
    pub example: &'static str,
    /// What comes before the answer.
    pub announcement: &'static str,
    /// cardwit as the partner, who knows only what was typed.
    pub name: fn(&str, &Conventions) -> Result<Secret, Stumble>,
}

/// Why cardwit, as the partner, names nothing.
pub enum Stumble {
    /// With a hint that an audience may see.
    Typo(String),
    /// With the diagnosis, which only the magician may see.
    Impossible(String),
}

impl From<ReadError> for Stumble {
    fn from(error: ReadError) -> Self {
        Self::Typo(Typo::from(error).0)
    }
}

pub struct Passed {
    /// The reader's deal, made from the row that was really laid.
    pub deal: Deal,
    /// `None` if the row leaves nothing that could be named.
    pub secret: Option<Secret>,
}

/// What the audience waits to hear.
#[derive(Clone, Copy)]
pub enum Secret {
    Card(Card),
    Number(u32),
}

impl Secret {
    pub fn in_words(self) -> String {
        match self {
            Self::Card(card) => card.in_words(),
            Self::Number(number) => number.to_string(),
        }
    }

    pub fn is_named_by(self, typed: &str) -> bool {
        match self {
            Self::Card(card) => read_hand(typed) == Ok([card]),
            Self::Number(number) => read_numbers(typed) == Ok(vec![number.into()]),
        }
    }
}

impl std::fmt::Display for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
