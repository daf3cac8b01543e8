//! Memorized decks.

use std::fmt;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;

use super::{Card, DeckFile, codes, read_cards};
use crate::base::text::{
    fingerprint, is_same_name, is_unprintable, looks_blank, printable, quoted,
};

/// A stack that comes with cardwit.
pub struct Shipped {
    pub name: &'static str,
    pub title: &'static str,
    text: &'static str,
}

pub const STACKS: [Shipped; 4] = [
    Shipped {
        name: "mnemonica",
        title: "Mnemonica (Juan Tamariz)",
        text: cardwit_data::stacks::MNEMONICA,
    },
    Shipped {
        name: "aronson",
        title: "Aronson (Simon Aronson)",
        text: cardwit_data::stacks::ARONSON,
    },
    Shipped { name: "si-stebbins", title: "Si Stebbins", text: cardwit_data::stacks::SI_STEBBINS },
    Shipped {
        name: "eight-kings",
        title: "Eight Kings (traditional)",
        text: cardwit_data::stacks::EIGHT_KINGS,
    },
];

/// An order of cards that is known by heart.
#[derive(Clone, Debug, PartialEq)]
pub enum Stack {
    /// An index into [`STACKS`].
    Shipped(usize),
    /// One of the user's, by name.
    Named(String, Vec<Card>),
    /// Written out in the settings.
    Own(Vec<Card>),
}

/// The user's own stacks by name, each with its cards or the fault in its file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UserStacks(pub Vec<(String, Result<Vec<Card>, String>)>);

impl UserStacks {
    const LONGEST_NAME: usize = 40;

    fn entry(&self, name: &str) -> Option<&(String, Result<Vec<Card>, String>)> {
        self.0.iter().find(|(known, _)| is_same_name(known, name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.entry(name).is_some()
    }

    /// The shipped stacks, and those of the user's that can be read.
    pub fn stacks(&self) -> Vec<Stack> {
        Stack::shipped().chain(self.0.iter().filter_map(|(name, _)| self.find(name).ok())).collect()
    }

    pub fn find(&self, name: &str) -> Result<Stack, String> {
        match self.entry(name) {
            Some((name, cards)) => Ok(Stack::Named(name.clone(), cards.clone()?)),
            None => Stack::named(name).map_err(|unknown| {
                unknown + &self.0.iter().map(|(name, _)| format!(", {}", printable(name))).join("")
            }),
        }
    }

    /// The name, if it is free and can be a file's on every system.
    pub fn new_name<'a>(&self, name: &'a str) -> Result<&'a str, String> {
        let name = name.trim();
        let stem = name.split('.').next().unwrap_or_default().trim().to_lowercase();
        let is_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str())
            || stem.len() == 4
                && ["com", "lpt"].contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
        if looks_blank(name) || name.chars().count() > Self::LONGEST_NAME {
            Err(format!("a name has 1 to {} characters", Self::LONGEST_NAME))
        } else if is_device
            || name.starts_with('.')
            || name.contains(|c| is_unprintable(c) || r#"/\:*?"<>|"#.contains(c))
        {
            Err(format!(
                "{} cannot be a stack's name; use letters, digits, spaces and dashes",
                quoted(name)
            ))
        } else if self.has(name) || Stack::named(name).is_ok() {
            Err(format!("there is already a stack called {}", quoted(name)))
        } else {
            Ok(name)
        }
    }

    /// The name under which these cards are kept, or else a free one.
    pub fn name_for(&self, cards: &[Card]) -> String {
        let kept = self
            .0
            .iter()
            .find(|(_, kept)| kept.as_deref() == Ok(cards))
            .map(|(name, _)| name.clone());
        let mut names =
            ["my-stack".into()].into_iter().chain((2..).map(|number| format!("my-stack-{number}")));
        kept.or_else(|| names.find(|name: &String| !self.has(name))).unwrap_or_default()
    }
}

impl Stack {
    pub(crate) fn shipped() -> impl Iterator<Item = Self> {
        (0..STACKS.len()).map(Self::Shipped)
    }

    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let wanted = name.trim().to_lowercase().replace([' ', '_'], "-");
        STACKS.iter().position(|stack| stack.name == wanted).map(Self::Shipped).ok_or_else(|| {
            let names = STACKS.iter().map(|stack| stack.name).join(", ");
            format!("{} is not a stack; choose from {names}", quoted(name))
        })
    }

    pub fn cards(&self) -> Vec<Card> {
        static PARSED: LazyLock<[Vec<Card>; 4]> = LazyLock::new(|| {
            STACKS.map(|stack| {
                DeckFile::parse(stack.text).expect("a shipped stack is readable").cards
            })
        });
        match self {
            Self::Shipped(index) => PARSED[*index].clone(),
            Self::Named(_, cards) | Self::Own(cards) => cards.clone(),
        }
    }

    /// Stored with rounds. The user's own go by their cards, so that a new name keeps the records.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Shipped(_) => format!("stack={self}"),
            _ => format!("stack=own-{:08x}", fingerprint(&codes(&self.cards()))),
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Shipped(index) => STACKS[*index].title,
            Self::Named(name, _) => name,
            Self::Own(_) => "Your own stack",
        }
    }
}

impl Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shipped(index) => f.write_str(STACKS[*index].name),
            Self::Named(name, _) => f.write_str(name),
            Self::Own(cards) => f.write_str(&codes(cards)),
        }
    }
}

/// A shipped stack's name, or the cards themselves.
impl FromStr for Stack {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::named(text).or_else(|no_such_name| match read_cards(text) {
            Ok(cards) if cards.len() > 1 => Ok(Self::Own(cards)),
            Err(error) if text.split_whitespace().count() > 4 => Err(error.0),
            _ => Err(format!("{no_such_name}, or give a deck's file or cards")),
        })
    }
}
