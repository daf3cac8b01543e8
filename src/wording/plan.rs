//! Why a block is in the plan, and why a level is what it is.

use super::first_few_named;
use crate::coach::{Advice, Block, Grounds, Purpose, Reason};

/// The word or two at the head of a block's row.
pub fn block_label(block: &Block) -> String {
    match (block.purpose, &block.reason) {
        (_, Reason::OwnChoice) => say!("coach-label-own-choice"),
        (_, Reason::NewPart | Reason::Reviews { new: 1.., .. }) => say!("coach-label-new"),
        (Purpose::Test | Purpose::Upkeep, _) | (_, Reason::Proving { .. }) => {
            say!("coach-label-test")
        }
        (_, Reason::KeepsMissing) => say!("coach-label-step-by-step"),
        (Purpose::WarmUp, _) => say!("coach-label-warm-up"),
        (Purpose::Mend | Purpose::WeakSpot, _) => say!("coach-label-mend"),
        (Purpose::Speed, _) => say!("coach-label-speed"),
        (Purpose::Due, _) | (_, Reason::Reviews { .. }) => say!("coach-label-review"),
        (Purpose::Review | Purpose::Learn, _) => say!("coach-label-practice"),
        (Purpose::Rehearsal, _) => say!("coach-label-whole-trick"),
    }
}

pub fn reason(block: &Block) -> String {
    match &block.reason {
        Reason::Test => say!("coach-why-test"),
        Reason::Upkeep => say!("coach-why-upkeep"),
        Reason::Shaky => say!("coach-why-shaky"),
        Reason::RealCards { wanted: wanted @ 1.. } if block.purpose.is_test() => {
            say!("coach-why-real-cards-for-ready", wanted)
        }
        Reason::RealCards { .. } => say!("coach-why-real-cards"),
        Reason::WentWrongInTheShow => say!("act-why-went-wrong"),
        Reason::BackAfterABreak => say!("coach-why-back-after-a-break"),
        Reason::ShowDay => say!("coach-why-show-day"),
        Reason::FirstTime => say!("coach-why-first-time"),
        Reason::NewPart => say!("coach-why-new-part"),
        Reason::Climbing if block.is_guided => say!("coach-why-steps-in-sight"),
        Reason::Climbing => say!("coach-why-climbing"),
        Reason::PartBelowTheWhole => say!("coach-why-part-behind"),
        Reason::Missed { times } => say!("coach-why-missed", times),
        Reason::KeepsMissing => say!("coach-why-keeps-missing"),
        Reason::Slowest => say!("coach-why-slowest"),
        Reason::WeakSkill(skill) => say!("coach-why-weak-skill", skill = block.drill.label(skill)),
        Reason::WaitedLongest => say!("coach-why-waited-longest"),
        Reason::AfterTheTest => say!("coach-why-after-the-test"),
        Reason::HandsFree => say!("coach-why-hands-free"),
        Reason::Easier(easier) => say!("coach-why-easier", version = easier.words),
        Reason::Reviews { due, .. } if *due > block.rounds as usize => {
            say!("coach-why-backlog", due)
        }
        Reason::Reviews { due: 0, new } => say!("coach-why-new-cards", new),
        Reason::Reviews { due, new: 0 } => say!("coach-why-reviews", due),
        Reason::Reviews { due, new } => say!("coach-why-reviews-and-new-cards", due, new),
        Reason::Proving { left } => say!("coach-why-proving", left),
        Reason::Stuck(facts) => say!("coach-why-stuck", cards = first_few_named(facts)),
        Reason::PutToUse => say!("coach-why-put-to-use"),
        Reason::OwnChoice => say!("coach-why-own-choice"),
    }
}

pub fn level_advice(&Advice { level, grounds, .. }: &Advice) -> String {
    match grounds {
        Grounds::Risen { right, of } => say!("coach-level-risen", level, right, of),
        Grounds::Fallen { misses } => say!("coach-level-fallen", level, misses),
        Grounds::NeedsAFlawlessStart { right } => say!("coach-level-needs-a-start", level, right),
        Grounds::Needs { right, of } => say!("coach-level-needs", level, right, of),
        Grounds::AwaitsEveryCard => say!("coach-level-awaits-every-card"),
        Grounds::AwaitsReady => say!("coach-level-awaits-ready"),
        Grounds::AtTheTop => say!("coach-level-at-the-top"),
    }
}
