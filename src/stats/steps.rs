//! Which step of a method goes wrong.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::drill::Round;

const ROUNDS_JUDGED: usize = 30;

pub struct WeakStep {
    pub key: String,
    pub misses: usize,
    pub rounds: usize,
}

/// The step that went wrong most often in the latest of these rounds.
pub fn weakest_step<'a>(rounds: impl DoubleEndedIterator<Item = &'a Round>) -> Option<WeakStep> {
    let latest = rounds.rev().filter(|round| !round.retry).take(ROUNDS_JUDGED).collect_vec();
    let counts = latest.iter().filter_map(|round| round.wrong_step.as_ref()).counts();
    let (key, misses) = counts.into_iter().max_by_key(|&(key, misses)| (misses, Reverse(key)))?;
    Some(WeakStep { key: key.clone(), misses, rounds: latest.len() })
}
