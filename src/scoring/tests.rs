use super::*;
use crate::cards::hand;
use crate::engine::blue::Scheme;
use crate::engine::poker::Convention;
use crate::engine::sidon::{Hands, Larger, Report};

fn assert_outcomes(judge: &dyn Judge, cases: &[(&str, &str)]) {
    for &(typed, expected) in cases {
        let outcome = match judge.judge(typed) {
            Ok(Verdict::Right) => "right",
            Ok(Verdict::Wrong(slip)) => slip.kind,
            Err(_) => "typo",
        };
        assert_eq!(outcome, expected, "{typed}");
    }
}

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
    assert_outcomes(&sidon::Recall { run: run(), wanted: run() }, &cases);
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
    assert_outcomes(&sidon::Sums(Hands::split(&run(), hand("8C 9H"))), &cases);
}

#[test]
fn a_hint_never_gives_away_hidden_cards() {
    let reveal = |diff, visible| {
        let report = Report { diff, larger: Some(Larger::Three) };
        sidon::Reveal { cards: run(), report, visible, may_slip: !visible }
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
    let spot = sidon_scan::Spot(hand::<8>("KS KC AC 3D 5H 8C 9H 4S").into());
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
    let two_runs = sidon_scan::Spot(hand::<6>("AC 2D 3H 5S 8C KH").into());
    assert_outcomes(&two_runs, &[("1", "right"), ("2d", "right")]);
}

#[test]
fn poker_slips() {
    let convention = Convention::default();
    let decode = |visible| poker::Decode {
        row: hand("2C 5C 9C 4H KS"),
        convention,
        visible,
        may_slip: false,
    };
    assert_outcomes(
        &decode(true),
        &[
            ("4", "right"),
            ("4h", "right"),
            ("2", "direction reversed"),
            ("3", "wrong pattern"),
            ("4d", "typo"),
            ("6", "typo"),
        ],
    );
    assert_outcomes(&decode(false), &[("4h", "right"), ("4", "typo"), ("4d", "wrong suit")]);

    let convention = Convention { order: "one-ahead".parse().unwrap(), ..convention };
    let cases = [
        ("AD 10C QH AC QS", "right"),
        ("QS AD 10C QH AC", "forgot the laying order"),
        ("QH 10C AD QS AC", "direction reversed"),
        ("QH 10C AD AC QS", "cards out of order"),
        ("AD QH 10C AC QS", "wrong pattern"),
    ];
    assert_outcomes(
        &poker::Arrange { hand: hand("QH QS AD AC 10C"), convention, visible: true },
        &cases,
    );
}

#[test]
fn blue_slips() {
    assert_outcomes(
        &blue::ToNumber(vec![7, 3, 111, 14, 12]),
        &[("30", "right"), ("29", "off by one"), ("91", "direction reversed")],
    );
    let twice = Scheme::Plain.decode(&[3, 7, 121, 12, 125]).unwrap();
    assert_outcomes(
        &blue::Decode(twice.clone()),
        &[("124", "right"), ("121", "forgot to replace"), ("3", "forgot to replace")],
    );
    assert_outcomes(
        &blue::Encode(twice),
        &[
            ("3 7 121 12 125", "right"),
            ("3 7 121 125 12", "off by one"),
            ("3 3 121 12 125", "typo"),
        ],
    );
}

#[test]
fn every_cheney_arrangement_passes_and_a_wrong_one_is_read_back() {
    let (cards, convention) = (hand("2H 5H 9C JC KD"), Default::default());
    let judge =
        cheney::Encode { hand: cards, model: hand("2H JC 9C KD"), convention, visible: true };
    assert_outcomes(
        &judge,
        &[
            ("2H JC 9C KD", "right"),
            ("9C 2H KD 5H", "right"),
            ("5H 9C JC KD", "hid the wrong card"),
            ("KD 2H 9C JC", "wrong key"),
        ],
    );
    let why = "Yours signals 3♥, but you kept 5♥.".into();
    assert_eq!(judge.judge("2H 9C JC KD"), Ok(Verdict::Wrong(Slip { kind: "wrong order", why })));
}
