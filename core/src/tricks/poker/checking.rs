//! The partner's three checks for a caller's mistake.

use itertools::Itertools;

use super::engine::{self, Convention, Impossible, Reading};
use super::naming::Heard;
use super::{laying, steps, words};
use crate::cards::{Card, Face, Table, deck};
use crate::drill::{Guide, Question, Reply};

/// The checks in a few lines, to stand under the crib.
pub(crate) fn rule(convention: Convention) -> String {
    let patterns = |side: usize| {
        words::TABLE_LINES.iter().map(|line| words::pattern_for(line[side], convention)).join(" ")
    };
    let rule = say!("poker-checking-rule", ascending = patterns(0), descending = patterns(1));
    let order = words::places_moved_back(convention);
    words::passage([Some(rule), order.map(|order| say!("poker-checking-rule-move-back", order))])
}

pub(crate) fn pattern_check(heard: Heard) -> Question {
    let pattern = heard.pattern();
    let is_listed = engine::look_up(heard.row, heard.convention).is_some();
    Question {
        step: steps::PATTERN_CHECK,
        how: say!("poker-pattern-check-how"),
        ask: say!("poker-pattern-check-ask", pattern),
        reply: Reply::yes_or_no(is_listed),
        why: match is_listed {
            true => say!("poker-pattern-check-passed", pattern),
            false => say!("poker-no", reason = what_is_wrong(heard, Impossible::Pattern)),
        },
    }
}

/// The row as the table of patterns gave it, with an empty place for the card that was taken.
pub(crate) fn without_the_new_card(Heard { row, convention }: Heard, reading: Reading) -> Table {
    let mut faces = row.map(Face::Card);
    faces[reading.position] =
        Face::Place(convention.split.letter(!convention.is_red(row[reading.position])));
    let pattern = words::pattern_for(reading.reds, convention);
    Table::row(&convention.order.unlay(&faces)).captioned(pattern.chars())
}

pub(crate) fn order_check(heard: Heard, reading: Reading) -> Question {
    let Heard { row, convention } = heard;
    let [red, black] = words::colour_names(convention);
    let pattern = words::pattern_for(reading.reds, convention);
    let (card, direction) = (row[reading.position], words::direction(reading.reds));
    let (is_in_order, why) = match engine::decode(row, convention) {
        Err(fault @ Impossible::OutOfOrder(..)) => {
            (false, say!("poker-no", reason = what_is_wrong(heard, fault)))
        }
        _ => (true, say!("poker-order-check-passed", direction)),
    };
    Question {
        step: steps::ORDER_CHECK,
        how: words::passage([
            words::moving_back(convention),
            Some(say!("poker-order-check-how", card, pattern)),
        ]),
        ask: say!("poker-order-check-ask", red, black, direction),
        reply: Reply::yes_or_no(is_in_order),
        why,
    }
}

/// A card that the spectator could have taken out of this row.
fn card_that_fits(Heard { row, convention }: Heard, reading: Reading) -> Option<Card> {
    let was_red = !convention.is_red(row[reading.position]);
    let fits = |&card: &Card| {
        let mut laid = row;
        laid[reading.position] = card;
        engine::arrange(laid, convention) == laid
    };
    deck().filter(|&card| convention.is_red(card) == was_red && !row.contains(&card)).find(fits)
}

pub(crate) fn room_check(heard: Heard, reading: Reading) -> Question {
    let Heard { row, convention } = heard;
    let colour = convention.split.name(!convention.is_red(row[reading.position]));
    let fitting = card_that_fits(heard, reading);
    Question {
        step: steps::ROOM_CHECK,
        how: say!("poker-room-check-how", colour, direction = words::direction(reading.reds)),
        ask: say!("poker-room-check-ask", colour),
        reply: Reply::yes_or_no(fitting.is_some()),
        why: match fitting {
            Some(card) => say!("poker-room-check-passed", card),
            None => {
                say!("poker-no", reason = what_is_wrong(heard, Impossible::NoCardFits(reading)))
            }
        },
    }
}

/// The two checks that follow the crib. It stops at the first that fails.
pub(crate) fn teach(guide: &mut Guide, heard: Heard, reading: Reading) {
    guide
        .show(without_the_new_card(heard, reading))
        .refer_to(laying::lit_reference(reading.reds, heard.convention));
    guide.ask(order_check(heard, reading));
    if !matches!(engine::decode(heard.row, heard.convention), Err(Impossible::OutOfOrder(..))) {
        guide.ask(room_check(heard, reading));
    }
}

/// Why no true swap can give this row.
pub fn what_is_wrong(heard: Heard, fault: Impossible) -> String {
    let Heard { row, convention } = heard;
    match fault {
        Impossible::Pattern => say!("poker-not-on-the-crib", pattern = heard.pattern()),
        Impossible::OutOfOrder(reading, positions) => {
            let [one, other] = positions.map(|at| row[at]);
            let (card, direction) = (row[reading.position], words::direction(reading.reds));
            say!("poker-wrong-way-round", card, direction, one, other)
        }
        Impossible::NoCardFits(reading) => {
            let card = row[reading.position];
            say!("poker-no-room", card, colour = convention.split.name(!convention.is_red(card)))
        }
    }
}
