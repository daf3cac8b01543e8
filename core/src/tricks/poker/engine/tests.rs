use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::cards::{SuitOrder, hand};
use crate::drill::Dice;

fn convention(order: &str, split: &str) -> Convention {
    Convention {
        order: order.parse().unwrap(),
        split: split.parse().unwrap(),
        ..Default::default()
    }
}

fn position(row: &str) -> Option<usize> {
    decode(hand(row), Convention::default()).ok().map(|reading| reading.position + 1)
}

#[test]
fn worked_rows() {
    for (order, split, row) in [
        ("symmetric", "colour", "QS AD 10C QH AC"),
        ("one-ahead", "colour", "AD 10C QH AC QS"),
        ("symmetric", "parity", "QS AD QH AC 10C"),
        ("symmetric", "prime", "AC 10C QH QS AD"),
    ] {
        assert_eq!(arrange(hand("QH QS AD AC 10C"), convention(order, split)), hand(row));
    }
    assert_eq!(position("QS AD QD QH AC"), Some(3));
    assert_eq!(position("2C 5C 9C 4H KS"), Some(4));
    assert_eq!(position("KS 5C 9C 4H 2C"), Some(2));
    assert_eq!(position("KS 5C 2C 4H 9C"), None);
    let no_gap = decode(hand("2C 3C 4H 4C 5C"), Convention::default());
    assert!(matches!(no_gap, Err(Impossible::NoCardFits(_))));
}

#[test]
fn fourteen_patterns_are_easy_eight_hard_and_ten_impossible() {
    for order in Order::all() {
        let counts = Pattern::all().map(|pattern| pattern.readings(order).count()).counts();
        assert_eq!((counts[&1], counts[&2], counts[&0]), (14, 8, 10));
    }
}

#[test]
fn the_comparisons_are_the_published_ones() {
    let line = |pattern: Pattern| {
        let Comparison { positions: [a, b], if_lower, if_higher } =
            pattern.comparison(Order::SYMMETRIC)?;
        let numbers = [a, b, if_lower.position, if_higher.position].map(|at| at + 1);
        Some(format!("{} {}", pattern.spelled(Split::Colour), numbers.iter().join("")))
    };
    assert_eq!(
        Pattern::all().filter_map(line).join(", "),
        "BBBRB 1542, BBRBR 2415, BRBBB 1524, BRBRR 2415, \
         RBRBB 2451, RBRRR 1542, RRBRB 2451, RRRBR 1524"
    );
}

/// The definition: positions where some card of the other colour restores a laid row.
fn brute_force(row: Row, convention: Convention) -> Vec<usize> {
    let restores = |at: usize, card: Card| {
        let mut before = row;
        before[at] = card;
        convention.is_red(card) != convention.is_red(row[at])
            && !row.contains(&card)
            && arrange(before, convention) == before
    };
    (0..5).filter(|&at| deck().any(|card| restores(at, card))).collect()
}

#[test]
fn decoding_matches_the_definition_under_every_order_and_split() {
    let dice = &mut Dice::seed_from_u64(3);
    let cards = deck().collect_vec();
    let mut possible = 0;
    for (order, split) in
        Order::all().cartesian_product([Split::Colour, Split::Parity, Split::Prime])
    {
        let mut suits = SuitOrder::default();
        suits.0.shuffle(dice);
        let convention = Convention { order, split, suits };
        for _ in 0..6 {
            let [a, b, c, d, e, new] = cards.sample_array(dice).unwrap();
            let mut switched = arrange([a, b, c, d, e], convention);
            *rand::seq::IndexedMutRandom::choose_mut(&mut switched[..], dice).unwrap() = new;
            for row in [[a, b, c, d, e], switched] {
                let found = decode(row, convention).map(|reading| reading.position);
                assert_eq!(Vec::from_iter(found), brute_force(row, convention), "{row:?}");
                possible += usize::from(found.is_ok());
            }
        }
    }
    assert!(possible > 1000, "{possible}");
}

#[test]
#[ignore = "slow: run in release mode"]
fn every_switch_of_every_hand_is_found() {
    let convention = Convention::default();
    let mut switches = 0_u64;
    for hand in deck().array_combinations::<5>() {
        let laid = arrange(hand, convention);
        for (at, new) in (0..5).cartesian_product(deck()) {
            if new.suit.is_red() != laid[at].suit.is_red() && !hand.contains(&new) {
                let mut row = laid;
                row[at] = new;
                assert_eq!(decode(row, convention).map(|reading| reading.position), Ok(at));
                switches += 1;
            }
        }
    }
    assert_eq!(switches, 311_365_600);
}

#[test]
#[ignore = "slow: run in release mode"]
fn the_rows_that_can_occur() {
    let orders = Order::all().collect_vec();
    let possible = |hand: Row| {
        orders.iter().filter(|order| decode(order.lay(hand), Convention::default()).is_ok()).count()
    };
    assert_eq!(deck().array_combinations::<5>().map(possible).sum::<usize>(), 35_926_800);
}
