//! The older version of the trick: two of six planted cards, named from their sum.

use itertools::Itertools;

use super::engine;
use super::scoring::Pair;
use crate::cards::{Card, Table};
use crate::scoring::{
    IMPOSSIBLE, Judge, Solution, Typo, Verdict, exact_cards, judge_impossibility, says_impossible,
};

/// The sums near an honest one that no pair makes.
pub fn slips(cards: &[Card], honest: u32) -> Vec<u32> {
    let sums = (3..=25).filter(|&sum| engine::pair_with_sum(cards, sum).is_none());
    sums.sorted_by_key(|sum| sum.abs_diff(honest)).take(2).collect()
}

pub struct SumOnly {
    pub cards: Vec<Card>,
    pub sum: u32,
    pub visible: bool,
    pub may_slip: bool,
}

impl SumOnly {
    fn honest(&self) -> Option<Pair> {
        Some(Pair {
            cards: self.cards.clone(),
            pair: engine::pair_with_sum(&self.cards, self.sum)?,
            visible: self.visible,
        })
    }
}

impl Judge for SumOnly {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        match (says_impossible(typed), self.honest()) {
            (false, Some(pair)) => pair.judge(typed),
            (false, None) => {
                exact_cards(typed, 2).and_then(|_| judge_impossibility(false, true, self.may_slip))
            }
            (true, pair) => judge_impossibility(true, pair.is_none(), self.may_slip),
        }
    }

    fn solution(&self) -> Solution {
        self.honest().map(|pair| pair.solution()).unwrap_or_else(|| Solution {
            reply: IMPOSSIBLE.into(),
            answer: "That sum cannot be true.".into(),
            working: vec![format!("No two of your cards make {}.", self.sum)],
            table: Table::row(&self.cards),
        })
    }
}
