//! The older version of the trick: two of six planted cards, named from their sum.

use super::scoring::{PairJudge, named_cards};
use super::{engine, pictures};
use crate::base::ordering::OrderedBy;
use crate::cards::Card;
use crate::scoring::{
    IMPOSSIBLE, Judge, Solution, Typo, Verdict, judge_impossibility, says_impossible,
};

/// The sums near an honest one that no pair makes.
pub fn mistaken_sums(cards: &[Card], honest: u32) -> Vec<u32> {
    let sums = (3..=25).filter(|&sum| engine::pair_with_sum(cards, sum).is_none());
    sums.ordered_by(|sum| sum.abs_diff(honest)).take(2).collect()
}

/// Judges the two cards of six, or the answer that no two fit.
pub struct SumOnlyJudge {
    pub cards: Vec<Card>,
    pub sum: u32,
    pub is_face_up: bool,
    pub may_be_wrong: bool,
}

impl SumOnlyJudge {
    pub fn question(&self) -> String {
        if self.may_be_wrong { say!("sidon-pair-or-x-ask") } else { say!("sidon-pair-ask") }
    }

    fn honest(&self) -> Option<PairJudge> {
        Some(PairJudge {
            cards: self.cards.clone(),
            pair: engine::pair_with_sum(&self.cards, self.sum)?,
            is_face_up: self.is_face_up,
        })
    }
}

impl Judge for SumOnlyJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        match (says_impossible(typed), self.honest()) {
            (false, Some(pair)) => pair.judge(typed),
            (false, None) => {
                named_cards(typed, 2, &self.cards, self.is_face_up)?;
                judge_impossibility(false, true, self.may_be_wrong)
            }
            (true, pair) => judge_impossibility(true, pair.is_none(), self.may_be_wrong),
        }
    }

    fn solution(&self) -> Solution {
        self.honest().map(|pair| pair.solution()).unwrap_or_else(|| Solution {
            reply: IMPOSSIBLE.into(),
            answer: say!("sidon-impossible"),
            working: vec![say!("sidon-impossible-no-fit", sum = self.sum)],
            table: pictures::in_order(&self.cards),
        })
    }
}
