//! Whether one part of the day goes worse than the rest.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::chance::{mean, of_mean};
use super::{Claim, Finding, Hours, Insight, Like, log_time, rightness};
use crate::drill::Round;

/// Hours are compared only within so many days of each other, so that learning cannot pass for them.
const STRETCH_DAYS: i32 = 4;
const FEWEST_STRETCHES: usize = 5;
const LEAST_RATIO: f64 = 1.15;
const LEAST_DROP_IN_ACCURACY: f64 = 0.05;

fn hours_of(round: &Round) -> Hours {
    match round.at.moment.hour() {
        4..12 => Hours::Morning,
        12..18 => Hours::Afternoon,
        _ => Hours::Evening,
    }
}

/// For each stretch of days, how far these hours lie above the others.
fn gaps(likes: &[Like], hours: Hours, measure: fn(&Round) -> Option<f64>) -> Vec<f64> {
    let mut by_stretch: BTreeMap<i32, Vec<f64>> = BTreeMap::new();
    for like in likes {
        for (stretch, days) in &like.days.iter().chunk_by(|(day, _)| day.0.div_euclid(STRETCH_DAYS))
        {
            let rounds = days.flat_map(|(_, rounds)| rounds.iter().copied());
            let (inside, outside): (Vec<_>, Vec<_>) =
                rounds.partition(|round| hours_of(round) == hours);
            if let Some(inside) = mean(inside.into_iter().filter_map(measure))
                && let Some(outside) = mean(outside.into_iter().filter_map(measure))
            {
                by_stretch.entry(stretch).or_default().push(inside - outside);
            }
        }
    }
    by_stretch.into_values().filter_map(mean).collect()
}

pub fn claims(likes: &[Like]) -> Vec<Claim> {
    let drill = likes.iter().map(|like| like.drill).all_equal_value().ok();
    let tested = |hours, measure| {
        let gaps = gaps(likes, hours, measure);
        let gap = mean(gaps.iter().copied())?;
        (gaps.len() >= FEWEST_STRETCHES).then(|| (gap, of_mean(&gaps)))
    };
    let claim = |finding, chance, matters| Claim {
        insight: Insight { finding, drill, level: None },
        chance,
        matters,
    };
    let mut claims = Vec::new();
    for hours in [Hours::Morning, Hours::Afternoon, Hours::Evening] {
        if let Some((gap, chance)) = tested(hours, log_time) {
            let ratio = gap.exp();
            claims.push(claim(Finding::SlowerAt { hours, ratio }, chance, ratio >= LEAST_RATIO));
        }
        if let Some((gap, chance)) = tested(hours, rightness) {
            let drop = -gap;
            claims.push(claim(
                Finding::LessSureAt { hours, drop },
                chance,
                drop >= LEAST_DROP_IN_ACCURACY,
            ));
        }
    }
    claims
}
