//! One card, drawn in a border.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::cards::{Card, Face, Slot};
use crate::tui::theme::Theme;

/// The columns and rows inside the border.
pub type Inside = (usize, usize);
pub const USUAL: Inside = (5, 3);
pub const LARGE: Inside = (9, 7);

/// The pips of a large card from ace to ten, as the number in each of five rows.
const PIPS: [[usize; 5]; 10] = [
    [0, 0, 1, 0, 0],
    [1, 0, 0, 0, 1],
    [1, 0, 1, 0, 1],
    [2, 0, 0, 0, 2],
    [2, 0, 1, 0, 2],
    [2, 0, 2, 0, 2],
    [2, 1, 2, 0, 2],
    [2, 1, 2, 1, 2],
    [2, 2, 1, 2, 2],
    [2, 2, 2, 2, 2],
];

/// The paper that a face is printed on, and its ink.
pub fn colours(face: Face, marked: bool, theme: Theme) -> (Style, Style) {
    let white = if marked { theme.marked_face } else { theme.face };
    match face {
        Face::Card(card) => (white.patch(theme.edge), white.patch(theme.suit(card.suit))),
        Face::Number(_) | Face::Figure(_) => (white.patch(theme.edge), white.bold()),
        Face::Blue(_) => (theme.blue_face, theme.blue_face.bold()),
        Face::Back => (theme.back, theme.back),
    }
}

pub fn label(face: Face) -> String {
    match face {
        Face::Card(card) => card.to_string(),
        Face::Number(number) | Face::Figure(number) | Face::Blue(Some(number)) => {
            number.to_string()
        }
        Face::Blue(None) => "?".into(),
        Face::Back => "░░░".into(),
    }
}

/// The card's rows, from the top.
pub fn drawn(slot: &Slot, inside: Inside, theme: Theme) -> Vec<Vec<Span<'static>>> {
    let (width, height) = inside;
    let (paper, ink) = colours(slot.face, slot.marked, theme);
    let border =
        |left, right| vec![Span::styled(format!("{left}{}{right}", "─".repeat(width)), paper)];
    let rows = (0..height).map(|row| {
        let print = match slot.face {
            Face::Card(card) => card_row(card, row, inside, theme.ascii),
            Face::Back => "░".repeat(width),
            face if row == height / 2 => label(face),
            _ => String::new(),
        };
        let print = Span::styled(format!("{print:^width$}"), ink);
        vec![Span::styled("│", paper), print, Span::styled("│", paper)]
    });
    [border('╭', '╮')].into_iter().chain(rows).chain([border('╰', '╯')]).collect()
}

fn card_row(card: Card, row: usize, inside: Inside, ascii: bool) -> String {
    let (width, height) = inside;
    let suit = card.suit.symbol();
    let index = if inside == LARGE { card.to_string() } else { card.rank.label().into() };
    if row == 0 {
        return format!("{index:<width$}");
    }
    if row == height - 1 {
        return format!("{index:>width$}");
    }
    match PIPS.get(card.value() as usize - 1) {
        _ if inside != LARGE || ascii => {
            if row == height / 2 {
                suit.into()
            } else {
                "".into()
            }
        }
        Some(pips) => ["".into(), suit.into(), format!("{suit}   {suit}")][pips[row - 1]].clone(),
        None => {
            let letter = card.rank.label();
            let court = ["╭───╮".into(), format!("│{suit}  │"), format!("│ {letter} │")];
            let lower = [format!("│  {suit}│"), "╰───╯".into()];
            court.into_iter().chain(lower).nth(row - 1).unwrap_or_default()
        }
    }
}
