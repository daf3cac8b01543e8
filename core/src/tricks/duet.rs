//! What a trick for two declares: its two drills, and what passes between them.

use itertools::Itertools;
use serde_json::Value;

use super::cue::Cue;
use super::{Conventions, Drill};
use crate::cards::{Card, ReadError, read_hand, read_numbers};
use crate::drill::{Deal, Dice};
use crate::scoring::Typo;
use crate::script::Message;

/// How the two halves of a trick for two fit together.
/// All that is particular to a trick for two.
pub struct Duet {
    /// The drills of the partner who lays the row, and of the one who reads it.
    pub drills: [&'static Drill; 2],
    /// What the reader is told, while the table is covered.
    pub reading: Message,
    /// Plays the spectator, given the first deal and the row that was typed for it.
    pub pass: fn(&Value, &str, &mut Dice) -> Option<Passed>,
    /// What a spectator is asked to type, where cardwit is the partner.
    pub invitation: Message,
    /// How to type it.
    pub example: Message,
    /// The sentence that gives the answer, which comes in words.
    pub announcement: fn(&str) -> String,
    /// What is said when the spectator says that the answer is wrong.
    pub another_go: Message,
    /// What the first role does with cardwit as the partner, as that person would say it.
    pub task_with_cardwit: Message,
    pub cue_with_cardwit: fn(&Conventions) -> Cue,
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

/// What the second partner is given, once the first has laid the row.
/// What one partner's row hands on to the other.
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

    /// What is told of it first, a little at a time.
    pub fn first_impressions(self) -> Vec<String> {
        match self {
            Self::Card(card) => {
                let colour = if card.suit.is_red() {
                    say!("act-perform-red")
                } else {
                    say!("act-perform-black")
                };
                vec![colour, say!("act-perform-suit", suit = card.suit.name())]
            }
            Self::Number(number) => {
                let written = number.to_string();
                let length = say!("act-perform-digits", digits = written.len());
                let start = say!("act-perform-first-digit", digit = &written[..1]);
                if written.len() == 1 { vec![length] } else { vec![length, start] }
            }
        }
    }

    pub(crate) fn is_named_by(self, typed: &str) -> bool {
        match self {
            Self::Card(card) => read_hand(typed) == Ok([card]),
            Self::Number(number) => read_numbers(typed) == Ok(vec![number.into()]),
        }
    }
}

/// A row as a spectator says it, less the words that name nothing.
pub fn without_small_talk(said: &str) -> String {
    const SMALL_TALK: &str = "and an the then next last finally first i have see got my cards \
        numbers they are is it um er ok okay so please";
    let said = said.to_lowercase().replace("'s ", " ").replace("'ve ", " ").replace("'re ", " ");
    let words = said.split([' ', ',', '…', ':']).map(|word| word.trim_matches('.'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let names_nothing = |at: usize| match words[at] {
        // Before a whole card, "a" is no ace.
        "a" => words.get(at + 2) == Some(&"of"),
        word => SMALL_TALK.split_whitespace().any(|small| small == word),
    };
    (0..words.len()).filter(|&at| !names_nothing(at)).map(|at| words[at]).join(" ")
}

impl std::fmt::Display for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{codes, read_cards};

    #[test]
    fn cards_are_taken_as_a_spectator_says_them() {
        for (said, cards) in [
            ("…two of spades and king of diamonds", "2S KD"),
            ("I've got a nine of hearts, an ace of clubs, and then the 10 of spades.", "9H AC 10S"),
            ("a of spades, a h & KD", "AS AH KD"),
        ] {
            assert_eq!(codes(&read_cards(&without_small_talk(said)).unwrap()), cards);
        }
    }
}
