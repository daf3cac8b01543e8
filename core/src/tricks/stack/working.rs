//! The cuts in words, for misses and for the solver.

use itertools::Itertools;

use super::engine::{self, Cycle, DECK};

/// The cut as a sentence, with the card that it leaves on the bottom. `bottom` is the position of
/// the card that lay there before.
pub fn cut_as_a_sentence(stack: &Cycle, bottom: usize, cut: usize) -> String {
    let new_bottom = stack.card(engine::bottom_after((bottom + cut) % DECK));
    new_bottom.map(|card| say!("stack-cut-answer", cut, card)).unwrap_or_default()
}

/// The sum that brings the card at `position` to `number`.
pub fn cutting(stack: &Cycle, position: usize, number: usize) -> Vec<String> {
    let Some(card) = stack.card(position) else { return Vec::new() };
    let cut = engine::cut(position, number);
    vec![if position < number {
        say!("stack-cut-working-with-52", card, position, number, sum = position + DECK, cut)
    } else {
        say!("stack-cut-working", card, position, number, cut)
    }]
}

/// The sum that brings the good cards at `start` to the top.
pub(crate) fn cutting_to_a_run(start: usize, top: usize) -> String {
    let cut = engine::cut(start, top);
    if start < top {
        say!("stack-cut-to-good-with-52-why", start, top, cut)
    } else {
        say!("stack-cut-to-good-why", start, top, cut)
    }
}

/// All the way from the bottom card's position to that sum.
pub(crate) fn to_the_run(bottom: usize, start: usize) -> Vec<String> {
    let top = engine::top_above(bottom);
    vec![
        say!("stack-top-why", bottom, top),
        say!("stack-next-good-why", start),
        cutting_to_a_run(start, top),
    ]
}

pub(crate) fn run_starts(stack: &Cycle) -> String {
    say!("stack-run-starts", starts = stack.run_starts().iter().join(", "))
}
