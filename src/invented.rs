//! The invented learner that the tests and the benchmark share. It is a model, not a person.

mod learner;
mod life;
mod mind;

pub use learner::{InventedLearner, Occasion, Retention, log_normal};
pub use life::{Life, Morning, THREE_WEEK_ACT, three_week_learner};
