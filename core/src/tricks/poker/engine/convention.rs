//! What the two partners agree beforehand.

use std::fmt;
use std::fmt::Display;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Pattern, Row};
use crate::base::text::quoted;
use crate::cards::{Card, SuitOrder};

/// The three things on which the partners must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Convention {
    pub order: Order,
    pub split: Split,
    pub suits: SuitOrder,
}

impl Convention {
    /// Whether the card plays the part of red.
    pub(crate) fn is_red(self, card: Card) -> bool {
        match self.split {
            Split::Colour => card.suit.is_red(),
            Split::Parity => card.value() % 2 == 1,
            Split::Prime => matches!(card.value(), 2 | 3 | 5 | 7 | 11 | 13),
        }
    }

    pub(crate) fn reds(self, hand: Row) -> usize {
        hand.into_iter().filter(|&card| self.is_red(card)).count()
    }

    /// The card's place in the deck's order: by suit, then ace to king.
    pub(crate) fn height(self, card: Card) -> u32 {
        self.suits.place(card.suit) * 13 + card.value()
    }

    pub(crate) fn pattern(self, row: Row) -> Pattern {
        Pattern(row.map(|card| self.is_red(card)))
    }
}

impl Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} · {} · {}", self.order, self.split, self.suits)
    }
}

/// Which place of the symmetric row is laid first, second and so on, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Order([usize; 5]);

impl Order {
    pub(crate) const SYMMETRIC: Self = Self([0, 1, 2, 3, 4]);
    const ONE_AHEAD: Self = Self([1, 2, 3, 4, 0]);

    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..5).permutations(5).map(|places| Self(places.try_into().unwrap()))
    }

    pub(crate) fn lay<T: Copy>(self, symmetric: [T; 5]) -> [T; 5] {
        self.0.map(|place| symmetric[place])
    }

    /// Undoes [`Self::lay`].
    pub(crate) fn unlay<T: Copy>(self, laid: &[T]) -> [T; 5] {
        [0, 1, 2, 3, 4].map(|place| laid[self.position(place)])
    }

    /// Where a place of the symmetric row lies on the table.
    pub(crate) fn position(self, place: usize) -> usize {
        self.0.iter().take_while(|&&laid| laid != place).count()
    }

    pub(crate) fn places(self) -> [usize; 5] {
        self.0.map(|place| place + 1)
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::SYMMETRIC
    }
}

impl Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::SYMMETRIC => f.write_str("symmetric"),
            Self::ONE_AHEAD => f.write_str("one-ahead"),
            _ => f.write_str(&self.places().iter().join("")),
        }
    }
}

impl FromStr for Order {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = match text.to_lowercase().replace([' ', '-', '_', ','], "").as_str() {
            "symmetric" => return Ok(Self::SYMMETRIC),
            "oneahead" => return Ok(Self::ONE_AHEAD),
            digits => digits.chars().map(|c| "12345".find(c)).collect::<Option<Vec<_>>>(),
        };
        let places = digits.filter(|places| places.iter().all_unique());
        places.and_then(|places| places.try_into().ok()).map(Self).ok_or_else(|| {
            let forms = "use symmetric, one-ahead, or 1 to 5 once each, such as 31524";
            format!("{} is not an order: {forms}", quoted(text))
        })
    }
}

stored_as_text!(Order);

/// What plays the part of red and black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Split {
    #[default]
    Colour,
    Parity,
    Prime,
}

impl Split {
    pub(crate) fn name(self, red: bool) -> &'static str {
        match (self, red) {
            (Self::Colour, true) => "red",
            (Self::Colour, false) => "black",
            (Self::Parity, true) => "odd",
            (Self::Parity, false) => "even",
            (Self::Prime, true) => "prime",
            (Self::Prime, false) => "non-prime",
        }
    }

    pub(crate) fn letter(self, red: bool) -> char {
        char::from(self.name(red).as_bytes()[0]).to_ascii_uppercase()
    }
}

impl Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Colour => "colour",
            Self::Parity => "parity",
            Self::Prime => "prime",
        })
    }
}

impl FromStr for Split {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "colour" | "color" => Ok(Self::Colour),
            "parity" => Ok(Self::Parity),
            "prime" => Ok(Self::Prime),
            _ => Err(format!("{} is not a split: use colour, parity or prime", quoted(text))),
        }
    }
}
