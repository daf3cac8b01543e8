//! Suits, ranks and cards.

use std::fmt;
use std::fmt::Display;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{ReadError, read_hand};
use crate::base::text::{quoted, spaced};

/// Declared in CHaSeD order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Hearts,
    Spades,
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Hearts, Self::Spades, Self::Diamonds];

    pub(crate) fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Clubs => 'C',
            Self::Hearts => 'H',
            Self::Spades => 'S',
            Self::Diamonds => 'D',
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Clubs => '♣',
            Self::Hearts => '♥',
            Self::Spades => '♠',
            Self::Diamonds => '♦',
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Clubs => "clubs",
            Self::Hearts => "hearts",
            Self::Spades => "spades",
            Self::Diamonds => "diamonds",
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.symbol() == symbol)
    }
}

/// Ace is 1, king is 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub(crate) const ACE: Self = Self(1);

    pub fn new(value: u64) -> Option<Self> {
        (1..=13).contains(&value).then_some(Self(value as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=13).map(Self)
    }

    pub(crate) fn value(self) -> u32 {
        self.0.into()
    }

    /// The rank so many steps on, round a clock of 13.
    pub fn after(self, steps: u32) -> Self {
        Self(((self.value() - 1 + steps) % 13 + 1) as u8)
    }

    pub(crate) fn steps_to(self, other: Self) -> u32 {
        (other.value() + 13 - self.value()) % 13
    }

    pub fn label(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][usize::from(self.0 - 1)]
    }

    pub(crate) fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ];
        NAMES[usize::from(self.0 - 1)]
    }
}

/// Sorts by value, then suit. Shown as `10♥`, stored as `10H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    pub fn value(self) -> u32 {
        self.rank.value()
    }

    pub(crate) fn is_court(self) -> bool {
        self.value() > 10
    }

    pub fn code(self) -> String {
        format!("{}{}", self.rank.label(), self.suit.letter())
    }

    pub fn in_words(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", self.rank.label(), self.suit.symbol()))
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.code()
    }
}

impl TryFrom<String> for Card {
    type Error = ReadError;

    fn try_from(text: String) -> Result<Self, ReadError> {
        read_hand(&text).map(|[card]| card)
    }
}

/// All 52 cards, suit by suit.
pub fn deck() -> impl Iterator<Item = Card> + Clone {
    let whole_suit = |suit| Rank::all().map(move |rank| Card { rank, suit });
    // Gathering them here keeps each caller from compiling its own copy of the loops.
    let cards: Vec<Card> = Suit::ALL.into_iter().flat_map(whole_suit).collect();
    cards.into_iter()
}

/// Cards as a user would type them.
pub fn codes(cards: &[Card]) -> String {
    spaced(cards.iter().map(|card| card.code()))
}

/// The suits from low to high, as two partners have agreed them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SuitOrder(pub [Suit; 4]);

impl SuitOrder {
    pub(crate) const COMMON: &[&str] = &["CHSD", "SHCD", "CDHS"];
    pub(crate) fn place(self, suit: Suit) -> u32 {
        self.0.iter().take_while(|&&lower| lower != suit).count() as u32
    }

    pub(crate) fn symbols(self) -> String {
        spaced(self.0.map(Suit::symbol))
    }
}

impl Default for SuitOrder {
    fn default() -> Self {
        Self(Suit::ALL)
    }
}

impl Display for SuitOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_iter(self.0.map(Suit::letter)))
    }
}

impl FromStr for SuitOrder {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let upper = text.trim().to_uppercase();
        let letters = if upper == "CHASED" { "CHSD" } else { &upper };
        let suit = |c| Suit::ALL.into_iter().find(|s| s.letter() == c || s.symbol() == c);
        let suits: Option<Vec<_>> =
            letters.chars().filter(|c| !" ,\u{fe0f}".contains(*c)).map(suit).collect();
        suits
            .filter(|suits| suits.iter().all_unique())
            .and_then(|suits| suits.try_into().ok())
            .map(Self)
            .ok_or_else(|| {
                format!("{} is not a suit order: give C, H, S and D once each", quoted(text))
            })
    }
}

stored_as_text!(SuitOrder);
