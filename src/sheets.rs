//! What is printed and kept, as text or as a page.

mod charts;
mod cue_card;
mod report;

pub use cue_card::CueCard;
pub use report::{DrillChart, ProgressReport};
