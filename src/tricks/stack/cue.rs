//! The cue cards for a memorized deck.

use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, lines};

fn set_up(all: &Conventions) -> Vec<String> {
    let cards = all.stack().cards();
    let mut set_up =
        vec![format!("The deck in {} order. Check it once through.", all.stack().title())];
    if let [top, .., bottom] = &cards[..] {
        set_up.push(format!("It runs from {top} on top to {bottom}."));
    }
    set_up
}

pub fn performer(all: &Conventions) -> Cue {
    Cue {
        set_up: set_up(all),
        steps: lines([
            "They name a card or a number.",
            "Say its number, or its card.",
            "Count down to it without changing the order.",
        ]),
        patter: lines(["I had a good look at this deck earlier."]),
        way_out: "If they start to shuffle, let them, and go on to a trick that needs no stack.",
        ..Cue::default()
    }
}

pub fn any_number(all: &Conventions) -> Cue {
    Cue {
        set_up: set_up(all),
        steps: lines([
            "They name a card and a number.",
            super::working::CUTTING,
            "Cut the card at that count to the bottom.",
            "They count down to their number.",
        ]),
        patter: lines(["Any card, and any number. You may change your mind now, but not later."]),
        way_out: "If they miscount, gather the cards in order and count again with them, aloud.",
        ..Cue::default()
    }
}
