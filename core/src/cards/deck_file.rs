//! Reads a deck from a file as people save or type it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itertools::Itertools;

use super::audit::audited;
use super::foreign::with_values_first;
use super::sheet::Spreadsheet;
use super::{Card, ReadError};
use crate::base::text::printable;
use crate::cards::file_text::{Line, read_text, tidied, with_cells_unbroken};
use crate::cards::list::could_be_a_card;
use crate::cards::records;

const LARGEST_FILE: u64 = 1_000_000;

/// A deck as it was read from a file.
#[derive(Debug, PartialEq)]
pub struct DeckFile {
    /// Top card first.
    pub cards: Vec<Card>,
    /// What was passed over, to be told to the user.
    pub notes: Vec<String>,
}

impl DeckFile {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let file = File::open(path).map_err(|error| ReadError(error.to_string()));
        let name = printable(&path.to_string_lossy());
        file.and_then(Self::read).map_err(|error| ReadError(format!("{name}: {error}")))
    }

    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        let too_large = "the file is over 1 MB, far too large for a deck";
        Self::parse(&read_text(source, LARGEST_FILE, too_large)?)
    }

    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let text = with_values_first(&tidied(text));
        records::refuse_deep_nesting(&text)?;
        let unbroken = with_cells_unbroken(&text);
        let lines = (1..).zip(unbroken.lines()).collect_vec();
        let deck = match records::read(&text) {
            Some(deck) => audited(deck?, &lines)
                // Markdown with a list in it may be YAML by chance.
                .or_else(|fault| Self::of_lines(&lines).map_err(|_| fault))?,
            None => match records::syntax_fault(&text) {
                Some(fault) => return Err(fault),
                None => Self::of_lines(&lines)?,
            },
        };
        if deck.cards.is_empty() {
            return Err(ReadError::no_cards());
        }
        Ok(deck)
    }

    fn of_lines(lines: &[Line]) -> Result<Self, ReadError> {
        audited(Self::of_sheet_or_list(lines)?, lines)
    }

    fn of_sheet_or_list(lines: &[Line]) -> Result<Self, ReadError> {
        let is_title =
            |(_, text): &&Line| text.trim_start().starts_with("# ") || !could_be_a_card(text);
        let above_the_cards = (lines.iter().take_while(is_title).count() + 1).min(lines.len());
        let headers = (0..above_the_cards)
            .filter_map(|at| Some((at, Spreadsheet::from_header(lines[at].1)?)))
            .collect_vec();
        let under = |(at, sheet): &(usize, Spreadsheet)| {
            let mut deck = sheet.read(&lines[at + 1..])?;
            let titles = super::list::read(&lines[..*at])?;
            deck.notes.splice(0..0, titles.notes);
            Ok(deck)
        };
        if let Some(header) = headers.iter().rfind(|(_, sheet)| sheet.is_certain()) {
            return under(header);
        }
        if headers.iter().any(|(_, sheet)| sheet.is_headed_by_suits()) {
            return super::list::read(lines).map_err(|_| ReadError::suits_as_columns());
        }
        match headers.iter().rfind(|(at, _)| !could_be_a_card(lines[*at].1)) {
            Some((at, sheet)) if sheet.has_columns_of_cards(&lines[at + 1..]) => {
                Err(ReadError::down_or_across())
            }
            Some(header) => super::list::read(lines)
                .or_else(|fault| under(header).map_err(|_: ReadError| fault)),
            None => super::list::read(lines)
                .or_else(|fault| Spreadsheet::read_without_header(lines).ok_or(fault)),
        }
    }
}
