//! Judges for both roles in Poker-Faced.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::{codes, read_numbers};
use crate::scoring::terms::{DIRECTION_REVERSED, FORGOT_A_CARD};
use crate::scoring::{
    IMPOSSIBLE, Judge, Solution, Typo, Verdict, among, exact_cards, judge_impossibility,
    pointed_at, same_cards, says_impossible, wrong, wrong_suit,
};
use crate::tricks::poker::engine::{Convention, Order, Row};
use crate::tricks::poker::laying::Laying;
use crate::tricks::poker::naming::Heard;
use crate::tricks::poker::terms::{FORGOT_THE_ORDER, OUT_OF_ORDER, WRONG_PATTERN};
use crate::tricks::poker::{checking, engine, words};

/// The judge of a row that the performer has laid.
pub struct ArrangeJudge {
    pub hand: Row,
    pub convention: Convention,
    pub visible: bool,
}

impl Judge for ArrangeJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let laid = exact_cards(typed, 5)?;
        let convention = self.convention;
        if self.visible {
            among(&laid, &self.hand)?;
        }
        let row = engine::arrange(self.hand, convention);
        let of_colour = |row: &[_], red| {
            row.iter().copied().filter(|&c| convention.is_red(c) == red).collect_vec()
        };
        let unlaid = |row: &[_]| convention.order.unlay(row);
        let reversed =
            |red| of_colour(&unlaid(&laid), red).iter().rev().eq(&of_colour(&unlaid(&row), red));
        if laid == row {
            Ok(Verdict::Right)
        } else if !same_cards(&laid, &row) {
            wrong_suit(&laid, &row)
                .unwrap_or_else(|| wrong(FORGOT_A_CARD, say!("poker-miss-other-cards")))
        } else if laid
            == engine::arrange(self.hand, Convention { order: Order::SYMMETRIC, ..convention })
        {
            wrong(FORGOT_THE_ORDER, say!("poker-miss-not-reordered"))
        } else if laid.iter().zip(row).any(|(&a, b)| convention.is_red(a) != convention.is_red(b)) {
            let letter = |&card| convention.split.letter(convention.is_red(card));
            let [yours, wanted] =
                [&laid[..], &row].map(|row| String::from_iter(row.iter().map(letter)));
            wrong(WRONG_PATTERN, say!("poker-miss-pattern", yours, wanted))
        } else if reversed(true) && reversed(false) {
            let direction = words::direction(convention.reds(row));
            wrong(DIRECTION_REVERSED, say!("poker-miss-backwards", direction))
        } else {
            wrong(OUT_OF_ORDER, say!("poker-miss-order", suits = convention.suits.symbols()))
        }
    }

    fn solution(&self) -> Solution {
        let row = engine::arrange(self.hand, self.convention);
        Solution {
            reply: codes(&row),
            answer: say!("poker-lay-this", row = spaced(row)),
            working: Laying::new(row, self.convention).working(),
            table: words::lettered(row, self.convention),
        }
    }
}

/// The judge of the card that the partner names.
pub struct DecodeJudge {
    pub heard: Heard,
    /// In sight, a place will do. Over the phone, the card must be named.
    pub visible: bool,
    /// Whether the caller may have made a mistake, so that x can be the answer.
    pub may_be_mistaken: bool,
}

impl DecodeJudge {
    pub(crate) fn prompt(&self) -> String {
        match (self.visible, self.may_be_mistaken) {
            (true, _) => say!("poker-decode-ask"),
            (false, false) => say!("poker-phone-ask"),
            (false, true) => say!("poker-phone-ask-or-x"),
        }
    }

    fn wrong_position(&self, position: usize) -> Result<Verdict, Typo> {
        let Heard { row, convention } = self.heard;
        let (pattern, place) = (self.heard.pattern(), position + 1);
        let mut readings = convention.pattern(row).readings(convention.order);
        if readings.any(|reading| reading.position == position) {
            wrong(DIRECTION_REVERSED, say!("poker-miss-other-answer", pattern, place))
        } else {
            wrong(WRONG_PATTERN, say!("poker-miss-other-line", pattern, place))
        }
    }
}

impl Judge for DecodeJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let Heard { row, convention } = self.heard;
        let named = match says_impossible(typed) {
            true => None,
            false if self.visible => Some(row[pointed_at(typed, &row)?]),
            false if !typed.trim().is_empty() && read_numbers(typed).is_ok() => {
                return Err(Typo(say!("poker-phone-wants-a-card")));
            }
            false => Some(exact_cards(typed, 1)?[0]),
        };
        let reading = engine::decode(row, convention).ok();
        let (Some(named), Some(reading)) = (named, reading) else {
            return judge_impossibility(named.is_none(), reading.is_none(), self.may_be_mistaken);
        };
        match row.iter().position(|&card| card == named) {
            Some(position) if position == reading.position => Ok(Verdict::Right),
            Some(position) => self.wrong_position(position),
            None => wrong_suit(&[named], &[row[reading.position]])
                .unwrap_or_else(|| wrong(FORGOT_A_CARD, say!("poker-miss-not-read", card = named))),
        }
    }

    fn solution(&self) -> Solution {
        let Heard { row, convention } = self.heard;
        let table = self.heard.lettered();
        match engine::decode(row, convention) {
            Ok(reading) => {
                let (card, place) = (row[reading.position], reading.position + 1);
                Solution {
                    reply: if self.visible { place.to_string() } else { card.code() },
                    answer: say!("poker-new-card", card, place),
                    working: self.heard.working(),
                    table: table.marked(&[card]),
                }
            }
            Err(fault) => Solution {
                reply: IMPOSSIBLE.into(),
                answer: say!("poker-cannot-be-true"),
                working: vec![checking::what_is_wrong(self.heard, fault)],
                table,
            },
        }
    }
}

#[cfg(test)]
mod tests;
