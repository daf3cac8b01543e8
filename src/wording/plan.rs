//! Why a block is in the plan, and why a level is what it is.

use super::listed;
use crate::base::text::counted;
use crate::coach::{Advice, Block, Grounds, Purpose, Reason};

pub const LEAN_RULE: &str = "At levels 1 to 3, up to half the rounds go to skills that you lately \
    missed, took slowly or have not seen for two weeks. Five right in a row, on pace, clears a skill.";

pub const REVIEW_RULE: &str = "At levels 1 to 3, the cards that are due come first, and then new ones. A missed card comes back after three others.";

pub fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Test => "Test",
        Purpose::Upkeep => "Upkeep",
        Purpose::WarmUp => "Warm-up",
        Purpose::Due => "Due",
        Purpose::Mend => "Mend",
        Purpose::Speed => "Speed",
        Purpose::WeakSpot => "Weak spot",
        Purpose::Review => "Review",
        Purpose::Learn => "Learn",
        Purpose::Rehearsal => "Rehearsal",
    }
}

/// To follow "because".
pub fn reason(block: &Block) -> String {
    let label = |key| block.drill.label(key);
    match &block.reason {
        Reason::Test => "this is your test: the whole trick, cold, as on the night".into(),
        Reason::Upkeep => "a few rounds a day keep you Ready".into(),
        Reason::Shaky => "you are still Ready, and a full test will firm it up".into(),
        Reason::RealCards { wanted: 0 } => "the night is played with real cards".into(),
        Reason::RealCards { wanted } => {
            format!("Ready waits for {} with real cards", counted(*wanted, "more round"))
        }
        Reason::BackAfterABreak => {
            "you have been away, so you get a warm-up before the test".into()
        }
        Reason::ShowDay => "it is the day: just warm up, and stop on a success".into(),
        Reason::FirstTime => "it is the whole trick, and you are led through each step".into(),
        Reason::NewPart => "it is a part of the trick that is new to you".into(),
        Reason::Climbing if block.is_guided => {
            "the whole trick will come more easily with its steps in sight".into()
        }
        Reason::Climbing => "a few right rounds of the whole trick take you up a level".into(),
        Reason::PartBelowTheWhole => "this part can catch up with the whole".into(),
        Reason::Missed { times, at: None } => {
            format!("it cost you {} lately", counted(*times, "rehearsal"))
        }
        Reason::Missed { times, at: Some(at) } => format!(
            "it cost you {} lately, last at \"{}\"",
            counted(*times, "rehearsal"),
            label(at)
        ),
        Reason::KeepsMissing => "going step by step will find where the misses come from".into(),
        Reason::SlowPhase(phase) => {
            format!("\"{}\" is the phase that costs you most time", label(phase))
        }
        Reason::WeakSkill(skill) => format!("you missed \"{}\" lately", label(skill)),
        Reason::WaitedLongest => "it is the part that has waited longest".into(),
        Reason::AfterTheTest => "today's test is done, and this is practice".into(),
        Reason::HandsFree => {
            "it is good practice, though only typed rounds count towards Ready".into()
        }
        Reason::Easier(easier) => format!("this is your version for the night: {}", easier.words),
        Reason::Reviews { due: 0, new } => {
            format!("you have {} to learn this way", counted(*new, "new card"))
        }
        Reason::Reviews { due, .. } if *due > block.rounds as usize => {
            format!("{due} are due: these are the likeliest to slip, and the rest can wait")
        }
        Reason::Reviews { due, new: 0 } => format!("you have {} to review", counted(*due, "card")),
        Reason::Reviews { due, new } => {
            format!("you have {} to review, and {new} to learn", counted(*due, "card"))
        }
        Reason::Proving { left } => {
            format!("you have {} still to prove this way", counted(*left, "card"))
        }
        Reason::Stuck(facts) => format!("asking again is not helping with {}", listed(facts)),
        Reason::PutToUse => "it puts the cards that you know to use".into(),
    }
}

pub fn level_advice(&Advice { level, grounds, .. }: &Advice) -> String {
    match grounds {
        Grounds::Risen { right, of } => {
            format!("Up to level {level}: {right} of your last {of} were right.")
        }
        Grounds::Fallen { misses } => {
            format!("Down to level {level} for now, after a run of {misses} misses.")
        }
        Grounds::NeedsAFlawlessStart { right } => {
            format!("Level {level}. Get your first {right} right to move up.")
        }
        Grounds::Needs { right, of } => {
            format!("Level {level}. Get {right} of {of} right to move up.")
        }
        Grounds::AwaitsEveryCard => {
            "Level 3. Level 4 comes once you have recalled every card.".into()
        }
        Grounds::AwaitsReady => {
            "Level 4, as in performance. Level 5 comes once you are Ready.".into()
        }
        Grounds::AtTheTop => "Level 5, the hardest there is.".into(),
    }
}
