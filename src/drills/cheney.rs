//! The drills for Fitch Cheney's trick, and the dealing that they share.

mod decode;
mod encode;

use itertools::Itertools;

use super::dealing::{any, any_hand, first_that_suits, section_variant, skills};
use super::{Drill, Trick, Variant};
use crate::cards::Card;
use crate::engine::Dice;
use crate::engine::cheney::{self, Convention, Shown, Signal};
use crate::level::Level;
use crate::settings::Settings;

pub static TRICK: Trick = Trick {
    id: "cheney",
    title: "Fitch Cheney",
    credit: "Fitch Cheney, first printed in 1950",
    effect: "A spectator picks any five cards. You hide one and show the other four, and your \
             partner names the hidden card.",
    drills: &[Drill::of::<encode::Encode>(), Drill::of::<decode::Decode>()],
};

fn wraps(signal: Signal) -> bool {
    signal.hidden.rank < signal.key.rank
}

fn has_equal_values(signal: Signal) -> bool {
    !signal.others.iter().map(|card| card.rank).all_unique()
}

/// A hand, and one right way to show it.
fn any_deal(level: Level, convention: Convention, dice: &mut Dice) -> ([Card; 5], Shown) {
    first_that_suits(dice, |dice| {
        let hand = any_hand(dice);
        let shown = *any(&cheney::encodings(hand, convention).collect_vec(), dice);
        let signal = cheney::read(shown, convention);
        let awkward = wraps(signal) || has_equal_values(signal);
        level.pick([!awkward, true, true, true, awkward]).then_some((hand, shown))
    })
}

fn signal_skills(shown: Shown, convention: Convention) -> Vec<String> {
    let signal = cheney::read(shown, convention);
    let steps = crate::text::counted(signal.steps as usize, "step");
    skills([
        (true, &steps),
        (wraps(signal), "past the king"),
        (has_equal_values(signal), "equal values"),
    ])
}

fn variant(settings: &Settings) -> Variant {
    section_variant("cheney", settings, settings.cheney.to_string())
}
