//! The ways in which a person adds a run and tests one, as data.

use itertools::Itertools;

use crate::cards::Card;

/// A total as tens and what is left over.
pub struct Tens {
    /// Each card's value less any ten: a jack leaves 1, and a ten nothing.
    pub bits: Vec<u32>,
    /// The tens and court cards.
    pub whole: u32,
    /// Bits that make ten together.
    pub pairs: Vec<[u32; 2]>,
    pub left_over: Vec<u32>,
}

impl Tens {
    pub fn of(cards: &[Card]) -> Self {
        let bits = cards.iter().map(|card| card.value() % 10).collect_vec();
        let mut pairs = Vec::new();
        let mut left_over: Vec<u32> = Vec::new();
        for &bit in bits.iter().filter(|&&bit| bit > 0) {
            match left_over.iter().position(|other| other + bit == 10) {
                Some(at) => pairs.push([left_over.remove(at), bit]),
                None => left_over.push(bit),
            }
        }
        let whole = cards.iter().filter(|card| card.value() >= 10).count() as u32;
        Self { bits, whole, pairs, left_over }
    }

    pub fn count(&self) -> u32 {
        self.whole + self.pairs.len() as u32
    }

    pub fn rest(&self) -> u32 {
        self.left_over.iter().sum()
    }
}

/// The gap at one end of some different values, against the gaps among the others.
pub struct Look {
    pub end: [u64; 2],
    pub others: Vec<u64>,
}

impl Look {
    pub fn gap(&self) -> u64 {
        self.end[1] - self.end[0]
    }

    pub fn other_gaps(&self) -> impl Iterator<Item = u64> {
        self.others.iter().tuple_combinations().map(|(low, high)| high - low)
    }

    /// Two of the others that lie the same gap apart.
    pub fn clash(&self) -> Option<[u64; 2]> {
        let mut pairs = self.others.iter().tuple_combinations().map(|(&low, &high)| [low, high]);
        pairs.find(|[low, high]| high - low == self.gap())
    }
}

/// Two looks at five different values, or one at four. They are sum-rich if no look clashes.
pub fn looks(values: &[u64]) -> Vec<Look> {
    let values = values.iter().copied().sorted().collect_vec();
    match values[..] {
        [a, b, c, d] => vec![Look { end: [a, b], others: vec![c, d] }],
        [a, b, c, d, e] => vec![
            Look { end: [a, b], others: vec![c, d, e] },
            Look { end: [d, e], others: vec![a, b, c] },
        ],
        _ => Vec::new(),
    }
}

/// The cards that a person tries in turn for a sum, each with its partner if it has one.
pub fn tries(cards: &[Card], sum: u32) -> Vec<(Card, Option<Card>)> {
    let below = cards.iter().copied().filter(|card| card.value() < sum).sorted().rev();
    let mut tried = Vec::new();
    for card in below {
        let partner = cards
            .iter()
            .copied()
            .find(|&other| other != card && other.value() + card.value() == sum);
        tried.push((card, partner));
        // Past the half, any partner would have been tried already.
        if partner.is_some() || 2 * card.value() <= sum {
            break;
        }
    }
    tried
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::cards::{Rank, Suit, deck};
    use crate::drill::Dice;
    use crate::drill::dealing::draw;
    use crate::tricks::sidon::engine::{is_run, is_sum_rich, pair_with_sum, sets, total};

    fn clubs(values: &[u64]) -> Vec<Card> {
        values
            .iter()
            .map(|&value| Card { rank: Rank::new(value).unwrap(), suit: Suit::Clubs })
            .collect()
    }

    fn percent(part: usize, whole: usize) -> f64 {
        (100.0 * part as f64 / whole as f64).round()
    }

    #[test]
    fn two_looks_are_exact_and_the_first_rejects_most() {
        for set in (1..=13).combinations(4).chain((1..=13).combinations(5)) {
            assert_eq!(
                looks(&set).iter().all(|look| look.clash().is_none()),
                is_sum_rich(&set),
                "{set:?}"
            );
        }
        let failing = (1..=13).combinations(5).filter(|set| !is_sum_rich(set)).collect_vec();
        let at_once = failing.iter().filter(|set| looks(set)[0].clash().is_some()).count();
        assert_eq!((failing.len(), at_once), (879, 638));
    }

    #[test]
    fn wide_sets_pass_most() {
        let share = |spans: std::ops::RangeInclusive<u64>| {
            let sets = (1..=13)
                .combinations(5)
                .filter(|set| spans.contains(&(set[4] - set[0])))
                .collect_vec();
            percent(sets.iter().filter(|set| is_sum_rich(set)).count(), sets.len())
        };
        assert_eq!([share(10..=12), share(7..=7), share(0..=6)], [44.0, 10.0, 0.0]);
    }

    #[test]
    fn starting_at_the_aces_takes_fewer_tests() {
        let dice = &mut Dice::seed_from_u64(1);
        let mut tests = [0, 0];
        let mut decks = 0;
        for _ in 0..3000 {
            let cards = draw(deck(), 52, dice);
            let mut windows = cards
                .windows(5)
                .filter(|five| five.iter().map(|card| card.rank).all_unique())
                .collect_vec();
            let Some(from_the_left) = windows.iter().position(|five| is_run(five)) else {
                continue;
            };
            windows.sort_by_key(|five| five.iter().map(|card| card.value()).min());
            tests[0] += 1 + windows.iter().position(|five| is_run(five)).unwrap();
            tests[1] += 1 + from_the_left;
            decks += 1;
        }
        let [by_aces, from_the_left] = tests.map(|count| count as f64 / f64::from(decks));
        assert!(
            (by_aces - 2.8).abs() < 0.2 && (from_the_left - 3.5).abs() < 0.2,
            "{by_aces} {from_the_left}"
        );
    }

    #[test]
    fn tens_and_tries_agree_with_the_engine_on_every_run() {
        let mut lengths = Vec::new();
        for cards in sets(5).iter().map(|set| clubs(set)) {
            let tens = Tens::of(&cards);
            assert_eq!(10 * tens.count() + tens.rest(), total(&cards));
            for sum in 0..30 {
                let tried = tries(&cards, sum);
                let found = tried.last().and_then(|&(card, partner)| Some([partner?, card]));
                assert_eq!(found, pair_with_sum(&cards, sum));
                lengths.extend(found.map(|_| tried.len()));
            }
        }
        let within =
            |most| percent(lengths.iter().filter(|&&tries| tries <= most).count(), lengths.len());
        assert_eq!([within(1), within(2)], [70.0, 95.0]);
    }
}
