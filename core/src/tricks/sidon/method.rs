//! The steps from five known cards to the two hands.

use itertools::Itertools;

use super::engine::by_head::{running_totals, tries};
use super::engine::{self, Larger, Report};
use super::{pictures, report, scoring, steps, working};
use crate::cards::{Card, Table};
use crate::drill::{Guide, Question, Reply};

/// Hints give so many additions, and leave the rest of a running total to the learner.
const ADDITIONS_HINTED: usize = 2;

/// Every step of a running total, ending in the drill's own question.
pub(crate) fn adding(guide: &mut Guide, cards: &[Card]) {
    let totals = running_totals(cards);
    let highest_first = totals.iter().map(|&(card, _)| card).collect_vec();
    let with_totals_up_to = |last: usize| {
        let caption = |(at, &(card, sum)): (usize, &(Card, u32))| match at {
            _ if at == last && at > 0 => {
                format!("{}\n{}", card.value(), say!("sidon-label-so-far", sum))
            }
            _ => format!("{}\n", card.value()),
        };
        Table::row(&highest_first).captioned(totals.iter().enumerate().map(caption))
    };
    for (done, (&(_, before), &(card, after))) in totals.iter().tuple_windows().enumerate() {
        let value = card.value();
        if done == ADDITIONS_HINTED {
            guide.keep_from_hints();
        }
        guide.show(with_totals_up_to(done).marked(&highest_first[..done + 2]));
        if highest_first.last() == Some(&card) {
            guide.answer(Question {
                step: steps::TOTAL,
                how: say!("sidon-running-last-how", before, card),
                ask: say!("sidon-total-ask"),
                reply: Reply::Number(after),
                why: say!("sidon-running-last-why", before, value, total = after),
            });
            guide.if_asked_alone(pictures::with_values(cards));
        } else {
            guide.ask(Question {
                step: steps::RUNNING_TOTAL,
                how: match done {
                    0 => say!("sidon-running-first-how"),
                    _ => say!("sidon-running-next-how", card),
                },
                ask: say!("sidon-running-ask", before, value),
                reply: Reply::Number(after),
                why: say!("sidon-running-why", before, value, after),
            });
        }
    }
    guide.then_show(pictures::beside_the_total(pictures::with_values(&highest_first), cards));
}

/// Adding up as one step of a longer method.
pub(crate) fn total(guide: &mut Guide, cards: &[Card]) {
    guide.show(pictures::in_order(cards)).ask(Question {
        step: steps::TOTAL,
        how: say!("sidon-rule-adding"),
        ask: say!("sidon-total-ask"),
        reply: Reply::Number(engine::total(cards)),
        why: working::adding(cards),
    });
}

/// From the total and the difference to what the two cards add up to, if there is such a number.
pub(crate) fn halving(
    guide: &mut Guide,
    total: u32,
    report: Report,
    may_be_wrong: bool,
) -> Option<u32> {
    let doubled = report.doubled_sum(total)?;
    if report.diff == 0 {
        return Some(halve(guide, doubled, say!("sidon-halve-tie-how")));
    }
    if let Some(larger) = report.larger {
        guide.ask(Question {
            step: steps::WHICH_WAY,
            how: say!("sidon-which-way-how"),
            ask: say!("sidon-which-way-ask"),
            reply: Reply::either(larger == Larger::Two, &["add", "take away"]),
            why: working::which_way(larger),
        });
    }
    add_or_take_away(guide, total, report, doubled);
    let is_even = doubled.is_multiple_of(2);
    if may_be_wrong {
        guide.ask(Question {
            step: steps::IS_EVEN,
            how: say!("sidon-even-how"),
            ask: say!("sidon-even-ask", doubled),
            reply: Reply::yes_or_no(is_even),
            why: if is_even {
                say!("sidon-even-why", doubled)
            } else {
                say!("sidon-odd-why", doubled)
            },
        });
    }
    is_even.then(|| halve(guide, doubled, say!("sidon-halve-how")))
}

fn add_or_take_away(guide: &mut Guide, total: u32, report: Report, doubled: u32) {
    let difference = report.diff;
    guide.ask(Question {
        step: steps::DIFFERENCE,
        how: match report.larger {
            Some(_) => say!("sidon-difference-how", total, difference),
            None => say!("sidon-difference-four-how", total),
        },
        ask: match report.larger {
            Some(Larger::Three) => say!("sidon-take-ask", total, difference),
            _ => say!("sidon-add-ask", total, difference),
        },
        reply: Reply::Number(doubled),
        why: working::doubling(total, report, doubled),
    });
}

/// Returns the half.
pub(crate) fn halve(guide: &mut Guide, doubled: u32, how: String) -> u32 {
    let sum = doubled / 2;
    guide.ask(Question {
        step: steps::HALVE,
        how,
        ask: say!("sidon-halve-ask", doubled),
        reply: Reply::Number(sum),
        why: say!("sidon-halve-why", doubled, sum),
    });
    sum
}

/// Tries the cards for a sum, up to the step before the answer. `table` shows them face up.
pub(crate) fn finding(guide: &mut Guide, table: &Table, cards: &[Card], sum: u32) {
    for (at, attempt) in tries(cards, sum).into_iter().enumerate() {
        let card = attempt.card;
        if at == 0 {
            guide.show(table.clone()).ask(Question {
                step: steps::FIRST_TRY,
                how: say!("sidon-first-try-how", sum),
                ask: say!("sidon-first-try-ask"),
                reply: Reply::CardsByValue(vec![card]),
                why: say!("sidon-first-try-why", card, sum),
            });
        }
        guide.keep_from_hints().show(table.clone().marked(&[card])).ask(Question {
            step: steps::SECOND_CARD,
            how: match at {
                0 => say!("sidon-try-how", card, sum),
                _ => say!("sidon-try-again-how", card),
            },
            ask: say!("sidon-try-ask", sum, value = card.value()),
            reply: Reply::Number(sum - card.value()),
            why: working::tried(sum, attempt),
        });
    }
}

/// The drill's own question, which asks for two cards. `found` is `None` if no two can fit.
pub(crate) fn naming(
    ask: String,
    reply: Reply,
    found: Option<[Card; 2]>,
    is_face_up: bool,
) -> Question {
    let how = match found {
        None => say!("sidon-name-nothing-how"),
        Some(_) if is_face_up => say!("sidon-name-how"),
        Some(_) => say!("sidon-name-with-suits-how"),
    };
    let why = found.map_or_else(|| say!("sidon-impossible"), working::two_cards);
    Question { step: steps::NAME_TWO, how, ask, reply, why }
}

/// From what the spectators say to the hand that is named first, which is asked over `last_table`.
pub(crate) fn revealing(guide: &mut Guide, judge: scoring::RevealJudge, last_table: Table) {
    let cards = &judge.cards.clone();
    let table = pictures::beside_the_total(pictures::in_order(cards), cards);
    let seen = judge.who_took_two().into_iter();
    guide
        .show(table.clone())
        .hear(seen.chain([report::heard(judge.report, judge.two_on)]).join(" "));
    if let Some(sum) = halving(guide, engine::total(cards), judge.report, judge.may_be_wrong) {
        finding(guide, &table, cards, sum);
    }
    let found = engine::reveal(cards, judge.report).ok().map(|hands| hands.pair);
    let (ask, is_face_up) = (judge.question(), judge.is_face_up);
    let question = naming(ask, Reply::judged(judge), found, is_face_up);
    guide.keep_from_hints().show(pictures::beside_the_total(last_table, cards)).answer(question);
}

#[cfg(test)]
mod tests;
