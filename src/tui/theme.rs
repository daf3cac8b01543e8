//! The colours. Text lies on the terminal's own background in middle tones, and cards and felt
//! bring their own, so that both dark and light terminals work without being asked.

use ratatui::style::{Color, Style};

use super::terminal_caps::Colours;

use crate::cards::Suit;
use crate::settings::Settings;

/// A colour out of 256, and what stands for it on a terminal that has eight.
#[derive(Clone, Copy)]
struct Shade(u8, Color);

impl Shade {
    fn on(self, colours: Colours) -> Color {
        if colours == Colours::Eight { self.1 } else { Color::Indexed(self.0) }
    }
}

/// Of the eight colours, only black can be read on this green.
const FELT: Shade = Shade(22, Color::Green);
const WHITE: Shade = Shade(231, Color::Gray);
const BLACK: Shade = Shade(16, Color::Black);
const RED: Shade = Shade(160, Color::Red);
const BLUE: Shade = Shade(26, Color::Blue);
const CLUB_GREEN: Shade = Shade(28, Color::Green);
const GOLD: Shade = Shade(136, Color::Yellow);
const GREY: Shade = Shade(244, Color::Reset);
const HEAT: [Shade; 4] = [
    Shade(114, Color::Green),
    Shade(186, Color::Gray),
    Shade(215, Color::Yellow),
    Shade(203, Color::Red),
];

/// The style of everything that is drawn.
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
    pub fn new(settings: &Settings, colours: Colours, needs_ascii: bool) -> Self {
        let colour = colours != Colours::None;
        let plain = Style::new();
        let or = |coloured: Style, colourless| if colour { coloured } else { colourless };
        let ink = |shade| plain.fg(Shade::on(shade, colours));
        let on = |paper, shade| ink(shade).bg(Shade::on(paper, colours));
        let suits = if settings.four_colour {
            [CLUB_GREEN, RED, BLACK, BLUE]
        } else {
            [BLACK, RED, BLACK, RED]
        };
        Self {
            plain,
            strong: plain.bold(),
            dim: or(ink(GREY), plain),
            heading: or(ink(GOLD), plain).bold(),
            accent: or(ink(GOLD), plain),
            good: or(ink(Shade(29, Color::Green)), plain),
            bad: or(ink(Shade(167, Color::Red)), plain),
            selected: or(on(FELT, Shade(231, Color::Black)), plain.reversed()).bold(),
            alarm: or(on(Shade(124, Color::Red), WHITE), plain.reversed()).bold(),
            felt: or(on(FELT, Shade(230, Color::Black)), plain),
            felt_dim: or(on(FELT, Shade(151, Color::Black)), plain),
            felt_accent: or(on(FELT, Shade(221, Color::Black)), plain).bold(),
            face: or(on(WHITE, BLACK), plain),
            marked_face: or(on(Shade(228, Color::Yellow), BLACK), plain.reversed()),
            blue_face: or(on(BLUE, WHITE), plain),
            back: or(on(Shade(88, Color::Red), Shade(174, Color::Gray)), plain),
            edge: or(ink(Shade(248, Color::Black)), plain),
            heat: HEAT.map(|paper| or(on(paper, BLACK), plain)),
            ascii: settings.ascii || needs_ascii,
            has_colour: colour,
            suits: suits.map(|index| or(ink(index), plain).bold()),
        }
    }

    /// The ink for a suit, to lay over a face.
    pub fn suit(&self, suit: Suit) -> Style {
        let [clubs, hearts, spades, diamonds] = self.suits;
        match suit {
            Suit::Clubs => clubs,
            Suit::Hearts => hearts,
            Suit::Spades => spades,
            Suit::Diamonds => diamonds,
        }
    }

    pub fn mark(&self, right: bool) -> ratatui::text::Span<'static> {
        let (mark, style) = if right { ("✓", self.good) } else { ("✗", self.bad) };
        ratatui::text::Span::styled(mark, style.bold())
    }
}
