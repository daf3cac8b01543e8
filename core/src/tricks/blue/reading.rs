//! The steps from a row to the number that it says, and on to the blue number.

use itertools::Itertools;

use super::engine::{Signal, WayToBlue};
use super::row::{self, ScoredCard, beside_the_blue, low_to_high, number_said, with_commas};
use super::{steps, working};
use crate::cards::Table;
use crate::drill::{Guide, Level, Question, Reply};

/// The method for a row of any length, where the number that it says is the answer.
pub fn read_the_row(guide: &mut Guide, row: &[u32]) {
    add_up_the_scores(guide, row);
    guide.answer(add_one(row, say!("blue-row-number-ask"))).if_asked_alone(Table::row(row));
}

pub fn name_the_blue_number(guide: &mut Guide, signal: &Signal, level: Level) {
    let Signal { passed: row, blue, route: WayToBlue::Replaced(chain) } = signal else { return };
    let ask = say!("blue-number-ask");
    add_up_the_scores(guide, row);
    if chain.len() > 1 {
        guide.ask(add_one(row, say!("blue-row-number-ask")));
        follow_the_white_numbers(guide, signal, chain);
    } else if working::goes_above_120(level) {
        guide.answer(Question {
            step: steps::NAME,
            how: say!("blue-add-one-and-check-how", total = blue - 1),
            ask,
            reply: Reply::Number(*blue),
            why: say!("blue-added-one-and-checked", total = blue - 1, blue),
        });
    } else {
        guide.answer(add_one(row, ask));
    }
    guide.if_asked_alone(beside_the_blue(Table::row(row), None));
    if chain.len() == 1 {
        guide.then_show(beside_the_blue(row::with_scores(row), Some(*blue)));
    }
}

fn add_up_the_scores(guide: &mut Guide, row: &[u32]) {
    guide.refer_to(say!("blue-scoring", cards = row.len()));
    for card in row::scored(row) {
        score_one_card(guide, row, card);
    }
    let sum = row::sum_of_scores(row);
    let total = number_said(row) - 1;
    guide.ask(Question {
        step: steps::ADD_SCORES,
        how: say!("blue-add-scores-how"),
        ask: say!("blue-add-scores-ask", sum),
        reply: Reply::Number(total),
        why: say!("blue-added-scores", total),
    });
    guide.keep_from_hints();
}

fn score_one_card(guide: &mut Guide, row: &[u32], scored: ScoredCard) {
    let ScoredCard { card, place, smaller, worth, .. } = scored;
    let needs_multiplying = smaller > 1 && worth > 1;
    guide.show(row::with_first_scores(row, place).marked(&[card])).ask(Question {
        step: steps::COUNT,
        how: say!("blue-count-how", card, right = with_commas(&row[place + 1..])),
        ask: say!("blue-count-ask", card),
        reply: Reply::Number(smaller),
        why: match needs_multiplying {
            true => say!("blue-counted", card, smaller),
            false => working::why_scored(scored),
        },
    });
    if needs_multiplying {
        guide.ask(Question {
            step: steps::SCORE,
            how: say!("blue-score-how", card, worth),
            ask: say!("blue-score-ask", smaller, worth),
            reply: Reply::Number(scored.score()),
            why: say!("blue-multiplied", card, smaller, worth, score = scored.score()),
        });
    }
    guide.then_show(row::with_first_scores(row, place + 1));
}

fn add_one(row: &[u32], ask: String) -> Question {
    let number = number_said(row);
    Question {
        step: steps::ADD_ONE,
        how: say!("blue-add-one-how", total = number - 1),
        ask,
        reply: Reply::Number(number),
        why: say!("blue-added-one", total = number - 1, number),
    }
}

/// `chain` starts with the row's number, and each of its numbers stands for the next.
fn follow_the_white_numbers(guide: &mut Guide, signal: &Signal, chain: &[u32]) {
    let whites = &signal.passed;
    guide.refer_to("");
    for (&white, &high) in chain.iter().tuple_windows() {
        guide.ask(Question {
            step: steps::IS_WHITE,
            how: say!("blue-is-white-how"),
            ask: say!("blue-is-white-ask", number = white),
            reply: Reply::yes_or_no(true),
            why: say!("blue-is-white", number = white),
        });
        let is_the_blue_number = high == signal.blue;
        let question = Question {
            step: steps::COUNT_FROM_121,
            how: say!("blue-stands-for-how", white),
            ask: match is_the_blue_number {
                true => say!("blue-number-ask"),
                false => say!("blue-stands-for-ask", white),
            },
            reply: Reply::Number(high),
            why: working::why_stands_for(white, high),
        };
        guide.show(Table::row(&low_to_high(whites)).marked(&[white]));
        if is_the_blue_number {
            guide.answer(question);
        } else {
            guide.ask(question);
        }
        guide.then_show(row::counted_from_121(whites).marked(&[white]));
    }
}
