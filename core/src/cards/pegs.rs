//! The words that help a person hold cards and numbers in mind.

mod sounds;

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use itertools::Itertools;
pub use sounds::{digits_of_card, digits_of_number};

use super::Card;
use crate::base::text::spaced;

/// The most characters that a person's own word or note may have.
pub const LONGEST_WORDS: usize = 70;

/// What a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Thing {
    Number(usize),
    Card(Card),
}

impl Thing {
    /// As it is stored: `12` or `10H`.
    pub fn code(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Card(card) => card.code(),
        }
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Self::Number(_) => None,
            Self::Card(card) => Some(card),
        }
    }
}

impl Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Card(card) => card.fmt(f),
        }
    }
}

fn shipped_word(list: &str, value: usize) -> Option<&'static str> {
    let words =
        cardwit_data::PEGS.lines().find_map(|line| line.strip_prefix(list)?.strip_prefix(": "))?;
    words.split(", ").nth(value.checked_sub(1)?)
}

fn shipped_number_word(position: usize) -> &'static str {
    shipped_word("numbers", position).unwrap_or_default()
}

fn shipped_card_word(card: Card) -> &'static str {
    shipped_word(card.suit.name(), card.value() as usize).expect("every card has a word")
}

/// A way to hold five cards while talking.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Holding {
    /// The values as a phone number, and the suits as a phrase.
    #[default]
    Numbers,
    /// A peg word for each card, chained into one scene.
    Pictures,
}

/// How one person remembers cards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryAids {
    pub holding: Holding,
    /// The user's own picture for a card.
    pub notes: BTreeMap<Card, String>,
    /// The user's own words, which take the place of the shipped ones.
    pub own_words: BTreeMap<Thing, String>,
}

/// "A 3 5 – 8 9".
pub(crate) fn as_phone_number(ascending: &[Card]) -> String {
    ascending.chunks(3).map(|part| spaced(part.iter().map(|card| card.rank.label()))).join(" – ")
}

/// A phrase whose initials are the suits: "Clever Dogs Hug Cold Hats".
pub(crate) fn suit_phrase(ascending: &[Card]) -> String {
    let word = |(card, place): (&Card, u32)| {
        say!("stack-suit-phrase-word", place, suit = card.suit.letter())
    };
    ascending.iter().zip(1..).map(word).join(" ")
}

impl MemoryAids {
    /// This person's word for a position in a stack.
    pub fn number_word(&self, position: usize) -> &str {
        let own = self.own_words.get(&Thing::Number(position));
        own.map_or(shipped_number_word(position), String::as_str)
    }

    /// This person's word for a card.
    pub fn card_word(&self, card: Card) -> &str {
        self.own_words.get(&Thing::Card(card)).map_or(shipped_card_word(card), String::as_str)
    }

    pub fn word(&self, thing: Thing) -> &str {
        match thing {
            Thing::Number(position) => self.number_word(position),
            Thing::Card(card) => self.card_word(card),
        }
    }

    /// Whether the word is known to follow the digits' sounds, as a person's own need not.
    pub(crate) fn is_number_word_by_sounds(&self, position: usize) -> bool {
        self.number_word(position) == shipped_number_word(position)
    }

    pub(crate) fn is_card_word_by_sounds(&self, card: Card) -> bool {
        self.card_word(card) == shipped_card_word(card)
    }

    /// A sentence that gives the number's word, and says why it is that word.
    pub(crate) fn number_word_explained(&self, position: usize) -> String {
        let word = self.number_word(position);
        match sounds::heard_in(word, &digits_of_number(position))[..] {
            [first] if self.is_number_word_by_sounds(position) => {
                say!("stack-word-for-one-digit", position, word, first)
            }
            [first, second] if self.is_number_word_by_sounds(position) => {
                let (tens, units) = (position / 10, position % 10);
                say!("stack-word-for-two-digits", position, word, first, tens, second, units)
            }
            _ => say!("stack-own-word", thing = position, word),
        }
    }

    /// A sentence that gives the card's word, and says why it is that word.
    pub(crate) fn card_word_explained(&self, card: Card) -> String {
        let word = self.card_word(card);
        let letter = card.suit.letter().to_ascii_lowercase();
        let (suit, value) = (card.suit.name(), card.value());
        let after_the_suit = word.strip_prefix(letter).unwrap_or_default();
        match sounds::heard_in(after_the_suit, &digits_of_card(card))[..] {
            [first] if self.is_card_word_by_sounds(card) => {
                say!("stack-word-for-a-spot-card", card, word, letter, suit, first, value)
            }
            [first, second] if self.is_card_word_by_sounds(card) => say!(
                "stack-word-for-a-court-card",
                card,
                word,
                letter,
                suit,
                first,
                second,
                value,
                rank = card.rank.name(),
            ),
            _ => say!("stack-own-word", thing = card, word),
        }
    }

