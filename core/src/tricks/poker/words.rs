//! The sentences and tables that Poker-Faced's lessons, steps and rules share.

use itertools::Itertools;

use super::engine::{Convention, Direction, Order, Pattern, Row, Split};
use crate::base::ordering::OrderBy;
use crate::base::passage::table_row;
use crate::base::text::spaced;
use crate::cards::{Card, Table};
use crate::drill::Reply;

/// The lines of the table of patterns, by their numbers of reds. Each has its opposite beside it.
pub const TABLE_LINES: [[usize; 2]; 3] = [[0, 5], [3, 2], [4, 1]];

/// What the reds and the blacks are called under this convention.
pub fn colour_names(convention: Convention) -> [&'static str; 2] {
    [true, false].map(|is_red| convention.split.name(is_red))
}

/// The letters that stand for them.
pub fn colour_letters(convention: Convention) -> [char; 2] {
    [true, false].map(|is_red| convention.split.letter(is_red))
}

/// Which cards play the part of red, unless they are simply the red ones.
pub fn split_meaning(convention: Convention) -> Option<String> {
    match convention.split {
        Split::Colour => None,
        Split::Parity => Some(say!("poker-odd-cards")),
        Split::Prime => Some(say!("poker-prime-cards")),
    }
}

pub fn card_order(convention: Convention) -> String {
    say!("poker-card-order", suits = convention.suits.symbols())
}

/// Which of two cards is lower, and why.
pub fn which_is_lower(mut cards: [Card; 2], convention: Convention) -> String {
    cards.order_by(|&card| convention.height(card));
    let [lower, higher] = cards;
    if lower.suit == higher.suit {
        say!("poker-lower-by-value", lower, higher)
    } else {
        let [lower_suit, higher_suit] = cards.map(|card| card.suit.name());
        say!("poker-lower-by-suit", lower, higher, lower_suit, higher_suit)
    }
}

/// "low to high" or "high to low", for a hand with so many reds.
pub fn direction(reds: usize) -> String {
    match Direction::for_reds(reds) {
        Direction::Ascending => say!("poker-low-to-high"),
        Direction::Descending => say!("poker-high-to-low"),
    }
}

/// The letters of these cards, as in "RBRBR".
pub fn pattern_of(row: Row, convention: Convention) -> String {
    convention.pattern(row).spelled(convention.split)
}

/// The pattern that the table gives for so many reds.
pub fn pattern_for(reds: usize, convention: Convention) -> String {
    Pattern::laid(reds, Order::SYMMETRIC).spelled(convention.split)
}

pub fn pattern_reply(pattern: &str, convention: Convention) -> Reply {
    Reply::Letters {
        right: pattern.into(),
        alphabet: String::from_iter(colour_letters(convention)),
    }
}

/// What the table of patterns says for so many reds.
pub fn table_entry(reds: usize, convention: Convention) -> String {
    let (red, pattern) = (convention.split.name(true), pattern_for(reds, convention));
    say!("poker-table-entry", reds, red, pattern, direction = direction(reds))
}

/// The six patterns, each with its number of reds and its direction.
pub fn table_of_patterns(convention: Convention) -> String {
    let entries = |line: &[usize; 2]| table_row(line.map(|reds| table_entry(reds, convention)));
    TABLE_LINES.iter().map(entries).join("\n")
}

/// How to turn the row that the table gives into the one that is laid, where they differ.
pub fn reordering(convention: Convention) -> Option<String> {
    let order = convention.order;
    (order != Order::SYMMETRIC).then(|| say!("poker-reorder", order = spaced(order.places())))
}

/// The places of a laid row in the order that the table gave them, where that differs.
pub fn places_moved_back(Convention { order, .. }: Convention) -> Option<String> {
    (order != Order::SYMMETRIC).then(|| spaced((0..5).map(|place| order.position(place) + 1)))
}

/// How to undo the reordering.
pub fn moving_back(convention: Convention) -> Option<String> {
    places_moved_back(convention).map(|order| say!("poker-move-back", order))
}

/// A row with each card's place and letter under it.
pub fn lettered(row: Row, convention: Convention) -> Table {
    let pattern = pattern_of(row, convention);
    let caption = |(letter, place)| format!("{place}: {letter}");
    Table::row(&row).captioned(pattern.chars().zip(1..).map(caption))
}

/// Whole paragraphs, one after another, of which some may not apply.
pub fn passage<const N: usize>(paragraphs: [Option<String>; N]) -> String {
    paragraphs.into_iter().flatten().join("\n")
}
