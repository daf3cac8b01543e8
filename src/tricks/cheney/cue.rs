//! The cue cards for Fitch Cheney's trick.

use super::crib;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, lines};

pub fn assistant(all: &Conventions) -> Cue {
    Cue {
        set_up: lines(["A full deck, with no jokers.", "Agree which end of the row is first."]),
        steps: lines([
            "They give you any five cards.",
            "Hand the hidden one back at once.",
            "Lay the other four while they put it away.",
        ]),
        patter: lines(["Keep this one for me, and let nobody see it."]),
        convention: Some(all.cheney.to_string()),
        way_out: "If the row is disturbed, straighten it \"so that everyone can see\".",
        tables: crib::sheet(all.cheney).sections.into_iter().rev().collect(),
    }
}

pub fn magician(all: &Conventions) -> Cue {
    Cue {
        set_up: lines(["Wait out of sight.", "Agree which end of the row is first."]),
        steps: lines([
            "The key gives the suit. Name the colour, then the suit.",
            "Meanwhile count on from the key, and name the value.",
        ]),
        patter: lines(["Do not tell me. Just see its colour in your mind."]),
        convention: Some(all.cheney.to_string()),
        way_out: "If your count lands on a card in the row, ask your assistant to lay the cards out again.",
        tables: crib::sheet(all.cheney).sections.into_iter().take(1).collect(),
    }
}
