//! Cuts tables that are laid out with spaces. A cell there may be left empty, so a word's column
//! is told by where the word stands, and never by counting the words before it.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::label::{Habits, Label};
use super::markup::plain;
use super::rows::{FileRow, is_comment};
use super::sections::heads_a_list;
use crate::base::ordering::OrderedBy;
use crate::cards::ReadError;
use crate::cards::file_text::Line;

const GAP: &str = "  ";
const AS_IN_ANY_TABLE: Habits =
    Habits { names_cards: false, has_a_suit: true, spells_numbers: false };

/// Text between gaps, and the places that it covers from the left margin.
#[derive(Clone)]
struct Piece<'a> {
    text: &'a str,
    span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Label,
    Words,
}

/// A line, cut at its gaps.
#[derive(Clone)]
struct SpacedLine<'a> {
    number: usize,
    pieces: Vec<Piece<'a>>,
}

impl<'a> SpacedLine<'a> {
    fn new(&(number, line): &Line<'a>) -> Self {
        let between_gaps = if is_comment(line) { vec![line] } else { line.split(GAP).collect() };
        let mut pieces = Vec::new();
        let mut end = 0;
        for text in between_gaps {
            end += text.width();
            if !text.trim().is_empty() {
                pieces
                    .push(Piece { text: text.trim(), span: end - text.trim_start().width()..end });
            }
            end += GAP.len();
        }
        Self { number, pieces }
    }

    fn is_wide(&self) -> bool {
        self.pieces.len() > 1
    }

    fn parts(&self) -> Vec<Part> {
        let parts_of = |text: String| match AS_IN_ANY_TABLE.split(&text) {
            _ if text.is_empty() => Vec::new(),
            _ if Label::read(&text).is_some() => vec![Part::Label],
            Some(_) => vec![Part::Label, Part::Words],
            None => vec![Part::Words],
        };
        self.pieces.iter().map(|piece| plain(piece.text)).flat_map(parts_of).collect()
    }

    fn has_a_label(&self) -> bool {
        self.parts().contains(&Part::Label)
    }

    fn has_a_label_and_its_words(&self) -> bool {
        self.parts().windows(2).any(|pair| pair == [Part::Label, Part::Words])
    }

    /// The column of each piece, if each stands in just one and has it to itself.
    fn places(&self, columns: &[Range<usize>]) -> Option<Vec<usize>> {
        let place = |piece: &Piece| {
            let first = columns.partition_point(|column| column.end <= piece.span.start);
            let after_last = columns.partition_point(|column| column.start < piece.span.end);
            (after_last == first + 1).then_some(first)
        };
        let places: Vec<usize> = self.pieces.iter().map(place).collect::<Option<_>>()?;
        places.iter().all_unique().then_some(places)
    }

    fn row(&self, places: impl IntoIterator<Item = usize>) -> FileRow {
        let mut cells = Vec::new();
        for (piece, place) in self.pieces.iter().zip(places) {
            cells.resize(place, String::new());
            cells.push(plain(piece.text));
        }
        (self.number, cells)
    }
}

pub fn rows(lines: &[Line]) -> Result<Vec<FileRow>, ReadError> {
    let mut rows = Vec::new();
    let mut table: Vec<SpacedLine> = Vec::new();
    for line in lines.iter().map(SpacedLine::new) {
        if ends_the_table(&line, &table) {
            rows.extend(rows_of_table(std::mem::take(&mut table))?);
        }
        if table.is_empty() && !line.is_wide() {
            rows.push(line.row(0..));
        } else {
            table.push(line);
        }
    }
    rows.extend(rows_of_table(table)?);
    Ok(rows)
}

/// Blank lines and remarks end no table, since the rows beyond them keep the same columns.
fn ends_the_table(line: &SpacedLine, table: &[SpacedLine]) -> bool {
    if let [only] = &line.pieces[..] {
        return heads_a_list(only.text);
    }
    let stands_apart = |above: &SpacedLine| !above.is_wide() || above.number + 1 < line.number;
    !line.has_a_label()
        && table.last().is_some_and(stands_apart)
        && table.iter().any(SpacedLine::has_a_label_and_its_words)
}

