//! The rule for Ready, through the real store.

use super::*;
use crate::drill::Round;
use crate::stats::Readiness;
use crate::tricks::Role;

const QUICK: Option<u32> = Some(2000);

fn judged(role: &str, rounds: &[Vec<Round>], day: i64) -> Readiness {
    learner(rounds, &Settings::default(), day).readiness(Role::named(role).unwrap()).clone()
}

fn phone(day: i64, first: i64, count: i64, ms: Option<u32>) -> Vec<Round> {
    played("poker-phone", 4, day, first, count, ms)
}

fn forty() -> Vec<Round> {
    [phone(0, 0, 15, QUICK), phone(1, 0, 15, QUICK), phone(2, 0, 10, QUICK)].concat()
}

#[test]
fn ready_needs_39_of_40_on_pace_within_fourteen_days_and_says_when_it_is_lost() {
    let verdict = |more: Vec<Round>, day| judged("poker-phone", &[forty(), more], day).verdict();
    assert_eq!(verdict(vec![], 13), "Ready: 40 of 40 right");
    assert_eq!(verdict(vec![], 14), "Ready lost: only 25 of 40 in 14 days");
    assert_eq!(verdict(phone(3, 0, 1, None), 3), "Ready: 39 of 40 right");
    assert_eq!(verdict(phone(3, 0, 2, None), 3), "Ready lost: 2 misses in 40; 1 allowed");
    let slow = [phone(3, 0, 15, Some(13_800)), phone(4, 0, 15, Some(13_800))].concat();
    assert_eq!(verdict(slow, 4), "Ready lost: 1.2 s too slow");
    assert_eq!(verdict(vec![], 1), "30 of 30 right; 10 to go");
}

#[test]
fn only_a_days_first_fifteen_honest_rounds_are_its_test() {
    let marked = |mark: fn(&mut Round), ms| {
        let mut rounds = phone(0, 0, 3, ms);
        rounds.iter_mut().for_each(mark);
        let readiness = judged("poker-phone", &[rounds, phone(0, 10, 100, QUICK)], 0);
        (readiness.tested(), readiness.right(), readiness.passed_days)
    };
    let excused: [fn(&mut Round); 5] = [
        |r| r.retry = true,
        |r| r.focus = true,
        |r| r.seeded = true,
        |r| r.self_graded = true,
        |r| r.level = Level::Three,
    ];
    for mark in excused {
        assert_eq!(marked(mark, None), (15, 15, 1));
    }
    assert_eq!(marked(|round| round.paused = true, None), (15, 12, 0));
    let paused =
        phone(0, 0, 3, QUICK).into_iter().map(|round| Round { paused: true, ..round }).collect();
    assert_eq!(judged("poker-phone", &[paused], 0).tested(), 0);
}

#[test]
fn two_summers_makes_one_test_of_both_rehearsals_and_needs_five_real_rounds() {
    let show = |day, count| played("sidon-show", 4, day, 100, count, QUICK);
    let verdict = |real| {
        let rounds =
            [show(0, 15), show(1, 15), played("sidon-live", 4, 2, 0, real, QUICK), show(2, 15)];
        let readiness = judged("sidon-show", &rounds, 2);
        (readiness.verdict(), readiness.done_today)
    };
    assert_eq!(verdict(4), ("needs 1 with a real deck".into(), 15));
    assert_eq!(verdict(5), ("Ready: 40 of 40 right".into(), 15));
}

#[test]
fn the_published_odds_are_the_chance_of_one_miss_at_most_in_forty() {
    let all = Readiness::WINDOW as i32;
    let needed = Readiness::RIGHT_NEEDED as i32;
    let percent = |p: f64| 100.0 * (p.powi(all) + f64::from(all) * p.powi(needed) * (1.0 - p));
    assert_eq!(
        [0.85, 0.9, 0.95, 0.97, 0.99].map(|p| percent(p).round()),
        [1.0, 8.0, 40.0, 66.0, 94.0]
    );
}

#[test]
fn a_round_dated_ahead_counts_for_nothing_until_its_time() {
    let days = (0..10).flat_map(|day| played("poker-decode", 3, day, 0, 2, None)).collect_vec();
    let rounds = [
        days,
        played("sidon-sums", 1, 365, 0, 1, None),
        played("poker-decode", 1, 365, 0, 1, QUICK),
    ];
    let settings = Settings::default();
    let learner = learner(&rounds, &Settings::default(), 9);
    let history = learner.history_of(named("poker-decode").unwrap());
    assert_eq!((learner.streak, history.rounds.len()), (10, 20));
    assert_eq!(
        learner.goal(&settings).iter().map(|role| role.id).join(" "),
        "poker-arrange poker-phone"
    );
}
