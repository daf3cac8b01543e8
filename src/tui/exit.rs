//! What a screen hands to the one beneath it when it closes.

use crate::drill::Round;
use crate::tricks::Trick;

/// Rounds played, retries aside.
#[derive(Clone, Copy, PartialEq)]
pub struct Score {
    pub right: usize,
    pub rounds: usize,
}

impl Score {
    pub fn of(rounds: &[Round]) -> Self {
        Self {
            right: rounds.iter().filter(|round| round.has_ended_well()).count(),
            rounds: rounds.len(),
        }
    }
}

/// How a screen ended, for the one beneath it.
#[derive(Clone, PartialEq)]
pub enum Exit {
    Back,
    /// A lesson has been taken to its end.
    Learnt(&'static Trick),
    Played(Score),
    /// A miss has been walked through, and perhaps this step found to be at fault.
    Walked(Option<String>),
    /// One round of a duet or a dress rehearsal, not yet saved.
    Performed(Box<Round>),
    /// A summary has been read, and perhaps the round with this id discarded.
    Reviewed {
        wish: Wish,
        discarded: Option<String>,
    },
}

/// What the user asked for on leaving a summary.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Back,
    Onward,
    Again,
    RetryMisses,
}
