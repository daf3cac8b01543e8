//! Cuts the lines of a file into cells, in the way that brings the most labels to light.

use itertools::Itertools;

use super::aligned;
use super::label::{Habits, Label};
use super::markup::plain;
use crate::cards::file_text::{CELL_ERRORS, Line, SEPARATORS, cells};
use crate::cards::{ReadError, cell};

/// So many lines between blank ones may be a table that is laid out unlike the rest of the file.
const SHORTEST_TABLE: usize = 8;
const LINES_TO_JUDGE_BY: usize = 300;

/// A line's number and its cells.
pub type FileRow = (usize, Vec<String>);

/// A way to cut a line.
#[derive(Clone, Copy, PartialEq)]
enum CellBoundary {
    Nowhere,
    At(char),
    /// At each run of two spaces or more.
    AtGaps,
    /// As in `1 hut 2 wine 3 yam`.
    BeforeLabels,
    /// As in `hut = 1` or `crow (4C)`.
    BeforeALastLabel,
}

impl CellBoundary {
    fn cells(self, line: &str) -> Vec<String> {
        let cells = match self {
            _ if is_comment(line) => vec![line.into()],
            Self::Nowhere => vec![line.into()],
            Self::At('|') => cells(line.trim().strip_prefix('|').unwrap_or(line), '|'),
            Self::At(separator) => cells(line, separator),
            Self::AtGaps => line.split("  ").filter(|cell| !cell.is_empty()).map_into().collect(),
            Self::BeforeLabels => before_labels(line),
            Self::BeforeALastLabel => match line.rsplit_once(['(', '=', ':', '-', '–']) {
                Some((words, label)) if Habits::default().split(line).is_none() => {
                    vec![words.into(), label.into()]
                }
                _ => vec![line.into()],
            },
        };
        cells.iter().map(|cell| plain(cell)).collect()
    }
}

/// `#12` is a number, and `#,Word` is a row of headings.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_cell = |rest: &str| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            || CELL_ERRORS.iter().any(|error| line.starts_with(error))
            || rest.trim_start_matches(' ').starts_with(SEPARATORS)
    };
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !is_cell(rest))
}

fn before_labels(line: &str) -> Vec<String> {
    let is_card = |word: &str| Some(Label::read(Habits::default().split(word)?.0)?.is_card());
    let first = is_card(line);
    let mut cells: Vec<Vec<&str>> = Vec::new();
    for word in line.split_whitespace() {
        let has_its_word = |cell: &[&str]| {
            Habits::default().split(&cell.join(" ")).is_some_and(|(_, rest)| !rest.is_empty())
        };
        match cells.last_mut() {
            Some(cell) if first.is_none() || is_card(word) != first || !has_its_word(cell) => {
                cell.push(word);
            }
            _ => cells.push(vec![word]),
        }
    }
    cells.iter().map(|words| words.join(" ")).collect()
}

/// A label with a cell to itself is better evidence of a table than one at the start of a cell.
fn evidence(cells: &[String], cut: CellBoundary, habits: Habits) -> usize {
    let is_table = cells.len() > 1 && !matches!(cut, CellBoundary::BeforeLabels);
    let of_cell = |cell: &String| match habits.split(cell) {
        _ if is_table && Label::read(cell).is_some() => 2,
        Some((_, rest)) if cells.len() == 1 || !rest.is_empty() => 1,
        _ => 0,
    };
    cells.iter().map(of_cell).sum()
}

/// The cut that does better than none on most lines, and best on the whole.
fn best_cut(lines: &[Line]) -> Option<CellBoundary> {
    let lines = &lines[..lines.len().min(LINES_TO_JUDGE_BY)];
    let evidence_for = |cut: CellBoundary| {
        let rows = lines.iter().map(|(_, line)| cut.cells(line)).collect_vec();
        let names_suits =
            |row: &Vec<String>| row.iter().filter_map(|name| cell::suit(name)).count() > 1;
        let habits = Habits { has_a_suit: rows.iter().any(names_suits), ..Habits::default() };
        rows.iter().map(|row| evidence(row, cut, habits)).collect_vec()
    };
    let uncut = evidence_for(CellBoundary::Nowhere);
    let mut best = (None, 0);
    for cut in SEPARATORS.map(CellBoundary::At).into_iter().chain([
        CellBoundary::AtGaps,
        CellBoundary::BeforeLabels,
        CellBoundary::BeforeALastLabel,
    ]) {
        let found = evidence_for(cut);
        let labelled = found.iter().zip(&uncut).filter(|&(found, uncut)| found + uncut > 0);
        let bettered = labelled.clone().filter(|(found, uncut)| found > uncut);
        let total: usize = found.iter().sum();
        if 2 * bettered.count() > labelled.count() && total > best.1 {
            best = (Some(cut), total);
        }
    }
    best.0
}

/// In `Hearts: A hat, 2 hen`, the suit is a heading and the rest is a line beneath it.
fn with_suit_apart((number, line): Line<'_>) -> Vec<Line<'_>> {
    let is_suit = |text: &str| {
        text.trim().len() > 1 && cell::suit(text).is_some() || cell::is_misspelt_suit(text)
    };
    match (line.split_once(':'), line.split_once('(')) {
        (Some((suit, rest)), _) if is_suit(suit) => vec![(number, suit), (number, rest)],
        // "Hearts (13)" is no king.
        (_, Some((suit, rest))) if is_suit(suit) && rest.starts_with("13") => {
            vec![(number, suit)]
        }
        _ => vec![(number, line)],
    }
}

/// The rows that hold anything.
pub fn read(lines: &[Line]) -> Result<Vec<FileRow>, ReadError> {
    let lines = lines.iter().copied().flat_map(with_suit_apart).collect_vec();
    let usual = best_cut(&lines).unwrap_or(CellBoundary::Nowhere);
    let cut_lines = lines.split(|(_, line)| line.trim().is_empty()).flat_map(|block| {
        let own = Some(block).filter(|block| block.len() >= SHORTEST_TABLE).and_then(best_cut);
        block.iter().map(move |&line| (own.unwrap_or(usual), line))
    });
    let mut rows = Vec::new();
    for (cut, run) in &cut_lines.chunk_by(|&(cut, _)| cut) {
        let run = run.map(|(_, line)| line).collect_vec();
        if cut == CellBoundary::AtGaps {
            rows.extend(aligned::rows(&run)?);
        } else {
            rows.extend(run.iter().map(|&(number, line)| (number, cut.cells(line))));
        }
    }
    rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}
