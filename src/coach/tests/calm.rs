//! A standing, a piece of advice and a verdict hold until the evidence against them is clear.

use super::*;
use crate::tricks::Role;
use crate::wording;

const ROLE: &str = "cheney-decode";
/// Day 20 is 21 March.
const SHOW_ON_DAY_20: &str = "goal.date=2026-03-21";

/// Test rounds from `first_day` on. A dot is right, an x is a miss, and a space starts the next day.
fn tests(first_day: i64, play: &str) -> Vec<Round> {
    let of_a_day = |(marks, day): (&str, i64)| {
        let round = |(mark, at)| played(ROLE, 4, day, at, 1, (mark == '.').then_some(5000));
        marks.chars().zip(0..).flat_map(round).collect_vec()
    };
    play.split(' ').zip(first_day..).flat_map(of_a_day).collect()
}

fn plan(rounds: &[Vec<Round>], changes: &str, day: i64) -> Plan {
    plan_for(rounds, &Settings::with(&format!("goal.roles={ROLE} {changes}")), day)
}

fn told(play: &str) -> String {
    let words =
        wording::standing_words(Role::named(ROLE).unwrap(), &plan(&[tests(0, play)], "", 10));
    format!("{}. {}", words.word, words.count)
}

#[test]
fn nearly_there_comes_at_37_in_40_and_goes_at_32() {
    assert_eq!(told(""), "not begun. You have not tried it yet.");
    assert_eq!(told("x."), "practising. Right once in your last 2.");
    let four_misses = ".......x.. x......... x......... x.........";
    assert_eq!(told(four_misses), "practising. Right in 36 of your last 40 tests.");
    let three_misses = format!("{four_misses} ........");
    assert_eq!(told(&three_misses), "nearly there. Right in 37 of your last 40 tests.");
    let clean = ".......... .......... .........";
    assert_eq!(
        told(&format!("{clean} ....xxxxxxx")),
        "nearly there. Right in 33 of your last 40 tests."
    );
    assert_eq!(
        told(&format!("{clean} ...xxxxxxxx")),
        "practising. Right in 32 of your last 40 tests."
    );
}

#[test]
fn an_easier_version_is_advised_only_after_20_whole_tricks() {
    let advised = |play| {
        let forecast = plan(&[tests(0, play)], SHOW_ON_DAY_20, 3).forecasts.remove(0);
        (forecast.suggestion.and_then(Suggestion::easier).is_some(), forecast.on_track)
    };
    assert_eq!(advised("...... ..x..."), (false, None));
    assert_eq!(advised("x.x.x.x.x. x.x.x.x.x"), (false, None));
    assert_eq!(advised("x.x.x.x.x. x.x.x.x.x."), (true, Some(false)));
}

#[test]
fn the_verdict_is_advised_a_week_out() {
    let advised = |play, day| plan(&[tests(9, play)], SHOW_ON_DAY_20, day).forecasts[0].suggestion;
    let (good, doubtful) = (".......... .......... ..x.", "..x....... ..x....... ..x.");
    assert_eq!([advised(good, 12), advised(doubtful, 12)], [None, None]);
    assert_eq!(advised(good, 13), Some(Suggestion::Perform));
    assert!(matches!(advised(doubtful, 13), Some(Suggestion::EasierForTheShow(_))));
}

#[test]
fn in_the_last_two_days_only_a_collapse_takes_perform_it_away() {
    let earned = tests(15, "............... ............... ...............");
    let verdict = |last_days| {
        plan(&[earned.clone(), tests(18, last_days)], SHOW_ON_DAY_20, 20).forecasts[0].verdict
    };
    assert_eq!(verdict(".x..x..x..x..x. x..x..x..x..x.."), Some(ShowVerdict::Perform));
    assert!(matches!(verdict("............... .....xxxxxx"), Some(ShowVerdict::Easier(_))));
}

#[test]
fn a_collapse_brings_no_new_cards_on_the_day() {
    let earned =
        (15..18).flat_map(|day| played("sidon-show", 4, day, 0, 15, Some(30_000))).collect();
    let collapse = played("sidon-show", 4, 19, 0, 6, None);
    let settings = Settings::with(&format!("goal.roles=sidon-show {SHOW_ON_DAY_20}"));
    assert_eq!(
        plan_for(&[earned, collapse], &settings, 20).forecasts[0].verdict,
        Some(ShowVerdict::LeaveOut)
    );
}

fn words(play: &str, first_day: i64, day: i64) -> (String, String) {
    let plan = plan(&[tests(first_day, play)], SHOW_ON_DAY_20, day);
    let words = wording::standing_words(Role::named(ROLE).unwrap(), &plan);
    (words.word, words.to_do.unwrap())
}

/// Good form, which ends with an eighth miss on the fourth day.
const A_FALL: &str = "............... ............... x.x.x.x.x.x.x.. .x.....";

#[test]
fn the_first_of_the_last_days_takes_back_nothing_that_was_said_the_day_before() {
    for day in 18..=20 {
        let (word, advice) = words(A_FALL, 14, day);
        assert_eq!(word, "good enough");
        assert!(advice.ends_with("perform it."), "{advice}");
    }
}

#[test]
fn perform_it_is_withdrawn_only_with_its_reason() {
    let reason = |play: &str, first_day, day| words(play, first_day, day).1;
    assert!(reason(A_FALL, 12, 13).ends_with("perform it."));
    for day in [16, 18] {
        assert!(
            reason(A_FALL, 12, day).starts_with("It was going well, but then you missed 8 in 40.")
        );
    }
    let clean = "............... ...............";
    assert!(reason(clean, 0, 16).contains("your last test was over two weeks ago"));
    assert!(reason(&format!("{clean} ....xxxxxx"), 17, 20).contains("you missed 6 in 10."));
}

#[test]
fn many_right_in_a_row_are_praised_before_a_warning() {
    let poor = words("x......xxx.x... ........", 11, 13).1;
    assert!(poor.starts_with("You got your last 11 right. You missed a lot before"), "{poor}");
    let doubtful = words(".x.....x....... ...........", 11, 13).1;
    assert!(doubtful.starts_with("You got your last 18 right. It may yet be"), "{doubtful}");
}

#[test]
fn nearly_there_says_truly_what_ready_still_wants() {
    let thirty_seven = "............... ............... .......";
    let (word, to_do) = words(thirty_seven, 0, 3);
    assert_eq!(word, "nearly there");
    assert!(to_do.ends_with("you need at least 3 more right in the test."), "{to_do}");
    assert_eq!(words(&format!("{thirty_seven}..."), 0, 3).0, "Ready");
}

#[test]
fn real_cards_are_said_to_bring_ready_only_if_nothing_else_is_missing() {
    let is_promised = |days| {
        let tests = (0..days).map(|day| played("sidon-show", 4, day, 0, 15, Some(30_000)));
        let plan = plan_for(&tests.collect_vec(), &Settings::with("goal.roles=sidon-show"), days);
        let real = plan.blocks.iter().find(|it| matches!(it.reason, Reason::RealCards { .. }));
        wording::reason(real.unwrap()).contains("To be Ready")
    };
    assert_eq!([is_promised(2), is_promised(3)], [false, true]);
}
