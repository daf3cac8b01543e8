//! The green table, and whatever lies on it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Column;
use super::card::CardSize;
use super::cut_off::note_if_cut_off;
use super::picture::{Painter, Picture};
use super::spread::{SPREAD_ROW, baize, deck, spread, spread_slots};
use crate::cards::Table;
use crate::tui::theme::Theme;
use crate::tui::view::View;

type Spans = Vec<Span<'static>>;

/// The heights of the felt under large cards, and under the usual ones with and without a margin.
const TALL: usize = 13;
const ROOMY: usize = 9;
const SNUG: usize = 7;
/// The felt is no lower than this, even where there is no room.
const LOWEST: usize = 3;

/// The table, as large as fits in `room` rows. Every kind is as tall as a row of cards, if it can
/// be, so that nothing jumps between the steps of a round.
pub fn felt(table: &Table, width: usize, room: usize, theme: Theme) -> Column {
    felt_in_motion(table, None, width, room, theme)
}

/// The same, with its cards some of the way from an earlier table: 0 is none, and 1 is all.
pub fn felt_in_motion(
    table: &Table,
    earlier: Option<(&Table, f32)>,
    width: usize,
    room: usize,
    theme: Theme,
) -> Column {
    if *table == Table::Bare {
        return Column::new(width, theme);
    }
    let picture = largest_picture(table, width, room, theme);
    let usual = [TALL, ROOMY, SNUG].into_iter().find(|&height| height <= room).unwrap_or(LOWEST);
    let height = usual.max(room.min(picture.height() + 2)).max(picture.height());
    let mut picture = picture.centred_in(width, height);
    if let Some((earlier, progress)) = earlier {
        let before = largest_picture(earlier, width, room, theme).centred_in(width, height);
        picture.slide_from(&before, progress);
    }
    on_the_felt(picture, width, height, theme)
}

/// The table with small cards and no margin, for a printed page.
pub fn felt_on_paper(table: &Table, width: usize, theme: Theme) -> Column {
    let picture = picture(table, Painter { size: CardSize::Small, width, theme }, TALL);
    let height = picture.height();
    on_the_felt(picture, width, height, theme)
}

fn largest_picture(table: &Table, width: usize, room: usize, theme: Theme) -> Picture {
    let with_cards = |size| picture(table, Painter { size, width, theme }, room);
    [CardSize::Large, CardSize::Usual, CardSize::Small]
        .into_iter()
        .filter(|&size| size != CardSize::Large || room >= TALL)
        .map(with_cards)
        .find(|picture| picture.width <= width && picture.height() <= room)
        .unwrap_or_else(|| with_cards(CardSize::Chip))
}

fn picture(table: &Table, painter: Painter, room: usize) -> Picture {
    let Painter { width, theme, .. } = painter;
    match table {
        Table::Bare | Table::Patter => Picture::default(),
        Table::Row(slots) => painter.row(slots),
        Table::Groups(groups) => painter.groups(groups),
        Table::Gaps { slots, brackets } => painter.gaps(slots, brackets),
        Table::Bars(bars) => painter.bars(bars),
        Table::Clock { slots, start, steps } => painter.clock(slots, *start, *steps),
        Table::Sharing { left, right } => {
            let hands = Table::groups([
                (say!("tutor-on-your-left"), Table::backs(*left)),
                (say!("tutor-on-your-right"), Table::backs(*right)),
            ]);
            picture(&hands, painter, room)
        }
        Table::Spread { cards, runs, run_size } => {
            let slots = spread_slots(cards, runs, *run_size);
            if cards.len() * CardSize::Usual.width() <= width {
                painter.row(&slots)
            } else {
                Painter::centred_rows(spread(&slots, width, room, theme))
            }
        }
        Table::Deck(slots) if slots.len() * CardSize::Usual.width() <= width => painter.row(slots),
        Table::Deck(slots) => Painter::centred_rows(deck(slots, width, room, theme)),
        Table::Speech { speaker, words } => {
            Painter::centred_rows(speech(speaker, words, width, room >= SNUG, theme))
        }
        Table::Grid { range, struck, picked } => {
            Painter::centred_rows(grid(*range, struck, *picked, width, theme))
        }
    }
}

fn on_the_felt(picture: Picture, width: usize, height: usize, theme: Theme) -> Column {
    let mut column = Column::new(width, theme);
    column.widget(height, move |area, buffer| {
        buffer.set_style(area, theme.felt);
        for piece in picture.pieces {
            let x = area.x + piece.x as u16;
            let room = area.right().saturating_sub(x);
            for (line, y) in piece.lines.iter().zip(area.y + piece.y as u16..area.bottom()) {
                // A sliding card must not take on the style of what it passes over.
                let covered = Rect::new(x, y, room.min(line.width() as u16), 1);
                buffer.set_style(covered, Style::reset().patch(theme.felt));
                note_if_cut_off(line, room.into());
                buffer.set_line(x, y, line, room);
            }
        }
    });
    column
}

/// The most rows that a table should take, so that cards keep one size from step to step.
pub fn table_room(table: &Table, view: &View) -> usize {
    match table {
        Table::Spread { cards, .. } if cards.len() > SPREAD_ROW => view.height,
        Table::Deck(_) | Table::Grid { .. } => view.height,
        _ if view.height >= 25 => TALL,
        _ => ROOMY,
    }
}

/// The rows that a table needs to look well, with cards of the usual size and little margin.
pub fn snug_room(table: &Table, view: &View) -> usize {
    match table {
        Table::Bare => 0,
        Table::Deck(_) => ROOMY + 1,
        _ => largest_picture(table, view.width, ROOMY + 1, view.theme).height().max(SNUG),
    }
}

/// Rows centred on a strip of felt.
pub fn banner(rows: Vec<Spans>, width: usize, theme: Theme) -> Column {
    let height = rows.len();
    on_the_felt(Painter::centred_rows(rows).centred_in(width, height), width, height, theme)
}

fn speech(speaker: &str, words: &str, width: usize, roomy: bool, theme: Theme) -> Vec<Spans> {
    let mut rows = vec![vec![Span::styled(speaker.to_owned(), theme.felt_accent)]];
    rows.extend(roomy.then(Spans::new));
    let lines = textwrap::wrap(words, width.clamp(10, 66) - 6);
    rows.extend(lines.iter().map(|line| vec![Span::styled(line.to_string(), theme.felt.bold())]));
    rows
}

fn grid(range: u32, struck: &[u32], picked: u32, width: usize, theme: Theme) -> Vec<Spans> {
    let across = (width.saturating_sub(2) / 4).clamp(1, 25) as u32;
    let cell = |number: u32| match number {
        _ if number > range => baize(4, theme),
        _ if number == picked => Span::styled(format!("{number:>3}★"), theme.blue_face.bold()),
        _ if struck.contains(&number) => Span::styled("  × ", theme.felt_accent),
        _ => Span::styled(format!("{number:>3} "), theme.felt_dim),
    };
    let firsts = (1..=range).step_by(across as usize);
    firsts.map(|first| (first..first + across).map(cell).collect()).collect()
}

/// A table that takes the room which these words leave.
pub fn felt_over(table: &Table, words: Column, view: &View) -> Column {
    let room = view.height.saturating_sub(words.height() + 1).min(table_room(table, view));
    let mut body = felt(table, view.width, room, view.theme);
    body.gap().centre(words);
    body
}
