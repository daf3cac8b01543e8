//! Cuts written text into values, suits and numbers.

use super::{Rank, ReadError, Suit};
use crate::cards::Card;

/// What one word of typed cards means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    /// A card's value, or its position in a list.
    Number(u64),
    Rank(Rank),
    /// A symbol or a name, which may stand before its value.
    Suit(Suit),
    /// An initial, which may not: too many ordinary words would read as cards.
    Initial(Suit),
}

impl Word {
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Number(value) => Rank::new(value),
            Self::Rank(rank) => Some(rank),
            _ => None,
        }
    }

    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Suit(suit) | Self::Initial(suit) => Some(suit),
            _ => None,
        }
    }
}

/// A word, with the text that it was cut from.
pub type Written<'a> = (Word, &'a str);

/// Lower case, with full-width forms and outline suits made ordinary and invisible marks gone.
pub fn normalized(text: &str) -> String {
    let ordinary = |c| match c {
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '♧' => Some('♣'),
        '♡' | '❤' => Some('♥'),
        '♤' => Some('♠'),
        '♢' => Some('♦'),
        _ => Some(c),
    };
    let spelled = |c| {
        pictured(c)
            .map_or_else(|| c.to_lowercase().collect(), |card| format!(" {card} ").to_lowercase())
    };
    text.chars().filter_map(ordinary).map(spelled).collect()
}

/// Unicode's playing cards have a knight between the jack and the queen.
fn pictured(c: char) -> Option<Card> {
    let offset = u32::from(c).checked_sub(0x1f0a0)?;
    let suit =
        *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(offset as usize / 16)?;
    let value = match offset % 16 {
        value @ 1..=11 => value,
        value @ 13..=14 => value - 1,
        _ => return None,
    };
    Some(Card { rank: Rank::new(value.into())?, suit })
}

/// The stretches of text between spaces and punctuation.
pub fn chunks(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| {
        c.is_whitespace()
            || c.is_ascii_punctuation()
            || matches!(c, '\u{2010}'..='\u{2027}' | '·' | '«' | '»' | '、' | '。' | '→')
    };
    text.split(separates).filter(|chunk| !chunk.is_empty())
}

pub fn words(text: &str) -> Result<Vec<Written<'_>>, ReadError> {
    let mut found = Vec::new();
    for chunk in chunks(text).filter(|&chunk| chunk != "and") {
        // "Kings" is no king of spades.
        if chunk
            .strip_suffix('s')
            .is_some_and(|one| Rank::all().any(|rank| rank.name() == one) || one == "deuce")
        {
            return Err(ReadError::unknown(chunk));
        }
        let mut rest = chunk;
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix("of") {
                rest = after;
                continue;
            }
            let (word, length) = first_word(rest).ok_or_else(|| ReadError::unknown(chunk))?;
            // In "h♥" the suit is said twice.
            let is_said_twice = rest.len() < chunk.len()
                && found.last().is_some_and(|&(last, _): &Written| {
                    last != word && last.suit().is_some() && last.suit() == word.suit()
                })
                && length == rest.len();
            if !is_said_twice {
                found.push((word, chunk));
            }
            rest = &rest[length..];
        }
    }
    Ok(found)
}

/// The longest word that the text starts with, and its length.
fn first_word(text: &str) -> Option<(Word, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        return Some((Word::Number(text[..digits].parse().ok()?), digits));
    }
    let nicknames = [("deuce", 2), ("trey", 3), ("knave", 11)];
    let initials = [("a", 1), ("t", 10), ("j", 11), ("q", 12), ("k", 13)];
    let short = nicknames.into_iter().chain(initials).filter_map(|(w, v)| Some((w, Rank::new(v)?)));
    let ranks = Rank::all().map(|rank| (rank.name(), rank)).chain(short);
    let suits = Suit::ALL.into_iter().flat_map(|suit| {
        let name = suit.name();
        let singular = &name[..name.len() - 1];
        [(name, Word::Suit(suit)), (singular, Word::Suit(suit)), (&name[..1], Word::Initial(suit))]
    });
    let symbol = text.chars().next()?;
    ranks
        .map(|(spelling, rank)| (spelling, Word::Rank(rank)))
        .chain(suits)
        .filter(|(spelling, _)| text.starts_with(spelling))
        .map(|(spelling, word)| (word, spelling.len()))
        .max_by_key(|&(_, length)| length)
        .or_else(|| Some((Word::Suit(Suit::from_symbol(symbol)?), symbol.len_utf8())))
}
