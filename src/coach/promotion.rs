//! The level that the coach picks on auto. It goes by being right, since our targets are guesses.

use itertools::Itertools;

use super::DrillHistory;
use crate::drill::{Level, Round};

/// So many misses among so many rounds bring the level down.
const MISSES_TO_FALL: usize = 4;
const ROUNDS_JUDGED_FOR_A_FALL: usize = 6;

/// What earns the next level.
#[derive(Clone, Copy)]
pub struct Threshold {
    /// So many right from the start show someone who is plainly able.
    pub flawless: usize,
    pub right: usize,
    pub of: usize,
}

impl Threshold {
    /// A whole trick is long, so fewer of them must do.
    pub const WHOLE_TRICK: Self = Self { flawless: 3, right: 5, of: 6 };
    const PART: Self = Self { flawless: 5, right: 9, of: 10 };
}

/// Why the level has moved, or what it waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    Risen { right: usize, of: usize },
    Fallen { misses: usize },
    NeedsAFlawlessStart { right: usize },
    Needs { right: usize, of: usize },
    AwaitsEveryCard,
    AwaitsReady,
    AtTheTop,
}

/// The level at which to play a drill next, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub level: Level,
    pub grounds: Grounds,
    /// The fewest rounds worth playing for the next level.
    pub rounds_to_go: usize,
}

impl Advice {
    pub fn has_moved(&self) -> bool {
        matches!(self.grounds, Grounds::Risen { .. } | Grounds::Fallen { .. })
    }
}

/// Follows each unbroken stretch of fair rounds at one level. Easier practice that goes well
/// takes nothing away.
pub fn advise(history: &DrillHistory) -> Advice {
    let threshold = if history.tests_left.is_some() && history.schedule.is_none() {
        Threshold::WHOLE_TRICK
    } else {
        Threshold::PART
    };
    // Level 4 asks for any card, so nobody is sent there before they have recalled them all.
    let has_cards_to_learn = history
        .schedule
        .as_ref()
        .is_some_and(|schedule| !schedule.unrecalled([history.drill].into_iter()).is_empty());
    let top = if history.is_ready { Level::Five } else { Level::Four };
    let mut advice = staying(history.first_level, &[], top, threshold);
    for stretch in history.fair().collect_vec().chunk_by(|a, b| a.level == b.level) {
        let played = stretch[0].level;
        let top = if has_cards_to_learn && !played.is_performance() { Level::Three } else { top };
        let next = after(stretch, top, threshold);
        let is_easier_practice =
            played < advice.level && (played..advice.level).contains(&next.level);
        advice = if is_easier_practice {
            staying(advice.level, &[], top.max(advice.level), threshold)
        } else {
            next
        };
    }
    advice
}

fn after(stretch: &[&Round], top: Level, threshold: Threshold) -> Advice {
    let level = stretch[0].level;
    let latest = &stretch[stretch.len().saturating_sub(threshold.of)..];
    let right = latest.iter().filter(|round| round.correct).count();
    let misses =
        latest.iter().rev().take(ROUNDS_JUDGED_FOR_A_FALL).filter(|round| !round.correct).count();
    let is_flawless = right == latest.len() && right >= threshold.flawless;
    let moved = |level, grounds| Advice { level, grounds, rounds_to_go: threshold.flawless };
    match (level.up().filter(|&up| up <= top), level.down()) {
        (Some(up), _) if is_flawless || right >= threshold.right => {
            moved(up, Grounds::Risen { right, of: latest.len() })
        }
        (_, Some(down)) if misses >= MISSES_TO_FALL => moved(down, Grounds::Fallen { misses }),
        _ => staying(level.min(top), latest, top, threshold),
    }
}

fn staying(level: Level, latest: &[&Round], top: Level, threshold: Threshold) -> Advice {
    let is_clean = latest.len() < threshold.flawless && latest.iter().all(|round| round.correct);
    let grounds = match level {
        Level::Five => Grounds::AtTheTop,
        Level::Three if level == top => Grounds::AwaitsEveryCard,
        _ if level == top => Grounds::AwaitsReady,
        _ if is_clean => Grounds::NeedsAFlawlessStart { right: threshold.flawless },
        _ => Grounds::Needs { right: threshold.right, of: threshold.of },
    };
    Advice {
        level,
        grounds,
        rounds_to_go: if is_clean { threshold.flawless - latest.len() } else { threshold.of },
    }
}
