//! The level that the coach picks on auto.

use itertools::Itertools;

use super::DrillHistory;
use crate::base::figures::median;
use crate::drill::{Level, Round, Targets};

/// So many right in a row from the start, on pace, show someone who is plainly able.
pub const FLAWLESS: usize = 5;
const TO_RISE: (usize, usize) = (9, 10);
const TO_FALL: (usize, usize) = (4, 6);

#[derive(Debug, PartialEq)]
pub struct Advice {
    pub level: Level,
    pub moved: bool,
    /// One sentence for the user.
    pub reason: String,
    /// The fewest rounds worth playing for the next level.
    pub rounds_to_go: usize,
}

/// Follows each unbroken stretch of fair rounds at one level. Easier practice that goes well
/// takes nothing away.
pub fn advise(history: &DrillHistory, targets: Targets) -> Advice {
    // Level 4 asks for any card, so it waits until all have been met.
    let top = if history.memory.as_ref().is_some_and(|memory| memory.unlearnt() > 0) {
        Level::Three
    } else if history.is_ready {
        Level::Five
    } else {
        Level::Four
    };
    let mut advice = staying(Level::One, &[], top);
    for stretch in history.fair().collect_vec().chunk_by(|a, b| a.level == b.level) {
        let next = after(stretch, targets, top);
        if next.level >= advice.level
            || stretch[0].level >= advice.level
            || next.level < stretch[0].level
        {
            advice = next;
        } else {
            advice = staying(advice.level, &[], top);
        }
    }
    advice
}

fn after(stretch: &[&Round], targets: Targets, top: Level) -> Advice {
    let level = stretch[0].level;
    let latest = &stretch[stretch.len().saturating_sub(TO_RISE.1)..];
    let right = latest.iter().filter(|round| round.correct).map(|round| round.ms).collect_vec();
    let misses = latest.iter().rev().take(TO_FALL.1).filter(|round| !round.correct).count();
    let on_pace = median(right.iter().copied()).is_some_and(|ms| ms <= targets.ms(level));
    let is_flawless = right.len() == latest.len() && right.len() >= FLAWLESS;
    let has_earned =
        on_pace && (is_flawless || latest.len() == TO_RISE.1 && right.len() >= TO_RISE.0);
    let moved = |level, reason| Advice { level, moved: true, reason, rounds_to_go: FLAWLESS };
    match (level.up().filter(|&up| up <= top), level.down()) {
        (Some(up), _) if has_earned => {
            // Level 2 only adds the harder cases, which level 3 has too.
            let up = if is_flawless { up.max(Level::Three) } else { up };
            moved(
                up,
                format!(
                    "Up to level {up}: {} of your last {} were right, on pace.",
                    right.len(),
                    latest.len()
                ),
            )
        }
        (_, Some(down)) if misses >= TO_FALL.0 => {
            moved(down, format!("Down to level {down} for now, after a run of {misses} misses."))
        }
        _ => staying(level.min(top), latest, top),
    }
}

fn staying(level: Level, latest: &[&Round], top: Level) -> Advice {
    let is_clean = latest.len() < FLAWLESS && latest.iter().all(|round| round.correct);
    let reason = match level {
        Level::Five => "Level 5, the top of the ladder.".into(),
        Level::Three if level == top => {
            "Level 3. Level 4 comes once you have met every card both ways.".into()
        }
        _ if level == top => "Level 4, as in performance. Level 5 comes once you are Ready.".into(),
        _ if is_clean => {
            format!("Level {level}. Get your first {FLAWLESS} right, on pace, to move up.")
        }
        _ => {
            format!("Level {level}. Get {} of {} right, on pace, to move up.", TO_RISE.0, TO_RISE.1)
        }
    };
    Advice {
        level,
        moved: false,
        reason,
        rounds_to_go: if is_clean { FLAWLESS - latest.len() } else { TO_RISE.1 },
    }
}
