//! Where each card, caption and bracket lies on the felt.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::card::{self, CardSize};
use crate::base::ordering::OrderBy;
use crate::base::text::printable;
use crate::cards::{Bar, Bracket, Face, Group, Rank, Slot};
use crate::tui::theme::Theme;

const BETWEEN_GROUPS: usize = 4;
const LONGEST_BAR: usize = 36;
const CLOCK_WIDTH: usize = 38;
/// The column and row of each value on the clock, from the ace to the king.
#[rustfmt::skip]
const CLOCK_FACE: [(usize, usize); 13] = [
    (23, 0), (29, 1), (32, 2), (32, 3), (28, 4), (20, 5), (12, 5),
    (4, 4), (0, 3), (0, 2), (3, 1), (9, 0), (16, 0),
];

/// Things laid out on the felt, measured from the top left.
#[derive(Default)]
pub struct Picture {
    pub width: usize,
    pub pieces: Vec<Piece>,
}

/// One card, or one line of print.
pub struct Piece {
    pub x: usize,
    pub y: usize,
    pub lines: Vec<Line<'static>>,
    /// By this a card is recognized in another picture, so that it can slide from there.
    pub face: Option<Face>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pieces.iter().map(|piece| piece.y + piece.lines.len()).max().unwrap_or(0)
    }

    fn print(&mut self, x: usize, y: usize, text: &str, style: Style) {
        let lines = vec![Span::styled(printable(text), style).into()];
        self.pieces.push(Piece { x, y, lines, face: None });
    }

    fn include(&mut self, other: Self, x: usize, y: usize) {
        self.width = self.width.max(x + other.width);
        let moved = |piece: Piece| Piece { x: piece.x + x, y: piece.y + y, ..piece };
        self.pieces.extend(other.pieces.into_iter().map(moved));
    }

    pub fn centred_in(self, width: usize, height: usize) -> Self {
        let x = width.saturating_sub(self.width) / 2;
        let y = height.saturating_sub(self.height()).div_ceil(2);
        let mut whole = Self::default();
        whole.include(self, x, y);
        whole
    }

    /// Puts each card part of the way from where it lay in an earlier picture. `progress` goes
    /// from 0 to 1.
    pub fn slide_from(&mut self, earlier: &Self, progress: f32) {
        for piece in &mut self.pieces {
            let before = earlier.pieces.iter().find(|old| old.face == piece.face);
            if let (Some(_), Some(before)) = (piece.face, before) {
                let distance = piece.x as f32 - before.x as f32;
                piece.x = (before.x as f32 + distance * progress).round() as usize;
            }
        }
        // Cards are painted last, so that they pass over everything else.
        self.pieces.order_by(|piece| piece.face.is_some());
    }
}

/// Lays things out with cards of one size, in a given width.
#[derive(Clone, Copy)]
pub struct Painter {
    pub size: CardSize,
    pub width: usize,
    pub theme: Theme,
}

impl Painter {
    /// How far apart cards lie: comfortably if there is room, and never so that captions touch.
    fn pitch(self, slots: &[Slot], comfortable: usize) -> usize {
        let captions = slots.iter().flat_map(|slot| slot.caption.lines());
        let least = captions.map(|caption| caption.width() + 1).fold(self.size.width(), usize::max);
        (self.width / slots.len().max(1)).min(comfortable).max(least)
    }

    fn cards(self, slots: &[Slot], pitch: usize) -> Picture {
        let mut picture = Picture { width: pitch * slots.len(), pieces: Vec::new() };
        for (at, slot) in slots.iter().enumerate() {
            let lines = card::drawn(slot, self.size, self.theme).into_iter().map(Line::from);
            picture.pieces.push(Piece {
                x: at * pitch + (pitch - self.size.width()).div_ceil(2),
                y: 0,
                lines: lines.collect(),
                face: slot.face.can_be_followed().then_some(slot.face),
            });
            let style = card::caption_style(slot, self.theme);
            // A row keeps room for a caption, so that it does not jump when it gets one.
            for (down, caption) in slot.caption.split('\n').enumerate() {
                let x = at * pitch + (pitch - caption.width()).div_ceil(2);
                picture.print(x, self.size.height() + down, caption, style);
            }
        }
        picture
    }

    pub fn row(self, slots: &[Slot]) -> Picture {
        self.cards(slots, self.pitch(slots, self.size.width().max(7) + 2))
    }