    /// What to picture for a card by itself. A note is about the card's place in a stack, so it
    /// serves only where the user has no word of their own for the card.
    pub(crate) fn picture(&self, card: Card) -> &str {
        let own = self.own_words.get(&Thing::Card(card)).or(self.notes.get(&card));
        own.map_or(shipped_card_word(card), String::as_str)
    }

    /// These cards, made into fewer things in the chosen way.
    pub fn way_to_hold(&self, cards: &[Card]) -> String {
        let cards = cards.iter().copied().sorted().collect_vec();
        match self.holding {
            Holding::Numbers => {
                let (values, phrase) = (as_phone_number(&cards), suit_phrase(&cards));
                say!("stack-hold-as-numbers", values, phrase)
            }
            Holding::Pictures => {
                let pictures = cards.iter().map(|&card| self.picture(card)).join(" → ");
                say!("stack-hold-as-pictures", pictures)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{deck, hand};

    #[test]
    fn every_card_and_position_has_a_word_of_its_own_with_a_reason() {
        let aids = MemoryAids::default();
        let numbers = (1..=52).map(|position| aids.number_word(position));
        let words = deck().map(|card| aids.card_word(card)).chain(numbers);
        assert_eq!(words.filter(|word| !word.is_empty()).unique().count(), 104);
        for (card, position) in deck().zip(1..) {
            assert!(aids.card_word_explained(card).contains("and then"), "{card}");
            assert!(aids.number_word_explained(position).contains("because"), "{position}");
        }
    }

    #[test]
    fn a_word_is_explained_by_its_sounds_and_not_its_spelling() {
        let aids = MemoryAids::default();
        assert_eq!(
            [40, 26, 2].map(|position| aids.number_word_explained(position)),
            [
                r#"The word for 40 is "rice", because r is 4 and s is 0."#,
                r#"The word for 26 is "nacho", because n is 2 and ch is 6."#,
                r#"The word for 2 is "knee", because the sound "n" stands for 2."#,
            ]
        );
        assert_eq!(
            hand("AD 10S 6H QC").map(|card| aids.card_word_explained(card)),
            [
                r#"The word for A♦ is "dodo": d for diamonds, and then d for 1, the ace."#,
                r#"The word for 10♠ is "sauce": s for spades, and then s for 0, the ten."#,
                r#"The word for 6♥ is "hedge": h for hearts, and then j for 6."#,
                r#"The word for Q♣ is "cotton": c for clubs, and then t and n for 12, the queen."#,
            ]
        );
    }

    #[test]
    fn five_cards_are_held_in_the_chosen_way_and_in_the_users_words() {
        let cards = hand::<5>("9H AC 3D 5H 8C");
        let mut aids = MemoryAids::default();
        let as_numbers = aids.way_to_hold(&cards);
        assert!(
            as_numbers.contains("A 3 5 – 8 9") && as_numbers.contains("Clever Dogs Hug Cold Hats")
        );
        aids.holding = Holding::Pictures;
        aids.notes.insert(cards[0], "my uncle".into());
        assert!(aids.way_to_hold(&cards).ends_with("coat → dome → hill → cave → my uncle."));
    }

    #[test]
    fn own_words_replace_the_shipped_ones_and_are_never_explained_by_sounds() {
        let [card] = hand("4C");
        let mut aids = MemoryAids { holding: Holding::Pictures, ..MemoryAids::default() };
        aids.notes.insert(card, "a crow on a hut".into());
        aids.own_words =
            [(Thing::Number(1), "hut".into()), (Thing::Card(card), "crow".into())].into();
        assert_eq!(aids.number_word_explained(1), r#"Your word for 1 is "hut"."#);
        assert_eq!(aids.card_word_explained(card), r#"Your word for 4♣ is "crow"."#);
        assert!(aids.way_to_hold(&hand::<2>("4C 5H")).ends_with(": crow → hill."));
        assert_eq!(aids.number_word(2), "knee");
    }

    #[test]
    fn each_word_of_the_phrase_starts_with_its_suit() {
        for card in deck().filter(|card| card.value() == 1) {
            let phrase = suit_phrase(&[card; 5]);
            let initials = phrase.split(' ').filter(|word| word.starts_with(card.suit.letter()));
            assert_eq!(initials.unique().count(), 5, "{phrase}");
        }
    }
}
