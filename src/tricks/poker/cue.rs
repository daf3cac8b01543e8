//! The cue cards for Poker-Faced.

use super::{crib, working};
use crate::tricks::Conventions;
use crate::tricks::crib::Section;
use crate::tricks::cue::{Cue, lines};

pub fn performer(all: &Conventions) -> Cue {
    let [one, other] = [true, false].map(|red| all.poker.split.name(red));
    Cue {
        set_up: lines(["A full deck, with no jokers.", "Your accomplice, ready to hear the row."]),
        steps: lines([
            "They shuffle, and deal you five.",
            "Sort them as you talk about the hand, and lay the row.",
            "They switch one card, and lose the old one in the deck.",
            "They give your accomplice the row, from left to right.",
        ]),
        patter: vec![format!("One small thing: swap {one} for {other}, or {other} for {one}.")],
        convention: Some(all.poker.to_string()),
        way_out: "If your accomplice gets nothing twice, ask whether the switch was as you asked, and offer another go.",
        tables: vec![Section::of_words("Lay the row", working::arranging_rule(all.poker))],
    }
}

pub fn accomplice(all: &Conventions) -> Cue {
    Cue {
        set_up: lines(["A pen and paper, and this card out of sight."]),
        steps: lines([
            "Have the five cards read from left to right, and write them down.",
            "Find their pattern in the table.",
            "Take your time, and name the card.",
        ]),
        patter: lines(["Your voice gave it away."]),
        convention: Some(all.poker.to_string()),
        way_out: "If nothing fits: \"You are good. Read them once more, slowly, from the left.\"",
        tables: crib::sheet(all.poker).sections.into_iter().take(1).collect(),
    }
}
