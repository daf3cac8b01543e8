//! Tells a paste from typing, where a terminal sends both as plain keys.

use itertools::Itertools;

use super::event::Key;
use super::offer::Offer;

/// Enough to tell by.
const LOOK_AHEAD: usize = 200;

/// What a screen makes of text just now.
#[derive(Clone, Copy, PartialEq)]
pub enum Listening {
    /// Each line is an answer, however fast it comes.
    Answers,
    /// One line is being typed.
    Field,
    /// Letters are commands, and a paste is expected too.
    CommandsOrPaste,
    Commands,
}

fn text(keys: &[Key]) -> impl Iterator<Item = char> {
    keys.iter().map_while(|key| match key {
        Key::Char(c) => Some(*c),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    })
}

/// The pasted text that these keys start with, if they look like a paste. It has a character for each key.
pub fn paste(keys: &[Key], listening: Listening, offers: &[Offer]) -> Option<String> {
    if listening == Listening::Answers {
        return None;
    }
    let ahead: String = text(keys).take(LOOK_AHEAD).collect();
    let (first_line, rest) = ahead.split_once('\n').unwrap_or((&ahead, ""));
    let variety = ahead.chars().filter(|c| !c.is_control()).unique().count();
    let is_bound = |key| offers.iter().any(|offer| offer.keys.contains(&key));
    let starts_as_text = |count| {
        first_line
            .chars()
            .take(count)
            .any(|c| c.is_uppercase() || c != '\t' && !is_bound(Key::Char(c)))
    };
    let is_paste = match listening {
        Listening::Field => rest.chars().filter(|&c| c != '\n').count() >= 4,
        Listening::CommandsOrPaste => {
            variety >= 4 && (starts_as_text(3) || ahead.split_whitespace().count() >= 6)
        }
        _ => variety >= 8 && starts_as_text(1),
    };
    is_paste.then(|| text(keys).collect())
}
