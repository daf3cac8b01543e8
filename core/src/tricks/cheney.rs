//! Fitch Cheney's trick, and the dealing that its drills share.

pub mod crib;
mod cue;
mod decode;
mod demonstration;
mod encode;
pub mod engine;
mod lesson;
mod method;
mod orders;
mod pictures;
mod scoring;
pub mod settings;
mod steps;
mod terms;
#[cfg(test)]
mod tests;
pub mod working;

use itertools::Itertools;
use rand::RngExt;
use serde::Deserialize;
use serde_json::Value;

use super::duet::Duet;
use super::{Drill, Trick};
use crate::cards::Card;
use crate::drill::dealing::{any, any_hand, first_that_suits, skills};
use crate::drill::{Dice, Level};
use crate::tricks::cheney::engine::{Convention, Shown, Signal};
use crate::tricks::cheney::terms::{EQUAL_VALUES, ONE_STEP, PAST_THE_KING, STEPS};
use crate::tricks::duet::{Passed, Secret, Stumble};
use crate::tricks::more::More;
use crate::tricks::registry::erased;
use crate::tricks::{Conventions, Role, Syllabus};

pub(crate) static TRICK: Trick = Trick {
    id: "cheney",
    title: "Fitch Cheney",
    credit: "Fitch Cheney, first printed in 1950",
    effect: message!("cheney-effect"),
    lessons: lesson::LESSONS,
    versions: &[],
    more: More { text: cardwit_data::more::CHENEY, figure: None },
    drills: &[Drill::of::<encode::Encode>(), Drill::of::<decode::Decode>()],
    roles: &[
        Role {
            id: "cheney-encode",
            name: "performer",
            task: message!("cheney-role-performer-task"),
            work: message!("cheney-role-performer-work"),
            cue: cue::performer,
            easier: |_| Some(crate::tricks::Easier::WITH_THE_CRIB),
            syllabus: |_| Syllabus::of(&[], &["cheney-encode"]),
            causes: &[],
        },
        Role {
            id: "cheney-decode",
            name: "partner",
            task: message!("cheney-role-partner-task"),
            work: message!("cheney-role-partner-work"),
            cue: cue::partner,
            easier: |_| Some(crate::tricks::Easier::WITH_THE_CRIB),
            syllabus: |_| Syllabus::of(&[], &["cheney-decode"]),
            causes: &[],
        },
    ],
    steps: steps::ALL,
    terms: terms::ALL,
    settings: settings::ALL,
    crib: Some(|all| crib::sheet(all.cheney)),
    duet: Some(Duet {
        drills: [&Drill::of::<encode::Encode>(), &Drill::of::<decode::Decode>()],
        reading: message!("cheney-duet-reading"),
        pass,
        invitation: message!("cheney-perform-invitation"),
        example: message!("cheney-perform-example"),
        announcement: |card| say!("cheney-perform-announcement", card),
        another_go: message!("cheney-perform-another-go"),
        task_with_cardwit: message!("cheney-role-alone-task"),
        cue_with_cardwit: cue::with_cardwit,
        name: hidden_named,
    }),
    extras: &[],
    patter: None,
    reminder: None,
};

fn pass(question: &Value, typed: &str, _: &mut Dice) -> Option<Passed> {
    let hand = encode::Deal::deserialize(question).ok()?;
    let cards = crate::cards::read_hand(typed).ok()?;
    let kept = hand.cards.into_iter().filter(|card| !cards.contains(card)).exactly_one();
    let deal = decode::Deal { cards, convention: hand.convention, from_partner: true };
    Some(Passed { deal: erased::<decode::Decode>(&deal), secret: kept.ok().map(Secret::Card) })
}

fn hidden_named(typed: &str, all: &Conventions) -> Result<Secret, Stumble> {
    let shown = crate::cards::read_hand(typed)?;
    let pointed_at = engine::read(shown, all.cheney).hidden;
    let hidden = engine::decode(shown, all.cheney).map(Secret::Card);
    hidden.ok_or_else(|| Stumble::Impossible(say!("cheney-perform-impossible", card = pointed_at)))
}

fn wraps(signal: Signal) -> bool {
    signal.hidden.rank < signal.key.rank
}

/// Where suits decide first, equal values ask nothing more.
fn has_equal_values(signal: Signal, convention: Convention) -> bool {
    !convention.suit_first && !signal.others.iter().map(|card| card.rank).all_unique()
}

/// A hand, and one right way to show it. An awkward hand is awkward whichever way is taken, and
/// comes so often that nobody passes without the skill.
fn any_deal(level: Level, convention: Convention, dice: &mut Dice) -> ([Card; 5], Shown) {
    let wants_equal = level > Level::One && !convention.suit_first && dice.random_bool(0.45);
    let wants_wrap =
        level > Level::One && (dice.random_bool(0.3) || level == Level::Five && !wants_equal);
    first_that_suits(dice, |dice| {
        let hand = any_hand(dice);
        let ways = engine::encodings(hand, convention).collect_vec();
        let signals = || ways.iter().map(|&shown| engine::read(shown, convention));
        let suits_the_level = match level {
            Level::One => {
                signals().all(|signal| !wraps(signal) && !has_equal_values(signal, convention))
            }
            _ => {
                (!wants_wrap || signals().all(wraps))
                    && (!wants_equal
                        || signals().all(|signal| has_equal_values(signal, convention)))
            }
        };
        suits_the_level.then(|| (hand, *any(&ways, dice)))
    })
}

/// The skills that every one of these ways needs.
fn signal_skills(ways: &[Shown], convention: Convention) -> Vec<String> {
    let signals = || ways.iter().map(|&shown| engine::read(shown, convention));
    let steps = match signals().map(|signal| signal.steps).all_equal_value() {
        Ok(1) => ONE_STEP.into(),
        Ok(steps) => STEPS.with(steps),
        Err(_) => terms::CHOICE_OF_PAIRS.into(),
    };
    let cases = skills([
        (signals().all(wraps), PAST_THE_KING),
        (signals().all(|signal| has_equal_values(signal, convention)), EQUAL_VALUES),
    ]);
    [vec![steps], cases].concat()
}
