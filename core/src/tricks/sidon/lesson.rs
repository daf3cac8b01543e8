//! The lessons of Two Summers, and which drills need each.

mod later;
mod opening;
mod shuffled;
mod tonight;

use super::own::{self, OwnVersion};
use super::{CardSource, Convention, engine};
use crate::drill::Level;
use crate::tricks::lesson::Lesson;
use crate::tricks::{Conventions, Drill};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "sidon",
        title: message!("sidon-tonight-title"),
        about: message!("sidon-tonight-about"),
        version: planted,
        is_needed_by: |_, _, _| false,
        demonstration: Some(opening::demonstration),
        write: tonight::write,
    },
    Lesson {
        id: "sidon-shuffled",
        title: message!("sidon-shuffled-title"),
        about: message!("sidon-shuffled-about"),
        version: not_planted,
        is_needed_by: |drill, _, all| checks_cards(drill, all),
        demonstration: None,
        write: shuffled::write,
    },
    Lesson {
        id: "sidon-four",
        title: message!("sidon-four-title"),
        about: message!("sidon-four-about"),
        version: from_a_shuffled_deck,
        is_needed_by: shares_four_cards,
        demonstration: None,
        write: later::four_cards,
    },
    Lesson {
        id: "sidon-mistakes",
        title: message!("sidon-mistakes-title"),
        about: message!("sidon-mistakes-about"),
        version: planted,
        is_needed_by: |drill, level, _| level.is_performance() && has_spectators(drill),
        demonstration: None,
        write: later::wrong_adding,
    },
];

/// Six planted cards are kept only for someone who performs with them.
fn planted(all: &Conventions) -> Conventions {
    let mut all = all.clone();
    if !all.sidon.is_sum_only() {
        all.sidon.source = CardSource::Planted;
        all.sidon.planted.truncate(5);
    }
    all
}

fn from_a_shuffled_deck(all: &Conventions) -> Conventions {
    let mut all = all.clone();
    all.sidon.source = CardSource::Shuffled;
    all
}

/// Someone who performs from a stack searches that, and everyone else a shuffled deck.
fn not_planted(all: &Conventions) -> Conventions {
    match own::version(&all.into()) {
        Some(OwnVersion::Stack) => all.clone(),
        _ => from_a_shuffled_deck(all),
    }
}

fn is_a_whole_trick(drill: &Drill) -> bool {
    matches!(drill.info.id, "sidon-show" | "sidon-live")
}

fn has_spectators(drill: &Drill) -> bool {
    is_a_whole_trick(drill) || drill.info.id == "sidon-reveal"
}

fn checks_cards(drill: &Drill, all: &Conventions) -> bool {
    let must_search = is_a_whole_trick(drill) && all.sidon.source != CardSource::Planted;
    must_search || matches!(drill.info.id, "sidon-check" | "sidon-spot")
}

fn shares_four_cards(drill: &Drill, level: Level, all: &Conventions) -> bool {
    let convention = Convention::from(all);
    match own::version(&convention) {
        Some(OwnVersion::Stack) => {
            has_spectators(drill) && engine::best_runs(&convention.stack.cards()).0 == 4
        }
        Some(OwnVersion::Planted) if !convention.is_sum_only() => false,
        _ => drill.info.id == "sidon-reveal" && !level.shows_rule(),
    }
}

#[cfg(test)]
mod tests;
