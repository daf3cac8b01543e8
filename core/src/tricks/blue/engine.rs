//! The Blue Card, from IBM Research's Ponder This: five white numbers name a sixth.

mod codebook;

pub use codebook::{Codebook, Overlap};
use itertools::Itertools;

use crate::tricks::order;

/// The range that needs no codebook.
pub const PLAIN_RANGE: u32 = 125;
/// Counting messages shows that no scheme passes this.
pub(crate) const LARGEST_RANGE: u32 = 244;
/// Five cards have this many orders, so a row can say no larger number.
pub(crate) const ORDERS: u32 = 120;

/// Why some numbers cannot be sent or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The numbers themselves are wrong.
    #[error("{0}")]
    Malformed(String),
    /// The numbers are fine, but have no answer.
    #[error("{0}")]
    Impossible(String),
}

/// Cards in the order passed, and how they name the blue number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    pub passed: Vec<u32>,
    pub blue: u32,
    pub route: WayToBlue,
}

/// How the order number of the cards leads to the blue number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WayToBlue {
    /// The order number, then each number that replaced the one before.
    Replaced(Vec<u32>),
    /// Four passed: this member of the codebook is added to their sum.
    Added(u32),
    /// Five passed: the order number counts along what is left when these are struck out.
    Counted(Vec<u32>),
}

/// The code that the partners use: five cards always, or four or five with a codebook.
#[derive(Clone, Debug)]
pub enum Scheme {
    Plain,
    FourOrFive(Codebook),
}

impl Scheme {
    /// Refuses a codebook that the overlap bound does not vouch for.
    pub fn with_codebook(book: Codebook) -> Result<Self, Refusal> {
        let Overlap { shared, reach, .. } = book.overlap();
        if reach < book.range() {
            return Err(Refusal::Impossible(format!(
                "the codebook fails: with an overlap of {shared} it is proved only up to \
                 N = {reach}, not {}",
                book.range()
            )));
        }
        Ok(Self::FourOrFive(book))
    }

    pub(crate) fn range(&self) -> u32 {
        match self {
            Self::Plain => PLAIN_RANGE,
            Self::FourOrFive(book) => book.range(),
        }
    }

    pub fn encode(&self, whites: &[u32], blue: u32) -> Result<Signal, Refusal> {
        if whites.len() != 5 {
            return Err(Refusal::Malformed(format!("give 5 white numbers, not {}", whites.len())));
        }
        self.check(&[whites, &[blue]].concat())?;
        let whites = whites.iter().copied().sorted().collect_vec();
        let passed = match self {
            Self::Plain => {
                let mut number = blue;
                while number > ORDERS {
                    number = whites[(number - ORDERS - 1) as usize];
                }
                order::arrange(&whites, number as usize)
            }
            Self::FourOrFive(book) => book.encode(&whites, blue),
        };
        let unreachable = || Refusal::Impossible(format!("no order of these cards signals {blue}"));
        self.decode(&passed.ok_or_else(unreachable)?)
    }

    pub fn decode(&self, passed: &[u32]) -> Result<Signal, Refusal> {
        self.check(passed)?;
        let (blue, route) = match (self, passed.len()) {
            (Self::Plain, 5) => replace(passed),
            (Self::FourOrFive(book), 4 | 5) => book.decode(passed)?,
            (_, count) => {
                let wanted = if matches!(self, Self::Plain) { "5" } else { "4 or 5" };
                return Err(Refusal::Malformed(format!("give {wanted} numbers, not {count}")));
            }
        };
        if passed.contains(&blue) {
            let reason =
                format!("no host would pass this order: it signals {blue}, which is white");
            return Err(Refusal::Impossible(reason));
        }
        Ok(Signal { passed: passed.to_vec(), blue, route })
    }

    fn check(&self, numbers: &[u32]) -> Result<(), Refusal> {
        let range = self.range();
        if let Some(stray) = numbers.iter().find(|number| !(1..=range).contains(number)) {
            return Err(Refusal::Malformed(format!("{stray} is out of range: use 1 to {range}")));
        }
        match numbers.iter().duplicates().next() {
            Some(twice) => Err(Refusal::Malformed(format!("{twice} is given twice"))),
            None => Ok(()),
        }
    }
}

/// Each step lands on a number that no other step can, so the chain ends.
fn replace(passed: &[u32]) -> (u32, WayToBlue) {
    let mut number = order::number(passed) as u32;
    let mut chain = vec![number];
    while passed.contains(&number) {
        number = ORDERS + passed.iter().filter(|&&white| white <= number).count() as u32;
        chain.push(number);
    }
    (number, WayToBlue::Replaced(chain))
}

#[cfg(test)]
mod tests;
