//! The memorized deck, and the dealing that its drills share.

mod cue;
mod cut;
pub mod engine;
pub mod flashcards;
mod lesson;
mod method;
mod next;
pub mod notes;
pub mod pictures;
pub mod review;
mod run;
mod scoring;
mod settings;
mod steps;
pub(crate) mod terms;
pub mod working;

pub use settings::{Convention, Range};

use super::more::More;
use super::{Application, Drill, Easier, Easing, Extra, PacketTrick, Role, Syllabus, Trick};
use crate::cards::{Card, Table};
use crate::drill::{LevelSpec, Step};

pub static TRICK: Trick = Trick {
    id: "stack",
    title: "Memorized deck",
    credit: "Stacks by Tamariz, Aronson and Si Stebbins",
    effect: message!("stack-effect"),
    lessons: lesson::LESSONS,
    versions: &[],
    more: More { text: cardwit_data::more::STACK, figure: None },
    drills: &[
        Drill { review: Some(review::TO_CARD), ..Drill::of::<flashcards::ToCard>() },
        Drill { review: Some(review::TO_POSITION), ..Drill::of::<flashcards::ToPosition>() },
        Drill::of::<next::Next>(),
        Drill::of::<cut::Cut>(),
        Drill::of::<run::Run>(),
    ],
    roles: &[
        Role {
            id: "stack",
            name: "performer",
            task: message!("stack-role-task"),
            work: message!("stack-role-work"),
            cue: cue::performer,
            easier: |all| {
                (Convention::from(all).positions().count() > FEWEST_NEIGHBOURS).then_some(Easier {
                    words: message!("stack-easier-packet"),
                    easing: Easing::KnownCards,
                })
            },
            syllabus: |_| Syllabus {
                applications: APPLICATIONS,
                packet_trick: Some(CUT_AND_GLANCE),
                ..Syllabus::of(&[], &["stack-card", "stack-position"])
            },
            causes: &[],
        },
        Role {
            id: "stack-cut",
            name: "any number",
            task: message!("stack-role-any-number-task"),
            work: message!("stack-role-any-number-work"),
            cue: cue::any_number,
            easier: |_| Some(Easier::WITH_THE_CRIB),
            syllabus: |_| Syllabus::of(&["stack-card", "stack-position"], &["stack-cut"]),
            causes: &[],
        },
    ],
    steps: steps::ALL,
    terms: terms::ALL,
    settings: settings::ALL,
    crib: None,
    duet: None,
    extras: &[Extra::DeckPicture, Extra::StickingPoints, Extra::Stacks],
    patter: None,
    reminder: Some(pictures::words_and_picture),
};

/// Fewer known cards than this make too few neighbours to drill.
const FEWEST_NEIGHBOURS: usize = 8;

const CUT_AND_GLANCE: PacketTrick = PacketTrick {
    drill: "stack-next",
    fewest_cards: FEWEST_NEIGHBOURS,
    keeping_to,
    deal: next::cut_and_glance,
};

fn keeping_to(first: usize, last: usize) -> String {
    format!("stack.range={first}-{last}")
}

const APPLICATIONS: &[Application] = &[
    Application {
        drill: "stack-next",
        within: |known, all| {
            let first = *Convention::from(all).positions().start();
            (known >= FEWEST_NEIGHBOURS).then(|| keeping_to(first, first + known - 1))
        },
    },
    Application {
        drill: "stack-run",
        within: |known, _| (known == engine::DECK).then(String::new),
    },
];

/// The first and last of the ten positions that this one is among. The last ten take in 51 and 52.
fn band_around(position: usize) -> (usize, usize) {
    let first = (position.saturating_sub(1) / 10).min(4) * 10 + 1;
    (first, if first == 41 { engine::DECK } else { first + 9 })
}

/// The skill of knowing those positions, such as "positions 11 to 20".
fn band(position: usize) -> String {
    let (first, last) = band_around(position);
    terms::POSITIONS.with(format_args!("{first} to {last}"))
}

/// A card, with its position under it at the levels that give aids.
fn shown(card: Card, position: Option<usize>) -> Table {
    Table::row(&[card]).captioned(position.map(|position| say!("stack-label-at", position)))
}

/// The question within its deadline and, at a level with a glimpse, soon out of sight.
fn timed(ask: Step, level_spec: LevelSpec) -> Vec<Step> {
    ask.within(level_spec.deadline).glimpsed(1, level_spec.glimpse)
}
