//! A passage of paragraphs, lists and tables, on the screen.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Column, chips};
use crate::base::passage::{BULLET, LIT, Portion, portions};
use crate::base::text::printable;

/// Whether paragraphs have a blank line between them.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Open,
    Close,
}

impl Column {
    pub fn passage(&mut self, passage: &str, style: Style, spacing: Spacing) -> &mut Self {
        let bullet = Span::styled(BULLET, self.theme.accent);
        for (at, portion) in portions(passage).into_iter().enumerate() {
            if at > 0 {
                self.space(spacing);
            }
            match portion {
                Portion::Paragraph(text) => _ = self.say(text, style),
                Portion::List(items) => {
                    items.iter().for_each(|item| _ = self.hang(bullet.clone(), item, style))
                }
                Portion::Table(rows) => rows.iter().for_each(|row| self.table_row(row)),
            }
        }
        self
    }

    /// A blank line, where paragraphs have them.
    pub fn space(&mut self, spacing: Spacing) -> &mut Self {
        if spacing == Spacing::Open { self.end_paragraph() } else { self }
    }

    fn table_row(&mut self, cells: &[String]) {
        let theme = self.theme;
        let drawn = |cell: &String| {
            let style = if cell.starts_with(LIT) { theme.selected } else { theme.strong };
            chips(&printable(cell), style, theme)
        };
        let rule = vec![Span::styled("│", theme.dim)];
        let spans = Itertools::intersperse(cells.iter().map(drawn), rule).flatten();
        self.push([Span::raw(" ")].into_iter().chain(spans).collect_vec());
    }
}
