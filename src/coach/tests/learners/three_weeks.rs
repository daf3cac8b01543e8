//! A fallible learner with three tricks, and a show in three weeks.

use super::*;
use crate::invented::{THREE_WEEK_ACT, three_week_learner};

quick_and_full!(
    with_the_minutes_that_were_asked_for_every_trick_can_be_performed,
    at_ten_minutes_the_advice_is_calm_and_the_last_days_take_nothing_away,
);

const SHOW_DAY: i64 = 22;

fn lives(length: Length, learner: InventedLearner) -> Vec<Life> {
    length.lives(learner, &Settings::with(THREE_WEEK_ACT), SHOW_DAY)
}

#[test]
fn the_first_day_says_that_ten_minutes_are_too_few_and_nothing_of_being_on_track() {
    let life = Life::of(three_week_learner(), &Settings::with(THREE_WEEK_ACT), 1, 0);
    let plan = &life.on(1).plan;
    assert!(
        plan.more_minutes().is_some_and(|minutes| (15..=30).contains(&minutes)),
        "{:?}",
        plan.minutes_needed
    );
    assert!(plan.forecasts.iter().all(|it| it.on_track.is_none() && it.suggestion.is_none()));
}

fn with_the_minutes_that_were_asked_for_every_trick_can_be_performed(length: Length) {
    let lives = lives(length, InventedLearner { gives_the_minutes: true, ..three_week_learner() });
    lives.iter().for_each(assert_the_last_days_take_nothing_away);
    let tricks_performed = |life: &Life| {
        let asked_again =
            life.mornings.iter().filter(|morning| morning.plan.more_minutes().is_some());
        println!(
            "gave {} minutes, and was asked for more on {} days",
            life.on(1).settings.minutes,
            asked_again.count()
        );
        let plan = &life.on(SHOW_DAY).plan;
        for role in plan.roles() {
            let words = crate::wording::standing_words(role, plan);
            println!("  {}: {}. {}", role.id, words.word, words.count);
        }
        plan.forecasts.iter().filter(|it| it.verdict == Some(ShowVerdict::Perform)).count() as f64
    };
    // The median of five is met by three of them. A single life may lose one trick to bad luck.
    assert!(
        median("three weeks: tricks to perform", &lives, tricks_performed) >= length.pick(2.0, 3.0)
    );
}

/// What the user is asked to do about a role, whatever the words.
fn advice(forecast: &Forecast) -> &'static str {
    match forecast.suggestion {
        Some(Suggestion::Perform) => "perform",
        Some(Suggestion::EasierForMisses(_) | Suggestion::EasierForTheShow(_)) => "easier",
        Some(Suggestion::LeaveOut) => "leave out",
        Some(Suggestion::StudyTheMisses) => "study",
        Some(Suggestion::OwnPace { .. }) => "pace",
        None => "practise",
    }
}

fn badness(verdict: Option<ShowVerdict>) -> u8 {
    match verdict.expect("the last days have verdicts") {
        ShowVerdict::Perform => 0,
        ShowVerdict::Easier(_) => 1,
        ShowVerdict::LeaveOut => 2,
    }
}

fn assert_the_last_days_take_nothing_away(life: &Life) {
    for role in 0..3 {
        let on = |day| &life.on(day).plan.forecasts[role];
        let last_days = SHOW_DAY - 2..=SHOW_DAY;
        assert!(last_days.rev().map(|day| badness(on(day).verdict)).is_sorted());
        if on(SHOW_DAY - 3).suggestion == Some(Suggestion::Perform) {
            assert_eq!(on(SHOW_DAY - 2).verdict, Some(ShowVerdict::Perform));
        }
    }
}

fn at_ten_minutes_the_advice_is_calm_and_the_last_days_take_nothing_away(length: Length) {
    for life in lives(length, three_week_learner()) {
        for role in 0..3 {
            let forecasts =
                life.mornings.iter().map(|morning| &morning.plan.forecasts[role]).collect_vec();
            let told = forecasts.iter().map(|forecast| advice(forecast)).collect_vec();
            println!("{:?}", told.iter().dedup_with_count().collect_vec());
            // Going from no advice to "perform it" takes nothing back.
            let is_a_change =
                |days: &&[&str]| days[0] != days[1] && **days != ["practise", "perform"];
            assert!(told.windows(10).all(|days| days.windows(2).filter(is_a_change).count() <= 2));
            let tracks = forecasts.iter().filter_map(|forecast| forecast.on_track).dedup();
            assert!(tracks.count() <= 3);
        }
        assert_the_last_days_take_nothing_away(&life);
        let last_week = life.since(SHOW_DAY - 7).iter().filter(|morning| !morning.has_rested);
        let mut blocks = last_week.flat_map(|morning| &morning.plan.blocks);
        assert!(blocks.any(|block| matches!(block.reason, Reason::RealCards { .. })));
    }
}
