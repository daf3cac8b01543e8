//! A person's pace: their time over the target time. Every price, forecast and piece of advice
//! takes it from here.

use itertools::Itertools;

use super::{DrillHistory, LearnerState};
use crate::base::figures::middle;
use crate::drill::{Round, Use};
use crate::settings::Settings;
use crate::tricks::Drill;

/// A drill's pace is the median of this many of its latest right rounds.
const ROUNDS_TIMED: usize = 20;
/// Fewer right rounds than this are no guide.
const FEWEST_TIMED: usize = 3;
/// Our guess for someone who has not been timed yet.
const BEGINNERS_PACE: f64 = 1.25;

/// A round's time over its target, if it was right and its time counts.
pub fn of_round(round: &Round, drill: &Drill, settings: &Settings) -> Option<f64> {
    let target_ms = settings.targets(drill).ms(round.level).max(1);
    let is_timed = round.correct && round.counts_for(Use::Records);
    is_timed.then(|| f64::from(round.ms) / f64::from(target_ms))
}

/// The paces of a drill's latest timed rounds.
pub fn latest(history: &DrillHistory, settings: &Settings) -> Vec<f64> {
    let latest_first = history.rounds.iter().rev();
    let paces = latest_first.filter_map(|round| of_round(round, history.drill, settings));
    paces.take(ROUNDS_TIMED).collect()
}

fn median_or(paces: Vec<f64>, otherwise: f64) -> f64 {
    if paces.len() < FEWEST_TIMED { otherwise } else { middle(paces).unwrap_or(otherwise) }
}

/// The person's pace over all their drills.
pub fn overall(learner: &LearnerState, settings: &Settings) -> f64 {
    let paces = learner.histories.iter().flat_map(|history| latest(history, settings));
    median_or(paces.collect_vec(), BEGINNERS_PACE)
}

/// Their pace in one drill. Until that has been timed, their overall pace stands in for it.
pub fn in_drill(history: &DrillHistory, settings: &Settings, overall: f64) -> f64 {
    median_or(latest(history, settings), overall)
}
