use rand::SeedableRng;

use super::*;
use crate::cards::{Rank, Stack, Suit, hand};
use crate::drill::Dice;

fn clubs(values: &[u64]) -> Vec<Card> {
    values.iter().map(|&v| Card { rank: Rank::new(v).unwrap(), suit: Suit::Clubs }).collect()
}

#[test]
fn set_counts_match_brute_force() {
    for (size, count) in [(4, 590), (5, 408), (6, 4), (7, 0)] {
        let brute = (1..=13).combinations(size).filter(|set| is_sum_rich(set)).collect_vec();
        assert_eq!((brute.len(), &brute[..]), (count, sets(size)));
    }
    assert_eq!(sets(5).iter().filter(|set| can_tie(set)).count(), 162);
    assert_eq!(sets(5).iter().filter(|set| is_back_turned(set)).count(), 20);
    assert!(is_back_turned(&[1, 2, 4, 7, 12]));
}

#[test]
fn the_strict_rule_would_leave_only_22() {
    let strict = |set: &&Vec<u64>| {
        set.iter().combinations_with_replacement(2).map(|pair| pair[0] + pair[1]).all_unique()
    };
    assert_eq!(sets(5).iter().filter(strict).count(), 22);
}

#[test]
fn the_fast_test_and_the_clashes_agree_with_the_definition() {
    for values in (1..=13).combinations_with_replacement(5) {
        let expected = is_sum_rich(&values);
        assert_eq!(is_run(&clubs(&values)), expected, "{values:?}");
        assert_eq!(clashes(&values).is_empty(), expected, "{values:?}");
    }
    assert!(is_sum_rich(&[1, 2, 4, 7]));
    assert!(is_sum_rich(&[u64::MAX, u64::MAX - 1, 1]));
    assert_eq!(clashes(&[1, 2, 4, 7, 10, 14]), [[[1, 10], [4, 7]]]);
}

#[test]
fn extensions_match_brute_force() {
    assert_eq!(extensions(&[1, 2, 5, 7], 13), [9, 12, 13]);
    for set in sets(4) {
        let brute = (1..=30).filter(|&new| is_sum_rich(&[&set[..], &[new]].concat())).collect_vec();
        assert_eq!(extensions(set, 30), brute);
        assert!((set[2] + set[3] - set[0] + 1..=30).all(|safe| brute.contains(&safe)));
    }
}

#[test]
fn every_split_of_every_run_is_recovered() {
    for set in sets(4).iter().chain(sets(5)) {
        let cards = clubs(set);
        for hands in Hands::all(&cards) {
            assert!(set.len() == 5 || hands.report().diff > 0, "four cards never tie");
            assert_eq!(reveal(&cards, hands.report()), Ok(hands));
        }
    }
}

#[test]
fn worked_reports() {
    let cards = hand::<5>("AC 3D 5H 8C 9H");
    let pair = |diff, larger| reveal(&cards, Report { diff, larger }).map(|hands| hands.pair);
    assert_eq!(pair(8, Some(Larger::Two)), Ok(hand("8C 9H")));
    assert_eq!(pair(8, Some(Larger::Three)), Ok(hand("AC 8C")));
    assert_eq!(pair(0, None), Ok(hand("5H 8C")));
    assert_eq!(pair(7, Some(Larger::Two)), Err(Impossible::Parity));
    assert_eq!(pair(28, None), Err(Impossible::TooLarge));
    assert_eq!(pair(18, None), Ok(hand("AC 3D")));
    assert!(matches!(pair(8, None), Err(Impossible::Ambiguous(_))));
}

#[test]
fn runs_in_the_shipped_stacks() {
    let starts = |name, size| {
        let cards = Stack::named(name).unwrap().cards();
        runs(&cards, size).iter().map(|start| start + 1).collect_vec()
    };
    assert_eq!(starts("mnemonica", 5), [16, 17, 18, 25, 26, 27, 35, 41, 43, 48]);
    assert_eq!(starts("aronson", 5), [1, 3, 4, 9, 14, 37, 44, 45]);
    assert_eq!((starts("si-stebbins", 5).len(), starts("si-stebbins", 4).len()), (0, 22));
}

fn assert_deck_odds(decks: u64, slack: f64) {
    let odds = simulate(decks, &mut Dice::seed_from_u64(1));
    let [ten, fifteen, twenty] = odds.early;
    for (count, expected, rounding) in [
        (odds.with_run, 0.9986, 0.00005),
        (odds.with_ace, 0.955, 0.0005),
        (odds.with_ace_or_two, 0.992, 0.0005),
        (ten, 0.575, 0.0005),
        (fifteen, 0.785, 0.0005),
        (twenty, 0.891, 0.0005),
    ] {
        let error = slack * (expected * (1.0_f64 - expected) / decks as f64).sqrt();
        assert!((odds.share(count) - expected).abs() < error + rounding, "{expected}: {odds:?}");
    }
    assert!((odds.share(odds.runs) - 7.716).abs() < 0.0005 + slack * 4.0 / (decks as f64).sqrt());
}

#[test]
fn odds_of_a_run() {
    assert_eq!(window_odds(), (417_792, 2_598_960));
    assert_deck_odds(20_000, 4.0);
}

#[test]
#[ignore = "slow: run in release mode"]
fn odds_over_twenty_million_decks() {
    assert_deck_odds(20_000_000, 4.0);
}
