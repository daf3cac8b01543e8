//! Turns a file that somebody saved into lines, and a line of a table into cells.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itertools::Itertools;

use super::ReadError;

/// What may stand between the cells of a table, likeliest first.
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// What a spreadsheet writes in a broken cell. A line that starts so is no comment.
pub const CELL_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];
const MOST_LINES_IN_A_CELL: usize = 12;

/// A line's number and text.
pub type Line<'a> = (usize, &'a str);

/// All of the source's text. If there is more than `largest` bytes, `too_large` is the error.
pub fn read_text(source: impl Read, largest: u64, too_large: &str) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    let read = source.take(largest + 1).read_to_end(&mut bytes);
    read.map_err(|error| ReadError(error.to_string()))?;
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(ReadError("this is a workbook or archive; save it as CSV or text".into()));
    }
    if bytes.len() as u64 > largest {
        return Err(ReadError(too_large.into()));
    }
    Ok(decode_text(&bytes))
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

/// The text without what only says how it was saved or copied. Each line keeps its number.
pub fn tidied(text: &str) -> String {
    let text = text
        .replace(['\u{feff}', '\u{200b}', '\0', '\u{1a}'], "")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}'], "\n")
        .replace('\u{a0}', " ");
    // A code fence comes from a web page, and "sep=" is Excel's note of its separator.
    let is_wrapping = |line: &str| line.starts_with("```") || line.starts_with("sep=");
    text.lines().map(|line| if is_wrapping(line) { "" } else { line }).join("\n")
}

/// The text with each quoted cell on one line, though its writer broke it over several.
pub fn with_cells_unbroken(text: &str) -> String {
    let has_lone_quote = |line: &String| line.matches('"').count() % 2 == 1;
    let mut lines = text.lines().map(String::from).collect_vec();
    for at in 0..lines.len() {
        while has_lone_quote(&lines[at]) && opens_a_cell(&lines[at]) {
            let mut below = lines[at + 1..].iter().take(MOST_LINES_IN_A_CELL);
            let Some(last) = below.position(has_lone_quote) else { break };
            let rest = lines[at + 1..=at + 1 + last].iter_mut().map(std::mem::take).join(" ");
            lines[at] += &format!(" {rest}");
        }
    }
    lines.join("\n")
}

/// Whether the last quotation mark starts a cell, unlike the one in `12" ruler`.
fn opens_a_cell(line: &str) -> bool {
    let line = line.replace("\"\"", "");
    let before = line.rsplit_once('"').map_or("", |(before, _)| before);
    before.is_empty() || before.ends_with(SEPARATORS)
}

/// The cells of one line. With a space as the separator, any run of spaces counts as one.
pub fn cells(line: &str, separator: char) -> Vec<String> {
    let line = if separator == ' ' { line.split_whitespace().join(" ") } else { line.into() };
    if !line.contains('"') {
        return line.split(separator).map(|cell| cell.trim().to_owned()).collect();
    }
    // People put a space before an opening quotation mark, where CSV allows none.
    let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .from_reader(line.trim_start_matches(' ').as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}
