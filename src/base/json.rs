//! JSON that is safe to print.

use serde::Serialize;

use crate::base::text::is_unprintable;

/// One line, with the control characters that JSON allows escaped too.
pub fn json_line(value: &impl Serialize) -> String {
    escape(serde_json::to_string(value).unwrap_or_default(), is_unprintable)
}

/// Writes the characters that need it as JSON escapes.
pub fn escape(text: String, needs_it: impl Fn(char) -> bool + Copy) -> String {
    if !text.contains(needs_it) {
        return text;
    }
    let escaped = |c: char| if needs_it(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    text.chars().map(escaped).collect()
}
