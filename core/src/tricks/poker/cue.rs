//! The cue cards for Poker-Faced.

use super::engine::Convention;
use super::{crib, words};
use crate::script::paragraphs;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, DeckUse, HiddenCrib};
use crate::tricks::sheet::Section;

pub fn performer(all: &Conventions) -> Cue {
    let [red, black] = words::colour_names(all.poker);
    let mut in_brief = laying(all.poker);
    in_brief.words[0] = say!("poker-small-crib-laying", red, black);
    Cue {
        deck: DeckUse::Mixed,
        set_up: vec![say!("poker-set-up-deck"), say!("poker-cue-set-up-partner")],
        steps: paragraphs(&say!("poker-cue-performer-steps", red, black)),
        convention: Some(all.poker.to_string()),
        when_they_are_wrong: say!("poker-way-out-performer", red, black),
        when_you_are_wrong: say!("poker-wrong-performer"),
        tables: vec![laying(all.poker)],
        hidden_crib: Some(HiddenCrib::on_a_joker(in_brief)),
        ..Cue::default()
    }
}

pub fn with_cardwit(all: &Conventions) -> Cue {
    let [red, black] = words::colour_names(all.poker);
    Cue {
        set_up: vec![say!("poker-cue-alone-set-up")],
        steps: paragraphs(&say!("poker-cue-alone-steps", red, black)),
        convention: None,
        when_they_are_wrong: say!("poker-cue-alone-spectator-errs", red, black),
        ..performer(all)
    }
}

fn laying(convention: Convention) -> Section {
    let [red, black] = words::colour_names(convention);
    let [r, b] = words::colour_letters(convention);
    let row = |reds| {
        let (pattern, direction) = (words::pattern_for(reds, convention), words::direction(reds));
        [say!("poker-table-count", reds, red), format!("{pattern}  {direction}")]
    };
    let how = words::passage([
        Some(say!("poker-cue-laying", red, black, r, b)),
        Some(words::card_order(convention)),
        Some(say!("poker-suit-outranks")),
        words::split_meaning(convention),
        words::reordering(convention),
    ]);
    Section {
        heading: say!("poker-cue-laying-heading"),
        words: paragraphs(&how),
        tables: vec![(0..=5).map(row).collect()],
    }
}

pub fn partner(all: &Conventions) -> Cue {
    Cue {
        deck: DeckUse::Mixed,
        set_up: vec![say!("poker-cue-set-up-phone")],
        steps: paragraphs(&say!("poker-cue-partner-steps")),
        convention: Some(all.poker.to_string()),
        when_they_are_wrong: say!("poker-way-out-partner"),
        when_you_are_wrong: say!("poker-wrong-partner"),
        tables: vec![crib::naming(all.poker)],
        ..Cue::default()
    }
}
