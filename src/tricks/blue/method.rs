//! The steps from an order to its number and back, and the replacement.

use itertools::Itertools;

use super::engine::{Message, Route};
use super::moves;
use crate::base::text::spaced;
use crate::cards::{Face, Table};
use crate::drill::{Guide, Reply};
use crate::tricks::order;

/// The counts and their weighed sum.
pub fn reading(guide: &mut Guide, cards: &[u32]) {
    let digits = order::digits(cards).take(cards.len() - 1).collect_vec();
    for (at, digit) in digits.iter().enumerate() {
        let counts = digits[..at].iter().map(|digit| digit.smaller_to_the_right);
        let count = digit.smaller_to_the_right;
        guide.show(Table::row(cards).captioned(counts).marked(&[cards[at]]));
        guide.ask(
            moves::COUNT,
            format!("How many smaller, right of {}?", cards[at]),
            Reply::Number(count as u32),
            format!("{} counts {count}.", cards[at]),
        );
    }
    let products = digits
        .iter()
        .map(|digit| format!("{}×{}", digit.smaller_to_the_right, digit.weight))
        .collect_vec();
    let sum = order::number(cards) as u32 - 1;
    guide.show(Table::row(cards).captioned(&products)).keep_from_hints();
    guide.ask(
        moves::WEIGH,
        "The weighed sum",
        Reply::Number(sum),
        format!("{} = {sum}.", products.join(" + ")),
    );
}

pub fn added_one(number: u32) -> String {
    format!("{} + 1: the order number is {number}.", number - 1)
}

pub fn decoding(guide: &mut Guide, message: &Message) {
    let Message { passed, blue, route: Route::Replaced(chain) } = message else { return };
    reading(guide, passed);
    guide.ask(moves::ADD_ONE, "The order number", Reply::Number(chain[0]), added_one(chain[0]));
    for (&number, next) in chain.iter().zip(chain[1..].iter().map(Some).chain([None])) {
        let why = format!("{number} is {}white.", if next.is_some() { "" } else { "not " });
        guide.show(Table::row(passed)).ask(
            moves::IS_WHITE,
            format!("Is {number} white? yes or no"),
            Reply::yes_or_no(next.is_some()),
            why,
        );
        if let Some(&next) = next {
            let why = format!("It is in place {}, so read {next}.", next - 120);
            guide.show(Table::row(passed).marked(&[number])).ask(
                moves::REPLACE,
                format!("What does {number} stand for?"),
                Reply::Number(next),
                why,
            );
        }
    }
    guide.show(Table::row(passed).beside(Face::Blue(None), "blue"));
    guide.answer(
        moves::BLUE,
        "The blue number",
        Reply::Number(*blue),
        format!("The blue number is {blue}."),
    );
}

/// Lays `wanted` from its order number. `dealt` is the table as the drill shows it.
pub fn building(guide: &mut Guide, wanted: &[u32], dealt: Table) {
    let number = order::number(wanted) as u32;
    let mut rest = number - 1;
    let mut in_hand = wanted.iter().copied().sorted().collect_vec();
    guide.show(dealt.clone()).ask(
        moves::LESS_ONE,
        format!("{number} less 1"),
        Reply::Number(rest),
        format!("Split {rest}."),
    );
    for (&card, digit) in wanted.iter().zip(order::digits(wanted)).take(wanted.len() - 1) {
        let weight = digit.weight as u32;
        let skip = rest / weight;
        guide.show(Table::row(&in_hand)).hear("Still in hand, from the smallest.");
        if weight > 1 {
            let why = format!("{rest} is {skip}×{weight} and {}.", rest % weight);
            guide.ask(
                moves::SPLIT,
                format!("How many {weight}s in {rest}?"),
                Reply::Number(skip),
                why,
            );
        }
        guide.keep_from_hints().ask(
            moves::PICK,
            format!("Skip {skip}. Which card?"),
            Reply::Number(card),
            format!("Lay {card}."),
        );
        rest %= weight;
        in_hand.retain(|&other| other != card);
    }
    guide.show(dealt).hear("").answer(
        moves::LAY,
        "All of them, in order",
        Reply::Values(wanted.into()),
        format!("The order is {}.", spaced(wanted)),
    );
}

pub fn encoding(guide: &mut Guide, message: &Message, dealt: Table) {
    if let Route::Replaced(chain) = &message.route {
        for (high, &white) in chain.iter().rev().tuple_windows() {
            let why = format!("The white in place {} is {white}.", high - 120);
            guide.show(dealt.clone()).ask(
                moves::STAND_IN,
                format!("Which white stands for {high}?"),
                Reply::Number(white),
                why,
            );
        }
    }
    building(guide, &message.passed, dealt);
}
