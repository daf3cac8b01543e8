//! The cue cards for Fitch Cheney's trick.

use super::{crib, orders};
use crate::script::paragraphs;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, DeckUse, HiddenCrib};
use crate::tricks::sheet::Section;

pub fn performer(all: &Conventions) -> Cue {
    let place = all.cheney.key.name();
    let words = vec![say!("cheney-small-crib-laying", place), orders::how_to_rank(all.cheney)];
    let in_brief = Section { words, ..crib::for_laying(all.cheney) };
    Cue {
        deck: DeckUse::Mixed,
        set_up: vec![say!("cheney-cue-deck"), say!("cheney-cue-agree-the-left")],
        steps: paragraphs(&say!("cheney-cue-performer-steps")),
        convention: Some(all.cheney.to_string()),
        when_they_are_wrong: say!("cheney-cue-performer-spectator-errs"),
        when_you_are_wrong: say!("cheney-way-out"),
        tables: vec![crib::for_laying(all.cheney)],
        hidden_crib: Some(HiddenCrib::on_a_joker(in_brief)),
        ..Cue::default()
    }
}

pub fn with_cardwit(all: &Conventions) -> Cue {
    Cue {
        set_up: vec![say!("cheney-cue-deck")],
        steps: paragraphs(&say!("cheney-cue-alone-steps")),
        convention: None,
        when_you_are_wrong: say!("cheney-cue-alone-way-out"),
        ..performer(all)
    }
}

pub fn partner(all: &Conventions) -> Cue {
    let place = all.cheney.key.name();
    Cue {
        deck: DeckUse::Mixed,
        set_up: vec![say!("cheney-cue-agree-the-left"), say!("cheney-cue-wait-outside")],
        steps: paragraphs(&say!("cheney-cue-partner-steps", place)),
        convention: Some(all.cheney.to_string()),
        when_they_are_wrong: say!("cheney-cue-partner-spectator-errs"),
        when_you_are_wrong: say!("cheney-way-out"),
        tables: vec![crib::for_naming(all.cheney)],
        hidden_crib: Some(HiddenCrib::in_a_notebook(crib::for_naming(all.cheney))),
        ..Cue::default()
    }
}
