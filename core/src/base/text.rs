//! Small helpers for text that people read.

use std::fmt::Display;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// Whether a character could command a terminal or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text from outside safe to show on one line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { '\u{fffd}' } else { c }).collect()
}

/// Quotes the user's own words in a message, cut to a readable length.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let cut = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{cut}\"", printable(&start))
}

pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().join(" ")
}

/// "1 round", "2 rounds".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// FNV-1a, which unlike the standard hasher gives the same value in every release.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Whether a character leaves no mark. The Hangul fillers and the blank Braille cell have a width.
pub(crate) fn is_invisible(c: char) -> bool {
    let is_zero_width = c.width() == Some(0) && !is_combining_mark(c);
    is_zero_width
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}')
}

/// Whether two names look alike, whatever their case, spacing and encoding.
pub(crate) fn is_same_name(name: &str, other: &str) -> bool {
    let as_seen = |name: &str| {
        let visible: String = name.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
        visible.to_lowercase().split_whitespace().join(" ")
    };
    as_seen(name) == as_seen(other)
}

pub fn looks_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c) || is_combining_mark(c))
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The one-cell ASCII stand-in for each symbol that cardwit draws.
pub fn ascii_for(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '♣' => 'C',
        '♥' | '♡' => 'H',
        '♠' => 'S',
        '♦' | '♢' => 'D',
        '╭' | '╮' | '╰' | '╯' | '└' | '┘' | '┤' | '✓' => '+',
        '┏' | '┓' | '┗' | '┛' | '┃' => '#',
        '÷' => '/',
        '─' | '−' | '–' | '·' => '-',
        '│' => '|',
        '✗' | '×' => 'x',
        '›' | '→' | '▸' => '>',
        '‹' | '←' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '●' | '★' | '•' => '*',
        '○' => 'o',
        '♪' => '~',
        '…' | '┄' => '.',
        '░' => ':',
        '▒' => '=',
        '▁'..='▃' => '_',
        '▀' | '▄'..='█' | '▓' | '■' | '━' => '#',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminal_commands_are_defused() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é"), "a\u{fffd}[2J\u{fffd}\u{fffd}é");
    }

    #[test]
    fn long_quotations_are_cut() {
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(40)));
    }
}