    pub fn groups(self, groups: &[Group]) -> Picture {
        let mut picture = Picture::default();
        let mut x = 0;
        for Group { title, slots } in groups {
            let cards = self.cards(slots, self.pitch(slots, self.size.width()));
            let width = cards.width.max(title.width());
            picture.print(x + (width - title.width()) / 2, 0, title, self.theme.felt_accent);
            let spare = width - cards.width;
            picture.include(cards, x + spare / 2, 1);
            picture.width = x + width;
            x += width + BETWEEN_GROUPS;
        }
        picture
    }

    pub fn gaps(self, slots: &[Slot], brackets: &[Bracket]) -> Picture {
        let longest = brackets.iter().map(|bracket| bracket.label.width()).max().unwrap_or(0);
        // A bracket needs its two corners, and a space between it and the next.
        let pitch = self.pitch(slots, self.size.width().max(longest + 5)).max(longest + 3);
        let mut picture = self.cards(slots, pitch);
        let has_captions = slots.iter().any(|slot| !slot.caption.is_empty());
        let top = if has_captions { picture.height() } else { self.size.height() };
        let mut rows: Vec<Vec<&Bracket>> = Vec::new();
        for bracket in brackets {
            let is_clear = |other: &&Bracket| other.to <= bracket.from || bracket.to <= other.from;
            match rows.iter_mut().find(|row| row.iter().all(is_clear)) {
                Some(row) => row.push(bracket),
                None => rows.push(vec![bracket]),
            }
        }
        for (down, row) in rows.iter().enumerate() {
            for Bracket { from, to, label } in row {
                let inside = (pitch * (to - from)).saturating_sub(3);
                let drawn = format!("└{label:─^inside$}┘");
                picture.print(
                    from * pitch + pitch / 2 + 1,
                    top + down,
                    &drawn,
                    self.theme.felt_accent,
                );
            }
        }
        picture
    }

    pub fn bars(self, bars: &[Bar]) -> Picture {
        let mut picture = Picture::default();
        let labels = bars.iter().map(|bar| bar.label.width()).max().unwrap_or(0);
        let longest = bars.iter().map(|bar| bar.length + bar.extra).max().unwrap_or(0).max(1);
        let cells = |length: u32| length as usize * LONGEST_BAR / longest as usize;
        let pitch = if self.size == CardSize::Chip { 1 } else { 2 };
        for (at, Bar { label, length, extra, note }) in bars.iter().enumerate() {
            let solid = "█".repeat(cells(*length));
            let shaded = "░".repeat(cells(length + extra) - cells(*length));
            let line = vec![
                Span::styled(format!("{label:>labels$}  "), self.theme.felt.bold()),
                Span::styled(solid, self.theme.felt),
                Span::styled(format!("{shaded}  {note}"), self.theme.felt_accent),
            ];
            let line = Line::from(line);
            picture.width = picture.width.max(line.width());
            picture.pieces.push(Piece { x: 0, y: at * pitch, lines: vec![line], face: None });
        }
        picture
    }

    /// Some cards, and beside them the thirteen values in a ring.
    pub fn clock(self, slots: &[Slot], start: Option<Rank>, steps: u32) -> Picture {
        let theme = self.theme;
        let mut ring = Picture { width: CLOCK_WIDTH, pieces: Vec::new() };
        for (rank, (x, y)) in Rank::all().zip(CLOCK_FACE) {
            let count = start.and_then(|start| (0..=steps).find(|&step| start.after(step) == rank));
            let label = rank.label();
            match count {
                Some(0) => ring.print(x, y, &format!("[{label:>2}]"), theme.marked_face.bold()),
                Some(step) => {
                    ring.print(x, y, &format!(" {label:>2} "), theme.marked_face);
                    ring.print(x + 4, y, &format!("+{step}"), theme.felt_accent);
                }
                None => ring.print(x, y, &format!(" {label:>2} "), theme.face),
            }
        }
        ring.print(14, 1, "───────→", theme.felt_dim);
        ring.print(14, 4, "←───────", theme.felt_dim);
        let mut picture = self.cards(slots, self.pitch(slots, self.size.width()));
        let beside = if slots.is_empty() { 0 } else { picture.width + BETWEEN_GROUPS };
        picture.include(ring, beside, 0);
        picture
    }

    /// Rows of print, each in the middle of the widest.
    pub fn centred_rows(rows: Vec<Vec<Span<'static>>>) -> Picture {
        let lines = rows.into_iter().map(Line::from).collect_vec();
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let piece = |(y, line): (usize, Line<'static>)| Piece {
            x: (width - line.width()) / 2,
            y,
            lines: vec![line],
            face: None,
        };
        Picture { width, pieces: lines.into_iter().enumerate().map(piece).collect() }
    }
}
