//! The number or card that stands beside a word, in a cell of its own or at the start of the word's.

use itertools::Itertools;

use crate::cards::file_text::SEPARATORS;
use crate::cards::foreign::value_first;
use crate::cards::words::normalized;
use crate::cards::{Card, Rank, Suit, cell, spelled_number};

/// What people put between a label and its word.
const MARKS: [char; 14] = [':', '=', '-', '–', '—', '→', '>', '.', ')', ']', ',', '|', '"', '\t'];
/// What may stand before a label.
const BULLETS: [char; 11] = ['-', '>', '*', '•', '+', '(', '[', '"', '\'', '=', ' '];
/// Codes that are also words with which a sentence may start.
const WORDS_LIKE_CODES: [&str; 7] = ["as", "ad", "ah", "ha", "da", "st", "sa"];
/// In bytes. "Siete de diamantes" is about the longest.
const LONGEST_LABEL: usize = 24;

/// What a word is given for, as the file writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// Under the name of a suit, it is a card's value.
    Number(u64),
    /// A value such as `K` or `ace`, which needs its suit from elsewhere.
    Value(Rank),
    Card(Card),
}

impl Label {
    /// The label that fills this cell.
    pub fn read(cell: &str) -> Option<Self> {
        let cell = cell.trim_start_matches(['(', '[', '\'', '"', '=']);
        let cell = cell.trim_end_matches(['.', ')', ']', ':', '\'', '"']);
        // In "J - club", the club is the jack's word, and in "1 (d)", the d is a sound.
        if cell.len() > LONGEST_LABEL
            || [" - ", ": ", "= ", "("].iter().any(|mark| cell.contains(mark))
        {
            return None;
        }
        if let Some(number) = cell::whole(cell).or(spelled_number(cell)) {
            return Some(Self::Number(number));
        }
        let code = value_first(&cell.replace([' ', '-', '_'], ""));
        if let Ok(card) = cell::card(code.as_deref().unwrap_or(cell)) {
            return Some(Self::Card(card));
        }
        cell::rank(cell).filter(|_| cell.chars().all(char::is_alphabetic)).map(Self::Value)
    }

    pub fn is_card(self) -> bool {
        matches!(self, Self::Card(_))
    }
}

/// What the rest of a list says about the way that its lines start.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Nearly all start with a card, so "3 heart attack" is a card too.
    pub names_cards: bool,
    /// They stand under the name of a suit, so "A hat" is an ace.
    pub has_a_suit: bool,
    /// Most start with a number in words, so "two shoe" is no sentence.
    pub spells_numbers: bool,
}

impl Habits {
    pub fn of(cells: &[&str], has_a_suit: bool) -> Self {
        let trusting = Self::trusting(has_a_suit);
        let starts = cells.iter().filter_map(|cell| Some(trusting.split(cell)?.0)).collect_vec();
        let labels = starts.iter().filter_map(|start| Label::read(start));
        let (cards, others): (Vec<_>, Vec<_>) = labels.partition(|label| label.is_card());
        let spelled = starts.iter().filter_map(|start| spelled_number(start)).count();
        Self {
            names_cards: cards.len() > 1 && cards.len() >= 4 * others.len(),
            has_a_suit,
            spells_numbers: spelled > 1 && 2 * spelled > others.len(),
        }
    }

    /// Takes for a label whatever could be one.
    pub fn trusting(has_a_suit: bool) -> Self {
        Self { names_cards: true, has_a_suit, spells_numbers: true }
    }

    /// The label that the text starts with, and the rest.
    pub fn split(self, text: &str) -> Option<(&str, &str)> {
        let text = text.trim_start_matches(BULLETS);
        let text = text.strip_prefix("The ").filter(|card| card.contains(" of ")).unwrap_or(text);
        let starts = possible_ends(text).map(|end| text.split_at(end)).collect_vec();
        let card = starts.iter().find(|(start, rest)| {
            // "As" is a whole card in English, and only the ace in "as de picas".
            Label::read(start).is_some_and(Label::is_card)
                && !(start.eq_ignore_ascii_case("as") && rest.starts_with(" de "))
                && (self.names_cards && !rest.is_empty()
                    || is_marked(rest)
                    || can_only_be_a_card(start))
        });
        // The longest is meant, since "twenty one" starts with "twenty".
        let spelled = starts.iter().rfind(|(start, _)| spelled_number(start).is_some());
        let other = spelled.or(starts.first()).filter(|(start, rest)| match Label::read(start) {
            _ if spelled.is_some() => self.spells_numbers || self.has_a_suit || is_marked(rest),
            Some(Label::Number(number)) => !starts_a_range(number, rest),
            Some(Label::Value(_)) => {
                self.has_a_suit || is_marked(rest) || ["J", "Q", "K"].contains(start)
            }
            _ => false,
        });
        let (label, rest) = card.or(other)?;
        let rest = rest.strip_prefix('"').or(rest.strip_prefix(" is ")).unwrap_or(rest);
        let is_padding = |c| c == ' ' || MARKS.contains(&c) || Suit::from_symbol(c).is_some();
        Some((label, rest.trim_start_matches(|c| c != '"' && is_padding(c))))
    }
}

/// Whether a card is written in two letters, as initials such as AC and sounds such as t/d are.
pub fn could_be_initials(card: &str) -> bool {
    let is_a_figure = |c: char| c.is_ascii_digit() || !c.is_ascii();
    !card.contains(is_a_figure) && card.matches(char::is_alphabetic).count() <= 2
}

/// Where a label could end: before a space or a mark, but not inside `1-10`, `1.5` or a date.
fn possible_ends(text: &str) -> impl Iterator<Item = usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    let ends = text.char_indices().chain([(text.len(), ' ')]);
    let limit = text.find(SEPARATORS).unwrap_or(text.len()).min(LONGEST_LABEL);
    ends.take_while(move |&(at, _)| at <= limit)
        .filter(move |&(at, c)| {
            let (before, after) = text.split_at(at);
            let joins_digits = ['-', '–', '.', ':'].contains(&c)
                && before.ends_with(is_digit)
                && after[c.len_utf8()..].starts_with(is_digit);
            let follows_a_word = !before.is_empty() && !before.ends_with([' ', '-', ':', '.']);
            (c == ' ' || MARKS.contains(&c)) && follows_a_word && !joins_digits
        })
        .map(|(at, _)| at)
}

fn is_marked(rest: &str) -> bool {
    let rest = rest.trim_start_matches(' ');
    rest.starts_with([':', '=', '–', '—', '→', '\t']) || rest.starts_with("- ")
}

/// As in "1 to 52", or a heading such as "10 - 19".
fn starts_a_range(number: u64, rest: &str) -> bool {
    let after_a_dash =
        rest.trim_start().strip_prefix(['-', '–']).and_then(|end| cell::whole(end.trim()));
    rest.strip_prefix(" to ").is_some_and(|end| end.starts_with(|c: char| c.is_ascii_digit()))
        || after_a_dash.is_some_and(|end| end > number && end < 100)
}

/// Whether no number with a word after it, and no sentence, would start in this way.
fn can_only_be_a_card(name: &str) -> bool {
    let lower = name.to_lowercase();
    if WORDS_LIKE_CODES.contains(&lower.as_str()) {
        return name == name.to_uppercase();
    }
    let is_code = name.chars().all(char::is_alphanumeric);
    let has_a_symbol = normalized(name).contains(|c| Suit::from_symbol(c).is_some());
    let is_in_full = lower.split([' ', '_']).any(|word| word == "of" || word == "de");
    is_code || has_a_symbol || is_in_full
}
