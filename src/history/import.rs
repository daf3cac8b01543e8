//! Reads an export back, as JSON lines or CSV: all of it, or nothing.

use std::io;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::csv_form::Layout;
use super::{HistoryError, Store, json_line};
use crate::base::text::printable;
use crate::drill::Round;
use crate::history::{ImportError, Imported};

const LONGEST_LINE: usize = 1_000_000;
const TOO_LONG: &str = "it is over 1 MB";

impl Store {
    pub fn import(&mut self, source: impl Read) -> Result<Imported, ImportError> {
        let imported = self.take_in(self.fates()?, |intake| {
            each_record(source, |line, json| {
                let round = parse(json).map_err(|fault| ImportError::Line(line, fault))?;
                let json = json_line(&round);
                // What comes in must be able to go out and in again.
                if json.len() > LONGEST_LINE {
                    return Err(ImportError::Line(line, TOO_LONG.into()));
                }
                intake.add(&round, &json)
            })
        })?;
        self.update_register();
        Ok(imported)
    }

    /// How many rounds of an export are not in this history, and were not deleted from it either.
    pub fn count_lacking(&self, export: impl Read) -> Result<usize, HistoryError> {
        #[derive(serde::Deserialize)]
        struct OnlyTheId {
            id: String,
        }
        let lists = |table: &str, id: &str| {
            let sql = format!("SELECT 1 FROM {table} WHERE id = ?");
            self.rows(&sql, [id], |_| Ok(())).map(|rows| !rows.is_empty())
        };
        let records_deletions = self.format >= 2;
        let mut lacking = 0;
        let outcome = each_record(export, |_, json| {
            if let Ok(OnlyTheId { id }) = serde_json::from_str(json) {
                let is_known = lists("rounds", &id)? || records_deletions && lists("deleted", &id)?;
                lacking += usize::from(!is_known);
            }
            Ok(())
        });
        match outcome {
            Err(ImportError::HistoryFile(error)) => Err(error),
            // A file that is no export holds no rounds to lose.
            _ => Ok(lacking),
        }
    }
}

pub(super) fn parse(json: &str) -> Result<Round, String> {
    let mut round: Round = serde_json::from_str(json).map_err(|error| {
        // Tracking the field costs time, so it is done only once a line has failed.
        let tracked = serde_path_to_error::deserialize::<_, Round>(
            &mut serde_json::Deserializer::from_str(json),
        );
        let field =
            tracked.err().map(|error| error.path().to_string()).filter(|path| path.len() > 1);
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let fault = match field {
            _ if !error.is_data() => {
                format!("not a line of JSON ({message}, at column {})", error.column())
            }
            Some(field) => format!("{field}: {message}"),
            None => message.into(),
        };
        printable(&fault.chars().take(200).collect::<String>())
    })?;
    round.slip = round.slip.filter(|slip| !slip.is_empty());
    Ok(round)
}

/// Visits each round's JSON with its line number.
fn each_record(
    source: impl Read,
    mut visit: impl FnMut(u64, &str) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    // PowerShell saves redirected output as UTF-16.
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut lines = Lines {
        source: BufReader::with_capacity(1 << 16, decoded),
        number: 0,
        after_return: false,
    };
    let mut next = lines.next_filled()?;
    // Excel's note of the separator.
    if next.as_ref().is_some_and(|line| line.starts_with("sep=")) {
        next = lines.next_filled()?;
    }
    if let Some(header) = next.as_ref().filter(|line| !line.trim_start().starts_with(['{', '['])) {
        let fault = "an export starts with a round in JSON, or with the CSV header id,at,drill…";
        let layout = Layout::from_header(header);
        let (separator, layout) = layout.ok_or(ImportError::Line(lines.number, fault.into()))?;
        return each_row(lines, separator, &layout, visit);
    }
    while let Some(line) = next {
        visit(lines.number, &line)?;
        next = lines.next_filled()?;
    }
    Ok(())
}

/// Our cells hold no line breaks, so each line is one row.
fn each_row(
    mut lines: Lines<impl BufRead>,
    separator: u8,
    layout: &Layout,
    mut visit: impl FnMut(u64, &str) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(io::Cursor::default());
    let mut row = csv::StringRecord::new();
    while let Some(line) = lines.next_filled()? {
        // A reader is slow to build, so the same one is pointed at each line.
        *reader.get_mut() = io::Cursor::new(line);
        let read = reader
            .seek_raw(io::SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| reader.read_record(&mut row));
        let fault = |fault| ImportError::Line(lines.number, fault);
        read.map_err(|error| fault(error.to_string()))?;
        if row.iter().any(|cell| !cell.trim().is_empty()) {
            visit(lines.number, &layout.json(&row).map_err(fault)?)?;
        }
    }
    Ok(())
}

/// Lines of bounded length, with any line ends.
struct Lines<R> {
    source: R,
    number: u64,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// The next line that is not blank.
    fn next_filled(&mut self) -> Result<Option<String>, ImportError> {
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let ending = end.map(|at| buffer[at]);
            let at_eof = buffer.is_empty();
            let taken = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..taken]);
            self.source.consume(taken + usize::from(end.is_some()));
            if line.len() > LONGEST_LINE {
                return Err(ImportError::Line(self.number + 1, TOO_LONG.into()));
            }
            if ending.is_none() && !at_eof {
                continue;
            }
            let ends_crlf = self.after_return && line.is_empty() && ending == Some(b'\n');
            self.after_return = ending == Some(b'\r');
            self.number += u64::from(!ends_crlf);
            let text = String::from_utf8(std::mem::take(&mut line));
            let text =
                text.map_err(|_| ImportError::Line(self.number, "it is not UTF-8 text".into()))?;
            if !text.trim().is_empty() {
                return Ok(Some(text));
            }
            if at_eof {
                return Ok(None);
            }
        }
    }
}
