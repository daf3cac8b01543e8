//! Faster or slower, and surer or less sure: the slope through all the days of practice.

use itertools::Itertools;

use super::p_value::{LEAST_SPREAD, mean, of_rising_slope};
use super::{Candidate, Comparable, Finding, ThenAndNow};
use crate::base::time::Day;
use crate::stats::{Bucket, Point, trend};

pub const FEWEST_DAYS: usize = 8;
const LEAST_RATIO_OF_TIMES: f64 = 1.15;
const LEAST_CHANGE_IN_SHARE_RIGHT: f64 = 0.05;
/// "Earlier" is the first part in so many of the days, and "lately" is the last.
const PARTS_OF_THE_DAYS: usize = 4;

/// How one figure has moved, with the p-values of its rising and of its falling.
struct Movement {
    change: ThenAndNow,
    p_of_rise: f64,
    p_of_fall: f64,
}

fn movement(daily: &[(Day, f64)], least_spread: f64) -> Option<Movement> {
    if daily.len() < FEWEST_DAYS {
        return None;
    }
    // People change most in their first days. Against the square root of the days practised, such a
    // curve is nearly straight, so its bend is not taken for noise.
    let practice = (1..=daily.len()).map(|days| (days as f64).sqrt()).collect_vec();
    let values = daily.iter().map(|&(_, value)| value).collect_vec();
    let days_at_an_end = daily.len() / PARTS_OF_THE_DAYS;
    let change = ThenAndNow {
        earlier: mean(values.iter().copied().take(days_at_an_end))?,
        lately: mean(values.iter().copied().tail(days_at_an_end))?,
        earlier_day: daily[(days_at_an_end - 1) / 2].0,
    };
    let p_of_rise = of_rising_slope(&practice, &values, least_spread);
    Some(Movement { change, p_of_rise, p_of_fall: 1.0 - p_of_rise })
}

fn claims_about_time(rounds: &Comparable, days: &[(Day, Bucket)]) -> Option<[Candidate; 2]> {
    let log_median =
        |(day, bucket): &(Day, Bucket)| Some((*day, f64::from(bucket.median_ms?.max(1)).ln()));
    let logs = movement(&days.iter().filter_map(log_median).collect_vec(), LEAST_SPREAD)?;
    let (earlier, lately) = (logs.change.earlier.exp(), logs.change.lately.exp());
    let times = ThenAndNow { earlier, lately, ..logs.change };
    Some([
        rounds.claim(
            Finding::Faster(times),
            logs.p_of_fall,
            earlier >= LEAST_RATIO_OF_TIMES * lately,
        ),
        rounds.claim(
            Finding::Slower(times),
            logs.p_of_rise,
            lately >= LEAST_RATIO_OF_TIMES * earlier,
        ),
    ])
}

fn claims_about_accuracy(rounds: &Comparable, days: &[(Day, Bucket)]) -> Option<[Candidate; 2]> {
    let shares = days.iter().map(|(day, bucket)| (*day, bucket.share_right())).collect_vec();
    // Even a steady person's share varies as much as the tosses of a coin that is right as often.
    let overall = mean(shares.iter().map(|&(_, share)| share))?;
    let variances = days.iter().map(|(_, day)| overall * (1.0 - overall) / day.rounds as f64);
    let least_spread = mean(variances)?.sqrt().max(LEAST_SPREAD);
    let Movement { change, p_of_rise, p_of_fall } = movement(&shares, least_spread)?;
    let gain = change.lately - change.earlier;
    Some([
        rounds.claim(Finding::Surer(change), p_of_rise, gain >= LEAST_CHANGE_IN_SHARE_RIGHT),
        rounds.claim(Finding::LessSure(change), p_of_fall, -gain >= LEAST_CHANGE_IN_SHARE_RIGHT),
    ])
}

pub fn claims(rounds: &Comparable) -> Vec<Candidate> {
    let days = trend(&rounds.all().map(Point::from).collect_vec(), 1);
    let claims = [claims_about_time(rounds, &days), claims_about_accuracy(rounds, &days)];
    claims.into_iter().flatten().flatten().collect()
}
