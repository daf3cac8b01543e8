//! What is printed and kept, as text or as a page.

mod cue_card;

pub use cue_card::CueCard;
