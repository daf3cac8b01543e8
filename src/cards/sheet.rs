//! Decks in a spreadsheet whose columns have names.

use itertools::Itertools;

use super::words::{chunks, normalized};
use super::{ReadError, read_hand};
use crate::base::text::quoted;
use crate::cards::entry::{Entry, Line};

const POSITION_NAMES: [&str; 9] =
    ["position", "pos", "stacknumber", "order", "place", "number", "no", "nr", "index"];
const CARD_NAMES: [&str; 4] = ["card", "cards", "cardname", "name"];
const VALUE_NAMES: [&str; 4] = ["value", "rank", "cardvalue", "face"];
/// What a spreadsheet writes in a broken cell. A line that starts so is no comment.
const CELL_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];

pub struct Sheet {
    separator: char,
    names: Vec<String>,
    position: Option<usize>,
    /// The card's column, or its value's and its suit's.
    card: Vec<usize>,
}

impl Sheet {
    pub fn from_header(line: &str) -> Option<Self> {
        let separator = ['\t', ';', ',', '|'].into_iter().find(|&c| line.contains(c))?;
        let names = cells(line, separator);
        if line.trim_start().starts_with('#') && names.first()? != "#" {
            return None;
        }
        let keys = names.iter().map(|name| chunks(&normalized(name)).join("")).collect_vec();
        let column = |known: &[&str]| known.iter().find_map(|k| keys.iter().position(|n| n == k));
        let card = match (column(&VALUE_NAMES), column(&["suit", "suits"]), column(&CARD_NAMES)) {
            (Some(value), Some(suit), _) | (None, Some(suit), Some(value)) => vec![value, suit],
            (_, None, Some(card)) => vec![card],
            _ => return None,
        };
        let position = column(&POSITION_NAMES).or_else(|| names.iter().position(|n| n == "#"));
        // "Name: …" above a list is a title, not a header.
        let only_a_name = card.len() == 1 && keys[card[0]] == "name" && position.is_none();
        (!only_a_name).then_some(Self { separator, names, position, card })
    }

    pub fn skipped_columns(&self) -> impl Iterator<Item = String> {
        let used = |column| self.card.contains(&column) || self.position == Some(column);
        (self.names.iter().enumerate())
            .filter(move |(column, name)| !used(*column) && !name.is_empty())
            .map(|(_, name)| format!("skipped the column {}", quoted(name)))
    }

    pub fn entries(&self, lines: &[Line]) -> Result<Vec<Entry>, ReadError> {
        let is_comment = |text: &str| {
            text.starts_with('#') && !CELL_ERRORS.iter().any(|error| text.starts_with(error))
        };
        (lines.iter())
            .filter(|(_, text)| !is_comment(text.trim_start()) && chunks(text).next().is_some())
            .map(|&(line, text)| self.entry(line, text).map_err(|error| error.on_line(line)))
            .collect()
    }

    fn entry(&self, line: usize, text: &str) -> Result<Entry, ReadError> {
        let row = cells(text.split_once(" # ").map_or(text, |(row, _)| row), self.separator);
        if let Some(extra) = row.iter().skip(self.names.len()).find(|cell| !cell.is_empty()) {
            return Err(ReadError(format!("{} stands in no named column", quoted(extra))));
        }
        let cell = |column: usize| {
            let empty =
                || ReadError(format!("the column {} is empty", quoted(&self.names[column])));
            row.get(column).filter(|cell| !cell.is_empty()).ok_or_else(empty)
        };
        let position = self.position.map(|column| {
            let text = cell(column)?;
            whole(text).ok_or_else(|| ReadError(format!("{} is not a position", quoted(text))))
        });
        let parts: Vec<_> = self.card.iter().map(|&column| cell(column)).try_collect()?;
        let mut parts =
            parts.iter().map(|&part| whole(part).map_or(part.clone(), |n| n.to_string()));
        let [card] = read_hand(&parts.join(" "))?;
        Ok(Entry { line, position: position.transpose()?, card })
    }
}

fn cells(line: &str, separator: char) -> Vec<String> {
    // One line at a time keeps the line numbers true, and no card holds a line break.
    let mut quoted = false;
    let splits = |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    line.split(splits).map(|cell| cell.trim().trim_matches('"').trim().to_owned()).collect()
}

/// Spreadsheets write 12 as `12.0`, `12,0` or `1.2E+01`.
fn whole(cell: &str) -> Option<u64> {
    let number: f64 = normalized(cell).replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as u64)
}
