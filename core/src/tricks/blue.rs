//! The Blue Card, and the dealing that its drills share.

pub mod crib;
mod cue;
mod decode;
mod demonstration;
mod encode;
pub mod engine;
mod laying;
mod lesson;
mod numbering;
mod reading;
mod row;
mod scoring;
mod steps;
mod terms;
#[cfg(test)]
mod tests;
pub mod working;

use rand::RngExt;
use serde::Deserialize;
use serde_json::Value;

use super::duet::Duet;
use super::{Drill, Trick};
use crate::base::Term;
use crate::cards::{Speech, Table};
use crate::drill::dealing::{draw, first_that_suits};
use crate::drill::{Dice, Level, secs};
use crate::scoring::terms::{ARITHMETIC, DIRECTION_REVERSED};
use crate::tricks::blue::engine::{Codebook, PLAIN_RANGE, Scheme, Signal, WayToBlue};
use crate::tricks::blue::terms::{NO_REPLACEMENT, ORDER_BAND, REPEATED_REPLACEMENT, REPLACEMENT};
use crate::tricks::duet::{Passed, Secret, Stumble};
use crate::tricks::lesson::Tableau;
use crate::tricks::more::More;
use crate::tricks::registry::erased;
use crate::tricks::{Conventions, Role, Syllabus};

pub(crate) static TRICK: Trick = Trick {
    id: "blue",
    title: "The Blue Card",
    credit: "IBM's Ponder This, 2000; suggested by Denis Borris",
    effect: message!("blue-effect"),
    lessons: lesson::LESSONS,
    versions: &[],
    more: More { text: cardwit_data::more::BLUE, figure: Some(struck_out) },
    drills: &[
        Drill::of::<numbering::Numbering>(),
        Drill::of::<encode::Encode>(),
        Drill::of::<decode::Decode>(),
    ],
    roles: &[
        Role {
            id: "blue-encode",
            name: "host",
            task: message!("blue-role-host-task"),
            work: message!("blue-role-host-work"),
            cue: cue::host,
            easier: |_| Some(crate::tricks::Easier::WITH_THE_CRIB),
            syllabus: |_| Syllabus::of(&["blue-order"], &["blue-encode"]),
            causes: CAUSES,
        },
        Role {
            id: "blue-decode",
            name: "partner",
            task: message!("blue-role-partner-task"),
            work: message!("blue-role-partner-work"),
            cue: cue::partner,
            easier: |_| Some(crate::tricks::Easier::WITH_THE_CRIB),
            syllabus: |_| Syllabus::of(&["blue-order"], &["blue-decode"]),
            causes: CAUSES,
        },
    ],
    steps: steps::ALL,
    terms: terms::ALL,
    settings: &[],
    crib: Some(|_| crib::sheet()),
    duet: Some(Duet {
        drills: [&Drill::of::<encode::Encode>(), &Drill::of::<decode::Decode>()],
        reading: message!("blue-duet-reading"),
        pass,
        invitation: message!("blue-perform-invitation"),
        example: message!("blue-perform-example"),
        announcement: |number| say!("blue-perform-announcement", number),
        another_go: message!("blue-perform-another-go"),
        task_with_cardwit: message!("blue-role-alone-task"),
        cue_with_cardwit: cue::with_cardwit,
        name: blue_named,
    }),
    extras: &[],
    patter: None,
    reminder: None,
};

const CAUSES: &[(Term, &str)] = &[
    (terms::OFF_BY_ONE, "blue-order"),
    (ARITHMETIC, "blue-order"),
    (DIRECTION_REVERSED, "blue-order"),
];

fn pass(question: &Value, typed: &str, _: &mut Dice) -> Option<Passed> {
    let deal =
        decode::Deal { cards: crate::scoring::exact_numbers(typed, 5).ok()?, from_partner: true };
    let blue = encode::Deal::deserialize(question).ok()?.blue;
    Some(Passed { deal: erased::<decode::Decode>(&deal), secret: Some(Secret::Number(blue)) })
}

