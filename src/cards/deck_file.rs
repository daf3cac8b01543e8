//! Reads a deck from a file as people save or type it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itertools::Itertools;

use super::read::{Item, Lean, items};
use super::sheet::Sheet;
use super::words::{chunks, normalized, words};
use super::{Card, ReadError, read_cards};
use crate::base::text::{printable, quoted};
use crate::cards::entry::{Entry, Line, in_order};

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
        let text = text.replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}'])).collect_vec();
        let mut notes = Vec::new();
        for (index, &(number, line)) in lines.iter().enumerate() {
            let content = without_comment(line);
            let cards = if let Some(sheet) = Sheet::from_header(line) {
                notes.extend(sheet.skipped_columns());
                in_order(sheet.entries(&lines[index + 1..])?)?
            } else if mentions_a_card(content) {
                read_list(&lines[index..])?
            } else {
                if chunks(content).next().is_some() {
                    notes.push(format!(
                        "skipped line {number}, which has no card: {}",
                        quoted(line)
                    ));
                }
                continue;
            };
            if !cards.is_empty() {
                return Ok(Self { cards, notes });
            }
            break;
        }
        Err(ReadError("no cards found; write them like AS, 10h or queen of clubs".into()))
    }
}

/// Text from UTF-8, UTF-16 or, failing those, Windows' Western encoding.
pub fn decode_text(bytes: &[u8]) -> String {
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly_zero = |from| zeros(from) * 8 > bytes.len();
    let encoding: &'static Encoding = match () {
        () if mostly_zero(1) => UTF_16LE,
        () if mostly_zero(0) => UTF_16BE,
        () if str::from_utf8(bytes).is_ok() => UTF_8,
        () => WINDOWS_1252,
    };
    // A byte-order mark overrules the guess.
    encoding.decode(bytes).0.into_owned()
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(content, _)| content)
}

fn mentions_a_card(line: &str) -> bool {
    let is_cards = |text: &str| read_cards(text).is_ok_and(|cards| !cards.is_empty());
    let text = normalized(line);
    let reads = |lean| {
        let found = words(&text).and_then(|words| items(&words, lean));
        found.is_ok_and(|items| items.iter().any(|item| matches!(item, Item::Card(_))))
    };
    // In a sentence, "as" is English and not the ace of spades.
    let pieces = chunks(line).collect_vec();
    let pieces = pieces.iter().filter(|&&piece| pieces.len() < 3 || piece != "as").collect_vec();
    let in_part = |size| pieces.windows(size).any(|part| is_cards(&part.iter().join(" ")));
    reads(Lean::ValueFirst) || reads(Lean::SuitFirst) || (1..=3).any(in_part)
}

/// Reads lines without column names. `1 ♣ 4` has two readings, and the whole file decides.
fn read_list(lines: &[Line]) -> Result<Vec<Card>, ReadError> {
    let [values_first, suits_first] = [Lean::ValueFirst, Lean::SuitFirst].map(|lean| {
        let per_line = lines.iter().map(|&(number, text)| {
            line_entries(number, text, lean).map_err(|error| (number, error.on_line(number)))
        });
        let entries: Vec<_> = per_line.flatten_ok().try_collect()?;
        in_order(entries).map_err(|error| (usize::MAX, error))
    });
    match (values_first, suits_first) {
        (Ok(one), Ok(other)) if one != other => Err(ReadError(
            "cannot tell the positions from the values; write each card like 4C".into(),
        )),
        (Ok(cards), _) | (_, Ok(cards)) => Ok(cards),
        // The reading that got further is the one that the writer meant.
        (Err(one), Err(other)) => Err(if other.0 > one.0 { other.1 } else { one.1 }),
    }
}

fn line_entries(line: usize, text: &str, lean: Lean) -> Result<Vec<Entry>, ReadError> {
    let text = normalized(without_comment(text));
    let found = items(&words(&text)?, lean)?;
    if !found.iter().any(|item| matches!(item, Item::Loose(..))) {
        let card = |item: &Item| match *item {
            Item::Card(card) => Some(Entry { line, position: None, card }),
            Item::Loose(..) => None,
        };
        return Ok(found.iter().filter_map(card).collect());
    }
    let numbered = |pair: &[Item]| match *pair {
        [Item::Loose(position, _), Item::Card(card)]
        | [Item::Card(card), Item::Loose(position, _)] => {
            Some(Entry { line, position: Some(position), card })
        }
        _ => None,
    };
    found.chunks(2).map(numbered).collect::<Option<_>>().ok_or_else(|| {
        let fault = "has a number that is neither a card's value nor its position";
        ReadError(format!("{} {fault}", quoted(text.trim())))
    })
}
