//! The steps from a number to the row that says it.

use itertools::Itertools;

use super::engine::{Signal, WayToBlue};
use super::row::{self, ScoredCard, low_to_high, number_said, with_commas};
use super::{scoring, steps, working};
use crate::cards::Table;
use crate::drill::{Guide, Question, Reply};

/// `dealt` is the table as the drill shows it.
pub fn send_the_blue_number(guide: &mut Guide, signal: &Signal, dealt: Table) {
    let Signal { passed: row, blue, route: WayToBlue::Replaced(chain) } = signal else { return };
    guide.show(dealt.clone());
    for (&high, &white) in chain.iter().rev().tuple_windows() {
        let sorted = Table::row(&low_to_high(row));
        guide.show(row::beside_the_blue(sorted, Some(*blue))).ask(Question {
            step: steps::STAND_IN,
            how: say!("blue-stand-in-how", high),
            ask: say!("blue-stand-in-ask", high),
            reply: Reply::Number(white),
            why: working::why_stand_in(high, white),
        });
        let counted = row::counted_from_121(row).marked(&[white]);
        guide.then_show(row::beside_the_blue(counted, Some(*blue)));
    }
    lay_the_cards(guide, row, say!("blue-pass-ask"));
    guide.if_asked_alone(dealt);
}

/// The method for a row of any length, where its number is given.
pub fn lay_the_row(guide: &mut Guide, row: &[u32], dealt: Table) {
    guide.show(dealt.clone());
    lay_the_cards(guide, row, say!("blue-lay-ask", number = number_said(row)));
    guide.if_asked_alone(dealt);
}

/// `ask` is the drill's own question.
fn lay_the_cards(guide: &mut Guide, row: &[u32], ask: String) {
    let number = number_said(row);
    guide.ask(Question {
        step: steps::LESS_ONE,
        how: say!("blue-less-one-how", number),
        ask: say!("blue-less-one-ask", number),
        reply: Reply::Number(number - 1),
        why: say!("blue-took-one", total = number - 1),
    });
    let cards = row::scored(row);
    let Some((last_but_one, earlier)) = cards.split_last() else { return };
    for &card in earlier {
        lay_one_card(guide, row, card);
    }
    guide.answer(Question {
        step: steps::LAY,
        how: match last_but_one.smaller {
            0 => say!("blue-last-two-rising-how"),
            _ => say!("blue-last-two-falling-how"),
        },
        ask,
        reply: Reply::judged(scoring::FromNumberJudge(row.into())),
        why: say!("blue-laid", row = with_commas(row), number),
    });
    guide.then_show(row::with_scores(row));
}

fn lay_one_card(guide: &mut Guide, row: &[u32], scored: ScoredCard) {
    let ScoredCard { card, place, smaller, worth, left_over } = scored;
    let amount = scored.still_to_score();
    guide.show(row::part_laid(row, place)).ask(Question {
        step: steps::DIVIDE,
        how: say!("blue-divide-how", amount, worth),
        ask: say!("blue-divide-ask", worth, amount),
        reply: Reply::Number(smaller),
        why: working::why_divided(scored),
    });
    guide.ask(Question {
        step: steps::PICK,
        how: say!("blue-pick-how", times = smaller),
        ask: say!("blue-pick-ask"),
        reply: Reply::Number(card),
        why: working::why_picked(row, scored),
    });
    guide.then_show(row::part_laid(row, place + 1)).keep_from_hints();
    if smaller > 0 {
        guide.ask(Question {
            step: steps::LEFT_OVER,
            how: say!("blue-left-over-how", amount),
            ask: say!("blue-left-over-ask", amount, score = scored.score()),
            reply: Reply::Number(left_over),
            why: working::why_left_over(scored),
        });
    }
}
