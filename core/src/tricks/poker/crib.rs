//! The partner's crib for Poker-Faced, on the screen and on paper.

use itertools::Itertools;

use super::engine::{Comparison, Convention, Pattern, Reading};
use super::{TRICK, words};
use crate::base::passage::{table_row, with_cell_lit};
use crate::tricks::Conventions;
use crate::tricks::sheet::{Section, Sheet};

/// So many of the patterns that name a card at once fit across the screen.
const ENTRIES_ACROSS: usize = 5;

/// The entry of a pattern that names a card at once.
fn direct_entry(pattern: Pattern, convention: Convention) -> Option<String> {
    let reading = pattern.readings(convention.order).exactly_one().ok()?;
    let (pattern, place) = (pattern.spelled(convention.split), reading.position + 1);
    Some(say!("poker-crib-entry", pattern, place))
}

/// The places that are compared, and then the new card's place for a yes and for a no.
fn places(
    Comparison { positions: [first, second], if_lower, if_higher }: Comparison,
) -> [usize; 4] {
    [first, second, if_lower.position, if_higher.position].map(|at| at + 1)
}

/// The patterns that name a card at once.
pub(crate) fn upper_half(convention: Convention) -> String {
    let entries = Pattern::all().filter_map(|each| direct_entry(each, convention)).collect_vec();
    entries.chunks(ENTRIES_ACROSS).map(table_row).join("\n")
}

/// The order of the cards, and then each comparison with the two patterns that lead to it.
fn lower_half(convention: Convention) -> String {
    let compared = |pattern: Pattern| pattern.comparison(convention.order).map(places);
    let line = |wanted @ [first, second, if_yes, if_no]: [usize; 4]| {
        let patterns = Pattern::all().filter(|&pattern| compared(pattern) == Some(wanted));
        table_row(patterns.map(|pattern| pattern.spelled(convention.split)).chain([
            say!("poker-crib-question", first, second),
            say!("poker-crib-if-yes", place = if_yes),
            say!("poker-crib-if-no", place = if_no),
        ]))
    };
    let lines = Pattern::all().filter_map(compared).unique().map(line);
    [words::card_order(convention)].into_iter().chain(lines).join("\n")
}

/// The whole crib, in few enough rows to stay in sight under the cards.
pub(crate) fn on_screen(convention: Convention) -> String {
    [upper_half(convention), lower_half(convention)].join("\n")
}

/// The half of the crib that holds this pattern, with the pattern lit.
pub(crate) fn with_line_lit(pattern: Pattern, convention: Convention) -> String {
    match direct_entry(pattern, convention) {
        Some(entry) => with_cell_lit(&upper_half(convention), &entry),
        None => with_cell_lit(&lower_half(convention), &pattern.spelled(convention.split)),
    }
}

/// The crib, under a line that says how to use it.
pub(crate) fn rule(convention: Convention) -> String {
    let [red, black] = words::colour_names(convention);
    let [r, b] = words::colour_letters(convention);
    format!("{}\n{}", say!("poker-crib-rule", red, black, r, b), on_screen(convention))
}

pub fn sheet(convention: Convention) -> Sheet {
    let title = if convention == Convention::default() {
        say!("poker-sheet-title")
    } else {
        say!("poker-sheet-title-with-convention", convention)
    };
    Sheet::crib(
        &TRICK,
        title,
        vec![naming(convention), checking(convention)],
        &Conventions { poker: convention, ..Conventions::default() },
    )
}

pub(crate) fn naming(convention: Convention) -> Section {
    let Convention { order, split, suits } = convention;
    let [red, black] = words::colour_names(convention);
    let [r, b] = words::colour_letters(convention);
    let row = |pattern: Pattern| {
        let says = match pattern.comparison(order).map(places) {
            Some([first, second, if_yes, if_no]) => {
                say!("poker-sheet-question", first, second, if_yes, if_no)
            }
            None => say!("poker-sheet-place", place = pattern.readings(order).next()?.position + 1),
        };
        Some([pattern.spelled(split), says])
    };
    let half = |red| Pattern::all().filter(|pattern| pattern.0[0] == red).filter_map(row).collect();
    let how = say!("poker-sheet-naming", red, black, r, b, suits = suits.symbols());
    Section {
        heading: say!("poker-sheet-naming-heading"),
        words: [how].into_iter().chain(words::split_meaning(convention)).collect(),
        tables: vec![half(false), half(true)],
    }
}

fn checking(Convention { order, split, .. }: Convention) -> Section {
    let row = |reds| {
        let from_low_to_high = |is_red| {
            let chain = Reading { reds, position: 0 }.chain(is_red, order);
            let places = chain.map(|at| at + 1).collect_vec();
            let colour = split.name(is_red);
            (places.len() > 1)
                .then(|| say!("poker-sheet-order", colour, places = places.iter().join(", ")))
        };
        let orders = [true, false].into_iter().filter_map(from_low_to_high).join("; ");
        [Pattern::laid(reds, order).spelled(split), orders]
    };
    Section {
        heading: say!("poker-sheet-checking-heading"),
        words: crate::script::paragraphs(&say!("poker-sheet-checking", red = split.name(true))),
        tables: vec![(0..=5).map(row).collect()],
    }
}

#[cfg(test)]
mod tests;
