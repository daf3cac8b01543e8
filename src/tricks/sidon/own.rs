//! The performer's own cards: a planted five, or the runs of a memorized stack.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CardSource, Convention, Dice, engine};
use crate::cards::{Card, Stack, Table, codes};
use crate::drill::dealing::any;
use crate::drill::{Ladder, Level, Rung, Step, Variant};
use crate::tricks::sidon::terms::{PLANTED_CARDS, RUN_AT};

/// How the performer knows the cards without studying them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Known {
    Planted,
    /// The run that starts at this position of the stack.
    Position(usize),
}

impl Known {
    pub fn skill(self) -> String {
        match self {
            Self::Planted => PLANTED_CARDS.into(),
            Self::Position(position) => RUN_AT.with(position),
        }
    }
}

pub fn cards(convention: &Convention, dice: &mut Dice) -> Option<(Vec<Card>, Known)> {
    match convention.source {
        CardSource::Shuffled => None,
        CardSource::Planted => Some((convention.planted.into(), Known::Planted)),
        CardSource::Stack => {
            let stack = convention.stack.cards();
            let (size, starts) = engine::best_runs(&stack);
            let start = *any(&starts, dice);
            Some((stack[start..start + size].into(), Known::Position(start + 1)))
        }
    }
}

/// A drill's levels, as they are with the performer's own cards.
pub const fn reworded([one, two, three, four, five]: Ladder) -> Ladder {
    [
        Rung { about: "Your own cards in sight, with the rule", ..one },
        Rung { about: "As level 1, since your cards have no easy cases", ..two },
        Rung { about: "Your own cards in sight, and no rule", ..three },
        Rung { about: "Your own cards, face down", ..four },
        Rung { about: "Face down, against a deadline", ..five },
    ]
}

pub fn variant(convention: &Convention, levels: &'static Ladder) -> Variant {
    let (name, value) = match (convention.source, &convention.stack) {
        (CardSource::Shuffled, _) => return Variant::default(),
        (CardSource::Planted, _) => ("planted", codes(&convention.planted).replace(' ', ",")),
        (CardSource::Stack, Stack::Own(cards)) => {
            ("stack", format!("own-{:08x}", fingerprint(cards)))
        }
        (CardSource::Stack, shipped) => ("stack", shipped.to_string()),
    };
    Variant {
        key: format!("{name}={value}"),
        label: format!("{name} {value}"),
        levels: Some(levels),
    }
}

/// FNV-1a, which unlike the standard hasher gives the same value in every release.
fn fingerprint(cards: &[Card]) -> u32 {
    codes(cards)
        .bytes()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The steps that come before the question, and the table during it. From level 4 the cards
/// are face down: studied first, unless the performer knows them already.
pub fn staging(
    cards: &[Card],
    known: Option<Known>,
    level: Level,
    glimpse: Option<Duration>,
) -> (Vec<Step>, Table) {
    let hidden = level.is_performance();
    let table = if hidden { Table::backs(cards.len()) } else { Table::row(cards) };
    match known {
        Some(Known::Position(first)) => {
            (Vec::new(), table.captioned((0..5).map(|n| first.saturating_add(n))))
        }
        None if hidden => {
            (Step::look(Table::row(cards), cards.len(), glimpse, "Memorize the cards."), table)
        }
        _ => (Vec::new(), table),
    }
}
