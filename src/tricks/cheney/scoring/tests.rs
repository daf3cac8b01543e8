use super::*;
use crate::cards::hand;
use crate::scoring::terms::WRONG_ORDER;
use crate::scoring::{Slip, assert_outcomes};

#[test]
fn every_cheney_arrangement_passes_and_a_wrong_one_is_read_back() {
    let (cards, convention) = (hand("2H 5H 9C JC KD"), Default::default());
    let judge = Encode { hand: cards, model: hand("2H JC 9C KD"), convention, visible: true };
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
    assert_eq!(judge.judge("2H 9C JC KD"), Ok(Verdict::Wrong(Slip { kind: WRONG_ORDER, why })));
}
