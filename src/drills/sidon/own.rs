//! The performer's own cards: a planted five, or the runs of a memorized stack.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, Stack, codes};
use crate::drills::dealing::any;
use crate::drills::{Step, Variant};
use crate::engine::{Dice, sidon};
use crate::level::Level;
use crate::settings::{CardSource, Settings};
use crate::table::Table;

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
            Self::Planted => "planted cards".into(),
            Self::Position(position) => format!("run at {position}"),
        }
    }
}

pub fn cards(settings: &Settings, dice: &mut Dice) -> Option<(Vec<Card>, Known)> {
    match settings.source {
        CardSource::Shuffled => None,
        CardSource::Planted => Some((settings.planted.into(), Known::Planted)),
        CardSource::Stack => {
            let stack = settings.stack.cards();
            let (size, starts) = sidon::best_runs(&stack);
            let start = *any(&starts, dice);
            Some((stack[start..start + size].into(), Known::Position(start + 1)))
        }
    }
}

const LEVELS: [&str; 5] = [
    "Your own cards in sight, with the rule",
    "As level 1, since your cards have no easy cases",
    "Your own cards in sight, and no rule",
    "Your own cards, face down",
    "Face down, against a deadline",
];

pub fn variant(settings: &Settings) -> Variant {
    let (name, value) = match (settings.source, &settings.stack) {
        (CardSource::Shuffled, _) => return Variant::default(),
        (CardSource::Planted, _) => ("planted", codes(&settings.planted).replace(' ', ",")),
        (CardSource::Stack, Stack::Own(cards)) => {
            ("stack", format!("own-{:08x}", fingerprint(cards)))
        }
        (CardSource::Stack, shipped) => ("stack", shipped.to_string()),
    };
    Variant {
        key: format!("{name}={value}"),
        label: format!("{name} {value}"),
        levels: Some(LEVELS),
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
pub fn staging(cards: &[Card], known: Option<Known>, level: Level) -> (Vec<Step>, Table) {
    let hidden = level.is_performance();
    let table = if hidden { Table::backs(cards.len()) } else { Table::row(cards) };
    match known {
        Some(Known::Position(first)) => {
            (Vec::new(), table.captioned((0..5).map(|n| first.saturating_add(n))))
        }
        None if hidden => {
            let seconds = level.pick([0.0, 0.0, 0.0, 0.0, 5.0]);
            (Step::look(Table::row(cards), cards.len(), seconds, "Memorize the cards."), table)
        }
        _ => (Vec::new(), table),
    }
}
