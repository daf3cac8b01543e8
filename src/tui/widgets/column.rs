//! A column of styled lines. Text from outside must come in by `say`, `hang` or `fitted`, which
//! make it safe to print.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::base::text::{capitalized, printable};
use crate::cards::Suit;
use crate::tui::reply::Reply;
use crate::tui::theme::Theme;

#[derive(Clone)]
pub struct Column {
    pub width: usize,
    pub theme: Theme,
    /// Shared, so that a column that is kept costs little to copy and to compare.
    lines: Vec<Rc<Line<'static>>>,
}

impl Column {
    pub fn new(width: usize, theme: Theme) -> Self {
        Self { width, theme, lines: Vec::new() }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn into_lines(self) -> impl Iterator<Item = Rc<Line<'static>>> {
        self.lines.into_iter()
    }

    pub fn push(&mut self, line: impl Into<Line<'static>>) -> &mut Self {
        self.lines.push(Rc::new(line.into()));
        self
    }

    pub fn gap(&mut self) -> &mut Self {
        self.push("")
    }

    /// Adds blank lines up to this height.
    pub fn pad_to(&mut self, height: usize) -> &mut Self {
        self.lines.resize(height.max(self.height()), Rc::default());
        self
    }

    /// Wrapped text, with any cards in it drawn as cards.
    pub fn say(&mut self, text: &str, style: Style) -> &mut Self {
        self.hang(Span::raw(""), text, style)
    }

    /// The same, beside a label.
    pub fn hang(&mut self, label: Span<'static>, text: &str, style: Style) -> &mut Self {
        let indent = label.width();
        let labels = [label].into_iter().chain(std::iter::repeat(blank(indent)));
        let (text, room) = (printable(text), self.width.saturating_sub(indent));
        for (label, words) in labels.zip(textwrap::wrap(&text, room.max(1))) {
            self.push([vec![label], chips(&words, style, self.theme)].concat());
        }
        self
    }

    pub fn say_all(&mut self, texts: &[String], style: Style) -> &mut Self {
        texts.iter().fold(self, |column, text| column.say(text, style))
    }

    /// A row of a list. The chosen one is lit from edge to edge.
    pub fn row(&mut self, chosen: bool, spans: Vec<Span<'static>>) -> &mut Self {
        let pointer = Span::raw(if chosen { "▸ " } else { "  " });
        let mut line: Line = [pointer].into_iter().chain(spans).collect();
        if chosen {
            line.push_span(blank(self.width.saturating_sub(line.width())));
            for span in line.spans.iter_mut().filter(|span| span.style.bg.is_none()) {
                span.style = self.theme.selected;
            }
        }
        self.push(line)
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        self.lines.extend(other.lines);
        self
    }

    /// Appends a column in the middle of this one.
    pub fn centre(&mut self, other: Self) -> &mut Self {
        let margin = self.width.saturating_sub(other.width) / 2;
        self.append(Self::new(margin, self.theme).beside(other))
    }

    /// No wider than its longest line.
    pub fn shrunk(mut self) -> Self {
        self.width = self.lines.iter().map(|line| line.width()).max().unwrap_or(0);
        self
    }

    /// In the middle of a column of this width.
    pub fn centred_in(self, width: usize) -> Self {
        let mut whole = Self::new(width, self.theme);
        whole.centre(self);
        whole
    }

    pub fn beside(self, right: Self) -> Self {
        let width = self.width;
        let lines = self.lines.into_iter().zip_longest(right.lines).map(|pair| {
            let (mut left, right) =
                pair.map_any(Rc::unwrap_or_clone, Rc::unwrap_or_clone).or_default();
            left.push_span(blank(width.saturating_sub(left.width())));
            left.extend(right.spans);
            Rc::new(left)
        });
        Self { width: width + right.width, theme: self.theme, lines: lines.collect() }
    }

    /// Draws a reply once it has come; until then, or if it failed, says so.
    pub fn once<T: Send + Sync + 'static>(
        mut self,
        reply: &Reply<T>,
        draw: impl FnOnce(&T, &mut Self),
    ) -> Self {
        let theme = self.theme;
        match reply.result() {
            Some(Ok(value)) => draw(value, &mut self),
            Some(Err(error)) => _ = self.say(&capitalized(error), theme.bad),
            None => _ = self.say("Reading your history…", theme.dim),
        }
        self
    }
}

fn blank(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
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

/// The part of a list to show, so that the chosen row is in sight.
pub fn window(chosen: usize, count: usize, room: usize) -> Range<usize> {
    let first = chosen.saturating_sub(room * 2 / 3).min(count.saturating_sub(room));
    first..count.min(first + room)
}
