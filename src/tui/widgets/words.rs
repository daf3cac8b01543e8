//! Text made ready for the screen. Text from outside must pass through here or `Column::say`.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::base::text::printable;
use crate::cards::Suit;
use crate::tui::theme::Theme;

/// One line of any text.
pub fn safe(text: impl AsRef<str>, style: Style) -> Line<'static> {
    Span::styled(printable(text.as_ref()), style).into()
}

/// Text as spans, in which each card such as 10♥ has a white face.
pub fn chips(text: &str, style: Style, theme: Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for piece in text.split_inclusive(|c| Suit::from_symbol(c).is_some()) {
        let mut chars = piece.chars();
        match chars.next_back().and_then(Suit::from_symbol) {
            Some(suit) => {
                let is_rank = |c: char| c.is_ascii_digit() || "AJQK".contains(c);
                let (words, card) = piece.split_at(chars.as_str().trim_end_matches(is_rank).len());
                spans.push(Span::styled(words.to_owned(), style));
                spans.push(Span::styled(card.to_owned(), theme.face.patch(theme.suit(suit))));
            }
            None => spans.push(Span::styled(piece.to_owned(), style)),
        }
    }
    spans
}

/// Text padded or cut to exactly this width.
pub fn fitted(text: &str, width: usize) -> String {
    let mut text = printable(text);
    if text.width() > width {
        let mut used = 0;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used < width
        };
        text = text.chars().take_while(fits).chain((width > 0).then_some('…')).collect();
    }
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}
