//! Fitch Cheney's trick, and the dealing that its drills share.

mod decode;
mod encode;
pub mod engine;
mod scoring;
mod settings;
mod terms;
pub mod working;

use itertools::Itertools;

use super::{Drill, Trick};
use crate::cards::Card;
use crate::drill::dealing::{any, any_hand, first_that_suits, skills};
use crate::drill::{Dice, Level};
use crate::tricks::cheney::engine::{Convention, Shown, Signal};
use crate::tricks::cheney::terms::{EQUAL_VALUES, ONE_STEP, PAST_THE_KING, STEPS};
use crate::tricks::lesson::Lesson;
use crate::tricks::{Role, Syllabus};

pub static TRICK: Trick = Trick {
    id: "cheney",
    title: "Fitch Cheney",
    credit: "Fitch Cheney, first printed in 1950",
    effect: "A spectator picks any five cards. You hide one and show the other four, and your \
             partner names the hidden card.",
    lesson: Lesson { text: include_str!("../../data/lessons/cheney.md"), figure: None },
    drills: &[Drill::of::<encode::Encode>(), Drill::of::<decode::Decode>()],
    roles: &[
        Role {
            id: "cheney-encode",
            name: "assistant",
            syllabus: |_| Syllabus::of(&[], &["cheney-encode"]),
            causes: &[],
        },
        Role {
            id: "cheney-decode",
            name: "magician",
            syllabus: |_| Syllabus::of(&[], &["cheney-decode"]),
            causes: &[],
        },
    ],
    terms: terms::ALL,
    settings: settings::ALL,
    extras: &[],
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
        let shown = *any(&engine::encodings(hand, convention).collect_vec(), dice);
        let signal = engine::read(shown, convention);
        let awkward = wraps(signal) || has_equal_values(signal);
        let suits_the_level = match level {
            Level::One => !awkward,
            Level::Five => awkward,
            _ => true,
        };
        suits_the_level.then_some((hand, shown))
    })
}

fn signal_skills(shown: Shown, convention: Convention) -> Vec<String> {
    let signal = engine::read(shown, convention);
    let steps = if signal.steps == 1 { ONE_STEP.into() } else { STEPS.with(signal.steps) };
    let cases = skills([(wraps(signal), PAST_THE_KING), (has_equal_values(signal), EQUAL_VALUES)]);
    [vec![steps], cases].concat()
}
