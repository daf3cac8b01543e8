//! A level bar in block characters.

use crate::base::figures::divide;

/// A bar for `part` of `whole`, padded to its full width.
pub fn bar(part: u64, whole: u64, width: usize) -> String {
    let cells = (divide(part.min(whole) * width as u64, whole) as usize).max((part > 0).into());
    format!("{:width$}", "■".repeat(cells))
}
