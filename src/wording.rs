//! The sentences that users read about their practice, for the screens and the commands alike.

mod steps;

pub use steps::about_the_steps;