fn blue_named(typed: &str, _: &Conventions) -> Result<Secret, Stumble> {
    let whites = crate::scoring::exact_numbers(typed, 5).map_err(|typo| Stumble::Typo(typo.0))?;
    match Scheme::Plain.decode(&whites) {
        Ok(signal) => Ok(Secret::Number(signal.blue)),
        Err(engine::Refusal::Malformed(why)) => {
            Err(Stumble::Typo(crate::base::text::capitalized(&why) + "."))
        }
        Err(engine::Refusal::Impossible(why)) => Err(Stumble::Impossible(why)),
    }
}

fn replacements(signal: &Signal) -> usize {
    match &signal.route {
        WayToBlue::Replaced(chain) => chain.len() - 1,
        _ => 0,
    }
}

/// A deal for N = 125. Left to chance only one in 25 would need the replacement step.
fn any_signal(level: Level, dice: &mut Dice) -> Signal {
    let (once, again) = match level {
        Level::One => (0.0, 0.0),
        Level::Two | Level::Three => (0.4, 0.0),
        Level::Four => (0.3, 0.05),
        Level::Five => (0.25, 0.4),
    };
    let wanted = match dice.random::<f64>() {
        roll if roll < again => 2,
        roll if roll < again + once => 1,
        _ => 0,
    };
    // The blue number comes first, or 125 would be the answer to most repeated replacements. 121 can
    // never be one, so where those are common it takes half of the single ones.
    let blue = match wanted {
        0 => dice.random_range(1..=120),
        1 if again > once && dice.random() => 121,
        1 if again <= once => dice.random_range(121..=PLAIN_RANGE),
        _ => dice.random_range(122..=PLAIN_RANGE),
    };
    first_that_suits(dice, |dice| {
        // High whites come in every kind of deal, so that they give none away.
        let highs = if wanted == 2 || again > once { dice.random_range(0..=4) } else { 0 };
        let mut whites = draw((121..=PLAIN_RANGE).filter(|&high| high != blue), highs, dice);
        whites.extend(draw(1..=PLAIN_RANGE, 5 - highs, dice));
        let signal = Scheme::Plain.encode(&whites, blue).ok()?;
        (replacements(&signal).min(2) == wanted).then_some(signal)
    })
}

/// Whether this row calls for multiplying, leaves something over, and has a card that scores 0.
/// Three cards are too few for all of that.
fn shows_the_whole_method(row: &[u32]) -> bool {
    let cards = row::scored(row);
    let has_a_nought = cards.iter().any(|card| card.smaller == 0);
    cards[0].smaller > 1 && cards[0].left_over > 0 && (has_a_nought || row.len() == 3)
}

fn signal_skills(signal: &Signal) -> Vec<String> {
    let step = match replacements(signal) {
        0 => NO_REPLACEMENT,
        1 => REPLACEMENT,
        _ => REPEATED_REPLACEMENT,
    };
    vec![step.into(), order_skill(&signal.passed)]
}

/// The band of 24 that a five-card order number falls in.
fn order_skill(items: &[u32]) -> String {
    let first = (crate::tricks::order::number(items) - 1) / 24 * 24 + 1;
    ORDER_BAND.with(format_args!("{first} to {}", first + 23))
}

/// Pictures a five-card signal under the codebook for this range.
fn struck_out(range: &str, dice: &mut Dice) -> Option<Tableau> {
    let range = range.parse().ok()?;
    let scheme = Codebook::shipped(range).and_then(Scheme::with_codebook).ok()?;
    let six = draw(1..=range, 6, dice);
    let signal = scheme.encode(&six[1..], six[0]).ok()?;
    let WayToBlue::Counted(struck) = signal.route.clone() else { return None };
    let number = row::number_said(&signal.passed);
    let mut words =
        vec![say!("blue-codebook-figure", range, row = row::with_commas(&signal.passed), number)];
    words.extend(working::decoding(&signal, range).pop());
    Some(Tableau { table: Table::Grid { range, struck, picked: signal.blue }, words })
}

fn called(numbers: &[u32]) -> Speech {
    Speech::of("the white numbers are").slowly(numbers, secs(1))
}
