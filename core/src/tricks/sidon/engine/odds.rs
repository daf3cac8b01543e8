//! How often a shuffled deck holds a run.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::{is_run, sets};
use crate::cards::deck;
use crate::drill::Dice;

/// The five-card hands that are runs, and all five-card hands.
pub fn window_odds() -> (u64, u64) {
    let hands = (48..=52).product::<u64>() / 120;
    (sets(5).len() as u64 * 4_u64.pow(5), hands)
}

/// Counts over simulated shuffles.
#[derive(Debug, Default)]
pub struct Odds {
    pub decks: u64,
    pub runs: u64,
    pub with_run: u64,
    pub with_ace: u64,
    pub with_ace_or_two: u64,
    /// Decks with a run inside the first 10, 15 and 20 cards.
    pub early: [u64; 3],
}

impl Odds {
    pub const EARLY: [usize; 3] = [10, 15, 20];

    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.decks as f64
    }

    /// Wilson's 95% interval for the share with a run, which stays honest near 100%.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let n = self.decks as f64;
        let p = self.share(self.with_run);
        let centre = p + Z * Z / (2.0 * n);
        let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        ((centre - spread) / scale, (centre + spread) / scale)
    }
}

pub fn simulate(decks: u64, dice: &mut Dice) -> Odds {
    let mut cards = deck().collect_vec();
    let mut odds = Odds { decks, ..Odds::default() };
    for _ in 0..decks {
        cards.shuffle(dice);
        let mut first_end = usize::MAX;
        let mut lowest = u32::MAX;
        for (start, run) in cards.windows(5).enumerate().filter(|(_, cards)| is_run(cards)) {
            odds.runs += 1;
            first_end = first_end.min(start + 5);
            lowest = run.iter().map(|card| card.value()).fold(lowest, u32::min);
        }
        odds.with_run += u64::from(first_end <= 52);
        odds.with_ace += u64::from(lowest == 1);
        odds.with_ace_or_two += u64::from(lowest <= 2);
        for (count, within) in odds.early.iter_mut().zip(Odds::EARLY) {
            *count += u64::from(first_end <= within);
        }
    }
    odds
}
