//! Judges for rows and their numbers, and for both roles in the Blue Card.

use itertools::Itertools;

use super::engine::{ORDERS, PLAIN_RANGE, Signal, WayToBlue};
use super::row::{self, beside_the_blue, number_said, with_commas};
use super::terms::{FORGOT_TO_REPLACE, OFF_BY_ONE, WRONG_REPLACEMENT};
use super::working;
use crate::base::text::spaced;
use crate::scoring::terms::{ARITHMETIC, DIRECTION_REVERSED, WRONG_ORDER};
use crate::scoring::{Judge, Solution, Typo, Verdict, among, exact_numbers, wrong};
use crate::tricks::order;

/// The mistake behind a wrong number for this row.
fn misread(said: u32, row: &[u32]) -> Result<Verdict, Typo> {
    let number = number_said(row);
    let by_counting_larger_numbers = order::arrangements(row.len()) as u32 + 1 - number;
    if said + 1 == number {
        wrong(OFF_BY_ONE, say!("blue-miss-one-short"))
    } else if said == by_counting_larger_numbers {
        wrong(DIRECTION_REVERSED, say!("blue-miss-larger"))
    } else {
        wrong(ARITHMETIC, say!("blue-miss-number"))
    }
}

/// Judges a typed row against the one that is wanted.
fn judge_the_row(typed: &str, wanted: &[u32]) -> Result<Verdict, Typo> {
    let laid = exact_numbers(typed, wanted.len())?;
    among(&laid, wanted)?;
    if let Some(card) = laid.iter().duplicates().next() {
        return Err(Typo(say!("blue-typed-twice", card)));
    }
    let (said, number) = (number_said(&laid), number_said(wanted));
    if said == number {
        Ok(Verdict::Right)
    } else if said == number + 1 {
        wrong(OFF_BY_ONE, say!("blue-miss-one-over", said, number))
    } else {
        wrong(WRONG_ORDER, say!("blue-miss-row", said, number))
    }
}

/// Judges the number that is given for this row.
pub struct ToNumberJudge(pub Vec<u32>);

impl Judge for ToNumberJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0];
        if said == number_said(&self.0) { Ok(Verdict::Right) } else { misread(said, &self.0) }
    }

    fn solution(&self) -> Solution {
        let number = number_said(&self.0);
        Solution {
            reply: number.to_string(),
            answer: say!("blue-answer-number", number),
            working: working::reading(&self.0),
            table: row::with_scores(&self.0),
        }
    }
}

/// Judges the row that is laid for this row's number.
pub struct FromNumberJudge(pub Vec<u32>);

impl Judge for FromNumberJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        judge_the_row(typed, &self.0)
    }

    fn solution(&self) -> Solution {
        Solution {
            reply: spaced(&self.0),
            answer: say!("blue-laid", row = with_commas(&self.0), number = number_said(&self.0)),
            working: working::laying(&self.0),
            table: row::with_scores(&self.0),
        }
    }
}

/// Judges the row that the host passes.
pub struct EncodeJudge(pub Signal);

impl Judge for EncodeJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        judge_the_row(typed, &self.0.passed)
    }

    fn solution(&self) -> Solution {
        let Signal { passed, blue, .. } = &self.0;
        Solution {
            reply: spaced(passed),
            answer: say!("blue-answer-row", row = spaced(passed)),
            working: working::encoding(&self.0, PLAIN_RANGE),
            table: beside_the_blue(row::with_scores(passed), Some(*blue)),
        }
    }
}

/// Judges the number that the partner names.
pub struct DecodeJudge(pub Signal);

impl Judge for DecodeJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0];
        match &self.0.route {
            _ if said == self.0.blue => Ok(Verdict::Right),
            WayToBlue::Replaced(chain) if chain.contains(&said) => {
                wrong(FORGOT_TO_REPLACE, say!("blue-miss-white", said))
            }
            WayToBlue::Replaced(chain) if chain.len() > 1 && said > ORDERS => {
                wrong(WRONG_REPLACEMENT, say!("blue-miss-high"))
            }
            _ => misread(said, &self.0.passed),
        }
    }

    fn solution(&self) -> Solution {
        let Signal { passed, blue, .. } = &self.0;
        Solution {
            reply: blue.to_string(),
            answer: say!("blue-answer-blue", blue),
            working: working::decoding(&self.0, PLAIN_RANGE),
            table: beside_the_blue(row::with_scores(passed), Some(*blue)),
        }
    }
}

#[cfg(test)]
mod tests;
