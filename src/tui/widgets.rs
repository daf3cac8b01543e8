//! Pieces that screens are drawn from. Each gives a column, which can be stacked, set side by
//! side and scrolled.

mod card;
mod chart;
mod column;
pub mod cut_off;
mod felt;
mod field;
mod listing;
mod motion;
mod passage;
mod picture;
mod poster;
mod rounds;
mod spread;
mod walker;
mod words;

pub use chart::bar;
pub use column::Column;
pub use felt::{banner, felt, felt_in_motion, felt_on_paper, felt_over, table_room};
pub use field::Field;
pub use listing::{Listing, tabs};
pub use motion::Motion;
pub use passage::Spacing;
pub use poster::poster;
pub use rounds::{phase_bars, review, round_rows};
pub use spread::spread_slots;
pub use walker::Walker;
pub use words::{chips, fitted, safe};
