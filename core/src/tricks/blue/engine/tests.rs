use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::drill::Dice;

fn scheme(range: u32) -> Scheme {
    match range {
        PLAIN_RANGE => Scheme::Plain,
        _ => Scheme::with_codebook(Codebook::shipped(range).unwrap()).unwrap(),
    }
}

fn assert_round_trip(scheme: &Scheme, whites: &[u32], blue: u32) {
    let passed = scheme.encode(whites, blue).unwrap().passed;
    assert!(passed.iter().all(|number| whites.contains(number)));
    assert_eq!(scheme.decode(&passed).unwrap().blue, blue, "{whites:?}");
}

#[test]
fn worked_cases() {
    let usual = [3, 7, 12, 14, 111];
    let cases: [(u32, [u32; 5], u32, &[u32]); 9] = [
        (125, usual, 30, &[7, 3, 111, 14, 12]),
        (125, usual, 121, &[3, 7, 14, 12, 111]),
        (125, [3, 7, 12, 121, 125], 124, &[3, 7, 121, 12, 125]),
        (190, usual, 50, &[7, 12, 111, 3, 14]),
        (190, usual, 100, &[111, 3, 12, 14]),
        (200, usual, 1, &[12, 14, 111, 7]),
        (200, usual, 50, &[7, 3, 111, 14, 12]),
        (208, usual, 100, &[7, 111, 14, 12, 3]),
        (208, usual, 208, &[14, 12, 3, 7]),
    ];
    for (range, whites, blue, passed) in cases {
        assert_eq!(scheme(range).encode(&whites, blue).unwrap().passed, passed);
        assert_eq!(scheme(range).decode(passed).unwrap().blue, blue);
    }
    assert_eq!(scheme(190).decode(&[14, 111, 12, 7]).unwrap().blue, 100);
}

#[test]
fn seeded_deals_round_trip() {
    let dice = &mut Dice::seed_from_u64(7);
    for range in [125, 190, 200, 208] {
        let scheme = scheme(range);
        let numbers = (1..=range).collect_vec();
        for _ in 0..1500 {
            let [blue, whites @ ..]: [u32; 6] = numbers.sample_array(dice).unwrap();
            assert_round_trip(&scheme, &whites, blue);
        }
    }
}

#[test]
fn every_deal_from_114_to_125_round_trips() {
    for whites in (114..=125).combinations(5) {
        for blue in (114..=125).filter(|blue| !whites.contains(blue)) {
            assert_round_trip(&Scheme::Plain, &whites, blue);
        }
    }
}

#[test]
fn overlaps_of_the_shipped_codebooks() {
    for (range, size, shared, reach) in [(190, 24, 5, 190), (200, 22, 3, 200), (208, 24, 3, 210)] {
        let book = Codebook::shipped(range).unwrap();
        let overlap = book.overlap();
        assert_eq!((book.members().len(), overlap.shared, overlap.reach), (size, shared, reach));
    }
    assert_eq!(Codebook::shipped(190).unwrap().overlap().shift, 2);
}

#[test]
fn bad_numbers_orders_and_codebooks_are_refused() {
    let malformed = |result: Result<Signal, Refusal>| matches!(result, Err(Refusal::Malformed(_)));
    assert!(malformed(Scheme::Plain.encode(&[1, 2, 3, 4, 126], 9)));
    assert!(malformed(Scheme::Plain.encode(&[1, 2, 3, 4, 5], 5)));
    assert!(malformed(Scheme::Plain.decode(&[1, 2, 3, 4])));
    for (range, passed) in [(200, &[4, 3, 2, 1][..]), (208, &[5, 4, 3, 2, 1])] {
        assert!(matches!(scheme(range).decode(passed), Err(Refusal::Impossible(_))));
    }
    let evenly_spaced = Codebook::new(190, &(0..24).collect_vec()).unwrap();
    assert!(Scheme::with_codebook(evenly_spaced).is_err());
    for (range, members) in
        [(245, vec![1]), (190, vec![190]), (190, vec![1, 1]), (190, (0..25).collect())]
    {
        assert!(Codebook::new(range, &members).is_err());
    }
}

/// The smallest union of five distinct shifts. One may be taken as 0.
fn least_cover(book: &Codebook) -> u32 {
    let bits = |shift: u32| {
        let mut words = [0_u128; 2];
        for at in book.members().iter().map(|member| (member + shift) % book.range()) {
            words[at as usize / 128] |= 1 << (at % 128);
        }
        words
    };
    let first = bits(0);
    let shifts = (1..book.range()).map(bits).collect_vec();
    let size = |[a, b, c, d]: [&[u128; 2]; 4]| {
        (0..2).map(|w| (first[w] | a[w] | b[w] | c[w] | d[w]).count_ones()).sum()
    };
    shifts.iter().array_combinations().map(size).min().unwrap()
}

#[test]
#[ignore = "slow: run in release mode"]
fn least_covers_by_exhaustion() {
    let covers = [190, 200, 208].map(|range| least_cover(&Codebook::shipped(range).unwrap()));
    assert_eq!(covers, [78, 80, 90]);
}
