//! A column of wrapped text and widgets, which knows its height and so can be scrolled.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cut_off::note_if_cut_off;
use super::words::chips;
use crate::base::text::{capitalized, printable};
use crate::tui::theme::Theme;
use crate::tui::view::View;

/// The gap between columns that stand side by side.
const GUTTER: u16 = 1;

type Draw = Box<dyn FnOnce(Rect, &mut Buffer)>;

enum Part {
    Line(Line<'static>),
    Widget { width: usize, height: usize, draw: Draw },
}

/// Lines and widgets, one under another, in a given width.
pub struct Column {
    pub width: usize,
    pub theme: Theme,
    parts: Vec<Part>,
    height: usize,
}

impl Column {
    pub fn new(width: usize, theme: Theme) -> Self {
        Self { width, theme, parts: Vec::new(), height: 0 }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn push(&mut self, line: impl Into<Line<'static>>) -> &mut Self {
        self.parts.push(Part::Line(line.into()));
        self.height += 1;
        self
    }

    pub fn widget(
        &mut self,
        height: usize,
        draw: impl FnOnce(Rect, &mut Buffer) + 'static,
    ) -> &mut Self {
        self.parts.push(Part::Widget { width: self.width, height, draw: Box::new(draw) });
        self.height += height;
        self
    }

    pub fn gap(&mut self) -> &mut Self {
        self.push("")
    }

    /// One blank line, unless there is one already or nothing stands above.
    pub fn end_paragraph(&mut self) -> &mut Self {
        self.trim_end();
        if self.height == 0 { self } else { self.gap() }
    }

    pub fn trim_end(&mut self) {
        while self
            .parts
            .pop_if(|part| matches!(part, Part::Line(line) if line.width() == 0))
            .is_some()
        {
            self.height -= 1;
        }
    }

    /// Adds blank lines up to this height.
    pub fn pad_to(&mut self, height: usize) -> &mut Self {
        (self.height..height).fold(self, |column, _| column.gap())
    }

    /// Wrapped text from anywhere, with any cards in it drawn as cards.
    pub fn say(&mut self, text: &str, style: Style) -> &mut Self {
        self.hang(Span::raw(""), text, style)
    }

    /// The same, beside a label.
    pub fn hang(&mut self, label: Span<'static>, text: &str, style: Style) -> &mut Self {
        let indent = label.width();
        let labels = [label].into_iter().chain(std::iter::repeat(Span::raw(" ".repeat(indent))));
        let text = printable(text);
        let room = self.width.saturating_sub(indent);
        for (label, words) in labels.zip(textwrap::wrap(&text, room.max(1))) {
            self.push([vec![label], chips(&words, style, self.theme)].concat());
        }
        self
    }

    /// What came of a job, once something has.
    pub fn outcome(&mut self, outcome: &Option<Result<String, String>>) -> &mut Self {
        match outcome {
            Some(Ok(words)) => self.say(words, self.theme.good),
            Some(Err(words)) => self.say(words, self.theme.bad),
            None => self,
        }
    }

    pub fn say_all(&mut self, texts: &[String], style: Style) -> &mut Self {
        self.passage(&texts.join("\n"), style, super::Spacing::Close)
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        self.parts.extend(other.parts);
        self.height += other.height;
        self
    }

    /// Appends a column in the middle of this one.
    pub fn centre(&mut self, other: Self) -> &mut Self {
        self.widget(other.height, |area, buffer| {
            let spare = area.width.saturating_sub(other.width as u16);
            let [_, middle] = Layout::horizontal([spare / 2, area.width - spare]).areas(area);
            other.render(middle, buffer);
        })
    }

    /// No wider than its widest part.
    pub fn shrunk(mut self) -> Self {
        let width = |part: &Part| match part {
            Part::Line(line) => line.width(),
            Part::Widget { width, .. } => *width,
        };
        self.width = self.parts.iter().map(width).max().unwrap_or(0);
        self
    }

    /// In the middle of a column of this width.
    pub fn centred_in(self, width: usize) -> Self {
        let mut whole = Self::new(width, self.theme);
        whole.centre(self);
        whole
    }

    /// Empty columns that share this one's width, to be filled and set [`Self::beside`] each other.
    pub fn split<const N: usize>(&self, widths: [Constraint; N]) -> [Self; N] {
        let areas =
            Layout::horizontal(widths).spacing(GUTTER).areas(Rect::new(0, 0, self.width as u16, 1));
        areas.map(|area| Self::new(area.width.into(), self.theme))
    }

    pub fn beside(self, right: Self) -> Self {
        let mut both = Self::new(self.width + usize::from(GUTTER) + right.width, self.theme);
        both.widget(self.height.max(right.height), |area, buffer| {
            let widths =
                [Constraint::Length(self.width as u16), Constraint::Length(right.width as u16)];
            let [left_area, right_area] = Layout::horizontal(widths).spacing(GUTTER).areas(area);
            self.render(left_area, buffer);
            right.render(right_area, buffer);
        });
        both
    }

    pub fn render_scrolled(self, scroll: usize, area: Rect, buffer: &mut Buffer) {
        if scroll == 0 {
            return self.render(area, buffer);
        }
        let mut whole = Buffer::empty(Rect { height: area.height + scroll as u16, ..area });
        self.render(whole.area, &mut whole);
        for at in area.positions() {
            buffer[at] = whole[(at.x, at.y + scroll as u16)].clone();
        }
    }
}

impl Widget for Column {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut y = area.y;
        for part in self.parts {
            if y >= area.bottom() {
                break;
            }
            let rows = |height: usize| Rect { y, height: height as u16, ..area }.intersection(area);
            match part {
                Part::Line(line) => {
                    note_if_cut_off(&line, area.width.into());
                    line.render(rows(1), buffer);
                    y += 1;
                }
                Part::Widget { height, draw, .. } => {
                    draw(rows(height), buffer);
                    y += height as u16;
                }
            }
        }
    }
}

impl View<'_> {
    pub fn column(&self) -> Column {
        Column::new(self.width, self.theme)
    }

    /// A column for prose, no wider than is easy to read.
    pub fn prose(&self) -> Column {
        Column::new(self.width.min(82) - 2, self.theme)
    }

    /// Draws an answer once it has come; until then, or if it failed, says so.
    pub fn once<T>(&self, answer: &Option<T>, draw: impl FnOnce(&T, &mut Column)) -> Column {
        let mut body = self.column();
        match (answer, self.unanswered) {
            (_, Some(error)) => _ = body.say(&capitalized(error), self.theme.bad),
            (Some(answer), _) => draw(answer, &mut body),
            (None, None) => _ = body.say("Reading your history…", self.theme.dim),
        }
        body
    }
}
