//! Faster, slower or surer: the first third of the days against the last.

use itertools::Itertools;

use super::chance::{mean, of_gap};
use super::{Change, Claim, Finding, Like, log_time, rightness};
use crate::drill::Round;

pub const FEWEST_DAYS: usize = 2 * FEWEST_AT_AN_END;
const FEWEST_AT_AN_END: usize = 4;
const LEAST_RATIO: f64 = 1.15;
const LEAST_GAIN_IN_ACCURACY: f64 = 0.05;

/// With its chance.
fn change(like: &Like, measure: fn(&Round) -> Option<f64>) -> Option<(Change, f64)> {
    let daily = like.days.iter().filter_map(|(&day, rounds)| {
        Some((day, mean(rounds.iter().copied().filter_map(measure))?))
    });
    let (days, values): (Vec<_>, Vec<_>) = daily.unzip();
    if days.len() < FEWEST_DAYS {
        return None;
    }
    let at_an_end = (days.len() / 3).max(FEWEST_AT_AN_END);
    let first_of_the_last = days.len() - at_an_end;
    let earlier = &values[..at_an_end];
    let lately = &values[first_of_the_last..];
    let change = Change {
        earlier: mean(earlier.iter().copied())?,
        lately: mean(lately.iter().copied())?,
        days_between: days[first_of_the_last + at_an_end / 2].since(days[at_an_end / 2]),
    };
    Some((change, of_gap(earlier, lately)))
}

pub fn claims(like: &Like) -> Vec<Claim> {
    let of_time = change(like, log_time).map(|(logs, chance)| {
        let times = Change { earlier: logs.earlier.exp(), lately: logs.lately.exp(), ..logs };
        let finding = if times.lately < times.earlier {
            Finding::Faster(times)
        } else {
            Finding::Slower(times)
        };
        like.claim(finding, chance, (logs.lately - logs.earlier).abs() >= LEAST_RATIO.ln())
    });
    let of_accuracy = change(like, rightness).map(|(shares, chance)| {
        like.claim(
            Finding::Surer(shares),
            chance,
            shares.lately - shares.earlier >= LEAST_GAIN_IN_ACCURACY,
        )
    });
    of_time.into_iter().chain(of_accuracy).collect_vec()
}
