//! A few words in letters as large as the window allows.

use font8x8::{BASIC_FONTS, UnicodeFonts};
use itertools::Itertools;
use ratatui::text::Span;

use super::{Column, banner};
use crate::cards::Suit;
use crate::tui::theme::Theme;

/// Eight rows of eight dots, the leftmost in the lowest bit.
type Glyph = [u8; 8];

fn glyph(c: char, theme: Theme) -> Glyph {
    match Suit::from_symbol(c) {
        Some(suit) if theme.ascii => glyph(suit.letter(), theme),
        Some(Suit::Clubs) => [0x1c, 0x1c, 0x6b, 0x7f, 0x6b, 0x08, 0x1c, 0],
        Some(Suit::Hearts) => [0x36, 0x7f, 0x7f, 0x7f, 0x3e, 0x1c, 0x08, 0],
        Some(Suit::Spades) => [0x08, 0x1c, 0x3e, 0x7f, 0x7f, 0x08, 0x1c, 0],
        Some(Suit::Diamonds) => [0x08, 0x1c, 0x3e, 0x7f, 0x3e, 0x1c, 0x08, 0],
        None => BASIC_FONTS.get(c).unwrap_or_default(),
    }
}

/// Each dot is `scale` cells wide. Half blocks give two rows of dots to a cell; ASCII has none.
fn word_rows(word: &str, scale: usize, theme: Theme) -> Vec<Span<'static>> {
    let glyphs = word.chars().map(|c| glyph(c, theme)).collect_vec();
    let is_set = |x: usize, y: usize| glyphs[x / scale / 8][y / scale] >> (x / scale % 8) & 1 == 1;
    let suit = word.chars().find_map(Suit::from_symbol);
    let style = suit.map_or(theme.felt_accent, |suit| theme.face.patch(theme.suit(suit)));
    let dots_a_cell = if theme.ascii && scale == 1 { 1 } else { 2 };
    let row = |y: usize| {
        let cell = |x| match (is_set(x, y), is_set(x, y + dots_a_cell - 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        Span::styled(
            format!(" {}", (0..glyphs.len() * 8 * scale).map(cell).collect::<String>()),
            style,
        )
    };
    (0..8 * scale).step_by(dots_a_cell).map(row).collect()
}

fn set(words: &[String], scale: usize, width: usize, theme: Theme) -> Vec<Vec<Span<'static>>> {
    let gap = Span::styled(" ".repeat(3 * scale), theme.felt);
    let mut lines: Vec<Vec<Vec<Span>>> = Vec::new();
    for word in words.iter().map(|word| word_rows(word, scale, theme)) {
        let has_room = |line: &&mut Vec<Vec<Span>>| {
            line[0].iter().chain([&gap, &word[0]]).map(Span::width).sum::<usize>() <= width
        };
        match lines.last_mut().filter(has_room) {
            Some(line) => {
                line.iter_mut().zip(word).for_each(|(row, part)| row.extend([gap.clone(), part]))
            }
            None => lines.push(word.into_iter().map(|part| vec![part]).collect()),
        }
    }
    lines.join(&Vec::new())
}

pub fn poster(words: &[String], width: usize, height: usize, theme: Theme) -> Column {
    let fits = |rows: &Vec<Vec<Span>>| {
        rows.len() <= height
            && rows.iter().all(|row| row.iter().map(Span::width).sum::<usize>() <= width)
    };
    let largest = [4, 2, 1].into_iter().map(|scale| set(words, scale, width, theme)).find(fits);
    let mut rows =
        largest.unwrap_or_else(|| vec![vec![Span::styled(words.join("  "), theme.felt_accent)]]);
    rows.splice(0..0, vec![Vec::new(); height.saturating_sub(rows.len()) / 2]);
    rows.resize(height, Vec::new());
    banner(rows, width, theme)
}
