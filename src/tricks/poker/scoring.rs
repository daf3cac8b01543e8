//! Judges for both roles in Poker-Faced.

use itertools::Itertools;

use crate::base::text::{capitalized, spaced};
use crate::cards::{Table, codes, read_numbers};
use crate::scoring::terms::{DIRECTION_REVERSED, FORGOT_A_CARD};
use crate::scoring::{
    IMPOSSIBLE, Judge, Solution, Typo, Verdict, among, exact_cards, judge_impossibility,
    pointed_at, same_cards, says_impossible, wrong, wrong_suit,
};
use crate::tricks::poker::engine::{Convention, Order, Reading, Row};
use crate::tricks::poker::terms::{FORGOT_THE_ORDER, OUT_OF_ORDER, WRONG_PATTERN};
use crate::tricks::poker::{engine, working};

pub struct Arrange {
    pub hand: Row,
    pub convention: Convention,
    pub visible: bool,
}

impl Judge for Arrange {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let laid = exact_cards(typed, 5)?;
        let convention = self.convention;
        if self.visible {
            among(&laid, &self.hand)?;
        }
        let row = engine::arrange(self.hand, convention);
        let of_kind = |row: &[_], red| {
            row.iter().copied().filter(|&c| convention.is_red(c) == red).collect_vec()
        };
        let unlaid = |row: &[_]| convention.order.unlay(row);
        let reversed =
            |red| of_kind(&unlaid(&laid), red).iter().rev().eq(&of_kind(&unlaid(&row), red));
        if laid == row {
            Ok(Verdict::Right)
        } else if !same_cards(&laid, &row) {
            wrong_suit(&laid, &row)
                .unwrap_or_else(|| wrong(FORGOT_A_CARD, "Those were not the five cards."))
        } else if laid
            == engine::arrange(self.hand, Convention { order: Order::SYMMETRIC, ..convention })
        {
            wrong(FORGOT_THE_ORDER, "That is the symmetric row; it still needs reordering.")
        } else if laid.iter().zip(row).any(|(&a, b)| convention.is_red(a) != convention.is_red(b)) {
            wrong(WRONG_PATTERN, "Your pattern is not the one for this hand.")
        } else if reversed(true) && reversed(false) {
            wrong(DIRECTION_REVERSED, "Right pattern, but ascending and descending are swapped.")
        } else {
            wrong(OUT_OF_ORDER, working::card_order(convention))
        }
    }

    fn solution(&self) -> Solution {
        let row = engine::arrange(self.hand, self.convention);
        Solution {
            reply: codes(&row),
            answer: format!("Lay {}.", spaced(row)),
            working: working::arranging(row, self.convention),
            table: Table::row(&row).numbered(),
        }
    }
}

pub struct Decode {
    pub row: Row,
    pub convention: Convention,
    /// In sight, a position will do. Over the phone, the card must be named.
    pub visible: bool,
    pub may_slip: bool,
}

impl Decode {
    fn wrong_position(&self, said: usize, right: Reading) -> Result<Verdict, Typo> {
        let order = self.convention.order;
        match self.convention.pattern(self.row).readings(order).find(|other| other.position == said)
        {
            Some(other) => {
                let was = right.direction().name();
                let taken_for = other.direction().name();
                wrong(DIRECTION_REVERSED, format!("You read {was} as {taken_for}."))
            }
            None => wrong(
                WRONG_PATTERN,
                format!(
                    "Changing card {} back would not give a row that you could have laid.",
                    said + 1
                ),
            ),
        }
    }
}

impl Judge for Decode {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let named = match says_impossible(typed) {
            true => None,
            false if self.visible => Some(self.row[pointed_at(typed, &self.row)?]),
            false if read_numbers(typed).is_ok() => {
                return Err(Typo("Name the card, as you would on the phone.".into()));
            }
            false => Some(exact_cards(typed, 1)?[0]),
        };
        let reading = engine::decode(self.row, self.convention).ok();
        let (Some(named), Some(reading)) = (named, reading) else {
            return judge_impossibility(named.is_none(), reading.is_none(), self.may_slip);
        };
        match self.row.iter().position(|&card| card == named) {
            Some(said) if said == reading.position => Ok(Verdict::Right),
            Some(said) => self.wrong_position(said, reading),
            None => wrong_suit(&[named], &[self.row[reading.position]])
                .unwrap_or_else(|| wrong(FORGOT_A_CARD, format!("{named} was not read out."))),
        }
    }

    fn solution(&self) -> Solution {
        let table = Table::row(&self.row).numbered();
        match engine::decode(self.row, self.convention) {
            Ok(reading) => {
                let card = self.row[reading.position];
                let position = reading.position + 1;
                Solution {
                    reply: if self.visible { position.to_string() } else { card.code() },
                    answer: format!("The switched card is {card}, at position {position}."),
                    working: working::decoding(self.row, self.convention),
                    table: table.marking(&[card], &position.to_string()),
                }
            }
            Err(why) => Solution {
                reply: IMPOSSIBLE.into(),
                answer: "No switch can give this row.".into(),
                working: vec![
                    capitalized(&working::impossible(self.row, why, self.convention)) + ".",
                ],
                table,
            },
        }
    }
}

#[cfg(test)]
mod tests;
