//! Dealing helpers that all tricks share.

use std::array;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::base::Term;
use crate::cards::{Card, deck};

/// The generator behind every deal. Unlike `StdRng`, its stream is fixed across releases of rand.
pub type Dice = rand::rngs::ChaCha8Rng;

/// Deals until one suits. Every caller asks for something that comes up often enough.
pub(crate) fn first_that_suits<T>(
    dice: &mut Dice,
    mut attempt: impl FnMut(&mut Dice) -> Option<T>,
) -> T {
    loop {
        if let Some(dealt) = attempt(dice) {
            return dealt;
        }
    }
}

/// One of some items, which must not be empty.
pub(crate) fn any<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[dice.random_range(0..items.len())]
}

/// So many different items, in random order.
pub(crate) fn draw<T: Copy>(
    items: impl IntoIterator<Item = T>,
    count: usize,
    dice: &mut Dice,
) -> Vec<T> {
    items.into_iter().collect_vec().partial_shuffle(dice, count).0.to_vec()
}

pub(crate) fn any_hand(dice: &mut Dice) -> [Card; 5] {
    let cards = draw(deck(), 5, dice);
    array::from_fn(|at| cards[at])
}

/// The keys of the skills whose conditions hold.
pub(crate) fn skills<const N: usize>(named: [(bool, Term); N]) -> Vec<String> {
    named.into_iter().filter(|(holds, _)| *holds).map(|(_, skill)| skill.into()).collect()
}
