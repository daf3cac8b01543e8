//! The words that help a person hold cards and numbers in mind.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Card;
use crate::base::text::spaced;

const PEGS: &str = include_str!("../../data/pegs.txt");

fn peg(kind: &str, value: usize) -> Option<&'static str> {
    let words = PEGS.lines().find_map(|line| line.strip_prefix(kind)?.strip_prefix(": "))?;
    words.split(", ").nth(value.checked_sub(1)?)
}

pub fn number_peg(position: usize) -> &'static str {
    peg("numbers", position).unwrap_or_default()
}

pub fn card_peg(card: Card) -> &'static str {
    peg(card.suit.name(), card.value() as usize).expect("every card has a peg")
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
}

/// "A 3 5 – 8 9".
pub fn as_phone_number(ascending: &[Card]) -> String {
    ascending.chunks(3).map(|part| spaced(part.iter().map(|card| card.rank.label()))).join(" – ")
}

/// A phrase whose initials are the suits: "Clever Dogs Hug Cold Hens".
pub fn suit_phrase(ascending: &[Card]) -> String {
    const WORDS: [[&str; 4]; 5] = [
        ["Clever", "Hungry", "Silly", "Dizzy"],
        ["Cats", "Horses", "Sailors", "Dogs"],
        ["Chase", "Hug", "Steal", "Drop"],
        ["Cold", "Huge", "Shiny", "Dusty"],
        ["Cakes", "Hats", "Spoons", "Drums"],
    ];
    let word = |(card, words): (&Card, [&'static str; 4])| {
        words.into_iter().find(|word| word.starts_with(card.suit.letter()))
    };
    ascending.iter().zip(WORDS).filter_map(word).join(" ")
}

impl MemoryAids {
    /// The user's own word always wins.
    pub fn picture(&self, card: Card) -> &str {
        self.notes.get(&card).map_or(card_peg(card), String::as_str)
    }

    /// These cards, made into fewer things in the chosen way.
    pub fn way_to_hold(&self, cards: &[Card]) -> String {
        let cards = cards.iter().copied().sorted().collect_vec();
        match self.holding {
            Holding::Numbers => {
                format!("Hold \"{}\" and \"{}\".", as_phone_number(&cards), suit_phrase(&cards))
            }
            Holding::Pictures => {
                let pictures = cards.iter().map(|&card| self.picture(card)).join(" → ");
                format!("Chain one scene: {pictures}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{deck, hand};

    #[test]
    fn every_card_and_position_has_a_peg_of_its_own() {
        let pegs = deck().map(card_peg).chain((1..=52).map(number_peg));
        assert_eq!(pegs.filter(|peg| !peg.is_empty()).unique().count(), 104);
    }

    #[test]
    fn five_cards_are_held_in_the_chosen_way_and_in_the_users_words() {
        let cards = hand::<5>("9H AC 3D 5H 8C");
        let mut aids = MemoryAids::default();
        assert_eq!(
            aids.way_to_hold(&cards),
            r#"Hold "A 3 5 – 8 9" and "Clever Dogs Hug Cold Hats"."#
        );
        aids.holding = Holding::Pictures;
        aids.notes.insert(cards[0], "my uncle".into());
        assert_eq!(
            aids.way_to_hold(&cards),
            "Chain one scene: coat → dome → hill → cave → my uncle."
        );
    }
}
