//! Reads cards, values and numbers from one piece of text.

use std::collections::HashMap;

use itertools::Itertools;

use super::words::{Word, Written, normalized, words};
use super::{Card, deck};
use crate::base::text::{counted, quoted, spaced};

/// Why some text could not be read, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub String);

impl ReadError {
    pub(super) fn unknown(text: &str) -> Self {
        Self(format!("{} is not a card; write cards like 4c, 10h or queen of clubs", quoted(text)))
    }

    pub(super) fn two_decks(one: &str, other: &str) -> Self {
        Self(format!(
            "there are two decks here, {} and {}; keep one in a file of its own",
            quoted(one),
            quoted(other)
        ))
    }

    pub(super) fn no_cards() -> Self {
        Self("no cards found; write them like 4c, 10h or queen of clubs".into())
    }

    pub(super) fn down_or_across() -> Self {
        Self(
            "these columns could be read down or across; give positions, or headings such as 1-13"
                .into(),
        )
    }

    pub(super) fn suits_as_columns() -> Self {
        let advice = "write the cards in order, each with its suit, as in 2S 6H";
        Self(format!("these columns of suits could be read down or across; {advice}"))
    }

    pub(super) fn misspelt_suit(text: &str) -> Self {
        Self(format!(
            "{} is nearly the name of a suit; correct its spelling, or take it out",
            quoted(text)
        ))
    }

    pub(super) fn numbered_suits() -> Self {
        Self("the suits are numbers; name them, as in clubs, C or ♣".into())
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self(format!("line {line}: {self}"))
    }
}

/// A card that has been read, or a number that is still waiting for its suit.
pub(super) enum CardOrNumber<'a> {
    Card(Card),
    /// A number that belongs to no card, with its text.
    Loose(u64, &'a str),
}

/// Which way to read `1 ♣ 4`: the ace of clubs and a 4, or a 1 and the four of clubs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lean {
    ValueFirst,
    SuitFirst,
}

pub(super) fn items<'a>(
    words: &[Written<'a>],
    lean: Lean,
) -> Result<Vec<CardOrNumber<'a>>, ReadError> {
    let word = |at: usize| words.get(at).map(|&(word, _)| word);
    let value_first = |at| Some(Card { rank: word(at)?.rank()?, suit: word(at + 1)?.suit()? });
    let suit_first = |at| match word(at)? {
        Word::Suit(suit) => Some(Card { rank: word(at + 1)?.rank()?, suit }),
        _ => None,
    };
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(&(first, text)) = words.get(at) {
        let yields = lean == Lean::SuitFirst && suit_first(at + 1).is_some();
        let card = if yields { suit_first(at) } else { value_first(at).or_else(|| suit_first(at)) };
        let repeats_the_suit = matches!(
            (card, first, found.last()),
            (None, Word::Suit(suit), Some(CardOrNumber::Card(last))) if last.suit == suit
        );
        if repeats_the_suit {
            at += 1;
            continue;
        }
        found.push(match (card, first) {
            (Some(card), _) => CardOrNumber::Card(card),
            (None, Word::Number(number)) => CardOrNumber::Loose(number, text),
            (None, _) => return Err(incomplete(first, text)),
        });
        at += if card.is_some() { 2 } else { 1 };
    }
    Ok(found)
}

fn incomplete(word: Word, text: &str) -> ReadError {
    match word.rank() {
        Some(rank) if words(text).is_ok_and(|words| words.len() == 1) => {
            ReadError(format!("{} needs a suit, as in {}h", quoted(text), rank.label()))
        }
        None if matches!(word, Word::Suit(_)) && super::cell::suit(text).is_some() => {
            ReadError(format!(
                "{} is not a card, but only a suit; give each card its own value and suit, as in 4H",
                quoted(text)
            ))
        }
        _ => ReadError::unknown(text),
    }
}

/// Cards in the order written, none of them twice.
pub fn read_cards(text: &str) -> Result<Vec<Card>, ReadError> {
    let text = normalized(text);
    let card = |item| match item {
        CardOrNumber::Card(card) => Ok(card),
        CardOrNumber::Loose(number, text) => Err(incomplete(Word::Number(number), text)),
    };
    let cards: Vec<_> =
        items(&words(&text)?, Lean::ValueFirst)?.into_iter().map(card).try_collect()?;
    refuse_repeats(&cards, |index| format!("position {}", index + 1))?;
    Ok(cards)
}

pub fn read_hand<const N: usize>(text: &str) -> Result<[Card; N], ReadError> {
    read_cards(text)?.try_into().map_err(|cards: Vec<_>| {
        ReadError(format!("name {}, not {}", counted(N, "card"), cards.len()))
    })
}

pub(super) fn refuse_repeats(
    cards: &[Card],
    place: impl Fn(usize) -> String,
) -> Result<(), ReadError> {
    let mut seen = HashMap::new();
    for (index, card) in cards.iter().enumerate() {
        if let Some(first) = seen.insert(card, index) {
            let mut message =
                format!("{card} is named twice, at {} and {}", place(first), place(index));
            let missing = spaced(deck().filter(|card| !cards.contains(card)));
            if cards.len() == 52 {
                message += &format!("; the deck is missing {missing}");
            }
            return Err(ReadError(message));
        }
    }
    Ok(())
}

/// Whole numbers. Signs and decimal points are refused, so `1.5` is never two numbers.
pub fn read_numbers(text: &str) -> Result<Vec<u64>, ReadError> {
    pieces(&normalized(text)).map(whole_number).collect()
}

/// Positive numbers, A J Q K, or the values of whole cards.
pub fn read_values(text: &str) -> Result<Vec<u64>, ReadError> {
    let text = normalized(text);
    if words(&text).is_ok_and(|words| words.iter().any(|(word, _)| word.suit().is_some())) {
        return Ok(read_cards(&text)?.iter().map(|card| card.value().into()).collect());
    }
    let value = |piece| match words(piece).as_deref() {
        Ok([(Word::Rank(rank), _)]) => Ok(rank.value().into()),
        _ => whole_number(piece).ok().filter(|&value| value > 0).ok_or_else(|| {
            let forms = "give positive whole numbers, A J Q K, or cards";
            ReadError(format!("{} is not a value; {forms}", quoted(piece)))
        }),
    };
    pieces(&text).map(value).collect()
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;/&{}[]()".contains(c))
        .filter(|piece| !["", "and"].contains(piece))
}

fn whole_number(piece: &str) -> Result<u64, ReadError> {
    piece.parse().map_err(|_| {
        let digits = piece.bytes().all(|byte| byte.is_ascii_digit());
        let fault = if digits { "is too large" } else { "is not a whole number" };
        ReadError(format!("{} {fault}", quoted(piece)))
    })
}
