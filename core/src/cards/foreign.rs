//! Cards as other countries write them: in Spanish, French or German, or with the suit's letter
//! first. Only files are read so: "as" is an ace in all three, and the ace of spades in an answer.

use itertools::Itertools;

use super::words::chunks;
use super::{Card, Rank, Suit};

const RANKS: [&str; 13] = [
    "as ass a",
    "dos deux zwei",
    "tres trois drei",
    "cuatro quatre vier",
    "cinco cinq funf fuenf",
    "seis six sechs",
    "siete sept sieben",
    "ocho huit acht",
    "nueve neuf neun",
    "diez dix zehn",
    "jota sota valet bube j",
    "reina dama dame reine q",
    "rey roi konig koenig k",
];
/// In the order of [`Suit::ALL`].
const ROMANCE_SUITS: [&str; 4] = [
    "trebol treboles trefle trefles",
    "corazon corazones coeur coeurs",
    "pica picas pique piques",
    "diamante diamantes rombos carreau carreaux",
];
const GERMAN_SUITS: [&str; 4] = ["kreuz treff", "herz", "pik", "karo"];

fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

fn plain(word: &str) -> String {
    let unaccented = |c| match c {
        'á' => 'a',
        'é' | 'è' => 'e',
        'í' => 'i',
        'ó' | 'ö' => 'o',
        'ú' | 'ü' => 'u',
        c => c,
    };
    word.to_lowercase()
        .replace('œ', "oe")
        .replace('ß', "ss")
        .chars()
        .filter(|&c| !is_accent(c))
        .map(unaccented)
        .collect()
}

fn place(word: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|spellings| spellings.split(' ').contains(&word))
}

fn rank(word: &str) -> Option<Rank> {
    Rank::new(word.parse().ok().or(place(word, &RANKS).map(|at| at as u64 + 1))?)
}

fn suit(word: &str, names: &[&str; 4]) -> Option<Suit> {
    Some(Suit::ALL[place(word, names)?])
}

pub fn rank_named(word: &str) -> Option<Rank> {
    rank(&plain(word))
}

pub fn suit_named(word: &str) -> Option<Suit> {
    suit(&plain(word), &ROMANCE_SUITS).or(suit(&plain(word), &GERMAN_SUITS))
}

/// The card that these words start with, and how many of them it takes.
fn first_card(words: &[&str]) -> Option<(Card, usize)> {
    let card = |rank: Option<Rank>, suit: Option<Suit>, length| {
        Some((Card { rank: rank?, suit: suit? }, length))
    };
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    let first = word(0);
    let has_de = usize::from(word(1) == "de");
    let joined = |at| card(rank(&first[at..]), suit(&first[..at], &GERMAN_SUITS), 1);
    card(rank(first), suit(word(1 + has_de), &ROMANCE_SUITS), 2 + has_de)
        .or_else(|| card(rank(word(1)), suit(first, &GERMAN_SUITS), 2))
        .or_else(|| (3..=5).filter(|&at| first.is_char_boundary(at)).find_map(joined))
}

fn is_code(word: &str) -> bool {
    word.len() <= 3 && super::read_hand::<1>(word).is_ok()
}

/// A code such as `CQ` or `H10`, turned round.
pub fn value_first(word: &str) -> Option<String> {
    let value = word.strip_prefix(['C', 'H', 'S', 'D', 'c', 'h', 's', 'd'])?;
    Some(format!("{value}{}", &word[..1])).filter(|code| is_code(code))
}

/// A file that writes most of its cards with the suit's letter first, as in `CQ` or `H10`, has
/// them turned round. Too many ordinary words have that shape to read it so in any other file.
pub fn with_values_first(text: &str) -> String {
    let runs = text.chars().chunk_by(|c| c.is_alphanumeric());
    let pieces = runs.into_iter().map(|(_, run)| run.collect::<String>()).collect_vec();
    let letter_first = pieces.iter().filter_map(|word| value_first(word)).unique().count();
    let letter_last = pieces.iter().filter(|word| is_code(word)).unique().count();
    let has_cards_in_words = || {
        chunks(&text.to_lowercase()).any(|word| {
            suit_named(word).is_some()
                || Suit::ALL.iter().any(|suit| word.contains(suit.symbol()) || word == suit.name())
        })
    };
    if letter_first < 2 || letter_first <= letter_last || has_cards_in_words() && letter_first < 4 {
        return text.into();
    }
    pieces.into_iter().map(|piece| value_first(&piece).unwrap_or(piece)).collect()
}

/// The line with each such card written as a code.
pub fn translated(line: &str) -> String {
    // Stacks are read at launch, and most are in codes, with no word long enough to be a suit.
    if line.split(|c: char| !c.is_alphabetic()).all(|word| word.len() < 3) {
        return line.into();
    }
    let runs = line.chars().chunk_by(|&c| c.is_alphanumeric() || is_accent(c));
    let pieces =
        runs.into_iter().map(|(is_word, run)| (is_word, run.collect::<String>())).collect_vec();
    let mut english = String::new();
    let mut at = 0;
    while let Some((is_word, piece)) = pieces.get(at) {
        let ahead =
            pieces[at..].iter().step_by(2).take(3).map(|(_, word)| plain(word)).collect_vec();
        match first_card(&ahead.iter().map(String::as_str).collect_vec()).filter(|_| *is_word) {
            Some((card, words)) => {
                english += &card.code();
                at += 2 * words - 1;
            }
            None => {
                english += piece;
                at += 1;
            }
        }
    }
    english
}
