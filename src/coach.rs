//! What to practise next, derived from recent rounds. No drill knows of the coach.

mod dealer;
mod ladder;
mod skills;
mod today;

pub use dealer::{Dealer, Steering, skills_on_offer};
pub use ladder::{Advice, advise};
pub use skills::{Need, Standing, standings};
pub use today::{Block, plan_today};

use crate::drill::Round;
use crate::tricks::Drill;

/// The coach's rule, as the screen explains it.
pub const RULE: &str = "At levels 1 to 3, up to half the rounds go to skills that you lately \
    missed, took slowly or have not seen for two weeks. Five right in a row, on pace, clears a skill.";

/// A drill with its latest rounds under the convention in force, oldest first.
pub struct Past {
    pub drill: &'static Drill,
    pub rounds: Vec<Round>,
}

impl Past {
    /// How many of a drill's latest rounds the coach looks at, however long the history.
    pub const MEMORY: u32 = 200;

    /// As much of these rounds as the coach uses. The deals are most of their bulk.
    pub fn latest(mut rounds: Vec<Round>) -> Vec<Round> {
        rounds.drain(..rounds.len().saturating_sub(Self::MEMORY as usize));
        rounds.iter_mut().for_each(|round| drop(round.question.take()));
        rounds
    }
}

#[cfg(test)]
mod tests;
