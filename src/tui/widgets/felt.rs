//! The green table, and whatever lies on it.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::Span;

use super::card::{Inside, LARGE, USUAL};
use super::{Column, card};
use crate::cards::{Card, Face, Slot, Table};
use crate::tui::theme::Theme;
use crate::tui::view::View;

type Row = Vec<Span<'static>>;

/// A spread's rows start this many cards apart, and overlap by four so that no run is broken.
const SPREAD_STRIDE: usize = 13;
const SPREAD_ROW: usize = SPREAD_STRIDE + 4;

const NARROW: Inside = (4, 3);
const OVERLAP: &str = "Each row ends with the first four cards of the next.";

/// The table, as large as fits in `room` rows. Every kind is as tall as a row of cards, if it can
/// be, so that nothing jumps between the steps of a round.
pub fn felt(table: &Table, width: usize, room: usize, theme: Theme) -> Column {
    let (inside, usual_height) = match room {
        13.. if width >= 78 => (Some(LARGE), 13),
        9.. => (Some(USUAL), 9),
        7.. => (Some(USUAL), 7),
        _ => (None, 3),
    };
    let mut rows = match table {
        Table::Row(slots) => row_of_cards(slots, inside, width, theme),
        Table::Spread { cards, runs, run_size } => {
            let slots = spread_slots(cards, runs, *run_size);
            match inside {
                Some(_) if cards.len() * (USUAL.0 + 2) <= width => {
                    row_of_cards(&slots, Some(USUAL), width, theme)
                }
                _ => spread(&slots, width, room, theme),
            }
        }
        Table::Speech { speaker, words } => speech(speaker, words, width, inside.is_some(), theme),
        Table::Patter => Vec::new(),
        Table::Sharing { left, right } => sharing([*left, *right], inside, width, theme),
        Table::Grid { range, struck, picked } => grid(*range, struck, *picked, width, theme),
    };
    let height = usual_height.max(room.min(rows.len() + 2));
    let above = height.saturating_sub(rows.len()).div_ceil(2);
    rows.splice(0..0, vec![Row::new(); above]);
    rows.resize(height.max(rows.len()), Row::new());
    banner(rows, width, theme)
}

/// The most rows that a table should take, so that cards keep one size from step to step.
pub fn table_room(table: &Table, view: &View) -> usize {
    match table {
        Table::Spread { cards, .. } if cards.len() > SPREAD_ROW => view.height,
        Table::Grid { .. } => view.height,
        _ if view.height >= 25 => 13,
        _ => 9,
    }
}

/// Rows centred on a strip of felt.
pub fn banner(rows: Vec<Row>, width: usize, theme: Theme) -> Column {
    let mut column = Column::new(width, theme);
    for row in rows {
        column.push(centred(row, width, theme));
    }
    column
}

fn baize(width: usize, theme: Theme) -> Span<'static> {
    Span::styled(" ".repeat(width), theme.felt)
}

fn row_of_cards(slots: &[Slot], inside: Option<Inside>, width: usize, theme: Theme) -> Vec<Row> {
    let card_width = inside.map_or(5, |(width, _)| width + 2);
    let pitch = (width / slots.len().max(1)).clamp(card_width, card_width.max(7) + 2);
    let mut rows: Vec<Row> = Vec::new();
    for slot in slots {
        let (_, ink) = card::colours(slot.face, slot.marked, theme);
        let small = || vec![vec![Span::styled(format!("{:^5}", card::label(slot.face)), ink)]];
        let picture = inside.map_or_else(small, |inside| card::drawn(slot, inside, theme));
        rows.resize(picture.len() + 1, Row::new());
        let spare = pitch - card_width;
        for (row, spans) in rows.iter_mut().zip(picture) {
            row.push(baize(spare.div_ceil(2), theme));
            row.extend(spans);
            row.push(baize(spare / 2, theme));
        }
        let style = caption_style(slot, theme);
        let caption = Span::styled(format!("{:^pitch$.pitch$}", slot.caption), style);
        if let Some(row) = rows.last_mut() {
            row.push(caption);
        }
    }
    rows
}

fn sharing(counts: [usize; 2], inside: Option<Inside>, width: usize, theme: Theme) -> Vec<Row> {
    let hand = |count: usize, side: &str| {
        let slots = vec![Slot { face: Face::Back, caption: String::new(), marked: false }; count];
        let mut rows =
            row_of_cards(&slots, inside, count * inside.map_or(5, |(across, _)| across + 2), theme);
        rows.pop();
        rows.push(vec![Span::styled(side.to_owned(), theme.felt_accent)]);
        rows.into_iter().map(|row| centred(row, width / 2, theme)).collect_vec()
    };
    hand(counts[0], "on your left")
        .into_iter()
        .zip(hand(counts[1], "on your right"))
        .map(|(left, right)| [left, right].concat())
        .collect()
}

