//! Tables, lists and tabs, in the one style that all screens share.

use ratatui::layout::Constraint;
use ratatui::text::Line;
use ratatui::widgets::{
    HighlightSpacing, List, ListState, Row, StatefulWidget, Table, TableState, Tabs, Widget,
};

use super::Column;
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

/// The first row to show, so that the chosen one and a few after it are in sight.
fn first_shown(chosen: usize, count: usize, room: usize) -> usize {
    chosen.saturating_sub(room * 2 / 3).min(count.saturating_sub(room))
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
        let room = room.saturating_sub(above).min(rows.len());
        let offset = first_shown(chosen.unwrap_or(0), rows.len(), room);
        let mut state = TableState::new()
            .with_offset(offset)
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
        self.widget(above + room, move |area, buffer| {
            StatefulWidget::render(table, area, buffer, &mut state)
        })
    }

    /// A list of at most `room` rows.
    pub fn list(&mut self, items: Vec<Line<'static>>, chosen: usize, room: usize) -> &mut Self {
        let room = room.min(items.len());
        let mut state = ListState::default()
            .with_offset(first_shown(chosen, items.len(), room))
            .with_selected(Some(chosen));
        let list = List::new(items)
            .highlight_style(self.theme.selected.add_modifier(ON_SELECTION))
            .highlight_symbol(POINTER);
        self.widget(room, move |area, buffer| {
            StatefulWidget::render(list, area, buffer, &mut state)
        })
    }
}

pub fn tabs(names: &[&str], chosen: usize, theme: Theme) -> Column {
    let titles: Vec<String> = names.iter().map(|name| format!(" {name} ")).collect();
    let mut strip = Column::new(titles.iter().map(String::len).sum(), theme);
    let tabs = Tabs::new(titles).select(chosen).style(theme.dim).highlight_style(theme.selected);
    strip.widget(1, |area, buffer| tabs.padding("", "").divider("").render(area, buffer));
    strip
}
