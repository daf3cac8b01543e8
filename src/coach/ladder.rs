//! The level that the coach picks on auto.

use itertools::Itertools;

use crate::base::figures::median;
use crate::drill::{Level, Round, Targets};

const TO_RISE: (usize, usize) = (9, 10);
const TO_FALL: (usize, usize) = (4, 6);

#[derive(Debug, PartialEq)]
pub struct Advice {
    pub level: Level,
    pub moved: bool,
    /// One sentence for the user.
    pub reason: String,
}

/// Starts from the level last played, and looks at the unbroken stretch of rounds there.
pub fn advise(rounds: &[Round], targets: Targets) -> Advice {
    let fair = || rounds.iter().rev().filter(|round| round.is_fair());
    let level = fair().next().map_or(Level::One, |round| round.level);
    let stretch = fair().take_while(|round| round.level == level).take(TO_RISE.1).collect_vec();
    let right = stretch.iter().filter(|round| round.correct).map(|round| round.ms).collect_vec();
    let misses = stretch.iter().take(TO_FALL.1).filter(|round| !round.correct).count();
    let on_pace = median(right.iter().copied()).is_some_and(|ms| ms <= targets.ms(level));
    let earned = stretch.len() == TO_RISE.1 && right.len() >= TO_RISE.0 && on_pace;
    let (advised, reason) = match (level.up(), level.down()) {
        (Some(up), _) if earned => (
            up,
            format!(
                "Up to level {up}: {} of your last {} were right, on pace.",
                right.len(),
                TO_RISE.1
            ),
        ),
        (_, Some(down)) if misses >= TO_FALL.0 => {
            (down, format!("Down to level {down} for now, after a run of {misses} misses."))
        }
        (Some(_), _) => (
            level,
            format!(
                "Level {level}. Get {} of {} right, on pace, to move up.",
                TO_RISE.0, TO_RISE.1
            ),
        ),
        (None, _) => (level, format!("Level {level}, the top of the ladder.")),
    };
    Advice { level: advised, moved: advised != level, reason }
}