fn rows_of_table(mut table: Vec<SpacedLine>) -> Result<Vec<FileRow>, ReadError> {
    part_long_labels_from_their_words(&mut table);
    let Some(widest) = table.iter().max_by_key(|line| line.pieces.len()) else {
        return Ok(Vec::new());
    };
    let is_headed = !table[0].has_a_label_and_its_words();
    let has_labels_above = !table.iter().any(SpacedLine::has_a_label_and_its_words);
    let is_an_entry = |line: &SpacedLine| {
        (!is_headed || line.number != table[0].number)
            && (line.has_a_label() || has_labels_above && line.is_wide())
    };
    let wide = table.iter().filter(|line| line.is_wide()).collect_vec();
    let entries = wide.iter().copied().filter(|line| is_an_entry(line)).collect_vec();
    // A heading may reach over two columns, and then the entries alone show where they are.
    let columns = [&wide, &entries].into_iter().find_map(|lines| {
        let columns = columns_of(lines)?;
        (columns.len() >= widest.pieces.len() && are_straight(&entries, &columns))
            .then_some(columns)
    });
    let all_parts = widest.parts();
    let could_have_a_gap = |line: &SpacedLine| {
        let column_matters = is_headed && (all_parts.len() > 2 || has_labels_above);
        line.pieces.len() < widest.pieces.len()
            && (column_matters || !all_parts.starts_with(&line.parts()))
    };
    let row = |line: &SpacedLine| match columns.as_ref().and_then(|columns| line.places(columns)) {
        Some(places) => Ok(line.row(places)),
        None if is_an_entry(line) && could_have_a_gap(line) => {
            let fault = "this row has fewer cells than others, and the columns do not line up well enough to show which is missing; put a - in each empty cell, and two spaces between cells";
            Err(ReadError(fault.into()).on_line(line.number))
        }
        None => Ok(line.row(0..)),
    };
    table.iter().map(row).collect()
}

/// Below `9  cap`, the longer label of `10 case` leaves room for only one space.
fn part_long_labels_from_their_words(table: &mut [SpacedLine]) {
    let pieces = table.iter().filter(|line| line.is_wide()).flat_map(|line| &line.pieces);
    let labels = pieces.filter(|piece| Label::read(piece.text).is_some());
    let starts_of_labels: HashSet<usize> = labels.map(|label| label.span.start).collect();
    for line in table {
        for piece in std::mem::take(&mut line.pieces) {
            let Range { start, end } = piece.span;
            match AS_IN_ANY_TABLE.split(piece.text).filter(|_| Label::read(piece.text).is_none()) {
                Some((label, words)) if starts_of_labels.contains(&start) && !words.is_empty() => {
                    line.pieces.push(Piece { text: label, span: start..start + label.width() });
                    line.pieces.push(Piece { text: words, span: end - words.width()..end });
                }
                _ => line.pieces.push(piece),
            }
        }
    }
}

/// The stretches that these lines write in, if no line has two pieces in one of them.
fn columns_of(lines: &[&SpacedLine]) -> Option<Vec<Range<usize>>> {
    let spans = lines.iter().flat_map(|line| &line.pieces).map(|piece| piece.span.clone());
    let joined = |left: Range<usize>, right: Range<usize>| {
        if right.start <= left.end {
            Ok(left.start..left.end.max(right.end))
        } else {
            Err((left, right))
        }
    };
    let columns = spans.ordered_by(|span| span.start).coalesce(joined).collect_vec();
    lines.iter().all(|line| line.places(&columns).is_some()).then_some(columns)
}

/// Whether each column keeps to its left edge, its right edge or its middle, give or take a space.
fn are_straight(lines: &[&SpacedLine], columns: &[Range<usize>]) -> bool {
    let edges: [fn(&Range<usize>) -> usize; 3] =
        [|span| span.start, |span| span.end, |span| span.start.midpoint(span.end)];
    let placed =
        lines.iter().flat_map(|line| line.places(columns).into_iter().flatten().zip(&line.pieces));
    placed.into_group_map().values().all(|pieces| {
        edges.iter().any(|edge| {
            let places = pieces.iter().map(|piece| edge(&piece.span));
            places.minmax().into_option().is_some_and(|(least, most)| most - least <= 1)
        })
    })
}
