//! The cue cards for the Blue Card.

use super::crib;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, lines};

pub fn host(_: &Conventions) -> Cue {
    Cue {
        set_up: lines([
            "Five white cards, a blue one and a pen.",
            "Agree which end of the packet is first.",
        ]),
        steps: lines([
            "They write six different numbers, from 1 to 125. Read all six.",
            "They pocket the blue. Sort the whites as you check them.",
            "Move the whites into order, and have them passed on squared up.",
        ]),
        patter: lines(["Let me just check that they are all different."]),
        convention: None,
        way_out: "If two match, or one is too large: \"That would make it too easy for us. Change one of those.\"",
        tables: crib::sheet().sections.into_iter().skip(1).collect(),
    }
}

pub fn partner(_: &Conventions) -> Cue {
    Cue {
        set_up: lines(["Wait out of the room.", "Agree which end of the packet is first."]),
        steps: lines([
            "Spread the whites without changing their order.",
            "Work out the number slowly: thought looks like mind reading.",
        ]),
        patter: lines(["Think of your blue number, one digit at a time."]),
        convention: None,
        way_out: "If the packet was dropped, send it back to the host \"to check that none is missing\".",
        tables: crib::sheet().sections.into_iter().take(1).collect(),
    }
}
