use super::*;
use crate::cards::hand;
use crate::scoring::assert_outcomes;
use crate::tricks::sidon::scanning;

fn run() -> Vec<Card> {
    hand::<5>("AC 3D 5H 8C 9H").into()
}

#[test]
fn recall_tells_suits_from_values() {
    let cases = [
        ("9h 8c 5h 3d ac", "right"),
        ("ac 3d 5s 8c 9h", "wrong suit"),
        ("ac 3d 6h 8c 9h", "forgot a card"),
        ("ac 3d 5h 8c", "typo"),
        ("ac ac 5h 8c 9h", "typo"),
    ];
    assert_outcomes(&Recall { run: run(), wanted: run() }, &cases);
}

#[test]
fn sums_name_swaps_and_halving() {
    let cases = [
        ("17 9", "right"),
        ("9 17", "sums swapped"),
        ("34 18", "forgot to halve"),
        ("21 5", "forgot to halve"),
        ("16 10", "arithmetic"),
        ("17", "typo"),
        ("4294967295 4294967295", "typo"),
    ];
    assert_outcomes(&Sums(Hands::split(&run(), hand("8C 9H"))), &cases);
}

#[test]
fn a_hint_never_gives_away_hidden_cards() {
    let reveal = |diff, visible| {
        let report = Report { diff, larger: Some(Larger::Three) };
        Reveal { cards: run(), report, visible, may_slip: !visible }
    };
    assert_outcomes(
        &reveal(8, true),
        &[("8c ac", "right"), ("8c 9h", "sums swapped"), ("as 8c", "typo"), ("x", "typo")],
    );
    assert_outcomes(
        &reveal(8, false),
        &[("as 8c", "wrong suit"), ("2c 7d", "forgot a card"), ("x", "false alarm")],
    );
    assert_outcomes(
        &reveal(7, false),
        &[("X", "right"), ("ac 8c", "missed a spectator's slip"), ("zz", "typo")],
    );
}

#[test]
fn any_real_run_passes() {
    let spot = scanning::Spot(hand::<8>("KS KC AC 3D 5H 8C 9H 4S").into());
    assert_outcomes(
        &spot,
        &[
            ("3", "right"),
            ("ac", "right"),
            ("1", "missed a repeat"),
            ("4", "missed a clash"),
            ("5", "typo"),
            ("0", "typo"),
        ],
    );
    let two_runs = scanning::Spot(hand::<6>("AC 2D 3H 5S 8C KH").into());
    assert_outcomes(&two_runs, &[("1", "right"), ("2d", "right")]);
}
