use itertools::Itertools;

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
    assert_outcomes(&RecallJudge { run: run(), wanted: run(), visible: false }, &cases);
    assert_outcomes(
        &RecallJudge { run: run(), wanted: run(), visible: true },
        &[("ac 3d 5s 8c 9h", "typo")],
    );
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
    assert_outcomes(&SumsJudge(Hands::split(&run(), hand("8C 9H"))), &cases);
}

#[test]
fn a_hint_never_gives_away_hidden_cards() {
    let reveal = |diff, visible| {
        let report = Report { diff, larger: Some(Larger::Three) };
        RevealJudge {
            cards: run(),
            report,
            two_on: None,
            is_face_up: visible,
            may_be_wrong: !visible,
        }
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
fn values_alone_will_do_only_while_the_cards_are_face_up() {
    let pair = |is_face_up| PairJudge { cards: run(), pair: hand("AC 9H"), is_face_up };
    let cases = [
        ("9 a", "right"),
        ("1 9", "right"),
        ("3 8", "wrong pair"),
        ("9 9", "typo"),
        ("2 8", "typo"),
    ];
    assert_outcomes(&pair(true), &cases);
    assert_outcomes(&pair(false), &[("9 a", "typo"), ("2 8", "typo"), ("9h ac", "right")]);
}

#[test]
fn a_step_says_so_when_only_a_suit_is_wrong() {
    let judge = PairJudge { cards: run(), pair: hand("3D 5H"), is_face_up: false };
    let reply = crate::drill::Reply::judged(judge);
    assert!(reply.wrong_suit_in("3d 5c").is_some_and(|why| why.contains("5♣")));
    assert_eq!([reply.wrong_suit_in("3d 8c"), reply.wrong_suit_in("3d 5h")], [None, None]);
}

#[test]
fn any_real_run_passes() {
    let spot = scanning::SpotJudge::of(&hand::<8>("KS KC AC 3D 5H 8C 9H 4S"));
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
    let two_runs = scanning::SpotJudge::of(&hand::<6>("AC 2D 3H 5S 8C KH"));
    assert_outcomes(&two_runs, &[("1", "right"), ("2d", "right")]);
}

#[test]
fn mistakes_are_explained_by_the_lessons_methods_and_on_the_players_own_cards() {
    assert_outcomes(
        &scanning::CheckJudge(hand::<4>("2C 2D 5H 9S").into()),
        &[("y", "missed a repeat")],
    );
    assert_eq!(
        scanning::CheckJudge(run()).solution().working,
        [
            "The lowest two are 2 apart, but no two of 5, 8 and 9 are.",
            "The highest two are 1 apart, but no two of 1, 3 and 5 are."
        ]
    );
    let own = scanning::OwnRunJudge { four_will_do: true, example: run(), stack: Vec::new() };
    let Ok(Verdict::Wrong(slip)) = own.judge("ac 2d 4h 5s 9c") else { panic!() };
    assert!(slip.why.contains("1 and 2 are 1 apart, and so are 4 and 5"), "{}", slip.why);
    assert!(own.solution_for("ac 2d 4h 5s 9c").working.is_empty());
    let pair = PairJudge { cards: run(), pair: hand("3D 8C"), is_face_up: true };
    let working = pair.solution().working.concat();
    assert!(
        working.contains("11 − 9 leaves 2, but no") && working.contains("11 − 8 leaves 3, and")
    );
}

#[test]
fn a_stacks_run_may_pass_from_the_bottom_card_to_the_top() {
    let stack = crate::cards::Stack::named("aronson").unwrap().cards();
    assert_eq!(
        engine::best_runs(&stack).1.iter().map(|start| start + 1).collect_vec(),
        [1, 3, 4, 9, 14, 37, 44, 45, 49, 50, 51, 52]
    );
    let wrapping = codes(&engine::around(&stack, 50, 5));
    assert_outcomes(
        &scanning::SpotJudge { cards: stack.clone(), size: 5, is_cycle: true },
        &[("51", "right")],
    );
    let own = scanning::OwnRunJudge { four_will_do: true, example: run(), stack };
    assert_outcomes(&own, &[(&wrapping, "right"), ("ac 3d 5h 8c 9h", "not a run of the stack")]);
}