fn centred(row: Row, width: usize, theme: Theme) -> Row {
    let spare = width.saturating_sub(row.iter().map(Span::width).sum());
    [vec![baize(spare / 2, theme)], row, vec![baize(spare.div_ceil(2), theme)]].concat()
}

/// Every card of a run is marked, and its first card's position is flagged.
fn spread_slots(cards: &[Card], runs: &[usize], run_size: usize) -> Vec<Slot> {
    let slot = |(at, &card): (usize, &Card)| Slot {
        face: card.into(),
        caption: format!("{}{}", if runs.contains(&at) { "▲" } else { "" }, at + 1),
        marked: runs.iter().any(|&run| (at + cards.len() - run) % cards.len() < run_size),
    };
    cards.iter().enumerate().map(slot).collect()
}

fn caption_style(slot: &Slot, theme: Theme) -> Style {
    if slot.marked { theme.felt_accent } else { theme.felt_dim }
}

fn spread(cards: &[Slot], width: usize, room: usize, theme: Theme) -> Vec<Row> {
    let starts = (0..cards.len().saturating_sub(4).max(1)).step_by(SPREAD_STRIDE).collect_vec();
    let has_note = starts.len() > 1;
    let drawn_rows = starts.len() * (USUAL.1 + 3) + 1;
    let inside =
        [USUAL, NARROW].into_iter().find(|(across, _)| SPREAD_ROW * (across + 2) + 2 <= width);
    if let Some(inside) = inside
        && room > drawn_rows
    {
        let mut rows = starts
            .iter()
            .flat_map(|&start| {
                drawn_row(&cards[start..cards.len().min(start + SPREAD_ROW)], inside, theme)
            })
            .collect_vec();
        rows.extend(has_note.then(|| vec![Span::styled(OVERLAP, theme.felt_dim)]));
        return rows;
    }
    // Each card takes one line or two, with its position under it, and then perhaps a gap.
    let pitch = (room.saturating_sub(1 + usize::from(has_note)) / starts.len()).clamp(2, 4);
    // Without white faces, a value above its suit is too like a position.
    let is_flat = pitch == 2 || !theme.has_colour;
    let mut rows = Vec::new();
    for &start in &starts {
        let shown = &cards[start..cards.len().min(start + SPREAD_ROW)];
        let filler = baize(4 * (SPREAD_ROW.min(cards.len()) - shown.len()), theme);
        let faces = |print: fn(Card) -> String| {
            let spans = shown.iter().flat_map(|slot| {
                let (_, ink) = card::colours(slot.face, slot.marked, theme);
                let print =
                    if let Face::Card(card) = slot.face { print(card) } else { "   ".into() };
                [baize(1, theme), Span::styled(print, ink)]
            });
            spans.chain([filler.clone()]).collect_vec()
        };
        if is_flat {
            rows.push(faces(|card| format!("{:>3}", card.to_string())));
        } else {
            rows.push(faces(|card| format!("{:^3}", card.rank.label())));
            rows.push(faces(|card| format!("{:^3}", card.suit.symbol())));
        }
        let positions = shown
            .iter()
            .map(|slot| Span::styled(format!(" {:^3}", slot.caption), caption_style(slot, theme)));
        rows.push(positions.chain([filler]).collect());
        rows.extend(
            (pitch > if is_flat { 2 } else { 3 } && Some(&start) != starts.last()).then(Row::new),
        );
    }

    rows.extend(
        (has_note && rows.len() < room).then(|| vec![Span::styled(OVERLAP, theme.felt_dim)]),
    );
    rows
}

/// One row of a spread as whole cards, edge to edge and flush left.
fn drawn_row(slots: &[Slot], inside: Inside, theme: Theme) -> Vec<Row> {
    let pitch = inside.0 + 2;
    let mut rows = row_of_cards(slots, Some(inside), slots.len() * pitch, theme);
    rows.iter_mut().for_each(|row| row.push(baize((SPREAD_ROW - slots.len()) * pitch, theme)));
    rows
}

fn speech(speaker: &str, words: &str, width: usize, roomy: bool, theme: Theme) -> Vec<Row> {
    let mut rows = vec![vec![Span::styled(speaker.to_owned(), theme.felt_accent)]];
    rows.extend(roomy.then(Row::new));
    let lines = textwrap::wrap(words, width.clamp(10, 66) - 6);
    rows.extend(lines.iter().map(|line| vec![Span::styled(line.to_string(), theme.felt.bold())]));
    rows
}

fn grid(range: u32, struck: &[u32], picked: u32, width: usize, theme: Theme) -> Vec<Row> {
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
