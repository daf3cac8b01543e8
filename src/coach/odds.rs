//! Plays the coming weeks many times over, to see when each role comes to be Ready.

use itertools::{Itertools, izip};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::course::{REAL_ROUNDS_A_DAY, UPKEEP_ROUNDS};
use super::promotion::Threshold;
use crate::drill::Dice;
use crate::stats::{Points, Readiness};

pub const TRIALS: usize = 120;
/// A date further off than this would be a guess.
const FURTHEST_DAY: i32 = 45;
/// A round counts half as much as one so many rounds later, which lets a trend show.
const HALF_LIFE: f64 = 50.0;
const ROUNDS_WEIGHED: usize = 200;
/// Mending takes this many times the share of a role's time that is missed, up to a half.
const MENDING_PER_MISS: f64 = 3.0;
const MOST_FOR_MENDING: f64 = 0.5;
/// The accuracies that a person may have, each with our guess of how common it is.
const PRIOR: [(f64, f64); 10] = [
    (0.6, 0.5),
    (0.72, 1.0),
    (0.8, 1.0),
    (0.86, 1.0),
    (0.9, 1.0),
    (0.93, 1.0),
    (0.955, 1.5),
    (0.97, 2.0),
    (0.985, 2.0),
    (0.997, 4.0),
];

/// How likely each accuracy is, given a person's rounds.
#[derive(Clone)]
pub struct Accuracy([(f64, f64); 10]);

impl Accuracy {
    /// Takes whether each round was right, latest first.
    pub fn from_rounds(results: impl Iterator<Item = bool>) -> Self {
        let mut likely = PRIOR;
        for (ago, is_right) in results.take(ROUNDS_WEIGHED).enumerate() {
            let weight = 0.5_f64.powf(ago as f64 / HALF_LIFE);
            for (accuracy, likelihood) in &mut likely {
                let chance = if is_right { *accuracy } else { 1.0 - *accuracy };
                *likelihood *= chance.powf(weight);
            }
        }
        Self(likely)
    }

    pub fn mean(&self) -> f64 {
        let total: f64 = self.0.iter().map(|(_, likelihood)| likelihood).sum();
        self.0.iter().map(|(accuracy, likelihood)| accuracy * likelihood / total).sum()
    }

    fn draw(&self, dice: &mut Dice) -> f64 {
        self.0
            .choose_weighted(dice, |&(_, likelihood)| likelihood)
            .map_or(PRIOR[0].0, |&(accuracy, _)| accuracy)
    }
}

/// The work between a role and Ready.
#[derive(Clone)]
pub struct Road {
    pub accuracy: Accuracy,
    /// The chance that a right round is quick enough for its point.
    pub in_time: f64,
    pub round_ms: f64,
    /// Its share of today, which is taken to hold until another role needs less.
    pub share_ms: f64,
    /// Days of learning before the test can begin.
    pub learning_days: u32,
    /// Moves up that the whole trick needs. Each takes a day at least.
    pub promotions: u32,
    pub points: Points,
    pub real_rounds: usize,
    pub is_ready: bool,
}

/// One role in one trial, with an accuracy drawn for it.
struct Traveller {
    road: Road,
    accuracy: f64,
    right_running: usize,
    spare_ms: f64,
}

impl Traveller {
    /// The most time that it can use in a day.
    fn appetite_ms(&self) -> f64 {
        match self.road {
            Road { is_ready: true, round_ms, .. } => round_ms * UPKEEP_ROUNDS as f64,
            Road { learning_days: 1.., share_ms, .. } => share_ms,
            Road { round_ms, .. } => round_ms * Readiness::DAILY as f64,
        }
    }

    fn practise(&mut self, share_ms: f64, dice: &mut Dice) {
        let road = &mut self.road;
        if road.is_ready {
            return;
        }
        if road.learning_days > 0 {
            road.learning_days -= 1;
            return;
        }
        let for_mending = (MENDING_PER_MISS * (1.0 - self.accuracy)).min(MOST_FOR_MENDING);
        self.spare_ms += share_ms * (1.0 - for_mending);
        let rounds = (self.spare_ms / road.round_ms) as usize;
        self.spare_ms -= rounds as f64 * road.round_ms;
        for _ in 0..rounds.clamp(1, Readiness::DAILY) {
            let is_right = dice.random_bool(self.accuracy);
            self.right_running = if is_right { self.right_running + 1 } else { 0 };
            match (road.promotions, is_right) {
                (0, true) if dice.random_bool(road.in_time) => road.points.gain(),
                (0, false) => road.points.miss(),
                _ => {}
            }
        }
        if road.promotions == 0 {
            road.real_rounds = road.real_rounds.saturating_sub(REAL_ROUNDS_A_DAY);
            road.is_ready = road.points.hold && road.real_rounds == 0;
        } else if self.right_running >= Threshold::WHOLE_TRICK.flawless {
            road.promotions -= 1;
            self.right_running = 0;
        }
    }
}

/// Each has its share of the day. What one cannot use goes to the others.
fn shares_ms(travellers: &[Traveller], day_ms: f64) -> Vec<f64> {
    let claim = |at: usize| travellers[at].road.share_ms.max(1.0);
    let hunger = |at: usize| travellers[at].appetite_ms() / claim(at);
    let mut shares_ms = vec![0.0; travellers.len()];
    let mut left_ms = day_ms;
    let mut claims_left: f64 = (0..travellers.len()).map(claim).sum();
    for at in (0..travellers.len()).sorted_by(|&one, &other| hunger(one).total_cmp(&hunger(other)))
    {
        shares_ms[at] = travellers[at].appetite_ms().min(left_ms * claim(at) / claims_left);
        left_ms -= shares_ms[at];
        claims_left -= claim(at);
    }
    shares_ms
}

/// For each road, the day from 0 on which it ends in each trial, soonest first. Trials that do not
/// end by [`FURTHEST_DAY`] are left out. The dice are always the same, so that only the rounds move it.
pub fn days_to_ready(roads: &[Road], minutes: u32, attendance: f64) -> Vec<Vec<i32>> {
    let mut ends = vec![Vec::new(); roads.len()];
    for trial in 0..TRIALS {
        let dice = &mut Dice::seed_from_u64(trial as u64);
        let traveller = |road: &Road| Traveller {
            accuracy: road.accuracy.draw(dice),
            road: road.clone(),
            right_running: 0,
            spare_ms: 0.0,
        };
        let mut travellers = roads.iter().map(traveller).collect_vec();
        for day in 0..=FURTHEST_DAY {
            if travellers.iter().all(|traveller| traveller.road.is_ready) {
                break;
            }
            if !dice.random_bool(attendance) {
                continue;
            }
            let shares_ms = shares_ms(&travellers, f64::from(minutes) * 60_000.0);
            for (traveller, share_ms, ends) in izip!(&mut travellers, shares_ms, &mut ends) {
                let was_ready = traveller.road.is_ready;
                traveller.practise(share_ms, dice);
                if traveller.road.is_ready && !was_ready {
                    ends.push(day);
                }
            }
        }
    }
    for days in &mut ends {
        days.sort_unstable();
    }
    ends
}
