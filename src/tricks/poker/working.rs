//! Poker-Faced in words.

use itertools::Itertools;

use super::engine::Split;
use super::engine::mirror::Mirror;
use crate::base::text::{capitalized, counted, spaced};
use crate::tricks::poker::engine::{
    Convention, Direction, Impossible, Order, Pattern, Reading, Row,
};

pub fn card_order(convention: Convention) -> String {
    format!("Low to high: {}, then ace to king.", convention.suits.symbols())
}

pub fn arranging_rule(convention: Convention) -> Vec<String> {
    let Convention { order, split, .. } = convention;
    let mut lines = vec![
        "Four of a kind: the odd one in the middle. Three: alternate, three outside.".into(),
        format!(
            "Mixed, go up if {} leads and down if {} does. Five alike, the opposite.",
            split.name(true),
            split.name(false)
        ),
        card_order(convention),
    ];
    if order != Order::SYMMETRIC {
        lines.push(format!("Then lay those places in the order {}.", spaced(order.places())));
    }
    lines
}

/// Mirror, in a few lines.
pub fn decoding_rule(convention: Convention) -> Vec<String> {
    let mut lines = Vec::new();
    if convention.order != Order::SYMMETRIC {
        let positions = (0..5).map(|place| convention.order.position(place) + 1);
        lines.push(format!("First picture the cards in the order {}.", spaced(positions)));
    }
    lines.extend([
        "Compare the ends, and their neighbours. Both match: it is the middle.".into(),
        format!(
            "Else, does the matching pair go up? Count {}s in the first three.",
            convention.split.name(true)
        ),
        "Up with even, or down with odd: the other pair's right card. Else its left.".into(),
        card_order(convention),
    ]);
    lines
}

pub fn parity(count: usize) -> &'static str {
    if count.is_multiple_of(2) { "even" } else { "odd" }
}

pub fn direction(reds: usize, split: Split) -> String {
    let way = if Direction::for_reds(reds) == Direction::Ascending { "up" } else { "down" };
    let kind = split.name(reds > 2);
    match reds {
        0 | 5 => format!("All {kind}, so it goes {way}."),
        _ => format!("{} leads, so it goes {way}.", capitalized(kind)),
    }
}

/// What Mirror sees: the matching pair, its direction and the side. The last two may be empty.
pub fn mirror(pictured: Row, convention: Convention) -> [String; 3] {
    let alone = |words: &str| [words.to_owned(), String::new(), String::new()];
    let pair = match Mirror::of(pictured, convention) {
        Mirror::BothMatch => return alone("Both pairs match, so it is the middle."),
        Mirror::NeitherMatches => return alone("Neither pair matches, so someone slipped."),
        Mirror::OneMatches(pair) => pair,
    };
    let [left, right] = pair.places.map(|place| pictured[place]);
    let matching = if pair.places == [0, 4] {
        "The ends match, and the inner two do not."
    } else {
        "The inner two match, and the ends do not."
    };
    let way = if pair.goes_up { "up" } else { "down" };
    let outcome = if pair.is_on_the_right() {
        "holds, so the switch is on the right"
    } else {
        "is broken, so the switch is on the left"
    };
    [
        matching.into(),
        format!("{left} to {right} goes {way}."),
        format!("{} with {}: the rule {outcome}.", capitalized(way), parity(pair.reds)),
    ]
}

pub fn arranging(row: Row, convention: Convention) -> Vec<String> {
    let Convention { order, split, .. } = convention;
    let reds = convention.reds(row);
    let symmetric = order.unlay(&row);
    let mut lines = vec![format!(
        "{}: the row is {}, each kind {}.",
        counted(reds, &format!("{} card", split.name(true))),
        Pattern::laid(reds, Order::SYMMETRIC).spelled(split),
        Direction::for_reds(reds).name()
    )];
    let kind = |red| {
        let cards = spaced(symmetric.iter().filter(|&&card| convention.is_red(card) == red));
        (!cards.is_empty()).then(|| format!("{} {cards}", split.name(red)))
    };
    lines.push(format!("In turn: {}.", [true, false].into_iter().filter_map(kind).join("; ")));
    if order != Order::SYMMETRIC {
        let places = spaced(order.places());
        lines.push(format!("That gives {}, laid in the order {places}.", spaced(symmetric)));
    }
    lines
}

pub fn decoding(row: Row, convention: Convention) -> Vec<String> {
    let pictured = convention.order.unlay(&row);
    let mut lines = Vec::new();
    if convention.order != Order::SYMMETRIC {
        lines.push(format!("As pictured, the row is {}.", spaced(pictured)));
    }
    let [matching, direction, side] = mirror(pictured, convention);
    lines.push(matching);
    if let Mirror::OneMatches(pair) = Mirror::of(pictured, convention) {
        let reds = counted(pair.reds, &format!("{} card", convention.split.name(true)));
        lines.extend([format!("{direction} The first three hold {reds}."), side]);
    }
    lines
}

pub fn impossible(row: Row, why: Impossible, convention: Convention) -> String {
    let Convention { order, split, .. } = convention;
    let heard = convention.pattern(row).spelled(split);
    let origin = |reading: Reading| {
        let laid = Pattern::laid(reading.reds, order).spelled(split);
        format!("{heard} would come from {laid}, switched at {}", reading.position + 1)
    };
    match why {
        Impossible::Pattern => format!("{heard} is not one change from any of the six rows"),
        Impossible::OutOfOrder(reading, [a, b]) => {
            format!("{}, but then {} should be lower than {}", origin(reading), row[a], row[b])
        }
        Impossible::NoCardFits(reading) => format!("{}, but no card fits there", origin(reading)),
    }
}
