//! The performer's own cards: a planted five, or the runs of a memorized stack.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CardSource, Convention, Dice, engine, pictures};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table, codes};
use crate::drill::dealing::any;
use crate::drill::{Aloud, Level, LevelSpec, LevelSpecs, Step, Variant, secs};
use crate::script::Message;
use crate::tricks::sidon::terms::{PLANTED_CARDS, RUN_AT};

/// How the performer knows the cards without studying them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Known {
    Planted,
    /// The run that starts at this position of the stack.
    Position(usize),
}

impl Known {
    pub fn skill(self) -> String {
        match self {
            Self::Planted => PLANTED_CARDS.into(),
            Self::Position(position) => RUN_AT.with(position),
        }
    }
}

pub fn cards(convention: &Convention, dice: &mut Dice) -> Option<(Vec<Card>, Known)> {
    match version(convention)? {
        OwnVersion::Planted => Some((convention.planted.clone(), Known::Planted)),
        OwnVersion::Stack => {
            let stack = convention.stack.cards();
            let (size, starts) = engine::best_runs(&stack);
            let start = *any(&starts, dice);
            Some((engine::around(&stack, start, size), Known::Position(start + 1)))
        }
    }
}

/// The positions of a run in a stack, where 1 follows 52.
pub fn positions(first: usize) -> impl Iterator<Item = usize> {
    (0..5).map(move |step| (first % 52 + 51 + step) % 52 + 1)
}

/// Which of the performer's own versions a rehearsal is of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OwnVersion {
    Planted,
    Stack,
}

/// A rehearsal's levels where the cards are known, from each one's seconds of thought.
const fn rehearsal(think: [u64; 5], keys: u32) -> LevelSpecs {
    const fn level_spec(about: Message, think: u64, keys: u32, patter: u64) -> LevelSpec {
        LevelSpec {
            about,
            think: secs(think),
            keys,
            patter: Some(secs(patter)),
            ..LevelSpec::PLAIN
        }
    }
    [
        level_spec(message!("sidon-known-level-1"), think[0], keys, 6),
        level_spec(message!("sidon-known-level-2"), think[1], keys, 6),
        level_spec(message!("sidon-known-level-3"), think[2], keys, 6),
        level_spec(message!("sidon-known-level-4"), think[3], keys, 10),
        level_spec(message!("sidon-known-level-5"), think[4], keys, 20),
    ]
}

const PLANTED: LevelSpecs = rehearsal([14, 15, 13, 11, 8], 10);
const SUM_ONLY: LevelSpecs = rehearsal([5, 6, 5, 4, 3], 4);
const STACK_IN_A_SPREAD: LevelSpecs = rehearsal([28, 30, 28, 25, 18], 11);
const STACK_IN_THE_HAND: LevelSpecs = rehearsal([40, 40, 35, 30, 22], 20);

/// `None` with a shuffled deck.
pub fn rehearsal_levels(
    version: Option<OwnVersion>,
    cards: usize,
    is_live: bool,
) -> Option<&'static LevelSpecs> {
    Some(match version? {
        OwnVersion::Planted if cards == 6 => &SUM_ONLY,
        OwnVersion::Planted => &PLANTED,
        OwnVersion::Stack if is_live => &STACK_IN_THE_HAND,
        OwnVersion::Stack => &STACK_IN_A_SPREAD,
    })
}

/// Level 2 is the first to turn planted cards face down, so its questions keep in sight a way to
/// remember them, and their total.
pub fn remind_of_planted_cards(steps: &mut [Step], level: Level, planted: &[Card]) {
    if level != Level::Two {
        return;
    }
    for step in steps.iter_mut().filter(|step| step.question().is_some()) {
        step.cards_to_hold = planted.to_vec();
        if planted.len() == 5 && !step.aid.is_empty() {
            step.aid.insert(0, say!("sidon-cue-total", total = engine::total(planted)));
        }
    }
}

/// A stack with no run at all leaves nothing but a shuffled deck.
pub fn version(convention: &Convention) -> Option<OwnVersion> {
    match convention.source {
        CardSource::Shuffled => None,
        CardSource::Planted => Some(OwnVersion::Planted),
        CardSource::Stack => (!engine::best_runs(&convention.stack.cards()).1.is_empty())
            .then_some(OwnVersion::Stack),
    }
}

pub fn rehearsal_variant(convention: &Convention, is_live: bool) -> Variant {
    let levels = rehearsal_levels(version(convention), convention.planted.len(), is_live);
    let Some(levels) = levels else { return Variant::default() };
    let task = match version(convention) {
        Some(OwnVersion::Planted) if is_live => Some(message!("sidon-planted-live-task")),
        Some(OwnVersion::Planted) if convention.is_sum_only() => Some(message!("sidon-six-task")),
        Some(OwnVersion::Planted) => Some(message!("sidon-planted-task")),
        _ => None,
    };
    Variant { task, ..variant(convention, levels) }
}

/// A drill's levels, as they are with the performer's own cards.
pub const fn reworded([one, two, three, four, five]: LevelSpecs) -> LevelSpecs {
    [
        LevelSpec { about: message!("sidon-own-level-1"), ..one },
        LevelSpec { about: message!("sidon-own-level-2"), ..two },
        LevelSpec { about: message!("sidon-own-level-3"), ..three },
        LevelSpec { about: message!("sidon-own-level-4"), ..four },
        LevelSpec { about: message!("sidon-own-level-5"), ..five },
    ]
}

pub fn variant(convention: &Convention, levels: &'static LevelSpecs) -> Variant {
    let planted = codes(&convention.planted).replace(' ', ",");
    let (key, label) = match version(convention) {
        None => return Variant::default(),
        Some(OwnVersion::Planted) => {
            let cards = spaced(&convention.planted);
            (format!("planted={planted}"), say!("sidon-with-planted-cards", cards))
        }
        Some(OwnVersion::Stack) => (convention.stack.key(), convention.stack.title().into()),
    };
    Variant { key, label, levels: Some(levels), ..Variant::default() }
}

/// The steps that come before the question, and the table during it. From level 4 the cards
/// are face down: studied first, unless the performer knows them already.
pub fn staging(
    cards: &[Card],
    known: Option<Known>,
    level: Level,
    glimpse: Option<Duration>,
) -> (Vec<Step>, Table) {
    let hidden = level.is_performance();
    let table = if hidden { Table::backs(cards.len()) } else { pictures::at_level(cards, level) };
    match known {
        Some(Known::Position(first)) if !level.shows_rule() => {
            (Vec::new(), table.captioned(positions(first)))
        }
        None if hidden => (
            Step::look(Table::row(cards), cards.len(), glimpse, &say!("sidon-learn-the-cards")),
            table,
        ),
        _ => (Vec::new(), table),
    }
}

/// A round by ear. The cards are called only if the performer does not know them.
pub fn aloud(cards: &[Card], known: Option<Known>, (question, answer): (Speech, Speech)) -> Aloud {
    let cue = match known {
        None => return Aloud::about(cards, question, answer),
        Some(Known::Planted) => Speech::of("use your planted cards"),
        Some(Known::Position(first)) => {
            Speech::of("your good cards start at position").then(first as u32)
        }
    };
    Aloud::new(cue.then(secs(1)).and(question), answer)
}
