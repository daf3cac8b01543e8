//! Pieces that screens are drawn from. Each gives plain lines, which can be stacked, set side
//! by side and scrolled.

mod card;
mod chart;
mod column;
mod felt;
mod field;
mod rounds;

pub use chart::{bar, trend_chart};
pub use column::{Column, chips, fitted, window};
pub use felt::{KeptFelt, SPREAD_ROW, banner, felt};
pub use field::Field;
pub use rounds::{phase_bars, review, round_rows};
