//! The cards of Fitch Cheney's trick, as lessons and explanations lay them out.

use super::engine::{self, Convention, Shown};
use super::orders;
use crate::cards::{Card, Face, Table};

/// The row as the magician finds it.
pub fn row_with_a_card_hidden(shown: Shown) -> Table {
    Table::row(&shown).beside(Face::Back, &say!("cheney-caption-hidden"))
}

/// The row, with only its suit card picked out.
pub fn row_with_suit_card(shown: Shown, convention: Convention) -> Table {
    let suit_card = engine::read(shown, convention).key;
    Table::row(&shown).marking(&[suit_card], &say!("cheney-caption-suit-card"))
}

/// The row, with each card's part written under it.
pub fn labelled_row(shown: Shown, convention: Convention) -> Table {
    let signal = engine::read(shown, convention);
    let mut captions = orders::names_for(signal.steps);
    captions.insert(convention.key.index(), say!("cheney-caption-suit-card"));
    Table::row(&shown).captioned(captions).marked(&[signal.key])
}

/// The labelled row, with the hidden card face up beside it.
pub fn explained_row(shown: Shown, convention: Convention) -> Table {
    let hidden = engine::read(shown, convention).hidden;
    labelled_row(shown, convention).beside(hidden, &say!("cheney-caption-hidden"))
}

/// Three cards from low to high, under their names.
pub fn ranked(three: [Card; 3], convention: Convention) -> Table {
    Table::row(&orders::low_to_high(three, convention)).captioned(orders::names_for(1))
}

/// Two cards of a suit beside the clock, before any steps are counted.
pub fn clock_at(pair: [Card; 2], start: Card) -> Table {
    let cards = Table::row(&pair).marking(&[start], &say!("cheney-caption-start"));
    cards.beside_a_clock(Some(start.rank), 0)
}

/// The same, with the steps counted as far as `end`.
pub fn clock_counted(pair: [Card; 2], start: Card, end: Card) -> Table {
    clock_at(pair, start).beside_a_clock(Some(start.rank), start.rank.steps_to(end.rank))
}
