//! Invented histories, with something planted in them or nothing.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::base::time::Stamp;
use crate::coach::{Dealer, Steering};
use crate::drill::{Dice, StepTime};
use crate::invented::{InventedLearner, Occasion, log_normal};

const DAY: i64 = 86_400;
const OCCASION: Occasion =
    Occasion { is_the_whole_trick: true, level: 3, practised: 0, is_a_bad_day: true };
const DRILLS: [&str; 3] = ["sidon-sums", "poker-decode", "stack-card"];

fn today() -> Day {
    Round::sample(0, None).at.moment.day()
}

fn insights(rounds: &[Round]) -> Insights {
    Insights::new(rounds, &Settings::default(), today())
}

/// So many days up to yesterday. `plant` is given each round, with its day from 0.
pub fn history(days: i64, seed: u64, plant: impl Fn(&mut Round, i64, &mut Dice)) -> Vec<Round> {
    let settings = Settings::default();
    let stack = settings.conventions.stack().cards();
    let dice = &mut Dice::seed_from_u64(seed);
    let mut dealers = DRILLS.map(|id| {
        Dealer::new(Drill::find(id).unwrap(), Level::Three, &settings, seed, Steering::None)
    });
    let variants = DRILLS.map(|id| settings.variant(Drill::find(id).unwrap()).key);
    let sample = Round { level: Level::Three, ..Round::sample(0, Some(0)) };
    let mut rounds = Vec::new();
    for day in 0..days {
        let form = log_normal(0.08, dice);
        // The sample is at 18:00, and practice begins at any hour from 8 to 21.
        let start = (day - days) * DAY + 3600 * dice.random_range(-10..=3);
        for (at, number) in (0..DRILLS.len()).cartesian_product(0..15) {
            let deal = dealers[at].deal(&[]);
            let accuracy = if DRILLS[at] == "stack-card" { 0.95 } else { 1.0 };
            let attempt = InventedLearner::steady(accuracy, form).attempt(OCCASION, dice);
            let mut round = Round {
                id: format!("{day} {at} {number}"),
                at: Stamp::from(
                    sample.at.moment.after_seconds(start + 200 * at as i64 + 10 * number),
                ),
                drill: DRILLS[at].into(),
                variant: variants[at].clone(),
                skills: deal.skills,
                question: deal.question,
                ms: (6000.0 * attempt.pace) as u32,
                ..sample.clone()
            };
            if !attempt.is_right {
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
        let found = insights(&history(60, seed, &plant)).found;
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
        if round.drill == "poker-decode" && dice.random_bool(0.08) {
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

#[test]
fn accuracy_that_falls_from_all_to_under_half_is_less_sure() {
    let is_less_sure = |finding: &Finding| finding.kind() == "less-sure";
    let told = histories_with(is_less_sure, 20, 14, |round, day, dice| {
        if round.drill == "sidon-sums" {
            round.correct = dice.random_bool(1.0 - 0.55 * day as f64 / 13.0);
        }
    });
    assert!(told >= 17);
}

/// Out of so many histories, how many get a finding that `counts`.
fn histories_with(
    counts: fn(&Finding) -> bool,
    histories: u64,
    days: i64,
    plant: impl Fn(&mut Round, i64, &mut Dice),
) -> usize {
    let first_finding = |seed| {
        let found = insights(&history(days, seed, &plant)).found;
        found.into_iter().find(|insight| counts(&insight.finding))
    };
    let kinds =
        (0..histories).filter_map(first_finding).counts_by(|insight| insight.finding.kind());
    println!("{histories} histories of {days} days: {kinds:?}");
    kinds.values().sum()
}

fn any_finding(_: &Finding) -> bool {
    true
}

fn is_faster(finding: &Finding) -> bool {
    matches!(finding, Finding::Faster(_))
}

/// Most of the gain comes in the first days, as it does for a learner.
fn halving_in_eight_days(round: &mut Round, day: i64, _: &mut Dice) {
    if round.drill == "sidon-sums" {
        scale(round, (1.0 + day as f64).powf(-1.0 / 3.0));
    }
}

/// One round in ten is missed, at any step of its method.
fn stray_misses(round: &mut Round, _: i64, dice: &mut Dice) {
    if round.drill != "stack-card" && dice.random_bool(0.1) {
        let drill = Drill::find(&round.drill).unwrap();
        let steps = drill.guide(&round.question, round.level, &[], &Default::default()).unwrap();
        let keys = steps.iter().map(|step| step.question.step.key).unique().collect_vec();
        round.correct = false;
        round.wrong_step = Some(keys[dice.random_range(0..keys.len())].into());
    }
}

#[test]
fn times_that_halve_in_the_first_eight_days_are_found() {
    assert!(histories_with(is_faster, 20, 8, halving_in_eight_days) >= 17);
}

#[test]
fn a_harder_level_and_guided_rounds_are_not_slower() {
    let claims = histories_with(any_finding, 3, 60, |round, day, _| {
        if day >= 30 {
            round.guided = round.drill == "sidon-sums";
            round.level = if round.guided { Level::Three } else { Level::Four };
            scale(round, 2.0);
        }
    });
    assert_eq!(claims, 0);
}

#[test]
fn where_there_is_nothing_at_most_five_histories_in_100_get_a_finding() {
    assert!(histories_with(any_finding, 200, 8, stray_misses) <= 10);
}

/// With guided rounds alone, the wrong step is the only claim, and so has all the risk to itself.
#[test]
fn at_most_five_in_100_are_told_of_a_step_when_all_steps_go_wrong_alike() {
    let drill = Drill::find("poker-decode").unwrap();
    let question = drill.sample(Level::Three, &Default::default()).question;
    let steps = drill.guide(&question, Level::Three, &[], &Default::default()).unwrap();
    let keys = steps.iter().map(|step| step.question.step.key).unique().collect_vec();
    let sample =
        Round { drill: drill.info.id.into(), guided: true, question, ..Round::sample(0, None) };
    let is_told = |&seed: &u64| {
        let dice = &mut Dice::seed_from_u64(seed);
        let miss = |day: i64| Round {
            at: Stamp::from(sample.at.moment.after_seconds(-day * DAY)),
            wrong_step: Some(keys[dice.random_range(0..keys.len())].into()),
            ..sample.clone()
        };
        !insights(&(0..12).map(miss).collect_vec()).found.is_empty()
    };
    assert!((0..400).filter(is_told).count() <= 20);
}

#[test]
#[ignore = "slow"]
fn the_figures_in_the_manual_hold_over_500_histories() {
    assert!(histories_with(is_faster, 500, 8, halving_in_eight_days) >= 400);
    for days in [8, 20] {
        assert!(histories_with(any_finding, 500, days, stray_misses) <= 25);
    }
}

#[test]
fn a_level_that_was_left_six_weeks_ago_is_told_in_the_past_tense() {
    let rounds = history(60, 1, |round, day, _| match day {
        ..18 if round.drill == "sidon-sums" => scale(round, 0.95_f64.powi(day as i32)),
        ..18 => {}
        _ => round.level = Level::Four,
    });
    let found = insights(&rounds).found;
    let faster = found.iter().find(|insight| is_faster(&insight.finding)).unwrap();
    let words = crate::wording::finding(faster);
    assert!(words.starts_with("You got faster") && words.ends_with("on 17 January."), "{words}");
}

#[test]
fn a_short_history_is_told_how_many_more_days_would_do() {
    let insights = insights(&history(3, 1, halving));
    assert_eq!((insights.found.len(), insights.days_wanted), (0, 5));
}
