//! Where the terminal's real cursor goes. Screen readers follow it, even while it is hidden.
//!
//! Widgets know their place only as they are drawn, so they flag a cell with a style that cardwit
//! never shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Modifier;

/// Where text is being typed, or the chosen entry of the footer.
pub const IN_FOCUS: Modifier = Modifier::RAPID_BLINK;
pub const ON_SELECTION: Modifier = Modifier::SLOW_BLINK;

/// Where the terminal's own cursor goes, for screen readers to follow.
pub struct Cursor {
    pub position: Position,
    pub is_in_focus: bool,
}

/// Finds the flagged cell, and takes the flags out.
pub fn take(buffer: &mut Buffer, otherwise: Position) -> Cursor {
    let first = |flag| buffer.content.iter().position(|cell| cell.modifier.contains(flag));
    let in_focus = first(IN_FOCUS);
    let flagged = in_focus.or_else(|| first(ON_SELECTION));
    let position = flagged.map_or(otherwise, |at| buffer.pos_of(at).into());
    for cell in &mut buffer.content {
        cell.modifier.remove(IN_FOCUS | ON_SELECTION);
    }
    Cursor { position, is_in_focus: in_focus.is_some() }
}
