//! Reads what one cell of a table holds: a card, a value, a suit, a number or a heading.

use itertools::Itertools;

use super::foreign::{rank_named, suit_named, translated};
use super::words::{Word, chunks, normalized, words};
use super::{Card, Rank, ReadError, Suit, read_hand};

pub const SUIT_NAMES: [&str; 3] = ["suit", "suits", "suitid"];
/// The likeliest to hold a card's own value come first.
pub const VALUE_NAMES: [&str; 4] = ["rank", "face", "cardvalue", "value"];

/// A heading without its capitals, spaces and punctuation.
pub fn key(name: &str) -> String {
    if name.trim() == "#" { "#".into() } else { chunks(&normalized(name)).join("") }
}

/// Spreadsheets write 12 as `12.0`, `12,0` or `1.2E+01`.
pub fn whole(cell: &str) -> Option<u64> {
    let number: f64 = normalized(cell).trim_start_matches('#').replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as u64)
}

pub fn card(cell: &str) -> Result<Card, ReadError> {
    read_hand(&translated(cell)).map(|[card]| card)
}

fn only_word(cell: &str) -> Option<Word> {
    let text = normalized(cell);
    let (word, _) = words(&text).ok()?.into_iter().exactly_one().ok()?;
    Some(word)
}

pub fn rank(cell: &str) -> Option<Rank> {
    match whole(cell) {
        Some(number) => Rank::new(number),
        None => only_word(cell).and_then(Word::rank).or_else(|| rank_named(cell)),
    }
}

pub fn suit(cell: &str) -> Option<Suit> {
    suit_named(cell).or_else(|| only_word(cell)?.suit())
}

/// Whether the heading starts one slip of the finger away from a suit's name, as "Culbs" does.
pub fn is_misspelt_suit(heading: &str) -> bool {
    // Two words that differ by one slip are the same once each has lost at most one letter.
    let shortened = |word: &str| {
        let without =
            |(at, letter): (usize, char)| [&word[..at], &word[at + letter.len_utf8()..]].concat();
        word.char_indices().take(10).map(without).chain([word.to_owned()]).collect_vec()
    };
    let text = normalized(heading);
    let first = shortened(chunks(&text).find(|&word| word != "the").unwrap_or_default());
    let is_near = |suit: &Suit| shortened(suit.name()).iter().any(|name| first.contains(name));
    Suit::ALL.iter().any(is_near) && suits_in_heading(heading).is_empty()
}

/// The suits that a heading is about, as in `Hearts`, `♥` or `The heart suit`.
pub fn suits_in_heading(heading: &str) -> Vec<Suit> {
    let text = normalized(heading);
    let words = chunks(&text).filter(|&word| word != "the").collect_vec();
    let named = words.iter().enumerate().filter_map(|(at, word)| {
        let symbol = word.chars().find_map(Suit::from_symbol);
        // Neither "Magic club pegs" nor "Bob's list" names a suit.
        let is_meant = words.len() == 1 || word.len() > 1 && (at == 0 || word.ends_with('s'));
        symbol.or_else(|| suit(word).filter(|_| is_meant))
    });
    named.unique().collect()
}
