//! One card, drawn in a border.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::cards::{Card, Face, Slot};
use crate::tui::theme::Theme;

/// How large cards are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum CardSize {
    /// With its pips.
    Large,
    Usual,
    /// For a spread.
    Narrow,
    Small,
    /// One line, with no border.
    Chip,
}

impl CardSize {
    pub fn width(self) -> usize {
        match self {
            Self::Large => 11,
            Self::Usual => 7,
            Self::Narrow => 6,
            Self::Small | Self::Chip => 5,
        }
    }

    pub fn height(self) -> usize {
        match self {
            Self::Large => 9,
            Self::Usual | Self::Narrow => 5,
            Self::Small => 3,
            Self::Chip => 1,
        }
    }

    /// The columns and rows inside the border.
    fn inside(self) -> (usize, usize) {
        (self.width() - 2, self.height() - 2)
    }
}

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
        Face::Place(_) => (theme.felt_dim, theme.felt_accent),
    }
}

pub fn caption_style(slot: &Slot, theme: Theme) -> Style {
    if slot.marked { theme.felt_accent } else { theme.felt_dim }
}

pub fn label(face: Face) -> String {
    match face {
        Face::Card(card) => card.to_string(),
        Face::Number(number) | Face::Figure(number) | Face::Blue(Some(number)) => {
            number.to_string()
        }
        Face::Blue(None) => "?".into(),
        Face::Back => "░░░".into(),
        Face::Place(letter) => letter.into(),
    }
}

/// The card's rows, from the top.
pub fn drawn(slot: &Slot, size: CardSize, theme: Theme) -> Vec<Vec<Span<'static>>> {
    let (paper, ink) = colours(slot.face, slot.marked, theme);
    if size == CardSize::Chip {
        return vec![vec![Span::styled(format!("{:^5}", label(slot.face)), ink)]];
    }
    let (width, height) = size.inside();
    // Where there is no colour to mark a card, a heavy border does.
    let [top_left, top_right, bottom_left, bottom_right, across, side] =
        if slot.marked && !theme.has_colour {
            ["┏", "┓", "┗", "┛", "━", "┃"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│"]
        };
    let border =
        |left, right| vec![Span::styled(format!("{left}{}{right}", across.repeat(width)), paper)];
    let rows = (0..height).map(|row| {
        let print = match slot.face {
            Face::Card(card) if size != CardSize::Small => card_row(card, row, size, theme.ascii),
            Face::Back => "░".repeat(width),
            face if row == height / 2 => label(face),
            _ => String::new(),
        };
        let print = Span::styled(format!("{print:^width$}"), ink);
        vec![Span::styled(side, paper), print, Span::styled(side, paper)]
    });
    let top = border(top_left, top_right);
    [top].into_iter().chain(rows).chain([border(bottom_left, bottom_right)]).collect()
}

fn card_row(card: Card, row: usize, size: CardSize, ascii: bool) -> String {
    let (width, height) = size.inside();
    let suit = card.suit.symbol();
    let index = if size == CardSize::Large { card.to_string() } else { card.rank.label().into() };
    if row == 0 {
        return format!("{index:<width$}");
    }
    if row == height - 1 {
        return format!("{index:>width$}");
    }
    match PIPS.get(card.value() as usize - 1) {
        _ if size != CardSize::Large || ascii => {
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
