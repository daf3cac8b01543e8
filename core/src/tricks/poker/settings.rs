//! The keys of Poker-Faced's convention.

use itertools::Itertools;

use super::engine::{self, Convention, Split};
use crate::base::ordering::OrderedBy;
use crate::cards::{Suit, SuitOrder, Table, read_hand};
use crate::drill::{About, Preview, Setting, Variant, WayToSet};
use crate::tricks::Conventions;

pub const ALL: &[Setting<Conventions>] = &[
    Setting {
        about: About {
            section: "poker",
            name: "order",
            label: "Poker-Faced order",
            help: "The order in which you lay the five places. Type any order, such as 31524.",
            choices: &["symmetric", "one-ahead"],
            entry: WayToSet::Typed,
        },
        get: |all| all.poker.order.to_string(),
        set: |all, text| text.parse().map(|order| all.poker.order = order),
        preview,
    },
    Setting {
        about: About {
            section: "poker",
            name: "split",
            label: "  split",
            help: "What is swapped: red and black, odd and even, or primes and the rest.",
            choices: &["colour", "parity", "prime"],
            entry: WayToSet::Choice,
        },
        get: |all| all.poker.split.to_string(),
        set: |all, text| text.parse().map(|split| all.poker.split = split),
        preview,
    },
    Setting {
        about: About {
            section: "poker",
            name: "suits",
            label: "  suit order",
            help: "The suits from low to high. Type any order of C, H, S and D.",
            choices: SuitOrder::COMMON,
            entry: WayToSet::Typed,
        },
        get: |all| all.poker.suits.to_string(),
        set: |all, text| text.parse().map(|suits| all.poker.suits = suits),
        preview,
    },
];

impl From<&Conventions> for Convention {
    fn from(all: &Conventions) -> Self {
        all.poker
    }
}

pub fn variant(convention: &Convention) -> Variant {
    let mut own = named(convention);
    if convention.split == Split::Colour {
        // A red is never compared with a black, so only the order within each colour matters.
        let within_colours =
            |suits: &[Suit]| suits.iter().copied().ordered_by(|suit| suit.is_red()).collect_vec();
        let alike = Suit::ALL
            .into_iter()
            .permutations(4)
            .filter(|suits| within_colours(suits) == within_colours(&convention.suits.0));
        let keys = alike
            .filter_map(|suits| suits.try_into().ok())
            .map(|suits| named(&Convention { suits: SuitOrder(suits), ..*convention }).key);
        own.alike = keys.filter(|key| *key != own.key).collect();
    }
    own
}

fn named(convention: &Convention) -> Variant {
    Variant::of(convention, |Convention { order, split, suits }| {
        [("order", order.to_string()), ("split", split.to_string()), ("suits", suits.to_string())]
    })
}

fn preview(all: &Conventions) -> Preview {
    let row = read_hand("QH QS AD AC 10C").map(|hand| engine::arrange(hand, all.poker));
    let table = row.map_or(Table::backs(5), |row| Table::row(&row).numbered());
    Preview { table, words: say!("poker-settings-preview") }
}
