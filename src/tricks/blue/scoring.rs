//! Judges for order numbers and for both roles in The Blue Card.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::{Face, Table};
use crate::scoring::terms::{ARITHMETIC, DIRECTION_REVERSED, WRONG_ORDER};
use crate::scoring::{Judge, Solution, Typo, Verdict, among, exact_numbers, wrong};
use crate::tricks::blue::engine::{Message, PLAIN_RANGE, Route, Scheme};
use crate::tricks::blue::terms::{FORGOT_TO_REPLACE, OFF_BY_ONE, WRONG_REPLACEMENT};
use crate::tricks::blue::working;
use crate::tricks::order;

fn rearranged(typed: &str, numbers: &[u32]) -> Result<Vec<u32>, Typo> {
    let laid = exact_numbers(typed, numbers.len())?;
    among(&laid, numbers)?;
    match laid.iter().duplicates().next() {
        Some(twice) => Err(Typo(format!("{twice} is there twice."))),
        None => Ok(laid),
    }
}

fn with_counts(items: &[u32]) -> Table {
    Table::row(items).captioned(working::counts(items))
}

/// The slip behind a wrong order number for these items.
fn misread(said: usize, items: &[u32]) -> Result<Verdict, Typo> {
    let number = order::number(items);
    if said + 1 == number {
        wrong(OFF_BY_ONE, "You forgot to add 1.")
    } else if said + number == order::arrangements(items.len()) + 1 {
        wrong(DIRECTION_REVERSED, "You counted the larger numbers, not the smaller.")
    } else {
        wrong(ARITHMETIC, "Check each count and its weight.")
    }
}

/// The slip behind laying `laid` in place of `wanted`.
fn mislaid(laid: &[u32], wanted: &[u32], effect: String) -> Result<Verdict, Typo> {
    if order::number(laid) == order::number(wanted) + 1 {
        wrong(OFF_BY_ONE, format!("{effect} Take 1 off before you split."))
    } else {
        wrong(WRONG_ORDER, effect)
    }
}

/// The order number of this arrangement.
pub struct ToNumber(pub Vec<u32>);

impl Judge for ToNumber {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0] as usize;
        if said == order::number(&self.0) { Ok(Verdict::Right) } else { misread(said, &self.0) }
    }

    fn solution(&self) -> Solution {
        let number = order::number(&self.0);
        Solution {
            reply: number.to_string(),
            answer: format!("The order number is {number}."),
            working: working::reading(&self.0),
            table: with_counts(&self.0),
        }
    }
}

/// This arrangement, from its order number.
pub struct FromNumber(pub Vec<u32>);

impl Judge for FromNumber {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let laid = rearranged(typed, &self.0)?;
        match order::number(&laid) {
            number if number == order::number(&self.0) => Ok(Verdict::Right),
            number => mislaid(&laid, &self.0, format!("Yours is number {number}.")),
        }
    }

    fn solution(&self) -> Solution {
        Solution {
            reply: spaced(&self.0),
            answer: format!("The order is {}.", spaced(&self.0)),
            working: working::building(&self.0),
            table: with_counts(&self.0),
        }
    }
}

pub struct Encode(pub Message);

impl Judge for Encode {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let laid = rearranged(typed, &self.0.passed)?;
        match Scheme::Plain.decode(&laid).map_err(|refusal| Typo(refusal.to_string()))?.blue {
            blue if blue == self.0.blue => Ok(Verdict::Right),
            blue => mislaid(&laid, &self.0.passed, format!("Your order signals {blue}.")),
        }
    }

    fn solution(&self) -> Solution {
        let Message { passed, blue, .. } = &self.0;
        Solution {
            reply: spaced(passed),
            answer: format!("Pass {}.", spaced(passed)),
            working: working::encoding(&self.0, PLAIN_RANGE),
            table: with_counts(passed).beside(Face::Blue(Some(*blue)), "blue"),
        }
    }
}

pub struct Decode(pub Message);

impl Judge for Decode {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0];
        match &self.0.route {
            _ if said == self.0.blue => Ok(Verdict::Right),
            Route::Replaced(chain) if chain.contains(&said) => {
                wrong(FORGOT_TO_REPLACE, format!("{said} is a white number, so it cannot be blue."))
            }
            Route::Replaced(chain) if chain.len() > 1 && said > 120 => {
                wrong(WRONG_REPLACEMENT, "Add the white card's place in ascending order to 120.")
            }
            _ => misread(said as usize, &self.0.passed),
        }
    }

    fn solution(&self) -> Solution {
        let Message { passed, blue, .. } = &self.0;
        Solution {
            reply: blue.to_string(),
            answer: format!("The blue number is {blue}."),
            working: working::decoding(&self.0, PLAIN_RANGE),
            table: with_counts(passed).beside(Face::Blue(Some(*blue)), "blue"),
        }
    }
}

#[cfg(test)]
mod tests;
