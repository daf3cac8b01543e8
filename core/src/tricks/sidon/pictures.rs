//! What Two Summers lays on the table.

use itertools::Itertools;

use super::engine::by_head::GapCheck;
use super::engine::{self, Hands};
use super::working::ascending;
use crate::cards::{Card, Face, Table};
use crate::drill::Level;

/// The cards as they lie, each with its value under it.
pub fn with_values(cards: &[Card]) -> Table {
    Table::row(cards).captioned(engine::values(cards))
}

/// The cards as they lie, with their values at the levels that show the rule.
pub fn at_level(cards: &[Card], level: Level) -> Table {
    if level.shows_rule() { with_values(cards) } else { Table::row(cards) }
}

/// The cards from low to high, each with its value under it.
pub fn in_order(cards: &[Card]) -> Table {
    with_values(&ascending(cards))
}

pub fn beside_the_total(table: Table, cards: &[Card]) -> Table {
    table.beside(Face::Figure(engine::total(cards)), &say!("sidon-label-total"))
}

pub fn total_alone(face: Face) -> Table {
    Table::row(&[face]).captioned([say!("sidon-label-total-alone")])
}

/// Two rows as the two hands, where there are `count` cards in all.
pub fn as_hands(first: Table, second: Table, count: usize) -> Table {
    let (first_title, second_title) = match count {
        4 => (say!("sidon-label-bigger"), say!("sidon-label-smaller")),
        5 => (say!("sidon-label-two"), say!("sidon-label-three")),
        _ => (say!("sidon-label-taken"), say!("sidon-label-others")),
    };
    Table::groups([(first_title, first), (second_title, second)])
}

pub fn hands(Hands { pair, rest }: &Hands) -> Table {
    as_hands(with_values(pair).marked(pair), with_values(rest), pair.len() + rest.len())
}

/// The cards in order, with a bracket that says how far apart each of these two values are.
pub fn gaps(cards: &[Card], gaps: &[[u64; 2]]) -> Table {
    let values = engine::values(&ascending(cards));
    let place = |value: u64| values.iter().position(|&other| other == value).unwrap_or(0);
    gaps.iter().fold(in_order(cards), |table, &[low, high]| {
        table.bracketed(place(low), place(high), say!("sidon-label-apart", gap = high - low))
    })
}

/// The gap that a check starts from, with the equal gap if there is one, and else all the others.
pub fn result_of(check: &GapCheck, cards: &[Card]) -> Table {
    let compared = match check.equal_gap() {
        Some(equal) => vec![equal],
        None => check.other_pairs(),
    };
    gaps(cards, &[vec![check.end], compared].concat())
}

/// The four cards of two equal gaps, as the two pairs that add up to the same.
pub fn clash(cards: &[Card], [a, b, c, d]: [u64; 4]) -> Table {
    Table::groups([[a, d], [b, c]].map(|[low, high]| {
        let title = say!("sidon-label-makes", low, high, sum = low + high);
        (title, with_values(&worth(cards, &[low, high])))
    }))
}

/// The cards in order, showing what is wrong with them, if anything is.
pub fn flaw(cards: &[Card]) -> Table {
    let values = engine::values(cards);
    if let Some(value) = engine::repeated(&values) {
        return in_order(cards).marking(&worth(cards, &[value]), &say!("sidon-label-same-value"));
    }
    match engine::by_head::equal_gaps(&values) {
        Some([a, b, c, d]) => gaps(cards, &[[a, b], [c, d]]),
        None => in_order(cards),
    }
}

/// Those of the cards that have one of these values, from low to high.
pub fn worth(cards: &[Card], values: &[u64]) -> Vec<Card> {
    cards.iter().copied().filter(|card| values.contains(&card.value().into())).sorted().collect()
}
