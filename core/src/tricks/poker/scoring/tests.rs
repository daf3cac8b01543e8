use super::*;
use crate::cards::hand;
use crate::scoring::assert_outcomes;

#[test]
fn each_miss_is_named() {
    let convention = Convention::default();
    let heard = Heard { row: hand("2C 5C 9C 4H KS"), convention };
    let decode = |visible| DecodeJudge { heard, visible, may_be_mistaken: false };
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
        &ArrangeJudge { hand: hand("QH QS AD AC 10C"), convention, visible: true },
        &cases,
    );
}
