//! The cards found in a file, and putting them in the order that it gives.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Card, ReadError};
use crate::base::ordering::OrderBy;
use crate::cards::read::refuse_repeats;
use crate::cards::words::normalized;

/// A card, where it stands in the file, and the position that the file gives it.
pub(super) struct DeckEntry {
    pub line: usize,
    pub position: Option<u64>,
    pub card: Card,
}

pub(super) fn in_order(mut entries: Vec<DeckEntry>) -> Result<Vec<Card>, ReadError> {
    if let Some(numbered) = entries.iter().find(|entry| entry.position.is_some()) {
        if let Some(bare) = entries.iter().find(|entry| entry.position.is_none()) {
            let card = bare.card;
            let other = numbered.line;
            let doubt = numbered.position.map(if_it_is_a_value).unwrap_or_default();
            let fault = format!("{card} has no position, but line {other} gives one{doubt}");
            return Err(ReadError(fault).on_line(bare.line));
        }
        entries.order_by(|entry| entry.position);
        check_positions(&entries)?;
    }
    let cards = entries.iter().map(|entry| entry.card).collect_vec();
    refuse_repeats(&cards, |at| format!("position {} (line {})", at + 1, entries[at].line))?;
    Ok(cards)
}

/// In `2 3H`, what was read as a position may be a card that shares the suit of the next.
fn if_it_is_a_value(position: u64) -> String {
    match position {
        2..=10 => format!("; if that {position} is a card's value, it has no suit"),
        _ => String::new(),
    }
}

fn check_positions(sorted: &[DeckEntry]) -> Result<(), ReadError> {
    for (index, entry) in sorted.iter().enumerate() {
        let expected = index as u64 + 1;
        let fault = match entry.position {
            Some(0) => "position 0 is not allowed; the top card is 1".into(),
            Some(given) if given < expected => {
                format!("position {given} is also given on line {}", sorted[index - 1].line)
            }
            Some(given) if given > expected => {
                let doubt = if index == 0 { if_it_is_a_value(given) } else { String::new() };
                format!("this is position {given}, but no card has position {expected}{doubt}")
            }
            _ => continue,
        };
        return Err(ReadError(fault).on_line(entry.line));
    }
    Ok(())
}

/// A heading such as `14-26`, `Cards 14 to 26` or `#14–#26`.
pub(super) fn range(text: &str) -> Option<RangeInclusive<u64>> {
    let text = normalized(text).replace(" to ", "-").replace(['–', '—'], "-");
    let (from, to) =
        text.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ').split_once('-')?;
    let number = |text: &str| {
        text.trim_matches([' ', '#', '*']).parse::<u64>().ok().filter(|&number| number <= 52)
    };
    Some(number(from)?..=number(to)?).filter(|range| !range.is_empty())
}
