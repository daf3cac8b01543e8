//! Two Summers, by Colm Mulcahy: sum-rich values, and runs of them in a deck.
//!
//! The code and the JSON keep the article's words. The screens call a run "five good cards", and
//! a report "the difference".

pub(crate) mod by_head;
mod odds;
mod reveal;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use itertools::Itertools;
pub use odds::{Odds, simulate, window_odds};
pub use reveal::{Hands, Impossible, Larger, Report, reveal};

use crate::cards::Card;

/// Two pairs with the same sum.
pub type Clash = [[u64; 2]; 2];

pub fn values(cards: &[Card]) -> Vec<u64> {
    cards.iter().map(|card| card.value().into()).collect()
}

pub fn total(cards: &[Card]) -> u32 {
    cards.iter().map(|card| card.value()).sum()
}

pub fn repeated(values: &[u64]) -> Option<u64> {
    values.iter().copied().duplicates().next()
}

/// Each pair whose sum an earlier pair has too, after that earlier pair.
pub fn clashes(values: &[u64]) -> Vec<Clash> {
    let mut earlier: HashMap<u128, Vec<[u64; 2]>> = HashMap::new();
    let mut found = Vec::new();
    for (&a, &b) in values.iter().sorted().tuple_combinations() {
        let same_sum = earlier.entry(u128::from(a) + u128::from(b)).or_default();
        found.extend(same_sum.iter().map(|&pair| [pair, [a, b]]));
        same_sum.push([a, b]);
    }
    found.into_iter().unique().collect()
}

/// Distinct values whose pairs all have different sums. A value is never added to itself.
pub fn is_sum_rich(values: &[u64]) -> bool {
    let sums = values.iter().tuple_combinations().map(|(&a, &b)| u128::from(a) + u128::from(b));
    values.iter().all_unique() && sums.into_iter().all_unique()
}

/// [`is_sum_rich`] for cards, fast enough to scan millions of decks.
pub(crate) fn is_run(cards: &[Card]) -> bool {
    let mut values = 0_u32;
    let mut sums = 0_u32;
    for card in cards {
        let new_sums = values << card.value();
        if values & 1 << card.value() != 0 || sums & new_sums != 0 {
            return false;
        }
        values |= 1 << card.value();
        sums |= new_sums;
    }
    true
}

/// So many cards from `start` on, passing from the bottom to the top if need be.
pub fn around(deck: &[Card], start: usize, size: usize) -> Vec<Card> {
    deck.iter().copied().cycle().skip(start).take(size).collect()
}

/// Where each run of a cycle starts, from 0.
pub fn cyclic_runs(deck: &[Card], size: usize) -> Vec<usize> {
    (0..deck.len()).filter(|&start| is_run(&around(deck, start, size))).collect()
}

/// A whole stack is a cycle. Part of one lies on other cards, so it is not.
pub(crate) fn stack_runs(stack: &[Card], size: usize) -> Vec<usize> {
    if stack.len() == 52 { cyclic_runs(stack, size) } else { runs(stack, size) }
}

/// Where each run starts, from 0. Runs do not wrap round the end.
pub fn runs(deck: &[Card], size: usize) -> Vec<usize> {
    deck.windows(size).positions(is_run).collect()
}

/// The size and starts of a stack's runs to perform with: of five or, failing that, of four.
pub fn best_runs(stack: &[Card]) -> (usize, Vec<usize>) {
    let fives = stack_runs(stack, 5);
    if fives.is_empty() { (4, stack_runs(stack, 4)) } else { (5, fives) }
}

/// Every value up to `max` that keeps a sum-rich set sum-rich.
pub fn extensions(values: &[u64], max: u64) -> Vec<u64> {
    let wide = || values.iter().map(|&value| u128::from(value));
    let sums: HashSet<_> = wide().tuple_combinations().map(|(a, b)| a + b).collect();
    let clashes = |new: u64| wide().any(|old| sums.contains(&(old + u128::from(new))));
    (1..=max).filter(|new| !values.contains(new) && !clashes(*new)).collect()
}

/// The sum-rich sets of this size within ace to king, in ascending order.
pub fn sets(size: usize) -> &'static [Vec<u64>] {
    static BY_SIZE: LazyLock<Vec<Vec<Vec<u64>>>> = LazyLock::new(|| {
        let mut by_size = vec![Vec::new(); 14];
        grow(&mut Vec::new(), 0, 0, &mut by_size);
        by_size
    });
    BY_SIZE.get(size).map_or(&[], Vec::as_slice)
}

/// Collects a set and all its upward extensions. `members` and `sums` are bit sets.
fn grow(set: &mut Vec<u64>, members: u32, sums: u32, by_size: &mut [Vec<Vec<u64>>]) {
    by_size[set.len()].push(set.clone());
    for next in set.last().map_or(1, |last| last + 1)..=13 {
        if sums & members << next == 0 {
            set.push(next);
            grow(set, members | 1 << next, sums | members << next, by_size);
            set.pop();
        }
    }
}

/// The difference that each two-card hand would be reported with.
fn differences(set: &[u64]) -> impl Iterator<Item = u64> {
    let total: u64 = set.iter().sum();
    set.iter().tuple_combinations().map(move |(a, b)| total.abs_diff(2 * (a + b)))
}

pub fn can_tie(set: &[u64]) -> bool {
    differences(set).contains(&0)
}

/// Whether the difference alone gives the hands, without seeing who took two.
pub fn is_back_turned(set: &[u64]) -> bool {
    differences(set).all_unique()
}

pub(crate) fn pair_with_sum(cards: &[Card], sum: u32) -> Option<[Card; 2]> {
    let mut pairs = cards.iter().sorted().tuple_combinations().map(|(&a, &b)| [a, b]);
    pairs.find(|pair| total(pair) == sum)
}

#[cfg(test)]
mod tests;
