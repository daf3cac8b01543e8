//! What each kind of learner must get from the coach. The long lives are among the slow sweeps.

use super::simulation::{GOAL, Learner, Life, Morning, role_of};
use super::*;
use crate::base::figures::middle;

const ROLES: [usize; 2] = [0, 1];

/// Five lives, each checked for what every learner is owed.
fn lives(learner: Learner, days: i64) -> Vec<Life> {
    let settings = Settings::with(GOAL);
    let lives = (0..5).map(|seed| Life::of(learner, &settings, days, seed)).collect_vec();
    for life in &lives {
        assert_gets_the_whole_trick(life);
        for morning in &life.mornings {
            assert!(morning.plan.ms() <= 600_000, "day {}", morning.day);
            assert_no_part_is_above_its_whole(&morning.plan);
        }
    }
    lives
}

fn assert_gets_the_whole_trick(life: &Life) {
    for role in ROLES {
        let plays_the_whole = |morning: &&Morning| {
            let role = morning.plan.forecasts[role].role;
            morning.plan.blocks.iter().any(|block| role_of(block.drill) == Some(role))
        };
        assert!(life.mornings[..3].iter().any(|morning| plays_the_whole(&morning)));
        let later = life.since(4);
        assert!(later.iter().filter(plays_the_whole).count() * 10 >= later.len() * 9);
    }
}

fn assert_no_part_is_above_its_whole(plan: &Plan) {
    for part in plan.blocks.iter().filter(|block| role_of(block.drill).is_none()) {
        let of_its_trick =
            plan.blocks.iter().filter(|block| block.drill.trick() == part.drill.trick());
        let wholes = of_its_trick.filter(|block| role_of(block.drill).is_some());
        assert!(wholes.map(|whole| whole.level).max().is_none_or(|level| part.level <= level));
    }
}

#[track_caller]
fn median(what: &str, lives: &[Life], figure: impl Fn(&Life) -> f64) -> f64 {
    let figures = lives.iter().map(figure).collect_vec();
    println!("{what}: {figures:.2?}");
    middle(figures).unwrap()
}

fn both_ready_on(life: &Life) -> f64 {
    ROLES.map(|role| life.ready_on(role).unwrap_or(1000)).into_iter().max().unwrap() as f64
}

/// Of the days of both roles.
fn share(mornings: &[Morning], holds: impl Fn(&Morning, usize) -> bool) -> f64 {
    let days = mornings.iter().cartesian_product(ROLES);
    days.filter(|&(morning, role)| holds(morning, role)).count() as f64
        / (2 * mornings.len()) as f64
}

fn is_ready(morning: &Morning, role: usize) -> bool {
    morning.standings[role].is_ready()
}

#[test]
fn a_flawless_learner_is_ready_by_day_12_as_told_on_day_4() {
    let lives = lives(Learner::steady(1.0, 0.85), 13);
    assert!(median("both Ready on day", &lives, both_ready_on) <= 12.0);
    for role in ROLES {
        let error = |life: &Life| {
            let told = life.on(4).plan.forecasts[role].ready_on.unwrap();
            f64::from(told.since(day(life.ready_on(role).unwrap())).abs())
        };
        assert!(median("days out", &lives, error) <= 3.0);
    }
}

#[test]
#[ignore = "slow"]
fn a_slow_but_sure_learner_is_ready_by_day_28() {
    assert!(
        median("both Ready on day", &lives(Learner::steady(0.97, 1.3), 40), both_ready_on) <= 28.0
    );
}

#[test]
fn a_very_slow_learner_reaches_level_4_and_is_told_that_it_is_pace() {
    let lives = lives(Learner::steady(0.97, 2.5), 14);
    let blames_pace = |morning: &Morning, role: usize| {
        matches!(morning.plan.forecasts[role].obstacle, Some(Obstacle::Pace { .. }))
    };
    assert_eq!(median("pace is named", &lives, |life| share(life.since(5), blames_pace)), 1.0);
    for life in &lives {
        assert!(life.on(14).standings.iter().all(|standing| !standing.tests.is_empty()));
    }
}

#[test]
#[ignore = "slow"]
fn at_96_percent_ready_stays() {
    let lives = lives(Learner::steady(0.96, 0.85), 60);
    for role in ROLES {
        let kept = |life: &Life| {
            let Some(first) = life.ready_on(role) else { return 0.0 };
            share(life.since(first + 1), |morning, _| is_ready(morning, role))
        };
        assert!(median("Ready, once Ready", &lives, kept) >= 0.85);
    }
}

