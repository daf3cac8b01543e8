//! The memorized deck, and the dealing that its drills share.

mod cue;
mod cut;
pub mod engine;
pub mod flashcards;
mod lesson;
mod moves;
mod next;
pub mod notes;
pub mod review;
mod run;
mod scoring;
mod settings;
pub mod terms;
pub mod working;

pub use settings::{Convention, Range};

use super::more::More;
use super::{Application, Drill, Easier, Extra, Role, Syllabus, Trick};
use crate::cards::{Card, Face, Table};
use crate::drill::{LevelSpec, Step};

pub static TRICK: Trick = Trick {
    id: "stack",
    title: "Memorized deck",
    credit: "Stacks by Tamariz, Aronson and Si Stebbins",
    effect: "You know where every card lies. A glimpse tells you the whole deck, and one cut puts any card at any number.",
    lesson: lesson::LESSON,
    versions: &[],
    more: More { text: include_str!("../../data/more/stack.md"), figure: None },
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
            task: "know where every card lies",
            work: "about a month",
            cue: cue::performer,
            easier: |all| {
                (Convention::from(all).positions().count() > 26).then_some(Easier {
                    words: "half a stack, from 1 to 26",
                    change: Some("stack.range=1-26"),
                })
            },
            syllabus: |_| Syllabus {
                applications: APPLICATIONS,
                ..Syllabus::of(&[], &["stack-card", "stack-position"])
            },
            causes: &[],
        },
        Role {
            id: "stack-cut",
            name: "any number",
            task: "cut any card to any number",
            work: "five or six weeks",
            cue: cue::any_number,
            easier: |_| {
                Some(Easier {
                    words: "the same cut, with your stack's list in sight",
                    change: None,
                })
            },
            syllabus: |_| Syllabus::of(&["stack-card", "stack-position"], &["stack-cut"]),
            causes: &[],
        },
    ],
    moves: moves::ALL,
    terms: terms::ALL,
    settings: settings::ALL,
    crib: None,
    duet: None,
    extras: &[Extra::DeckPicture, Extra::StickingPoints, Extra::Stacks],
};

/// Fewer known cards than this make too few neighbours to drill.
const FEWEST_NEIGHBOURS: usize = 8;

const APPLICATIONS: &[Application] = &[
    Application {
        drill: "stack-next",
        within: |known, all| {
            let first = *Convention::from(all).positions().start();
            (known >= FEWEST_NEIGHBOURS)
                .then(|| format!("stack.range={first}-{}", first + known - 1))
        },
    },
    Application {
        drill: "stack-run",
        within: |known, _| (known == engine::DECK).then(String::new),
    },
];

/// "positions 11 to 20".
fn band(position: usize) -> String {
    let first = (position.saturating_sub(1) / 10).min(4) * 10 + 1;
    terms::POSITIONS.with(format_args!("{first} to {}", if first == 41 { 52 } else { first + 9 }))
}

/// A card, with its position under it at the levels that give aids.
fn shown(card: Card, position: Option<usize>) -> Table {
    Table::row(&[card]).captioned(position.map(|at| format!("at {at}")))
}

fn figure(number: usize, caption: &str) -> Table {
    Table::row(&[Face::Figure(number as u32)]).captioned([caption])
}

/// The question within its deadline and, at a level with a glimpse, soon out of sight.
fn timed(ask: Step, level_spec: LevelSpec) -> Vec<Step> {
    ask.within(level_spec.deadline).glimpsed(1, level_spec.glimpse)
}
