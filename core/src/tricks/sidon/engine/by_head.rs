//! The ways in which a person adds five cards, checks them and finds two of them, as data.

use itertools::Itertools;

use crate::cards::Card;

/// The cards from the highest down, each with the total so far.
pub(crate) fn running_totals(cards: &[Card]) -> Vec<(Card, u32)> {
    let mut so_far = 0;
    let with_total = |card: Card| {
        so_far += card.value();
        (card, so_far)
    };
    cards.iter().copied().sorted().rev().map(with_total).collect()
}

/// The gap at one end of some different values, to be compared with the gaps among the others.
pub struct GapCheck {
    pub end: [u64; 2],
    pub others: Vec<u64>,
}

impl GapCheck {
    pub(crate) fn gap(&self) -> u64 {
        self.end[1] - self.end[0]
    }

    pub(crate) fn is_at_the_low_end(&self) -> bool {
        self.others.iter().all(|&other| other > self.end[1])
    }

    /// Every two of the other values, with neighbours first.
    pub(crate) fn other_pairs(&self) -> Vec<[u64; 2]> {
        match self.others[..] {
            [a, b, c] => vec![[a, b], [b, c], [a, c]],
            [a, b] => vec![[a, b]],
            _ => Vec::new(),
        }
    }

    /// Two of the others that lie the same gap apart.
    pub(crate) fn equal_gap(&self) -> Option<[u64; 2]> {
        self.other_pairs().into_iter().find(|[low, high]| high - low == self.gap())
    }
}

/// Two checks of five different values, or one of four. They are good if none finds an equal gap.
pub(crate) fn gap_checks(values: &[u64]) -> Vec<GapCheck> {
    let values = values.iter().copied().sorted().collect_vec();
    match values[..] {
        [a, b, c, d] => vec![GapCheck { end: [a, b], others: vec![c, d] }],
        [a, b, c, d, e] => vec![
            GapCheck { end: [a, b], others: vec![c, d, e] },
            GapCheck { end: [d, e], others: vec![a, b, c] },
        ],
        _ => Vec::new(),
    }
}

/// The four values, from low to high, of the first two equal gaps that the checks find.
pub(crate) fn equal_gaps(values: &[u64]) -> Option<[u64; 4]> {
    gap_checks(values)
        .iter()
        .find_map(|check| check.end.into_iter().chain(check.equal_gap()?).sorted().collect_array())
}

/// A card that a person tries for a sum, with the card that makes up the rest, if any does.
#[derive(Clone, Copy)]
pub struct Try {
    pub card: Card,
    pub other: Option<Card>,
}

/// The cards that are tried in turn, from the highest below the sum.
pub(crate) fn tries(cards: &[Card], sum: u32) -> Vec<Try> {
    let below = cards.iter().copied().filter(|card| card.value() < sum).sorted().rev();
    let mut tried = Vec::new();
    for card in below {
        let makes_up_the_rest =
            |other: &Card| *other != card && other.value() + card.value() == sum;
        let other = cards.iter().copied().find(makes_up_the_rest);
        tried.push(Try { card, other });
        // Past the half, the other card would have been tried already.
        if other.is_some() || 2 * card.value() <= sum {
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
    fn the_gap_checks_are_exact_and_the_first_rejects_most() {
        for set in (1..=13).combinations(4).chain((1..=13).combinations(5)) {
            assert_eq!(equal_gaps(&set).is_none(), is_sum_rich(&set), "{set:?}");
        }
        let failing = (1..=13).combinations(5).filter(|set| !is_sum_rich(set)).collect_vec();
        let at_once = failing.iter().filter(|set| gap_checks(set)[0].equal_gap().is_some()).count();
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
    fn running_totals_and_tries_agree_with_the_engine_on_every_run() {
        let mut lengths = Vec::new();
        for cards in sets(5).iter().map(|set| clubs(set)) {
            assert_eq!(running_totals(&cards).last(), Some(&(cards[0], total(&cards))));
            for sum in 0..30 {
                let tried = tries(&cards, sum);
                let found = tried.last().and_then(|last| Some([last.other?, last.card]));
                assert_eq!(found, pair_with_sum(&cards, sum));
                lengths.extend(found.map(|_| tried.len()));
            }
        }
        let within =
            |most| percent(lengths.iter().filter(|&&tries| tries <= most).count(), lengths.len());
        assert_eq!([within(1), within(2)], [70.0, 95.0]);
    }
}
