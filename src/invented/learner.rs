//! How an invented learner plays one round. The benchmark compiles this file too, so it uses
//! nothing else of cardwit.

use rand::{Rng, RngExt};

/// How much a round's time varies: the standard deviation of its logarithm.
const TIME_VARIES_BY: f64 = 0.25;
/// The level at which `accuracy` is meant, which is that of a performance.
const PERFORMANCE_LEVEL: f64 = 4.0;

/// A model of someone who practises.
#[derive(Clone, Copy)]
pub struct InventedLearner {
    /// The chance of getting a whole trick right.
    pub accuracy: f64,
    /// Their time over the target.
    pub pace: f64,
    /// The share of their misses and slowness that each round of a trick takes away.
    pub learns: f64,
    /// All their misses fall on this share of their days.
    pub bad_days: f64,
    /// Takes a day, counted from 1.
    pub rests_on: fn(i64) -> bool,
    /// Whether they set as many minutes a day as the coach asks for on the first day.
    pub gives_the_minutes: bool,
    pub memory: Retention,
}

/// How an invented learner holds on to the cards of a stack.
#[derive(Clone, Copy)]
pub enum Retention {
    KeepsWhatIsShown,
    KnowsTheStack,
    /// Half is lost in four days, and each day's recall makes the rest last three times as long.
    /// The cards in these places are never learnt.
    Fades {
        never_learns: &'static [usize],
    },
    /// Knows only what can be told from the places that were lately on the screen, latest first.
    Copies(fn(&[usize], usize) -> bool),
}

/// What makes one round harder or easier than another.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub is_the_whole_trick: bool,
    pub level: u32,
    /// How many rounds of this trick they have played before.
    pub practised: i32,
    /// Whether misses can happen today. For a steady learner, they always can.
    pub is_a_bad_day: bool,
}

/// How one round went.
pub struct InventedRound {
    pub is_right: bool,
    /// Its time over the target.
    pub pace: f64,
}

impl InventedLearner {
    /// Someone who practises every day, and gets neither better nor worse.
    pub fn steady(accuracy: f64, pace: f64) -> Self {
        Self {
            accuracy,
            pace,
            learns: 0.0,
            bad_days: 1.0,
            rests_on: |_| false,
            gives_the_minutes: false,
            memory: Retention::KeepsWhatIsShown,
        }
    }

    pub fn attempt(&self, occasion: Occasion, dice: &mut impl Rng) -> InventedRound {
        let rawness = (1.0 - self.learns).powi(occasion.practised);
        let mut miss = (1.0 - self.accuracy) * rawness;
        // Someone who is still learning finds the lower levels easier.
        if self.learns > 0.0 {
            miss *= f64::from(occasion.level) / PERFORMANCE_LEVEL;
        }
        if !occasion.is_the_whole_trick {
            miss /= 2.0;
        }
        miss = if occasion.is_a_bad_day { miss / self.bad_days } else { 0.0 };
        let usual_pace = self.pace.min(1.0) + (self.pace - 1.0).max(0.0) * rawness;
        InventedRound {
            is_right: !dice.random_bool(miss),
            pace: usual_pace * log_normal(TIME_VARIES_BY, dice),
        }
    }
}

/// A factor whose logarithm is normal about 0.
pub fn log_normal(sigma: f64, dice: &mut impl Rng) -> f64 {
    // Twelve uniform draws less six are as near to normal as a test needs.
    let normal = (0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0;
    (sigma * normal).exp()
}
