//! What to practise next, derived from recent rounds. No drill knows of the coach.

mod block;
mod course;
mod dealer;
mod fading;
mod flashcards;
mod forecast;
mod learner;
mod memory;
mod promotion;
mod skills;
mod today;

pub use block::Block;
pub use dealer::{Dealer, Steering, skills_on_offer};
pub use fading::help_for;
pub use flashcards::RULE as REVIEW_RULE;
pub use forecast::{Forecast, Outlook};
pub use learner::{DrillHistory, LearnerState};
pub use memory::{Grip, Memory};
pub use promotion::{Advice, advise};
pub use skills::{Need, Standing, standings};
pub use today::Plan;

/// The coach's rule, as the screen explains it.
pub const RULE: &str = "At levels 1 to 3, up to half the rounds go to skills that you lately \
    missed, took slowly or have not seen for two weeks. Five right in a row, on pace, clears a skill.";

#[cfg(test)]
mod tests;
