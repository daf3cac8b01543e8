//! Decks in a spreadsheet whose columns have headings.

use itertools::Itertools;

use super::cell::{VALUE_NAMES, card, key, suit};
use super::entry::{DeckEntry, in_order, range};
use super::file_text::{CELL_ERRORS, Line, SEPARATORS, cells};
use super::grid::{CARD_NAMES, Grid};
use super::list::could_be_a_card;
use super::words::chunks;
use super::{DeckFile, ReadError};
use crate::base::text::quoted;

/// The headings of a table, and how its lines are cut into cells.
pub struct Spreadsheet {
    separator: char,
    names: Vec<String>,
    has_gaps_between_blocks: bool,
}

/// Blocks of a table that stand side by side may have only spaces between them.
fn split_at_gaps(cells: &[String]) -> Vec<String> {
    let parts = cells.iter().flat_map(|cell| match cell.as_str() {
        "" => vec![""],
        cell => cell.split("  ").map(str::trim).filter(|part| !part.is_empty()).collect(),
    });
    parts.map(String::from).collect()
}

impl Spreadsheet {
    /// Any line of several cells with no card among them could be headings.
    pub fn from_header(line: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&c| line.contains(c));
        let names = cells(line, separator.unwrap_or(' '));
        let split = split_at_gaps(&names);
        let has_gaps_between_blocks =
            split.len() > names.len() && !split.iter().filter(|name| !name.is_empty()).all_unique();
        let sheet = Self {
            separator: separator.unwrap_or(' '),
            names: if has_gaps_between_blocks { split } else { names },
            has_gaps_between_blocks,
        };
        let is_comment = line.trim_start().starts_with('#') && sheet.names[0] != "#";
        let is_header = sheet.filled().count() > 1
            && !is_comment
            && sheet.filled().all(|name| card(name).is_err());
        (is_header && (separator.is_some() || sheet.has_ranges() || sheet.is_headed_by_suits()))
            .then_some(sheet)
    }

    /// Rows with no headings, in which one column holds the cards.
    pub fn read_without_header(lines: &[Line]) -> Option<DeckFile> {
        let filled = lines.iter().filter(|(_, text)| chunks(text).next().is_some()).collect_vec();
        let (_, first) = filled.first()?;
        let separator = SEPARATORS.into_iter().find(|&c| first.contains(c)).unwrap_or(' ');
        let rows = filled.iter().map(|&&(line, text)| (line, cells(text, separator))).collect_vec();
        let width = rows.iter().map(|(_, row)| row.len()).all_equal_value().ok()?;
        if rows.len() < 3 || width > 16 {
            return None;
        }
        Grid { names: (1..=width).map(|column| format!("column {column}")).collect(), rows }
            .read_unnamed()
    }

    fn cells(&self, line: &str) -> Vec<String> {
        let cells = cells(line, self.separator);
        if self.has_gaps_between_blocks { split_at_gaps(&cells) } else { cells }
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.names.iter().filter(|name| !name.is_empty())
    }

    fn has_ranges(&self) -> bool {
        self.filled().all(|name| range(name).is_some())
    }

    pub fn is_headed_by_suits(&self) -> bool {
        self.filled().filter_map(|name| suit(name)).unique().count() > 1
    }

    /// Whether the headings leave no doubt that they are headings.
    pub fn is_certain(&self) -> bool {
        let has =
            |names: &[&str]| self.names.iter().any(|name| names.contains(&key(name).as_str()));
        // "Name, …" above a list is a title.
        self.has_ranges()
            || has(&CARD_NAMES[..3])
            || has(&["suit", "suits"])
            || has(&VALUE_NAMES[..2])
    }

    /// Whether several cards stand under the headings, with no positions to say which way they go.
    pub fn has_columns_of_cards(&self, lines: &[Line]) -> bool {
        let is_full = |(_, text): &Line| {
            let row = self.cells(text);
            row.len() == self.names.len()
                && row.iter().filter(|cell| !cell.is_empty()).all(|cell| card(cell).is_ok())
        };
        lines
            .iter()
            .filter(|(_, text)| chunks(text).next().is_some())
            .take(2)
            .filter(|line| is_full(line))
            .count()
            == 2
    }

    pub fn read(&self, lines: &[Line]) -> Result<DeckFile, ReadError> {
        let is_comment = |text: &str| {
            text.starts_with('#')
                && !text[1..].starts_with(|c: char| c.is_ascii_digit())
                && !CELL_ERRORS.iter().any(|error| text.starts_with(error))
        };
        let mut lines = lines
            .iter()
            .filter(|(_, text)| !is_comment(text.trim_start()) && chunks(text).next().is_some())
            .collect_vec();
        let mut notes = Vec::new();
        while let Some((line, text)) = lines.pop_if(|(_, text)| self.is_footer(text)) {
            notes.insert(0, format!("skipped line {line}: {}", quoted(text.trim())));
        }
        let mut rows = Vec::new();
        for &(line, text) in lines {
            let mut row = self.cells(text.split_once(" # ").map_or(text, |(row, _)| row));
            if let Some(extra) = row.iter().skip(self.names.len()).find(|cell| !cell.is_empty()) {
                return Err(
                    ReadError(format!("{} stands in no named column", quoted(extra))).on_line(line)
                );
            }
            row.resize(self.names.len(), String::new());
            // A long sheet may repeat its headings.
            rows.extend((row != self.names).then_some((line, row)));
        }
        let mut deck = if self.has_ranges() {
            self.down_the_ranges(&rows)?
        } else {
            self.stacked(rows)?.read()?
        };
        deck.notes.extend(notes);
        Ok(deck)
    }

    /// Words below the last row. One that starts like a row is a row with a fault.
    fn is_footer(&self, text: &str) -> bool {
        let filled = self.cells(text).into_iter().filter(|cell| !cell.is_empty()).collect_vec();
        !text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '#')
            && !filled
                .iter()
                .any(|cell| cell.contains(char::is_alphabetic) && could_be_a_card(cell))
            && (filled.len() < self.filled().count() && chunks(text).count() > 1
                || text.to_lowercase().contains("total"))
    }

    fn down_the_ranges(&self, rows: &[(usize, Vec<String>)]) -> Result<DeckFile, ReadError> {
        let mut entries = Vec::new();
        for (column, positions) in
            self.names.iter().enumerate().filter_map(|(column, name)| Some((column, range(name)?)))
        {
            for ((line, row), position) in rows
                .iter()
                .zip(*positions.start()..)
                .filter(|((_, row), _)| !row[column].is_empty())
            {
                entries.push(DeckEntry {
                    line: *line,
                    position: Some(position),
                    card: card(&row[column]).map_err(|error| error.on_line(*line))?,
                });
            }
        }
        Ok(DeckFile { cards: in_order(entries)?, notes: Vec::new() })
    }

    /// Puts blocks of columns that stand side by side under one another.
    fn stacked(&self, rows: Vec<(usize, Vec<String>)>) -> Result<Grid, ReadError> {
        let columns =
            (0..self.names.len()).filter(|&column| !self.names[column].is_empty()).collect_vec();
        // Some programs number a repeated heading: Card, Card.1, Card_2.
        let stem = |column: usize| {
            key(&self.names[column]).trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
        };
        let is_repeated = |column: &usize| {
            columns.iter().filter(|&&other| stem(other) == stem(*column)).count() > 1
        };
        let columns = columns.iter().copied().filter(is_repeated).collect_vec();
        let repeats = |&width: &usize| {
            columns.len() % width == 0
                && columns.iter().zip(&columns[width..]).all(|(&a, &b)| stem(a) == stem(b))
        };
        let Some(width) = (1..columns.len()).find(repeats) else {
            return Ok(Grid { names: self.names.clone(), rows });
        };
        let picked = |row: &[String], block: &[usize]| {
            block.iter().map(|&column| row[column].clone()).collect_vec()
        };
        let blocks = columns
            .chunks(width)
            .flat_map(|block| rows.iter().map(move |(line, row)| (*line, picked(row, block))));
        let grid = Grid {
            names: picked(&self.names, &columns[..width]),
            rows: blocks.filter(|(_, row)| row.iter().any(|cell| !cell.is_empty())).collect(),
        };
        if !grid.holds_cards() {
            return Ok(Grid { names: self.names.clone(), rows });
        }
        if !grid.has_positions() {
            return Err(ReadError::down_or_across());
        }
        Ok(grid)
    }
}
