//! Tables, lists and tabs, in the one style that all screens share.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Tabs, Widget};

use super::Column;
use super::cut_off::note_if_cut_off;
use crate::tui::cursor::ON_SELECTION;
use crate::tui::theme::Theme;

const POINTER: &str = "▸ ";

/// Rows of cells, of which one may be chosen.
pub struct Listing {
    widths: Vec<Constraint>,
    heads: Option<Vec<Line<'static>>>,
    rows: Vec<Vec<Line<'static>>>,
    chosen: Option<usize>,
}

/// The rows of a list that are in sight.
#[derive(Clone, Copy)]
struct Window {
    first: usize,
    height: usize,
    /// How many rows the whole list has.
    count: usize,
}

impl Window {
    /// The chosen row and a few after it are in sight. A list that is too long keeps a line to say so.
    fn on(count: usize, chosen: usize, room: usize) -> Self {
        let height = if count <= room { count } else { room.saturating_sub(1) };
        Self { first: chosen.saturating_sub(height * 2 / 3).min(count - height), height, count }
    }
}

impl Listing {
    pub const POINTER_WIDTH: usize = 2;
    pub fn new(
        widths: impl Into<Vec<Constraint>>,
        rows: impl IntoIterator<Item = Vec<Line<'static>>>,
    ) -> Self {
        Self { widths: widths.into(), heads: None, rows: rows.into_iter().collect(), chosen: None }
    }

    pub fn headed(self, heads: impl IntoIterator<Item = impl Into<Line<'static>>>) -> Self {
        Self { heads: Some(heads.into_iter().map(Into::into).collect()), ..self }
    }

    pub fn choosing(self, chosen: usize) -> Self {
        Self { chosen: Some(chosen), ..self }
    }
}

impl Column {
    pub fn table(&mut self, listing: Listing) -> &mut Self {
        self.table_within(listing, usize::MAX)
    }

    /// A table of at most `room` rows, its heads included.
    pub fn table_within(
        &mut self,
        Listing { widths, heads, rows, chosen }: Listing,
        room: usize,
    ) -> &mut Self {
        let above = usize::from(heads.is_some());
        let window = Window::on(rows.len(), chosen.unwrap_or(0), room.saturating_sub(above));
        let pointer = if chosen.is_some() { Listing::POINTER_WIDTH } else { 0 };
        let whole = Rect::new(0, 0, self.width.saturating_sub(pointer) as u16, 1);
        let columns = Layout::horizontal(&widths).spacing(1).split(whole);
        for row in heads.iter().chain(&rows[window.first..][..window.height]) {
            row.iter()
                .zip(&*columns)
                .for_each(|(cell, area)| note_if_cut_off(cell, area.width.into()));
        }
        let mut state = TableState::new()
            .with_offset(window.first)
            .with_selected(chosen.filter(|&at| at < rows.len()));
        let spacing =
            if chosen.is_some() { HighlightSpacing::Always } else { HighlightSpacing::Never };
        let mut table = Table::new(rows.into_iter().map(Row::new), widths)
            .row_highlight_style(self.theme.selected.add_modifier(ON_SELECTION))
            .highlight_symbol(POINTER)
            .highlight_spacing(spacing);
        if let Some(heads) = heads {
            table = table.header(Row::new(heads).style(self.theme.dim));
        }
        self.widget(above + window.height, move |area, buffer| {
            StatefulWidget::render(table, area, buffer, &mut state)
        });
        self.say_what_is_out_of_sight(window)
    }

    /// A list of at most `room` rows.
    pub fn list(&mut self, items: Vec<Line<'static>>, chosen: usize, room: usize) -> &mut Self {
        let rows = items.into_iter().map(|item| vec![item]);
        self.table_within(Listing::new([Constraint::Fill(1)], rows).choosing(chosen), room)
    }

    fn say_what_is_out_of_sight(&mut self, Window { first, height, count }: Window) -> &mut Self {
        if (1..count).contains(&height) {
            let words = say!("tutor-list-goes-on", above = first, below = count - first - height);
            self.push(Line::styled(format!("  {words}"), self.theme.dim));
        }
        self
    }
}

pub fn tabs(names: &[&str], chosen: usize, theme: Theme) -> Column {
    let titles: Vec<String> = names.iter().map(|name| format!(" {name} ")).collect();
    let mut strip = Column::new(titles.iter().map(String::len).sum(), theme);
    let tabs = Tabs::new(titles).select(chosen).style(theme.dim).highlight_style(theme.selected);
    strip.widget(1, |area, buffer| tabs.padding("", "").divider("").render(area, buffer));
    strip
}
