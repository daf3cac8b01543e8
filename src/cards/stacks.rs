//! Memorized decks.

use std::fmt;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;

use super::{Card, DeckFile, codes, read_cards};
use crate::base::text::quoted;

pub struct Shipped {
    pub name: &'static str,
    pub title: &'static str,
    text: &'static str,
}

pub const STACKS: [Shipped; 4] = [
    Shipped {
        name: "mnemonica",
        title: "Mnemonica (Juan Tamariz)",
        text: include_str!("../../data/stacks/mnemonica.txt"),
    },
    Shipped {
        name: "aronson",
        title: "Aronson (Simon Aronson)",
        text: include_str!("../../data/stacks/aronson.txt"),
    },
    Shipped {
        name: "si-stebbins",
        title: "Si Stebbins",
        text: include_str!("../../data/stacks/si-stebbins.txt"),
    },
    Shipped {
        name: "eight-kings",
        title: "Eight Kings (traditional)",
        text: include_str!("../../data/stacks/eight-kings.txt"),
    },
];

#[derive(Clone, Debug, PartialEq)]
pub enum Stack {
    /// An index into [`STACKS`].
    Shipped(usize),
    Own(Vec<Card>),
}

impl Stack {
    pub fn shipped() -> impl Iterator<Item = Self> {
        (0..STACKS.len()).map(Self::Shipped)
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let wanted = name.trim().to_lowercase().replace([' ', '_'], "-");
        STACKS.iter().position(|stack| stack.name == wanted).map(Self::Shipped).ok_or_else(|| {
            let names = STACKS.iter().map(|stack| stack.name).join(", ");
            format!("{} is not a stack; choose from {names}", quoted(name))
        })
    }

    pub fn cards(&self) -> Vec<Card> {
        static PARSED: LazyLock<[Vec<Card>; 4]> = LazyLock::new(|| {
            STACKS
                .map(|stack| DeckFile::parse(stack.text).map(|file| file.cards).unwrap_or_default())
        });
        match self {
            Self::Shipped(index) => PARSED[*index].clone(),
            Self::Own(cards) => cards.clone(),
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Shipped(index) => STACKS[*index].title,
            Self::Own(_) => "Your own stack",
        }
    }
}

impl Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shipped(index) => f.write_str(STACKS[*index].name),
            Self::Own(cards) => f.write_str(&codes(cards)),
        }
    }
}

/// A shipped stack's name, or the cards themselves.
impl FromStr for Stack {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::named(text).or_else(|no_such_name| match read_cards(text) {
            Ok(cards) => Ok(Self::Own(cards)),
            Err(error) if text.split_whitespace().count() > 4 => Err(error.0),
            Err(_) => Err(format!("{no_such_name}, or give a deck's file or cards")),
        })
    }
}
