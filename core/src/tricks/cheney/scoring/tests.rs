use super::*;
use crate::cards::hand;
use crate::scoring::terms::WRONG_ORDER;
use crate::scoring::{Slip, assert_outcomes};

#[test]
fn every_cheney_arrangement_passes_and_a_wrong_one_is_read_back() {
    let cards = hand("2H 5H 9C JC KD");
    let convention = Default::default();
    let judge = EncodeJudge { hand: cards, model: hand("2H JC 9C KD"), convention, visible: true };
    assert_outcomes(
        &judge,
        &[
            ("2H JC 9C KD", "right"),
            ("9C 2H KD 5H", "right"),
            ("5H 9C JC KD", "hid the wrong card"),
            ("KD 2H 9C JC", "wrong key"),
        ],
    );
    let why = "You hid the 5♥, but your partner would name the 3♥. Your other three cards say 1, and they need to say 3.".into();
    assert_eq!(judge.judge("2H 9C JC KD"), Ok(Verdict::Wrong(Slip { kind: WRONG_ORDER, why })));
}

#[test]
fn the_working_is_about_the_players_own_pair() {
    let cards = hand("3S 6S 9S 2H 5D");
    let convention = Convention::default();
    let model = engine::encodings(cards, convention).last().unwrap();
    let judge = EncodeJudge { hand: cards, model, convention, visible: true };
    assert!(judge.solution().working[0].contains("lay the 6♠ first"));
    assert!(
        judge.solution_for("3s 2h 6s 5d").working[0]
            .starts_with("The 9♠ is 6 steps forwards from the 3♠")
    );
}
