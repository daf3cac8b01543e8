//! JSON that survives any terminal and any redirection.

use serde::Serialize;

/// One line of printable ASCII.
pub fn json_line(value: &impl Serialize) -> String {
    ascii(serde_json::to_string(value).expect("only plain data is written as JSON"))
}

pub fn ascii(text: String) -> String {
    escape(text, |c| !matches!(c, ' '..='~'))
}

/// Writes the characters that need it as JSON escapes.
pub fn escape(text: String, needs_it: impl Fn(char) -> bool + Copy) -> String {
    if !text.contains(needs_it) {
        return text;
    }
    let units = |c: char| {
        c.encode_utf16(&mut [0; 2])
            .iter()
            .map(|unit| format!("\\u{unit:04x}"))
            .collect::<Vec<_>>()
            .concat()
    };
    text.chars().map(|c| if needs_it(c) { units(c) } else { c.into() }).collect()
}
