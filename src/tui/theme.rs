//! The colours. Text lies on the terminal's own background in middle tones, and cards and felt
//! bring their own, so that both dark and light terminals work without being asked.

use ratatui::style::Color::Indexed;
use ratatui::style::Style;

use crate::cards::Suit;
use crate::settings::Settings;

const FELT: u8 = 22;
const WHITE: u8 = 231;
const BLACK: u8 = 16;
const RED: u8 = 160;

#[derive(Clone, Copy)]
pub struct Theme {
    pub plain: Style,
    pub strong: Style,
    pub dim: Style,
    pub heading: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub selected: Style,
    pub alarm: Style,
    pub felt: Style,
    pub felt_dim: Style,
    pub felt_accent: Style,
    pub face: Style,
    pub marked_face: Style,
    pub blue_face: Style,
    pub back: Style,
    pub edge: Style,
    /// From well known to missed.
    pub heat: [Style; 4],
    pub ascii: bool,
    pub has_colour: bool,
    /// For ♣ ♥ ♠ ♦.
    suits: [Style; 4],
}

impl Theme {
    pub fn new(settings: &Settings, colour: bool, needs_ascii: bool) -> Self {
        let plain = Style::new();
        let or = |coloured: Style, colourless| if colour { coloured } else { colourless };
        let ink = |index| plain.fg(Indexed(index));
        let on = |paper, index| ink(index).bg(Indexed(paper));
        let suits =
            if settings.four_colour { [28, RED, BLACK, 26] } else { [BLACK, RED, BLACK, RED] };
        Self {
            plain,
            strong: plain.bold(),
            dim: or(ink(244), plain),
            heading: or(ink(136), plain).bold(),
            accent: or(ink(136), plain),
            good: or(ink(29), plain),
            bad: or(ink(167), plain),
            selected: or(on(FELT, WHITE), plain.reversed()).bold(),
            alarm: or(on(124, WHITE), plain.reversed()).bold(),
            felt: or(on(FELT, 230), plain),
            felt_dim: or(on(FELT, 151), plain),
            felt_accent: or(on(FELT, 221), plain).bold(),
            face: or(on(WHITE, BLACK), plain),
            marked_face: or(on(228, BLACK), plain.reversed()),
            blue_face: or(on(26, WHITE), plain),
            back: or(on(88, 174), plain),
            edge: or(ink(248), plain),
            heat: [114, 186, 215, 203].map(|paper| or(on(paper, BLACK), plain)),
            ascii: settings.ascii || needs_ascii,
            has_colour: colour,
            suits: suits.map(|index| or(ink(index), plain).bold()),
        }
    }

    /// The ink for a suit, to lay over a face.
    pub fn suit(&self, suit: Suit) -> Style {
        self.suits[suit as usize]
    }

    pub fn mark(&self, right: bool) -> ratatui::text::Span<'static> {
        let (mark, style) = if right { ("✓", self.good) } else { ("✗", self.bad) };
        ratatui::text::Span::styled(mark, style.bold())
    }
}
