//! What each kind of invented learner must get from the coach. Every life has a quick form, among
//! the ordinary tests, and a full one of five seeds, which prints the figures in `docs/rules.md`.

mod stack;
mod steady;
mod three_weeks;

use super::*;
use crate::base::figures::middle;
use crate::invented::{InventedLearner, Life, Morning, Retention};

/// How much of a life is lived.
#[derive(Clone, Copy, PartialEq)]
enum Length {
    Quick,
    Full,
}

impl Length {
    fn pick<T>(self, quick: T, full: T) -> T {
        if self == Self::Quick { quick } else { full }
    }

    /// One life or five, none of whose days is planned to last longer than its minutes.
    fn lives(self, learner: InventedLearner, settings: &Settings, days: i64) -> Vec<Life> {
        let lives =
            (0..self.pick(1, 5)).map(|seed| Life::of(learner, settings, days, seed)).collect_vec();
        for Morning { plan, settings, day, .. } in lives.iter().flat_map(|life| &life.mornings) {
            assert!(plan.ms_left() <= u64::from(settings.minutes) * 60_000, "day {day}");
        }
        lives
    }
}

/// Makes a quick test and a full one of each function.
macro_rules! quick_and_full {
    ($($name:ident),* $(,)?) => {
        mod quick {
            $(#[test] fn $name() { super::$name(super::Length::Quick) })*
        }
        mod full {
            $(#[test] #[ignore = "slow"] fn $name() { super::$name(super::Length::Full) })*
        }
    };
}
use quick_and_full;

fn median(what: &str, lives: &[Life], figure: impl Fn(&Life) -> f64) -> f64 {
    let figures = lives.iter().map(figure).collect_vec();
    println!("{what}: {figures:.2?}");
    middle(figures).unwrap()
}

/// `role` is a place in the goal.
fn readiness(morning: &Morning, role: usize) -> &crate::stats::Readiness {
    &morning.plan.standing(morning.plan.forecasts[role].role).readiness
}

fn is_ready(morning: &Morning, role: usize) -> bool {
    readiness(morning, role).is_ready()
}

/// The day at whose end the role was first Ready.
fn ready_on(life: &Life, role: usize) -> Option<i64> {
    Some(life.mornings.iter().find(|morning| is_ready(morning, role))?.day - 1)
}
