//! Both partners' crib sheet for Fitch Cheney's trick.

use itertools::Itertools;

use super::engine::Convention;
use super::{TRICK, working};
use crate::tricks::crib::{Crib, Section};
use crate::tricks::{Conventions, order};

pub fn sheet(convention: Convention) -> Crib {
    let row = |steps| {
        Some([
            order::arrange(&[0, 1, 2], steps)?
                .into_iter()
                .map(|at| ["Low", "Middle", "High"][at])
                .join(" "),
            format!("→{steps}"),
        ])
    };
    let mut words = working::rule(convention);
    words[2] = "Count that many up from the key. After the king comes the ace.".into();
    let tables = [1..=3, 4..=6].map(|half| half.filter_map(row).collect()).into();
    let laying = [
        "Find two cards of one suit. Round a clock of 13, one is 1 to 6 steps above the other."
            .into(),
        format!("Hide that one. The other is the key, and goes {}.", convention.key.name()),
        "Lay the other three in the order that the table gives for the steps.".into(),
    ];
    Crib {
        title: format!("Fitch Cheney crib: {convention}"),
        credit: TRICK.credit,
        sections: vec![
            Section { heading: "Name the card", words, tables },
            Section::of_words("Lay the cards", laying),
        ],
        agreement: Conventions { cheney: convention, ..Conventions::default() }.stated(&TRICK),
    }
}
