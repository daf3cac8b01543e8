//! Many cards in rows: a spread, whose rows overlap, or a deck, whose rows do not.

use itertools::Itertools;
use ratatui::text::Span;

use super::card::{self, CardSize};
use crate::cards::{Card, Face, Slot};
use crate::tui::theme::Theme;

type Spans = Vec<Span<'static>>;

/// A spread's rows start this many cards apart, and overlap by four so that no five are broken.
const SPREAD_STRIDE: usize = 13;
pub const SPREAD_ROW: usize = SPREAD_STRIDE + 4;

pub fn baize(width: usize, theme: Theme) -> Span<'static> {
    Span::styled(" ".repeat(width), theme.felt)
}

/// Every card of a run is marked, and its first card's position is flagged.
pub fn spread_slots(cards: &[Card], runs: &[usize], run_size: usize) -> Vec<Slot> {
    let slot = |(at, &card): (usize, &Card)| Slot {
        face: card.into(),
        caption: format!("{}{}", if runs.contains(&at) { "▲" } else { "" }, at + 1),
        marked: runs.iter().any(|&run| (at + cards.len() - run) % cards.len() < run_size),
    };
    cards.iter().enumerate().map(slot).collect()
}

pub fn spread(cards: &[Slot], width: usize, room: usize, theme: Theme) -> Vec<Spans> {
    in_rows(cards, SPREAD_ROW, width, room, theme)
}

pub fn deck(cards: &[Slot], width: usize, room: usize, theme: Theme) -> Vec<Spans> {
    in_rows(cards, SPREAD_STRIDE, width, room, theme)
}

/// `across` is how many cards a row has, counting those that the next row repeats.
fn in_rows(cards: &[Slot], across: usize, width: usize, room: usize, theme: Theme) -> Vec<Spans> {
    let overlap = across - SPREAD_STRIDE;
    let starts =
        (0..cards.len().saturating_sub(overlap).max(1)).step_by(SPREAD_STRIDE).collect_vec();
    let has_note = overlap > 0 && starts.len() > 1;
    let drawn_rows = starts.len() * (CardSize::Usual.height() + 1) + 1;
    let sizes = [CardSize::Usual, CardSize::Narrow];
    if let Some(size) = sizes.into_iter().find(|size| across * size.width() + 2 <= width)
        && room > drawn_rows
    {
        let mut rows = starts
            .iter()
            .flat_map(|&start| {
                drawn_row(&cards[start..cards.len().min(start + across)], across, size, theme)
            })
            .collect_vec();
        rows.extend(
            has_note.then(|| vec![Span::styled(say!("tutor-spread-overlaps"), theme.felt_dim)]),
        );
        return rows;
    }
    // Each card takes one line or two, with its position under it, and then perhaps a gap.
    let pitch = (room.saturating_sub(1 + usize::from(has_note)) / starts.len()).clamp(2, 4);
    // Without white faces, a value above its suit is too like a position.
    let is_flat = pitch == 2 || !theme.has_colour;
    let mut rows = Vec::new();
    for &start in &starts {
        let shown = &cards[start..cards.len().min(start + across)];
        let filler = baize(4 * (across.min(cards.len()) - shown.len()), theme);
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
        let positions = shown.iter().map(|slot| {
            Span::styled(format!(" {:^3}", slot.caption), card::caption_style(slot, theme))
        });
        rows.push(positions.chain([filler]).collect());
        rows.extend(
            (pitch > if is_flat { 2 } else { 3 } && Some(&start) != starts.last()).then(Spans::new),
        );
    }

    rows.extend(
        (has_note && rows.len() < room)
            .then(|| vec![Span::styled(say!("tutor-spread-overlaps"), theme.felt_dim)]),
    );
    rows
}

/// One row of a spread as whole cards, edge to edge and flush left.
fn drawn_row(slots: &[Slot], across: usize, size: CardSize, theme: Theme) -> Vec<Spans> {
    let pitch = size.width();
    let mut rows = vec![Spans::new(); size.height() + 1];
    for slot in slots {
        let caption = format!("{:^pitch$}", slot.caption);
        let caption = vec![Span::styled(caption, card::caption_style(slot, theme))];
        let drawn = card::drawn(slot, size, theme).into_iter().chain([caption]);
        rows.iter_mut().zip(drawn).for_each(|(row, spans)| row.extend(spans));
    }
    rows.iter_mut().for_each(|row| row.push(baize((across - slots.len()) * pitch, theme)));
    rows
}
