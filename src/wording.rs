//! The sentences that users read about their practice, for the screens and the commands alike.

mod insights;
mod outlook;
mod plan;
mod standing;
mod steps;

pub use insights::{Bar, bars, finding, mend, nothing_found};
pub use outlook::{advice, obstacle_key, outlook, remedy, verdict_key};
pub use plan::{LEAN_RULE, REVIEW_RULE, level_advice, purpose, reason};
pub use standing::{READY_RULE, cost_of_stack, listed, odds, rate, standing, upgrade_news};
pub use steps::about_the_steps;