#[test]
#[ignore = "slow"]
fn at_90_percent_there_is_seldom_a_date() {
    let lives = lives(Learner::steady(0.90, 0.85), 50);
    let has_a_date = |morning: &Morning, role: usize| {
        matches!(morning.plan.forecasts[role].outlook, Outlook::Between { .. })
    };
    assert!(median("has a date", &lives, |life| share(&life.mornings, has_a_date)) < 1.0 / 3.0);
    assert!(median("is Ready", &lives, |life| share(&life.mornings, is_ready)) < 0.25);
}

fn assert_is_told_of_accuracy_and_guided(days: i64) {
    let lives = lives(Learner::steady(0.80, 0.85), days);
    assert!(lives.iter().all(|life| share(&life.mornings, is_ready) == 0.0));
    let blames_accuracy = |morning: &Morning, role: usize| {
        matches!(morning.plan.forecasts[role].obstacle, Some(Obstacle::Accuracy { .. }))
    };
    assert_eq!(
        median("accuracy is named", &lives, |life| share(life.since(10), blames_accuracy)),
        1.0
    );
    let is_guided = |morning: &Morning, _| morning.plan.blocks.iter().any(|block| block.is_guided);
    assert!(median("is guided", &lives, |life| share(&life.mornings, is_guided)) > 0.5);
}

#[test]
fn at_80_percent_the_obstacle_is_accuracy_and_the_tutor_helps() {
    assert_is_told_of_accuracy_and_guided(14);
}

#[test]
#[ignore = "slow"]
fn at_80_percent_ready_never_comes() {
    assert_is_told_of_accuracy_and_guided(50);
}

#[test]
#[ignore = "slow"]
fn rest_days_cost_nothing() {
    let learner = Learner { rests_on: |day| day % 7 >= 5, ..Learner::steady(0.97, 0.85) };
    for life in lives(learner, 50) {
        assert!(both_ready_on(&life) < 50.0);
        for (before, after) in life.mornings.iter().tuple_windows() {
            for role in ROLES.into_iter().filter(|_| before.has_rested) {
                assert_eq!(before.standings[role].points, after.standings[role].points);
                assert_eq!(is_ready(before, role), is_ready(after, role));
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn after_three_weeks_away_a_warm_up_leads_back_in_three_days() {
    let rests_on = |day| day % 7 >= 5 && day < 56 || (35..56).contains(&day);
    let lives = lives(Learner { rests_on, ..Learner::steady(0.97, 0.85) }, 70);
    for life in &lives {
        assert_eq!(life.on(56).plan.blocks[0].purpose, Purpose::WarmUp);
    }
    for role in ROLES {
        let days_back = |life: &Life| {
            life.since(56).iter().take_while(|morning| !is_ready(morning, role)).count() as f64
        };
        assert!(median("days to be Ready again", &lives, days_back) <= 3.0);
    }
}

#[test]
#[ignore = "slow"]
fn an_improving_learner_gets_there() {
    let learner = Learner { learns: 0.015, ..Learner::steady(0.55, 2.2) };
    assert!(median("both Ready on day", &lives(learner, 60), both_ready_on) <= 45.0);
}

#[test]
#[ignore = "slow"]
fn ready_comes_inside_the_forecast_two_times_in_three() {
    let resting = Learner { rests_on: |day| day % 7 >= 5, ..Learner::steady(0.97, 0.85) };
    let steady = [(1.0, 0.85), (0.97, 1.3), (0.97, 2.5), (0.96, 0.85), (0.9, 0.85), (0.8, 0.85)];
    let learners = steady.map(|(accuracy, pace)| Learner::steady(accuracy, pace));
    let mut verdicts = Vec::new();
    for life in learners.into_iter().chain([resting]).flat_map(|learner| lives(learner, 70)) {
        for (morning, role) in life.mornings[..30].iter().cartesian_product(ROLES) {
            let Outlook::Between { early, late, .. } = morning.plan.forecasts[role].outlook else {
                continue;
            };
            let next = life.since(morning.day).iter().find(|later| is_ready(later, role));
            verdicts.push(next.is_some_and(|next| (early..=late).contains(&day(next.day - 1))));
        }
    }
    let inside = verdicts.iter().filter(|&&is_inside| is_inside).count();
    println!("{inside} of {} forecasts came true", verdicts.len());
    assert!(inside * 3 >= verdicts.len() * 2);
}
