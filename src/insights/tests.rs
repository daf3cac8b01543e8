//! Invented histories of 60 days, with something planted in them or nothing.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::base::figures::log_normal;
use crate::base::time::Stamp;
use crate::coach::{Dealer, Steering};
use crate::drill::{Dice, StepTime};

const DAY: i64 = 86_400;
const DRILLS: [&str; 3] = ["sidon-sums", "poker-decode", "stack-card"];

/// `plant` is given each round, with its day from 0.
pub fn history(seed: u64, plant: impl Fn(&mut Round, i64, &mut Dice)) -> Vec<Round> {
    let settings = Settings::default();
    let stack = settings.conventions.stack().cards();
    let dice = &mut Dice::seed_from_u64(seed);
    let mut dealers = DRILLS.map(|id| {
        Dealer::new(Drill::find(id).unwrap(), Level::Three, &settings, seed, Steering::None)
    });
    let variants = DRILLS.map(|id| settings.variant(Drill::find(id).unwrap()).key);
    let sample = Round { level: Level::Three, ..Round::sample(0, Some(0)) };
    let mut rounds = Vec::new();
    for day in 0..60 {
        let form = log_normal(0.08, dice);
        // The sample is at 18:00, and practice begins at any hour from 8 to 21.
        let start = (day - 60) * DAY + 3600 * dice.random_range(-10..=3);
        for (at, number) in (0..DRILLS.len()).cartesian_product(0..15) {
            let deal = dealers[at].deal(&[]);
            let mut round = Round {
                id: format!("{day} {at} {number}"),
                at: Stamp::from(
                    sample.at.moment.after_seconds(start + 200 * at as i64 + 10 * number),
                ),
                drill: DRILLS[at].into(),
                variant: variants[at].clone(),
                skills: deal.skills,
                question: deal.question,
                ms: (6000.0 * form * log_normal(0.25, dice)) as u32,
                ..sample.clone()
            };
            if round.drill == "stack-card" && dice.random_bool(0.05) {
                round.correct = false;
                round.answers = vec![stack[dice.random_range(0..52)].code()];
            }
            plant(&mut round, day, dice);
            rounds.push(round);
        }
    }
    rounds
}

fn scale(round: &mut Round, factor: f64) {
    round.ms = (f64::from(round.ms) * factor) as u32;
}

pub fn halving(round: &mut Round, day: i64, _: &mut Dice) {
    if round.drill == "sidon-sums" {
        scale(round, 0.5_f64.powf(day as f64 / 59.0));
    }
}

pub fn swapping(round: &mut Round, _: i64, dice: &mut Dice) {
    let other = match round.question["position"].as_u64() {
        Some(9) => "8C",
        Some(33) => "9S",
        _ => return,
    };
    if dice.random_bool(0.6) {
        round.correct = false;
        round.answers = vec![other.into()];
    }
}

/// Each of five seeds must give just one insight of this kind, about this drill.
#[track_caller]
fn found(
    kind: &str,
    drill: Option<&str>,
    plant: impl Fn(&mut Round, i64, &mut Dice),
) -> Vec<Finding> {
    let one = |seed| {
        let found = Insights::new(&history(seed, &plant), &Settings::default()).found;
        let of_the_kind =
            found.into_iter().filter(|insight| insight.finding.kind() == kind).collect_vec();
        assert_eq!(
            of_the_kind
                .iter()
                .map(|insight| insight.drill.map(|drill| drill.info.id))
                .collect_vec(),
            [drill],
            "seed {seed}"
        );
        of_the_kind[0].finding.clone()
    };
    (0..5).map(one).collect()
}

#[test]
fn times_that_halve_are_faster_and_times_that_grow_are_slower() {
    found("faster", Some("sidon-sums"), halving);
    found("slower", Some("poker-decode"), |round, day, _| {
        if round.drill == "poker-decode" {
            scale(round, 1.0 + day as f64 / 100.0);
        }
    });
}

#[test]
fn one_slow_pattern_is_named() {
    let is_slow = |skill: &String| skill.ends_with("BRBBB");
    let findings = found("slow-skill", Some("poker-decode"), |round, _, _| {
        if round.skills.iter().any(is_slow) {
            scale(round, 1.6);
        }
    });
    assert!(
        findings
            .iter()
            .all(|finding| matches!(finding, Finding::SlowSkill { skill, .. } if is_slow(skill)))
    );
}

#[test]
fn two_swapped_cards_make_one_confusion() {
    for finding in found("confusion", Some("stack-card"), swapping) {
        let Finding::Confusion { facts, .. } = finding else { panic!() };
        assert_eq!(facts.map(|fact| fact.number), [9, 33]);
    }
}

#[test]
fn fewer_misses_are_surer() {
    found("surer", Some("sidon-sums"), |round, day, dice| {
        if round.drill == "sidon-sums" {
            round.correct = dice.random_bool(0.7 + day as f64 / 220.0);
        }
    });
}

#[test]
fn a_long_phase_and_a_wrong_step_are_found() {
    found("slow-phase", Some("sidon-show"), |round, _, dice| {
        if round.drill == "sidon-sums" {
            let step = |(phase, ms): (&str, f64)| StepTime {
                phase: phase.into(),
                ms: (ms * log_normal(0.25, dice)) as u32,
                counted: true,
                typing_ms: 0,
                extra: Default::default(),
            };
            round.drill = "sidon-show".into();
            round.steps =
                [("spot", 9000.0), ("memorize", 25_000.0), ("reveal", 9000.0)].map(step).into();
        }
    });
    found("slow-phase", Some("poker-decode"), |round, _, dice| {
        if round.drill == "poker-decode" && dice.random_bool(0.04) {
            round.correct = false;
            round.wrong_step =
                Some(if dice.random_bool(0.8) { "up-or-down" } else { "side" }.into());
        }
    });
}

#[test]
fn slow_evenings_are_found() {
    let findings = found("time-of-day", None, |round, _, _| {
        if round.at.moment.hour() >= 18 {
            scale(round, 1.3);
        }
    });
    assert!(
        findings
            .iter()
            .all(|finding| matches!(finding, Finding::SlowerAt { hours: Hours::Evening, .. }))
    );
}

fn histories_with_a_claim(count: u64, plant: impl Fn(&mut Round, i64, &mut Dice)) -> u64 {
    let has_a_claim =
        |&seed: &u64| !Insights::new(&history(seed, &plant), &Settings::default()).found.is_empty();
    (0..count).filter(has_a_claim).count() as u64
}

#[test]
fn a_harder_level_and_guided_rounds_are_not_slower() {
    let claims = histories_with_a_claim(3, |round, day, _| {
        if day >= 30 {
            round.guided = round.drill == "sidon-sums";
            round.level = if round.guided { Level::Three } else { Level::Four };
            scale(round, 2.0);
        }
    });
    assert_eq!(claims, 0);
}

#[test]
fn where_there_is_nothing_at_most_one_history_in_ten_gets_a_claim() {
    assert!(histories_with_a_claim(20, |_, _, _| {}) <= 2);
}

#[test]
#[ignore = "slow"]
fn where_there_is_nothing_few_of_500_histories_get_a_claim() {
    let claims = histories_with_a_claim(500, |_, _, _| {});
    println!("{claims} of 500");
    assert!(claims <= 50);
}

#[test]
fn a_short_history_is_told_how_many_more_days_would_do() {
    let three_days = &history(1, halving)[..3 * 45];
    let insights = Insights::new(three_days, &Settings::default());
    assert_eq!((insights.found.len(), insights.days_wanted), (0, 5));
}
