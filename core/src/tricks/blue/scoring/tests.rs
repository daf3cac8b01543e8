use super::*;
use crate::scoring::assert_outcomes;
use crate::tricks::blue::engine::Scheme;

#[test]
fn each_mistake_is_named() {
    assert_outcomes(
        &ToNumberJudge(vec![7, 3, 111, 14, 12]),
        &[("30", "right"), ("29", "off by one"), ("91", "direction reversed")],
    );
    let twice = Scheme::Plain.decode(&[3, 7, 121, 12, 125]).unwrap();
    assert_outcomes(
        &DecodeJudge(twice.clone()),
        &[("124", "right"), ("121", "forgot to replace"), ("3", "forgot to replace")],
    );
    assert_outcomes(
        &EncodeJudge(twice),
        &[
            ("3 7 121 12 125", "right"),
            ("3 7 121 125 12", "off by one"),
            ("3 3 121 12 125", "typo"),
        ],
    );
}
