//! The Major system, in which each digit is a consonant sound.

use crate::cards::Card;

/// For each digit from 0, the ways in which cardwit's own words spell it, each with its sound.
const SPELLINGS: [&[(&str, &str)]; 10] = [
    &[("s", "s"), ("z", "z"), ("ce", "s")],
    &[("t", "t"), ("d", "d")],
    &[("n", "n")],
    &[("m", "m")],
    &[("r", "r")],
    &[("l", "l")],
    &[("sh", "sh"), ("ch", "ch"), ("j", "j"), ("dge", "j")],
    &[("k", "k"), ("g", "g")],
    &[("f", "f"), ("v", "v")],
    &[("p", "p"), ("b", "b")],
];

/// The digits of a number below 100.
pub fn digits_of_number(number: usize) -> Vec<usize> {
    if number < 10 { vec![number] } else { vec![number / 10 % 10, number % 10] }
}

/// The digits that a card's word sounds after its suit's letter.
pub fn digits_of_card(card: Card) -> Vec<usize> {
    match card.value() {
        10 => vec![0],
        value => digits_of_number(value as usize),
    }
}

/// The sound that stands for each of these digits in the word, as far as they can be found in it.
pub fn heard_in(word: &str, digits: &[usize]) -> Vec<&'static str> {
    let word = word.to_lowercase();
    let mut rest = word.as_str();
    let mut heard = Vec::new();
    for &digit in digits {
        let found = SPELLINGS[digit]
            .iter()
            .filter_map(|&(spelling, sound)| Some((rest.find(spelling)? + spelling.len(), sound)));
        let Some((end, sound)) = found.min() else { break };
        heard.push(sound);
        rest = &rest[end..];
    }
    heard
}
