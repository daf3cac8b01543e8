//! Dealing helpers that all tricks share.

use std::array;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::Variant;
use crate::cards::{Card, deck};
use crate::engine::Dice;
use crate::settings::{KEYS, Settings};

/// Deals until one suits. Every caller asks for something that comes up often enough.
pub fn first_that_suits<T>(dice: &mut Dice, mut attempt: impl FnMut(&mut Dice) -> Option<T>) -> T {
    loop {
        if let Some(dealt) = attempt(dice) {
            return dealt;
        }
    }
}

/// One of some items, which must not be empty.
pub fn any<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[dice.random_range(0..items.len())]
}

/// So many different items, in random order.
pub fn draw<T: Copy>(items: impl IntoIterator<Item = T>, count: usize, dice: &mut Dice) -> Vec<T> {
    items.into_iter().collect_vec().partial_shuffle(dice, count).0.to_vec()
}

pub fn any_hand(dice: &mut Dice) -> [Card; 5] {
    let cards = draw(deck(), 5, dice);
    array::from_fn(|at| cards[at])
}

/// The names whose conditions hold.
pub fn skills<const N: usize>(named: [(bool, &str); N]) -> Vec<String> {
    named.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| name.into()).collect()
}

/// The variant of a drill that all the settings in one section bear on.
pub fn section_variant(section: &str, settings: &Settings, label: String) -> Variant {
    let defaults = Settings::default();
    let changed = KEYS
        .iter()
        .filter(|key| key.section == section && (key.get)(settings) != (key.get)(&defaults));
    let key = changed.map(|key| format!("{}={}", key.name, (key.get)(settings))).sorted().join(" ");
    Variant { key, label, levels: None }
}
