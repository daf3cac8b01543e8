//! The memorized deck in words.

use itertools::Itertools;

use super::engine::{self, Cycle, DECK};
use crate::cards::Card;
use crate::cards::pegs::{MemoryAids, card_peg, number_peg};

pub const PEGS: [&str; 2] = [
    "Picture each card's word together with its position's word.",
    "Sounds: 1 t/d  2 n  3 m  4 r  5 l  6 sh/j  7 k/g  8 f/v  9 p/b  0 s/z",
];
pub const STEPPING: &str =
    "Go from the card to its position, take one step, and come back to a card.";
pub const CUTTING: &str = "Cut the card's position less the number. If that is below 0, add 52.";
pub const TO_THE_RUN: &str =
    "The top card is one on from the bottom one. Cut from there to the next run.";

pub fn cutting(stack: &Cycle, position: usize, number: usize) -> Vec<String> {
    let cut = engine::cut(position, number);
    let round = if position < number { " + 52" } else { "" };
    let bottom = engine::bottom_after(cut);
    let cards = stack.card(position).zip(stack.card(bottom));
    let lines = cards.map(|(card, last)| {
        [
            format!("{card} is at {position}: {position} − {number}{round} = {cut}."),
            format!("{last}, number {bottom}, ends on the bottom."),
        ]
    });
    lines.into_iter().flatten().collect()
}

pub fn to_the_run(stack: &Cycle, bottom: usize) -> Vec<String> {
    let (Some(card), Some(run)) = (stack.card(bottom), stack.next_run(bottom)) else {
        return Vec::new();
    };
    let top = bottom % DECK + 1;
    let round = if run.start <= bottom % DECK { " + 52" } else { "" };
    vec![
        format!("{card} is at {bottom}, so {top} is on top."),
        format!("The next run starts at {0}: {0} − {top}{round} = {1}.", run.start, run.cut),
    ]
}

pub fn run_starts(stack: &Cycle) -> String {
    format!("Runs start at {}.", stack.run_starts().iter().join(" "))
}

/// A card's place, with the user's own picture for it or else the two pegs.
pub fn pegged(card: Card, position: usize, aids: &MemoryAids) -> String {
    match aids.notes.get(&card) {
        Some(note) => format!("{card} is at {position}: {note}"),
        None => format!(
            "{card} is at {position}: picture {} with {}.",
            card_peg(card),
            number_peg(position)
        ),
    }
}
