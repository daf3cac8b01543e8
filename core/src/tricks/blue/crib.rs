//! Both partners' crib for the Blue Card.

use super::TRICK;
use crate::script::paragraphs;
use crate::tricks::sheet::{Section, Sheet};
use crate::tricks::{Conventions, order};

pub fn sheet() -> Sheet {
    let sections = vec![for_naming(), for_sending()];
    Sheet::crib(&TRICK, say!("blue-crib-title"), sections, &Conventions::default())
}

pub(crate) fn for_naming() -> Section {
    let words = paragraphs(&say!("blue-crib-naming"));
    Section { heading: say!("blue-crib-naming-heading"), words, tables: scores() }
}

pub(crate) fn for_sending() -> Section {
    let words = paragraphs(&say!("blue-crib-sending"));
    Section { heading: say!("blue-crib-sending-heading"), words, tables: scores() }
}

/// A column for each card but the last, with each count and its score on a line of their own.
fn scores() -> Vec<Vec<[String; 2]>> {
    let column = |place: usize| {
        let cards_to_the_right = 5 - place;
        let worth = order::arrangements(cards_to_the_right);
        let heading = [say!("blue-crib-column", place), String::new()];
        let line = |count: usize| [count.to_string(), format!("→{}", count * worth)];
        [heading].into_iter().chain((0..=cards_to_the_right).map(line)).collect()
    };
    (1..=4).map(column).collect()
}
