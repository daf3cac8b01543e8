//! The sentences that users read about their practice, for the screens and the commands alike.

mod insights;
mod news;
mod outlook;
mod plan;
mod progress;
mod standing;
mod steps;

pub use insights::{FindingBar, bars, finding, mend, nothing_found};
pub use news::{cost_of_stack, upgrade_news};
pub use outlook::{advice, minutes_needed, outlook};
pub use plan::{block_label, level_advice, reason};
pub use progress::{figure_heads, how_far, how_points_work, streak, totals};
pub use standing::{details, first_few_named, standing, standing_words, word_for};
pub use steps::commonest_mistake;
