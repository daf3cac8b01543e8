//! Home and Today on every day of an invented learner's three weeks before a show.

use super::*;
use crate::invented::{InventedLearner, Life, Morning, THREE_WEEK_ACT, three_week_learner};

/// Home, and then Today, as they were before this day's practice.
fn screens(life: &Life, morning: &Morning) -> String {
    let earlier =
        life.rounds.iter().filter(|round| round.at.moment.micros <= morning.moment.micros);
    let mut player =
        Player::new(Opening::Lessons, morning.settings.clone(), &earlier.cloned().collect_vec());
    player.now.wall = morning.moment;
    let home = player.keys("⎋").fits().screen();
    let today = player.keys("\n").fits().screen();
    let day = morning.day;
    let rest = if morning.has_rested { ", on which they do not practise" } else { "" };
    format!("======== Day {day}{rest}\n{home}\n--------\n{today}\n")
}

#[test]
fn three_tricks_fit_on_both_screens_and_too_few_minutes_are_mentioned_once_a_week() {
    let life = Life::of(three_week_learner(), &Settings::with(THREE_WEEK_ACT), 8, 0);
    for morning in &life.mornings {
        let screens = screens(&life, morning);
        let mentions = screens.matches("your act needs").count();
        assert_eq!(mentions, usize::from([1, 8].contains(&morning.day)), "{screens}");
        assert!(!screens.contains("track"), "{screens}");
    }
}

/// To read them: `cargo test --lib three_weeks_of_screens -- --ignored --nocapture`
#[test]
#[ignore = "prints screens to read"]
fn three_weeks_of_screens() {
    for gives_the_minutes in [false, true] {
        let learner = InventedLearner { gives_the_minutes, ..three_week_learner() };
        let life = Life::of(learner, &Settings::with(THREE_WEEK_ACT), 22, 0);
        println!("######## At {} minutes a day", life.on(1).settings.minutes);
        for morning in &life.mornings {
            let screens = screens(&life, morning);
            assert!(!screens.contains("points"), "points belong one key deeper:\n{screens}");
            println!("{screens}");
        }
    }
}
