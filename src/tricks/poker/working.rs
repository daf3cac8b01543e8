//! Poker-Faced in words.

use itertools::Itertools;

use crate::base::text::{counted, spaced};
use crate::tricks::poker::engine::{
    Convention, Direction, Impossible, Order, Pattern, Reading, Row,
};

pub fn card_order(convention: Convention) -> String {
    format!("Low to high: {}, then ace to king.", convention.suits.symbols())
}

/// The six rows, and how to lay them.
pub fn arranging_rule(convention: Convention) -> Vec<String> {
    let Convention { order, split, .. } = convention;
    let cases = |reds: [usize; 3]| {
        let case =
            |reds| format!("{reds} {}", Pattern::laid(reds, Order::SYMMETRIC).spelled(split));
        let direction = Direction::for_reds(reds[0]).name();
        format!("{}   each kind {direction:<10}", reds.map(case).join("   "))
    };
    let count = format!("Count the {} cards.", split.name(true));
    let mut lines =
        vec![format!("{count} {}", card_order(convention)), cases([0, 3, 4]), cases([1, 2, 5])];
    if order != Order::SYMMETRIC {
        lines.push(format!("Then lay those places in the order {}.", spaced(order.places())));
    }
    lines
}

/// The rows as laid and, if asked for, the comparisons for the hard patterns.
pub fn decoding_rule(convention: Convention, with_hard: bool) -> Vec<String> {
    let Convention { order, split, .. } = convention;
    let rows = (0..=5).map(|reds| Pattern::laid(reds, order).spelled(split)).join(" ");
    let mut lines = vec![format!("One change gives back one of  {rows}")];
    if with_hard {
        // Patterns that the same comparison settles share a line.
        let settled = |pattern: Pattern| {
            let comparison = pattern.comparison(order)?;
            let [a, b] = comparison.positions.map(|at| at + 1);
            let [lower, higher] =
                [comparison.if_lower, comparison.if_higher].map(|reading| reading.position + 1);
            Some(format!("card {a} lower than card {b}? Position {lower}; if not, {higher}."))
        };
        for question in Pattern::all().filter_map(settled).unique() {
            let patterns = Pattern::all().filter(|&each| settled(each).as_ref() == Some(&question));
            lines
                .push(format!("{}   {question}", spaced(patterns.map(|each| each.spelled(split)))));
        }
        lines.push(card_order(convention));
    }
    lines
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

pub fn decoding(row: Row, reading: Reading, convention: Convention) -> Vec<String> {
    let Convention { order, split, .. } = convention;
    let pattern = convention.pattern(row);
    let laid = |reading: Reading| Pattern::laid(reading.reds, order).spelled(split);
    let heard = pattern.spelled(split);
    let position = reading.position + 1;
    let Some(comparison) = pattern.comparison(order) else {
        return vec![format!(
            "{heard} is one change from {} alone, at position {position}.",
            laid(reading)
        )];
    };
    let [a, b] = comparison.positions;
    let relation = if reading == comparison.if_lower { "lower" } else { "higher" };
    vec![
        format!(
            "{heard} is one change from {} or {}, so compare cards {} and {}.",
            laid(comparison.if_lower),
            laid(comparison.if_higher),
            a + 1,
            b + 1
        ),
        format!(
            "{} is {relation} than {}: it was {}, {}, switched at {position}.",
            row[a],
            row[b],
            laid(reading),
            reading.direction().name()
        ),
    ]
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
