//! From a spectator's report to the two hands.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{is_run, pair_with_sum, total};
use crate::cards::Card;

/// The hand with the larger sum, by how many cards it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Larger {
    Two,
    Three,
}

/// What the performer learns. `larger` is `None` in a tie, with four cards, or when unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub diff: u32,
    pub larger: Option<Larger>,
}

/// A split, each hand ascending. With four cards, `pair` is the larger hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hands {
    pub pair: [Card; 2],
    pub rest: Vec<Card>,
}

impl Hands {
    pub(crate) fn split(cards: &[Card], mut pair: [Card; 2]) -> Self {
        pair.sort_unstable();
        let rest = cards.iter().copied().filter(|card| !pair.contains(card)).sorted().collect_vec();
        match rest[..] {
            [a, b] if total(&rest) > total(&pair) => Self { pair: [a, b], rest: pair.to_vec() },
            _ => Self { pair, rest },
        }
    }

    pub(crate) fn all(cards: &[Card]) -> impl Iterator<Item = Self> {
        cards.iter().tuple_combinations().map(|(&a, &b)| Self::split(cards, [a, b]))
    }

    pub(crate) fn report(&self) -> Report {
        let pair = total(&self.pair);
        let rest = total(&self.rest);
        let larger = if pair > rest { Larger::Two } else { Larger::Three };
        let told = self.rest.len() == 3 && pair != rest;
        Report { diff: pair.abs_diff(rest), larger: told.then_some(larger) }
    }
}

/// Why no hands can be named from a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    NotARun,
    /// The total and the difference must be both odd or both even.
    Parity,
    TooLarge,
    /// No pair has any of these sums.
    NoPair(Vec<u32>),
    /// A split fits either way round, so it matters who was larger.
    Ambiguous(Box<[Hands; 2]>),
}

impl Report {
    /// The total with the difference added or taken away, which is twice the sum of the hand that
    /// is named first. `None` if the difference is more than the total.
    pub(crate) fn doubled_sum(self, total: u32) -> Option<u32> {
        let less = total.checked_sub(self.diff)?;
        Some(if self.larger == Some(Larger::Three) { less } else { total + self.diff })
    }

    /// The larger sum and the smaller.
    pub(crate) fn sums(self, total: u32) -> Result<(u32, u32), Impossible> {
        let rest = total.checked_sub(self.diff).ok_or(Impossible::TooLarge)?;
        if rest % 2 == 1 {
            return Err(Impossible::Parity);
        }
        Ok((rest / 2 + self.diff, rest / 2))
    }

    /// The two-card hand's sum, then the other hand's.
    pub(crate) fn sums_by_hand(self, total: u32) -> Result<(u32, u32), Impossible> {
        let (high, low) = self.sums(total)?;
        Ok(if self.larger == Some(Larger::Three) { (low, high) } else { (high, low) })
    }
}

pub fn reveal(cards: &[Card], report: Report) -> Result<Hands, Impossible> {
    if !matches!(cards.len(), 4 | 5) || !is_run(cards) {
        return Err(Impossible::NotARun);
    }
    let (pair_sum, other_sum) = report.sums_by_hand(total(cards))?;
    let mut sums = vec![pair_sum];
    if cards.len() == 5 && report.larger.is_none() && report.diff > 0 {
        sums.push(other_sum);
    }
    let pairs = sums.iter().filter_map(|&sum| pair_with_sum(cards, sum));
    let mut splits = pairs.map(|pair| Hands::split(cards, pair));
    match (splits.next(), splits.next()) {
        (Some(hands), None) => Ok(hands),
        (Some(one), Some(other)) => Err(Impossible::Ambiguous(Box::new([one, other]))),
        (None, _) => Err(Impossible::NoPair(sums.clone())),
    }
}
