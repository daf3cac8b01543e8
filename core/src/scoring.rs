//! Checks a typed answer against the engine, and names the kind of slip.

pub mod terms;

use itertools::Itertools;

use crate::base::Term;
use crate::base::text::{capitalized, spaced};
use crate::cards::{Card, ReadError, Table, read_cards, read_numbers};
use crate::scoring::terms::{FALSE_ALARM, MISSED_SLIP, WRONG_SUIT};

/// The judge of one question.
pub trait Judge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo>;
    fn solution(&self) -> Solution;

    /// The cards that this question asks the user to have held in mind.
    fn cards_to_hold(&self) -> Vec<Card> {
        Vec::new()
    }

    /// Where several answers are right, the one nearest to a wrong reply.
    fn solution_for(&self, _typed: &str) -> Solution {
        self.solution()
    }
}

/// What a judge says of an answer.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Slip),
}

/// The mistake in a wrong answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// Stored with the round, and counted in the progress screens.
    pub kind: Term,
    /// What went wrong, as far as can be told.
    pub why: String,
}

/// Text that is no answer at all. It earns a hint, which never gives away hidden cards.
#[derive(Debug, PartialEq)]
pub struct Typo(pub String);

/// A right answer, and how a person gets to it.
pub struct Solution {
    /// One right reply, as it would be typed.
    pub reply: String,
    /// The answer as a sentence.
    pub answer: String,
    pub working: Vec<String>,
    pub table: Table,
}

impl From<ReadError> for Typo {
    fn from(error: ReadError) -> Self {
        Self(capitalized(&error.0) + ".")
    }
}

pub(crate) fn wrong(kind: Term, why: impl Into<String>) -> Result<Verdict, Typo> {
    Ok(Verdict::Wrong(Slip { kind, why: why.into() }))
}

/// The reply that says a report cannot be true.
pub(crate) const IMPOSSIBLE: &str = "x";

pub(crate) fn says_impossible(typed: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(IMPOSSIBLE)
}

/// The verdict when the user says that the report is impossible, or it is, or both.
pub(crate) fn judge_impossibility(says: bool, is: bool, may_be: bool) -> Result<Verdict, Typo> {
    match (says, is) {
        (true, true) => Ok(Verdict::Right),
        (true, false) if !may_be => Err(Typo(say!("tutor-no-mistakes-here"))),
        (true, false) => wrong(FALSE_ALARM, say!("tutor-false-alarm")),
        (false, _) => wrong(MISSED_SLIP, say!("tutor-missed-their-mistake")),
    }
}

pub(crate) fn exact_cards(typed: &str, count: usize) -> Result<Vec<Card>, Typo> {
    let cards = read_cards(typed)?;
    if cards.len() != count {
        return Err(Typo(say!("tutor-wants-cards", count)));
    }
    Ok(cards)
}

pub(crate) fn exact_numbers(typed: &str, count: usize) -> Result<Vec<u32>, Typo> {
    let numbers = read_numbers(typed)?;
    match count {
        _ if numbers.len() == count => {}
        1 => return Err(Typo(say!("tutor-wants-number"))),
        _ => return Err(Typo(say!("tutor-wants-numbers", count))),
    }
    let small = |number| u16::try_from(number).map_err(|_| Typo(format!("{number} is too large.")));
    numbers.into_iter().map(|number| small(number).map(u32::from)).collect()
}

/// Naming something that is plainly not on the table is a typo.
pub(crate) fn among<T: PartialEq + std::fmt::Display>(
    named: &[T],
    visible: &[T],
) -> Result<(), Typo> {
    match named.iter().find(|item| !visible.contains(item)) {
        Some(stray) => Err(Typo(format!("{stray} is not on the table."))),
        None => Ok(()),
    }
}

/// A visible card, named by itself or by its position. Returns its index.
pub(crate) fn pointed_at(typed: &str, visible: &[Card]) -> Result<usize, Typo> {
    if typed.trim().is_empty() {
        return Err(Typo(say!("tutor-wants-place", count = visible.len())));
    }
    if let Ok(&[position]) = read_numbers(typed).as_deref() {
        let index = (1..=visible.len()).position(|at| at as u64 == position);
        return index.ok_or_else(|| Typo(format!("Positions go from 1 to {}.", visible.len())));
    }
    let named = exact_cards(typed, 1)?;
    among(&named, visible)?;
    Ok(visible.iter().take_while(|card| !named.contains(card)).count())
}

pub(crate) fn same_cards(one: &[Card], other: &[Card]) -> bool {
    one.iter().sorted().eq(other.iter().sorted())
}

/// The slip of right values under wrong suits, if that is what happened.
pub(crate) fn wrong_suit(named: &[Card], held: &[Card]) -> Option<Result<Verdict, Typo>> {
    let ranks = |cards: &[Card]| cards.iter().map(|card| card.rank).sorted().collect_vec();
    (ranks(named) == ranks(held)).then(|| {
        let only_in = |these: &[Card], those: &[Card]| {
            spaced(these.iter().filter(|c| !those.contains(c)).sorted())
        };
        let why =
            say!("tutor-wrong-suit", held = only_in(held, named), named = only_in(named, held));
        wrong(WRONG_SUIT, why)
    })
}

/// Checks each typed answer's outcome: "right", "typo", or the key of its slip.
#[cfg(test)]
#[track_caller]
pub(crate) fn assert_outcomes(judge: &dyn Judge, cases: &[(&str, &str)]) {
    for &(typed, expected) in cases {
        let outcome = match judge.judge(typed) {
            Ok(Verdict::Right) => "right",
            Ok(Verdict::Wrong(slip)) => slip.kind.key,
            Err(_) => "typo",
        };
        assert_eq!(outcome, expected, "{typed}");
    }
}
