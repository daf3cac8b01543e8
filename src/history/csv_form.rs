//! Rounds as CSV: safe to open in a spreadsheet, and still whole when read back.

use csv::StringRecord;
use itertools::Itertools;
use serde_json::{Map, Value};

use super::json_line;
use crate::base::json::escape;
use crate::base::text::quoted;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Text,
    /// A number, a truth value, a list or an object.
    Json,
    /// A truth value that is left out where false.
    Flag,
    /// Any fields without a column of their own, as one object.
    Rest,
}

const COLUMNS: [(&str, Cell); 22] = [
    ("id", Cell::Text),
    ("at", Cell::Text),
    ("drill", Cell::Text),
    ("level", Cell::Json),
    ("skills", Cell::Json),
    ("question", Cell::Json),
    ("answers", Cell::Json),
    ("correct", Cell::Json),
    ("ms", Cell::Json),
    ("variant", Cell::Text),
    ("session", Cell::Text),
    ("slip", Cell::Text),
    ("steps", Cell::Json),
    ("paused", Cell::Json),
    ("retry", Cell::Json),
    ("focus", Cell::Json),
    ("extra", Cell::Rest),
    ("seeded", Cell::Flag),
    ("heard", Cell::Flag),
    ("self_graded", Cell::Flag),
    ("guided", Cell::Flag),
    ("wrong_step", Cell::Text),
];

pub fn header() -> String {
    COLUMNS.iter().map(|(name, _)| name).join(",")
}

/// `None` if some line is not a JSON object.
pub fn rows(json_lines: &[String]) -> Option<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in json_lines {
        let mut fields: Map<String, Value> = serde_json::from_str(line).ok()?;
        let named =
            COLUMNS.map(|(name, cell)| if cell == Cell::Rest { None } else { fields.remove(name) });
        let cells = COLUMNS.iter().zip(named).map(|((_, cell), value)| match cell {
            Cell::Text => defused(value.as_ref().and_then(Value::as_str).unwrap_or_default()),
            Cell::Json => json_line(&value),
            Cell::Flag => json_line(&value.unwrap_or(false.into())),
            Cell::Rest if fields.is_empty() => String::new(),
            Cell::Rest => json_line(&fields),
        });
        writer.write_record(cells).ok()?;
    }
    writer.into_inner().ok()
}

/// An apostrophe makes a spreadsheet take a would-be formula as text.
fn defused(text: &str) -> String {
    let text = crate::base::json::ascii(text.replace('\\', "\\\\"));
    // Import trims each cell, so spaces that belong to the text's ends are escaped.
    let text = if text.trim() == text { text } else { escape(text, char::is_whitespace) };
    let risky = text.starts_with(['=', '+', '-', '@', '\'']);
    if risky { format!("'{text}") } else { text }
}

fn restored(cell: &str) -> String {
    let text = cell.strip_prefix('\'').unwrap_or(cell);
    // The escapes are JSON's. A stray backslash, typed by hand, stays as it is.
    serde_json::from_str(&format!("\"{}\"", text.replace('"', "\\\"")))
        .unwrap_or_else(|_| text.into())
}

/// Spreadsheets write true and false in their user's language.
fn truth(cell: &str) -> Option<bool> {
    const TRUE: &str = "true wahr vrai verdadero verdadeiro vero waar sant sann sand tosi prawda pravda igaz doğru dogru истина істина αληθές αληθης";
    const FALSE: &str = "false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş yanlış ложь хибність ψευδές ψευδης";
    let is_among = |words: &str| words.split(' ').any(|word| word == cell.to_lowercase());
    (is_among(TRUE) || is_among(FALSE)).then(|| is_among(TRUE))
}

/// Which of our columns each column of a file is.
pub struct Layout(Vec<(String, Cell)>);

impl Layout {
    /// The separator and the layout, if the line is a header with our `id` and `at` in it.
    pub fn from_header(line: &str) -> Option<(u8, Self)> {
        let separator =
            [b'\t', b';', b','].into_iter().find(|&byte| line.contains(char::from(byte)))?;
        let column = |name: &str| {
            let name = name.trim().trim_matches('"').trim().to_lowercase();
            let known = COLUMNS.iter().find(|(known, _)| *known == name.replace([' ', '-'], "_"));
            known.map_or((name, Cell::Text), |&(known, cell)| (known.into(), cell))
        };
        let columns = line.split(char::from(separator)).map(column).collect_vec();
        let has = |wanted| columns.iter().any(|(name, _)| name == wanted);
        (has("id") && has("at")).then_some((separator, Self(columns)))
    }

    /// A row as a line of JSON.
    pub fn json(&self, row: &StringRecord) -> Result<String, String> {
        if row.len() < self.0.len()
            || row.iter().skip(self.0.len()).any(|cell| !cell.trim().is_empty())
        {
            return Err(format!("it has {} cells, but the header has {}", row.len(), self.0.len()));
        }
        let mut fields = Map::new();
        for ((name, cell), text) in self.0.iter().zip(row.iter().map(str::trim)) {
            let unreadable = |_| format!("{name}: cannot read {}", quoted(text));
            let parsed = || {
                serde_json::from_str(text)
                    .or_else(|error| truth(text).map(Value::Bool).ok_or(error))
            };
            match cell {
                _ if text.is_empty() && name != "id" && name != "drill" => {}
                Cell::Text => drop(fields.insert(name.clone(), restored(text).into())),
                Cell::Json | Cell::Flag => {
                    drop(fields.insert(name.clone(), parsed().map_err(unreadable)?))
                }
                Cell::Rest => match parsed().map_err(unreadable)? {
                    Value::Object(rest) => fields.extend(rest),
                    _ => return Err(format!("{name}: {} is not an object", quoted(text))),
                },
            }
        }
        Ok(Value::Object(fields).to_string())
    }
}
