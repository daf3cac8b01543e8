//! The keys of the convention for Fitch Cheney's trick.

use super::engine;
use super::engine::{Convention, KeyPlace};
use crate::cards::{SuitOrder, Table, read_hand};
use crate::drill::{About, Preview, Setting, Variant, WayToSet, one_of};
use crate::tricks::Conventions;

const COMPARE: &[&str] = &["value", "suit"];
const ACE: &[&str] = &["low", "high"];

pub(crate) const ALL: &[Setting<Conventions>] = &[
    Setting {
        about: About {
            section: "cheney",
            name: "compare",
            label: "Cheney compares by",
            help: "Whether value or suit decides first which of two cards is higher.",
            choices: COMPARE,
            entry: WayToSet::Choice,
        },
        get: |all| COMPARE[usize::from(all.cheney.suit_first)].into(),
        set: |all, text| suit_first(text).map(|first| all.cheney.suit_first = first),
        preview,
    },
    Setting {
        about: About {
            section: "cheney",
            name: "ace",
            label: "  ace",
            help: "Whether an ace is the lowest value or the highest.",
            choices: ACE,
            entry: WayToSet::Choice,
        },
        get: |all| ACE[usize::from(all.cheney.ace_high)].into(),
        set: |all, text| ace_high(text).map(|high| all.cheney.ace_high = high),
        preview,
    },
    Setting {
        about: About {
            section: "cheney",
            name: "suits",
            label: "  suit order",
            help: "The suits from low to high. Type any order of C, H, S and D.",
            choices: SuitOrder::COMMON,
            entry: WayToSet::Typed,
        },
        get: |all| all.cheney.suits.to_string(),
        set: |all, text| text.parse().map(|suits| all.cheney.suits = suits),
        preview,
    },
    Setting {
        about: About {
            section: "cheney",
            name: "key",
            label: "  suit card",
            help: "Where the card that gives the suit lies among the four.",
            choices: &KeyPlace::NAMES,
            entry: WayToSet::Choice,
        },
        get: |all| all.cheney.key.name().into(),
        set: |all, text| key_place(text).map(|key| all.cheney.key = key),
        preview,
    },
];

pub fn suit_first(text: &str) -> Result<bool, String> {
    one_of(text, COMPARE).map(|at| at == 1)
}

pub fn ace_high(text: &str) -> Result<bool, String> {
    one_of(text, ACE).map(|at| at == 1)
}

pub fn key_place(text: &str) -> Result<KeyPlace, String> {
    let by_number = one_of(text, &["1", "2", "3", "4"]);
    by_number.or_else(|_| one_of(text, &KeyPlace::NAMES)).map(|at| KeyPlace::ALL[at])
}

impl From<&Conventions> for Convention {
    fn from(all: &Conventions) -> Self {
        all.cheney
    }
}

pub(crate) fn variant(convention: &Convention) -> Variant {
    Variant::of(convention, |Convention { suits, suit_first, ace_high, key }| {
        [
            ("compare", COMPARE[usize::from(*suit_first)].into()),
            ("ace", ACE[usize::from(*ace_high)].into()),
            ("suits", suits.to_string()),
            ("key", key.name().into()),
        ]
    })
}

fn preview(all: &Conventions) -> Preview {
    let hand = read_hand("10H AC 2S KD KH").ok();
    let shown = hand.and_then(|hand| engine::encodings(hand, all.cheney).next());
    let table = shown.map_or(Table::backs(4), |shown| Table::row(&shown));
    Preview { table, words: say!("cheney-preview", hidden = "K♥") }
}
