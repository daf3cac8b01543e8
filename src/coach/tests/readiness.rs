//! The rule for Ready, through the real store.

use super::*;
use crate::coach::block::Purpose;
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

fn standing(more: &[Vec<Round>], day: i64) -> String {
    crate::wording::standing(&judged("poker-phone", &[forty(), more.concat()], day))
}

#[test]
fn ready_comes_at_40_points_and_stays_until_they_run_out() {
    assert_eq!(standing(&[], 1), "30 of 40 points");
    assert_eq!(standing(&[], 2), "Ready: 40 points");
    assert_eq!(standing(&[phone(3, 0, 1, None)], 3), "Ready: 25 points");
    assert_eq!(standing(&[phone(3, 0, 2, None)], 3), "Ready, a little shaky: 10 points");
    assert_eq!(standing(&[phone(3, 0, 3, None), phone(3, 5, 5, QUICK)], 3), "5 of 40 points");
    assert_eq!(standing(&[phone(3, 0, 15, QUICK), phone(4, 0, 15, QUICK)], 4), "Ready: 60 points");
}

#[test]
fn upkeep_is_enough_unless_ready_is_in_doubt() {
    let settings = Settings::with("goal.roles=poker-phone");
    let purpose = |rounds: &[Vec<Round>]| plan_for(rounds, &settings, 4).blocks[0].purpose;
    assert_eq!(purpose(&[forty()]), Purpose::Upkeep);
    let shaky = [forty(), phone(3, 0, 2, None)];
    assert_eq!(purpose(&shaky), Purpose::Test);
    let lucky = [phone(-1, 0, 5, None), forty()];
    assert_eq!(purpose(&lucky), Purpose::Test);
}

#[test]
fn only_a_round_over_twice_its_target_earns_nothing() {
    let target = Settings::default().targets(named("poker-phone").unwrap()).ms(Level::Four);
    assert_eq!(standing(&[phone(3, 0, 3, Some(2 * target))], 3), "Ready: 43 points");
    assert_eq!(standing(&[phone(3, 0, 3, Some(2 * target + 1))], 3), "Ready: 40 points");
}

#[test]
fn more_than_fourteen_days_without_a_test_end_ready() {
    assert_eq!(standing(&[], 16), "Ready: 40 points");
    assert_eq!(standing(&[], 17), "25 of 40 points, after a break");
    assert_eq!(standing(&[phone(17, 0, 14, QUICK)], 17), "39 of 40 points");
}

#[test]
fn a_discarded_miss_stays_in_the_test() {
    let discarded = Round { discarded: true, ..phone(3, 0, 1, None).remove(0) };
    assert_eq!(standing(&[vec![discarded]], 3), "Ready: 25 points");
}

#[test]
fn only_a_days_first_fifteen_honest_rounds_are_its_test() {
    let marked = |mark: fn(&mut Round), ms| {
        let mut rounds = phone(0, 0, 3, ms);
        rounds.iter_mut().for_each(mark);
        let readiness = judged("poker-phone", &[rounds, phone(0, 10, 100, QUICK)], 0);
        (readiness.tested, readiness.right, readiness.passed_days)
    };
    let excused: [fn(&mut Round); 6] = [
        |r| r.guided = true,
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
    assert_eq!(judged("poker-phone", &[paused], 0).tested, 0);
}

#[test]
fn two_summers_needs_five_real_rounds_with_different_runs() {
    let show = |day| played("sidon-show", 4, day, 100, 15, QUICK);
    let standing = |runs: [&str; 5]| {
        let with_cards = |(round, last): (Round, &str)| Round {
            question: serde_json::json!({ "cards": ["AC", "2H", "4S", "8D", last] }),
            ..round
        };
        let real = played("sidon-live", 4, 2, 0, 5, QUICK).into_iter().zip(runs).map(with_cards);
        crate::wording::standing(&judged(
            "sidon-show",
            &[show(0), show(1), real.collect(), show(2)],
            2,
        ))
    };
    assert_eq!(standing(["KC", "KH", "KS", "KD", "QC"]), "Ready: 45 points");
    assert_eq!(standing(["KC", "KH", "KS", "KD", "KC"]), "needs 1 with a real deck");
    assert_eq!(standing(["KC"; 5]), "needs 4 with a real deck");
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
