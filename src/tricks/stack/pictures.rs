//! Teaching one card: its two words, the picture that joins them, and anything new that they need.

use itertools::Itertools;

use super::engine::Cycle;
use crate::cards::Card;
use crate::cards::pegs::{MemoryAids, digits_of_card, digits_of_number};

/// The first lesson teaches the sounds of these digits.
const TAUGHT_FIRST: std::ops::RangeInclusive<usize> = 1..=4;

/// Something that must be known before a word makes sense.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Idea {
    Sound(usize),
    Ace,
    Ten,
    CourtCard,
}

impl Idea {
    fn needed_at(stack: &Cycle, position: usize) -> Vec<Self> {
        let Some(card) = stack.card(position) else { return Vec::new() };
        let about_the_value = match card.value() {
            1 => Some(Self::Ace),
            10 => Some(Self::Ten),
            11.. => Some(Self::CourtCard),
            _ => None,
        };
        let digits = digits_of_number(position).into_iter().chain(digits_of_card(card));
        let sounds = digits.filter(|digit| !TAUGHT_FIRST.contains(digit)).map(Self::Sound);
        sounds.chain(about_the_value).unique().collect()
    }

    fn explained(self) -> String {
        match self {
            Self::Sound(digit) => say!("stack-new-sound", digit),
            Self::Ace => say!("stack-new-ace"),
            Self::Ten => say!("stack-new-ten"),
            Self::CourtCard => say!("stack-new-court-card"),
        }
    }
}

/// A sentence on each thing that this position is the first to need, for someone who began to learn
/// the stack at `first`.
pub fn new_ideas(stack: &Cycle, first: usize, position: usize) -> Vec<String> {
    let known = (first..position).flat_map(|earlier| Idea::needed_at(stack, earlier)).collect_vec();
    let needed = Idea::needed_at(stack, position).into_iter();
    needed.filter(|idea| !known.contains(idea)).map(Idea::explained).collect()
}

/// The user's own picture for a card at its position, or else a suggestion.
pub fn picture(card: Card, position: usize, aids: &MemoryAids) -> String {
    if let Some(note) = aids.notes.get(&card) {
        return say!("stack-picture-own", note);
    }
    let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
    let both = format!("{card_word} {number_word}").replace(' ', "-");
    say!("stack-picture-suggested", both, card_word, number_word)
}

/// The two words with their reasons, and the picture, as a passage.
pub fn words_and_picture(card: Card, position: usize, aids: &MemoryAids) -> String {
    let words = [aids.number_word_explained(position), aids.card_word_explained(card)];
    words.into_iter().chain([picture(card, position, aids)]).join("\n")
}

/// The user's own picture, unless it may spell out the card or its position.
pub fn note_as_a_clue(card: Card, aids: &MemoryAids) -> Option<String> {
    let note = aids.notes.get(&card)?;
    let suit = card.suit.name().trim_end_matches('s');
    let gives_it_away = note.contains(|c: char| c.is_ascii_digit() || c == card.suit.symbol())
        || note.to_lowercase().contains(suit)
        || note.contains(&card.code());
    (!gives_it_away).then(|| say!("stack-picture-own", note))
}

/// The answer to a question about a card or its position, with the two words as its reason.
pub fn recalled(card: Card, position: usize, aids: &MemoryAids) -> String {
    let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
    say!("stack-recall-why", card, position, card_word, number_word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Stack, hand};

    #[test]
    fn six_sounds_and_three_kinds_of_card_are_each_explained_once() {
        for stack in Stack::shipped() {
            let stack = Cycle(stack.cards());
            let ideas = (1..=52).flat_map(|at| new_ideas(&stack, 1, at)).collect_vec();
            assert!(ideas.len() == 9 && ideas.iter().all_unique(), "{ideas:?}");
        }
    }

    #[test]
    fn an_idea_comes_with_the_first_card_that_needs_it() {
        let mnemonica = Cycle(Stack::Shipped(0).cards());
        let counts = (1..=11).map(|position| new_ideas(&mnemonica, 1, position).len());
        // 7♦ needs 7; position 7 is the first ace; and Q♥, at 11, is the first court card.
        assert_eq!(counts.collect_vec(), [0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1]);
    }

    #[test]
    fn a_note_that_names_the_answer_is_no_clue() {
        let [card] = hand("QH");
        for (note, is_a_clue) in
            [("a toad in wine", true), ("toad, 11", false), ("Heart toad", false)]
        {
            let aids = MemoryAids { notes: [(card, note.into())].into(), ..MemoryAids::default() };
            assert_eq!(note_as_a_clue(card, &aids).is_some(), is_a_clue, "{note}");
        }
    }
}
