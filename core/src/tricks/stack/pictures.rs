//! Teaching one card: its two words, the picture that joins them, and anything new that they need.

use itertools::Itertools;

use super::engine::Cycle;
use crate::cards::Card;
use crate::cards::pegs::{MemoryAids, digits_of_card, digits_of_number};

/// The first lesson teaches the sounds of these digits.
const TAUGHT_FIRST: std::ops::RangeInclusive<usize> = 1..=4;

/// The letters in cardwit's words that are not said as they are spelt, each with its sound.
const ODD_SPELLINGS: [(&str, &str); 6] =
    [("dge", "j"), ("tch", "ch"), ("ck", "k"), ("ce", "s"), ("gn", "n"), ("kn", "n")];

/// Something that must be known before a word makes sense.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Idea {
    Sound(usize),
    Ace,
    Ten,
    /// A jack, a queen or a king, by its value.
    CourtCard(u32),
}

impl Idea {
    fn needed_at(stack: &Cycle, position: usize) -> Vec<Self> {
        let Some(card) = stack.card(position) else { return Vec::new() };
        let about_the_value = match card.value() {
            1 => Some(Self::Ace),
            10 => Some(Self::Ten),
            value @ 11.. => Some(Self::CourtCard(value)),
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
            Self::CourtCard(value) => say!("stack-new-court-card", value),
        }
    }
}

/// A sentence on each thing that this position is the first to need, for someone who began to learn
/// the stack at `first`.
pub(crate) fn new_ideas(stack: &Cycle, first: usize, position: usize) -> Vec<String> {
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

fn odd_spelling_in(word: &str) -> Option<String> {
    let &(letters, sound) = ODD_SPELLINGS.iter().find(|(letters, _)| word.contains(letters))?;
    Some(say!("stack-odd-spelling", letters, sound))
}

/// Why a position has its word, and how to say any letters of it that would mislead.
pub(crate) fn reason_for_the_number_word(position: usize, aids: &MemoryAids) -> String {
    let spelling = odd_spelling_in(aids.number_word(position))
        .filter(|_| aids.is_number_word_by_sounds(position));
    [aids.number_word_explained(position)].into_iter().chain(spelling).join(" ")
}

/// The same for a card.
pub(crate) fn reason_for_the_card_word(card: Card, aids: &MemoryAids) -> String {
    let spelling =
        odd_spelling_in(aids.card_word(card)).filter(|_| aids.is_card_word_by_sounds(card));
    [aids.card_word_explained(card)].into_iter().chain(spelling).join(" ")
}

/// The two words with their reasons, and the picture, as a passage.
pub(crate) fn words_and_picture(card: Card, position: usize, aids: &MemoryAids) -> String {
    let words = [reason_for_the_number_word(position, aids), reason_for_the_card_word(card, aids)];
    words.into_iter().chain([picture(card, position, aids)]).join("\n")
}

/// The user's own picture, unless it may spell out the card or its position.
pub(crate) fn note_as_a_clue(card: Card, aids: &MemoryAids) -> Option<String> {
    let note = aids.notes.get(&card)?;
    let suit = card.suit.name().trim_end_matches('s');
    let gives_it_away = note.contains(|c: char| c.is_ascii_digit() || c == card.suit.symbol())
        || note.to_lowercase().contains(suit)
        || note.contains(&card.code());
    (!gives_it_away).then(|| say!("stack-picture-own", note))
}

/// The answer to a question about a card or its position, with the two words as its reason.
pub(crate) fn recalled(card: Card, position: usize, aids: &MemoryAids) -> String {
    let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
    say!("stack-recall-why", card, position, card_word, number_word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::pegs::Thing;
    use crate::cards::{Stack, hand};

    #[test]
    fn six_sounds_and_five_kinds_of_card_are_each_explained_once() {
        for stack in Stack::shipped() {
            let stack = Cycle(stack.cards());
            let ideas = (1..=52).flat_map(|at| new_ideas(&stack, 1, at)).collect_vec();
            assert!(ideas.len() == 11 && ideas.iter().all_unique(), "{ideas:?}");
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
    fn a_sound_that_is_not_among_a_words_letters_is_explained() {
        let aids = MemoryAids::default();
        let [hedge, sauce, honey] = hand("6H 10S 2H");
        assert!(words_and_picture(hedge, 23, &aids).contains("letters dge sound like j"));
        assert!(words_and_picture(hedge, 23, &aids).contains("letters gn sound like n"));
        assert!(words_and_picture(sauce, 34, &aids).contains("letters ce sound like s"));
        assert!(!words_and_picture(honey, 1, &aids).contains("sound like"));
        let own_words = [(Thing::Card(hedge), "bridge".into())].into();
        let aids = MemoryAids { own_words, ..aids };
        assert!(!words_and_picture(hedge, 1, &aids).contains("sound like"));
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
