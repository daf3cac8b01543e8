//! Pieces that screens are drawn from. Each gives a column, which can be stacked, set side by
//! side and scrolled.

mod card;
mod chart;
mod column;
mod felt;
mod field;
mod listing;
mod poster;
mod rounds;
mod walker;
mod words;

pub use chart::{bar, trend_chart};
pub use column::Column;
pub use felt::{banner, felt, felt_over, table_room};
pub use field::Field;
pub use listing::{Listing, tabs};
pub use poster::poster;
pub use rounds::{phase_bars, review, round_rows};
pub use walker::Walker;
pub use words::{chips, fitted, safe};
