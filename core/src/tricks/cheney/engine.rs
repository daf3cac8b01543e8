//! Fitch Cheney's five-card trick: four cards name the fifth.

use std::fmt;
use std::fmt::Display;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::cards::{Card, SuitOrder};
use crate::tricks::order;

/// Three cards have six orders, so a row can say this many steps and no more.
pub(crate) const MOST_STEPS: u32 = 6;

/// The four cards of a row, from the left.
pub type Shown = [Card; 4];

/// What two partners have agreed about ranking cards and laying the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Convention {
    pub suits: SuitOrder,
    /// Cards compare by suit, then value; otherwise by value, then suit.
    pub suit_first: bool,
    pub ace_high: bool,
    pub key: KeyPlace,
}

/// Where the key lies among the four. The screens call it the suit card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyPlace {
    #[default]
    First,
    Second,
    Third,
    Fourth,
}

impl KeyPlace {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];
    pub(crate) const NAMES: [&str; 4] = ["first", "second", "third", "fourth"];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

impl Convention {
    pub(crate) fn height(self, card: Card) -> (u32, u32) {
        let value = if self.ace_high && card.value() == 1 { 14 } else { card.value() };
        let suit = self.suits.place(card.suit);
        if self.suit_first { (suit, value) } else { (value, suit) }
    }
}

impl Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first = if self.suit_first { "suit" } else { "value" };
        let ace = if self.ace_high { "high" } else { "low" };
        write!(f, "by {first} · ace {ace} · {} · suit card {}", self.suits, self.key.name())
    }
}

/// What four cards say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal {
    pub key: Card,
    pub others: [Card; 3],
    pub steps: u32,
    pub hidden: Card,
}

pub fn read(shown: Shown, convention: Convention) -> Signal {
    let at = convention.key.index();
    let key = shown[at];
    let others = [0, 1, 2].map(|other| shown[other + usize::from(other >= at)]);
    let steps = order::number(&others.map(|card| convention.height(card))) as u32;
    Signal { key, others, steps, hidden: Card { rank: key.rank.after(steps), suit: key.suit } }
}

/// The hidden card, unless the four point at one of themselves.
pub fn decode(shown: Shown, convention: Convention) -> Option<Card> {
    Some(read(shown, convention).hidden).filter(|hidden| !shown.contains(hidden))
}

/// Every right arrangement of a hand.
pub fn encodings(hand: [Card; 5], convention: Convention) -> impl Iterator<Item = Shown> {
    hand.into_iter().cartesian_product(hand).filter_map(move |(key, hidden)| {
        let steps = key.rank.steps_to(hidden.rank) as usize;
        if key.suit != hidden.suit {
            return None;
        }
        let others = hand.into_iter().filter(|&card| card != key && card != hidden);
        let others = others.map(|card| (convention.height(card), card)).collect_vec();
        let mut shown = order::arrange(&others, steps)?.into_iter().map(|(_, c)| c).collect_vec();
        shown.insert(convention.key.index().min(shown.len()), key);
        shown.try_into().ok()
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::{IndexedRandom, SliceRandom};

    use super::*;
    use crate::cards::{deck, hand};
    use crate::drill::Dice;

    #[test]
    fn worked_cases() {
        for (shown, hidden) in [("10H 9C 2S KD", "KH"), ("QS KD 4C 4H", "4S")] {
            assert_eq!(decode(hand(shown), Convention::default()), Some(hand::<1>(hidden)[0]));
        }
        assert_eq!(decode(hand("2H 3H 4C 5C"), Convention::default()), None);
    }

    #[test]
    fn each_convention_changes_the_reading() {
        let steps = |convention| read(hand("5D AS 9C 9H"), convention).steps;
        let usual = Convention::default();
        assert_eq!(steps(usual), 1);
        assert_eq!(steps(Convention { ace_high: true, ..usual }), 5);
        assert_eq!(steps(Convention { suit_first: true, ..usual }), 5);
        assert_eq!(steps(Convention { suits: "HCSD".parse().unwrap(), ..usual }), 2);
        assert_eq!(steps(Convention { key: KeyPlace::Fourth, ..usual }), 3);
    }

    #[test]
    fn encodings_are_exactly_the_arrangements_that_decode() {
        let dice = &mut Dice::seed_from_u64(5);
        let cards = deck().collect_vec();
        for (key, suit_first, ace_high, _) in
            itertools::iproduct!(KeyPlace::ALL, [false, true], [false, true], 0..20)
        {
            let mut convention = Convention { key, suit_first, ace_high, ..Default::default() };
            convention.suits.0.shuffle(dice);
            let hand: [Card; 5] = cards.sample_array(dice).unwrap();
            let brute = (hand.into_iter().permutations(4))
                .map(|shown| Shown::try_from(shown).unwrap())
                .filter(|&shown| decode(shown, convention).is_some_and(|c| hand.contains(&c)));
            let found = encodings(hand, convention).sorted().collect_vec();
            assert!(!found.is_empty());
            assert_eq!(found, brute.sorted().collect_vec());
        }
    }

    #[test]
    #[ignore = "slow: run in release mode"]
    fn every_hand_round_trips() {
        let convention = Convention::default();
        let round_trips = |hand: &[Card; 5]| {
            let shown = encodings(*hand, convention).next().unwrap();
            decode(shown, convention) == hand.iter().copied().find(|card| !shown.contains(card))
        };
        assert_eq!(deck().array_combinations().filter(round_trips).count(), 2_598_960);
    }
}
