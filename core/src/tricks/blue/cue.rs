//! The cue cards for the Blue Card.

use super::crib;
use crate::script::paragraphs;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, HiddenCrib};
use crate::tricks::sheet::Section;

pub fn host(_: &Conventions) -> Cue {
    let in_brief = Section { words: vec![say!("blue-small-crib-sending")], ..crib::for_sending() };
    Cue {
        set_up: paragraphs(&say!("blue-cue-host-set-up")),
        steps: paragraphs(&say!("blue-cue-host-steps")),
        when_they_are_wrong: say!("blue-spectator-errs"),
        when_you_are_wrong: say!("blue-way-out"),
        tables: vec![crib::for_sending()],
        hidden_crib: Some(HiddenCrib {
            table: in_brief,
            hiding: say!("blue-cue-host-hiding"),
            steps: None,
        }),
        ..Cue::default()
    }
}

pub fn with_cardwit(all: &Conventions) -> Cue {
    Cue {
        steps: paragraphs(&say!("blue-cue-alone-steps")),
        when_you_are_wrong: say!("blue-cue-alone-way-out"),
        ..host(all)
    }
}

pub fn partner(_: &Conventions) -> Cue {
    let in_brief = Section { words: vec![say!("blue-small-crib-naming")], ..crib::for_naming() };
    Cue {
        set_up: paragraphs(&say!("blue-cue-partner-set-up")),
        steps: paragraphs(&say!("blue-cue-partner-steps")),
        when_they_are_wrong: say!("blue-cue-partner-spectator-errs"),
        when_you_are_wrong: say!("blue-way-out"),
        tables: vec![crib::for_naming()],
        hidden_crib: Some(HiddenCrib::in_a_notebook(in_brief)),
        ..Cue::default()
    }
}
