//! Reads a deck from a file as people save or type it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itertools::Itertools;

use super::audit::audited;
use super::foreign::with_values_first;
use super::sheet::Sheet;
use super::{Card, ReadError};
use crate::base::text::printable;
use crate::cards::entry::Line;
use crate::cards::list::could_be_a_card;
use crate::cards::records;

const LARGEST_FILE: u64 = 1_000_000;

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
        let mut bytes = Vec::new();
        let read = source.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
        read.map_err(|error| ReadError(error.to_string()))?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(ReadError("the file is over 1 MB, far too large for a deck".into()));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(ReadError("this is a workbook or archive; save it as CSV or text".into()));
        }
        Self::parse(&decode_text(&bytes))
    }

    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace(['\r', '\u{85}', '\u{2028}'], "\n");

        let text = text.replace('\u{a0}', " ").replace('\0', "");
        // A code fence is what is left of copying from a web page.
        let text =
            text.lines().map(|line| if line.starts_with("```") { "" } else { line }).join("\n");
        let text = with_values_first(&text);
        records::refuse_deep_nesting(&text)?;
        // Excel's note of its separator is no part of the sheet.
        let lines =
            (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with("sep=")).collect_vec();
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
            .filter_map(|at| Some((at, Sheet::from_header(lines[at].1)?)))
            .collect_vec();
        let under = |(at, sheet): &(usize, Sheet)| {
            let mut deck = sheet.read(&lines[at + 1..])?;
            let titles = super::list::read(&lines[..*at])?;
            deck.notes.splice(0..0, titles.notes);
            Ok(deck)
        };
        if let Some(header) = headers.iter().rfind(|(_, sheet)| sheet.is_certain()) {
            return under(header);
        }
        match headers.iter().rfind(|(at, _)| !could_be_a_card(lines[*at].1)) {
            Some((at, sheet)) if sheet.has_columns_of_cards(&lines[at + 1..]) => {
                Err(ReadError::down_or_across())
            }
            Some(header) => super::list::read(lines)
                .or_else(|fault| under(header).map_err(|_: ReadError| fault)),
            None => super::list::read(lines)
                .or_else(|fault| Sheet::read_without_header(lines).ok_or(fault)),
        }
    }
}

/// Text from UTF-8, UTF-16 or, failing those, Windows' Western encoding.
pub fn decode_text(bytes: &[u8]) -> String {
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly_zero = |from| zeros(from) * 8 > bytes.len();
    let encoding: &'static Encoding = if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    };
    // A byte-order mark overrules the guess.
    encoding.decode(bytes).0.into_owned()
}
