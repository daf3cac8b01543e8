//! Both partners' crib for Fitch Cheney's trick.

use super::engine::{Convention, MOST_STEPS};
use super::{TRICK, orders};
use crate::script::paragraphs;
use crate::tricks::Conventions;
use crate::tricks::sheet::{Section, Sheet};

pub fn sheet(convention: Convention) -> Sheet {
    let laying =
        Section::of_words(say!("cheney-crib-laying-heading"), words_for_laying(convention));
    Sheet::crib(
        &TRICK,
        say!("cheney-crib-title", convention),
        vec![for_naming(convention), laying],
        &Conventions { cheney: convention, ..Conventions::default() },
    )
}

pub(crate) fn for_naming(convention: Convention) -> Section {
    let ranking = orders::how_to_rank(convention);
    Section {
        heading: say!("cheney-crib-naming-heading"),
        words: paragraphs(&say!("cheney-crib-naming", place = convention.key.name(), ranking)),
        tables: six_orders(),
    }
}

/// All that the performer needs, with a table of its own.
pub(crate) fn for_laying(convention: Convention) -> Section {
    let mut words = words_for_laying(convention);
    words.push(orders::how_to_rank(convention));
    Section { heading: say!("cheney-crib-laying-heading"), words, tables: six_orders() }
}

fn words_for_laying(convention: Convention) -> Vec<String> {
    paragraphs(&say!("cheney-crib-laying", place = convention.key.name()))
}

fn six_orders() -> Vec<Vec<[String; 2]>> {
    let row = |steps| [orders::order_for(steps), format!("→{steps}")];
    [1..=3, 4..=MOST_STEPS].map(|half| half.map(row).collect()).into()
}
