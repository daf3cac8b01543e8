//! Low, Middle and High, and the table of their six orders.

use itertools::Itertools;

use super::engine::{Convention, MOST_STEPS};
use crate::base::ordering::OrderBy;
use crate::base::passage::table_row;
use crate::cards::{Card, Rank};
use crate::drill::Reply;
use crate::tricks::order;

/// How one of three cards compares with the other two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Height {
    Low,
    Middle,
    High,
}

impl Height {
    const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::High];

    fn name(self) -> String {
        match self {
            Self::Low => say!("cheney-low"),
            Self::Middle => say!("cheney-middle"),
            Self::High => say!("cheney-high"),
        }
    }
}

/// The name of each card, from the left, in the order that says so many steps.
pub fn names_for(steps: u32) -> Vec<String> {
    let heights = order::arrange(&Height::ALL, steps as usize).unwrap_or_default();
    heights.into_iter().map(Height::name).collect()
}

/// "Middle Low High", for 3.
pub fn order_for(steps: u32) -> String {
    names_for(steps).join(" ")
}

/// Takes the three names of this order, or their first letters.
pub fn order_as_reply(steps: u32) -> Reply {
    let initials = |steps| names_for(steps).iter().filter_map(|name| name.chars().next()).collect();
    Reply::Letters { right: initials(steps), alphabet: initials(1) }
}

/// One cell of the table.
pub fn entry_for(steps: u32) -> String {
    say!("cheney-table-entry", steps, order = order_for(steps))
}

/// The table of six orders. The two that start with the same card share a column.
pub fn table() -> String {
    let row_from = |first: u32| table_row((first..=MOST_STEPS).step_by(2).map(entry_for));
    [row_from(1), row_from(2)].join("\n")
}

/// The table under a line that says what it is.
pub fn titled_table() -> String {
    say!("cheney-table", table = table())
}

pub fn low_to_high(mut three: [Card; 3], convention: Convention) -> [Card; 3] {
    three.order_by(|&card| convention.height(card));
    three
}

/// Takes these cards in this order. Their values will do, unless two share one.
pub fn three_as_reply(three: [Card; 3]) -> Reply {
    let values = three.map(Card::value);
    if values.iter().all_unique() { Reply::Values(values.into()) } else { Reply::Row(three.into()) }
}

/// How this person tells Low, Middle and High apart.
pub fn how_to_rank(convention: Convention) -> String {
    let suits = convention.suits.0.iter().map(|suit| suit.name()).join(", ");
    let ace = ace_is(convention);
    if convention.suit_first {
        say!("cheney-rank-by-suit", suits, ace)
    } else {
        say!("cheney-rank-by-value", suits, ace)
    }
}

/// Which of these is which, with the reason where the values alone do not show it.
pub fn why_ranked(three: [Card; 3], convention: Convention) -> String {
    let [low, middle, high] = low_to_high(three, convention);
    with_reasons(say!("cheney-ranked", low, middle, high), three, convention)
}

/// Adds to a ranking of these cards whatever a newcomer would not see from their values.
pub fn with_reasons(ranking: String, three: [Card; 3], convention: Convention) -> String {
    let mut sentences = vec![ranking];
    if three.iter().any(|card| card.rank == Rank::ACE) {
        sentences.push(say!("cheney-ace-decides", ace = ace_is(convention)));
    }
    let suits_decide = |(lower, higher): &(Card, Card)| {
        lower.suit != higher.suit && (convention.suit_first || lower.rank == higher.rank)
    };
    let mut neighbours = low_to_high(three, convention).into_iter().tuple_windows();
    if let Some((lower, higher)) = neighbours.find(suits_decide) {
        let (lower_suit, higher_suit) = (lower.suit.name(), higher.suit.name());
        sentences.push(say!("cheney-suits-decide", lower, higher, lower_suit, higher_suit));
    }
    sentences.join(" ")
}

fn ace_is(convention: Convention) -> &'static str {
    if convention.ace_high { "high" } else { "low" }
}
