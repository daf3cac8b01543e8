//! Checks a reading of a deck file against every card that the file names, so that no form of file
//! can lose cards unseen.

use itertools::Itertools;

use super::file_text::Line;
use super::foreign::translated;
use super::list::without_comment;
use super::words::{chunks, normalized};
use super::{Card, DeckFile, ReadError, read_cards};

/// Codes that are ordinary words too, unless they are in capitals.
const WORDS: [&str; 6] = ["as", "ah", "ad", "th", "ts", "ac"];

fn cards_named(text: &str) -> Vec<Card> {
    // In a record such as {"at":2},{"c":"QS"}, the name of a field is no suit.
    let fields = ["\"c\":", "\"d\":", "\"h\":", "\"s\":"];
    let text = fields.iter().fold(translated(text), |text, field| text.replace(field, "field "));
    let is_prose = |word: &&str| {
        WORDS.contains(&word.to_lowercase().as_str()) && word.contains(char::is_lowercase)
    };
    let text = normalized(&chunks(&text).filter(|word| !is_prose(word)).join(" "));
    let words = text.split_whitespace().filter(|&word| word != "of").collect_vec();
    let mut cards = Vec::new();
    let mut rest = &words[..];
    while let [word, after @ ..] = rest {
        rest = after;
        match read_cards(word) {
            Ok(named) if word.len() <= 3 || !word.chars().all(char::is_alphabetic) => {
                cards.extend(named)
            }
            _ => {
                let Some((next, after)) = rest.split_first() else { break };
                if let Ok([card]) = read_cards(&format!("{word} {next}")).as_deref() {
                    cards.push(*card);
                    rest = after;
                }
            }
        }
    }
    cards
}

/// Reports the cards that the reading left out, or refuses it if they are too many to be remarks.
pub fn audited(mut deck: DeckFile, lines: &[Line]) -> Result<DeckFile, ReadError> {
    if deck.cards.len() == 52 {
        return Ok(deck);
    }
    let left_out = |part: fn(&str) -> &str| {
        let named = lines.iter().flat_map(|&(line, text)| {
            cards_named(part(text)).into_iter().map(move |card| (line, card))
        });
        named
            .filter(|(_, card)| !deck.cards.contains(card))
            .unique_by(|&(_, card)| card)
            .collect_vec()
    };
    let outside_comments = left_out(without_comment);
    let anywhere = left_out(|text| text);
    if let [(line, card), _, ..] = outside_comments[..]
        && 3 * outside_comments.len() >= deck.cards.len()
    {
        let fault = format!(
            "cannot tell where {card} and {} more belong; write the deck as one list, or one column",
            outside_comments.len() - 1
        );
        return Err(ReadError(fault).on_line(line));
    }
    deck.notes
        .extend(anywhere.iter().map(|(line, card)| format!("left out {card} on line {line}")));
    Ok(deck)
}
