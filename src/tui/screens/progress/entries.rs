//! A list whose entries take several lines each, of which one is chosen.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Span;

use crate::tui::cursor::ON_SELECTION;
use crate::tui::widgets::Column;

/// Draws as many of the `count` entries as fit in `room` rows with the chosen one in sight, and says
/// how many do not. `draw` is given each entry's place.
pub fn draw_entries(
    count: usize,
    chosen: usize,
    room: usize,
    page: &mut Column,
    draw: impl Fn(usize, &mut Column),
) {
    let theme = page.theme;
    let entry = |at| {
        let [mut pointer, mut words] = page.split([Length(1), Fill(1)]);
        if at == chosen {
            pointer.push(Span::styled("▸", theme.heading.add_modifier(ON_SELECTION)));
        }
        draw(at, &mut words);
        let mut entry = pointer.beside(words);
        entry.gap();
        entry
    };
    let entries = (0..count).map(entry).collect_vec();
    let fit = |first: usize, last: usize| {
        entries[first..=last].iter().map(Column::height).sum::<usize>() <= room
    };
    let first = (0..chosen).find(|&first| fit(first, chosen)).unwrap_or(chosen);
    let last = (chosen..count).rfind(|&last| fit(first, last)).unwrap_or(chosen);
    for entry in entries.into_iter().take(last + 1).skip(first) {
        page.append(entry);
    }
    page.trim_end();
    let (above, below) = (first, count.saturating_sub(last + 1));
    if above + below > 0 {
        page.hang(Span::raw("  "), &say!("tutor-list-goes-on", above, below), theme.dim);
    }
}
