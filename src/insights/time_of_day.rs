//! Whether one part of the day goes worse than the rest.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::p_value::{mean, of_mean_above_zero};
use super::{Candidate, Comparable, Finding, Hours, log_time};
use crate::drill::Round;

/// Hours are compared only within so many days of each other, so that learning cannot pass for them.
const STRETCH_DAYS: i32 = 4;
const FEWEST_STRETCHES: usize = 5;
const LEAST_RATIO: f64 = 1.15;
const LEAST_RISE_IN_SHARE_MISSED: f64 = 0.05;

fn hours_of(round: &Round) -> Hours {
    match round.at.moment.hour() {
        4..12 => Hours::Morning,
        12..18 => Hours::Afternoon,
        _ => Hours::Evening,
    }
}

fn one_if_missed(round: &Round) -> Option<f64> {
    Some((!round.correct).into())
}

/// For each stretch of days, how far these hours lie above the others.
fn gaps(groups: &[Comparable], hours: Hours, measure: fn(&Round) -> Option<f64>) -> Vec<f64> {
    let mut by_stretch: BTreeMap<i32, Vec<f64>> = BTreeMap::new();
    for group in groups {
        for (stretch, days) in
            &group.days.iter().chunk_by(|(day, _)| day.0.div_euclid(STRETCH_DAYS))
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

pub fn claims(groups: &[Comparable]) -> Vec<Candidate> {
    let drill = groups.iter().map(|group| group.drill).all_equal_value().ok();
    let mut claims = Vec::new();
    for hours in [Hours::Morning, Hours::Afternoon, Hours::Evening] {
        let within =
            groups.iter().flat_map(Comparable::all).filter(|round| hours_of(round) == hours);
        let Some(last_seen) = within.map(|round| round.at.moment.day()).max() else { continue };
        let gap_and_p_value = |measure| {
            let gaps = gaps(groups, hours, measure);
            let gap = mean(gaps.iter().copied())?;
            (gaps.len() >= FEWEST_STRETCHES).then(|| (gap, of_mean_above_zero(&gaps)))
        };
        let claim = |finding, p_value, matters| Candidate {
            finding,
            drill,
            level: None,
            last_seen,
            p_value,
            matters,
        };
        if let Some((gap, p_value)) = gap_and_p_value(log_time) {
            let ratio = gap.exp();
            claims.push(claim(Finding::SlowerAt { hours, ratio }, p_value, ratio >= LEAST_RATIO));
        }
        if let Some((drop, p_value)) = gap_and_p_value(one_if_missed) {
            let matters = drop >= LEAST_RISE_IN_SHARE_MISSED;
            claims.push(claim(Finding::LessSureAt { hours, drop }, p_value, matters));
        }
    }
    claims
}
