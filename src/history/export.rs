//! Writes the history out, oldest round first.

use std::io::{self, Write};

use serde::Serialize;

use super::{HistoryError, Store, csv_form};
use crate::text::is_unprintable;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    JsonLines,
    Csv,
}

/// JSON that is safe to print: the control characters that JSON allows are escaped too.
pub fn json_line(value: &impl Serialize) -> String {
    escape(serde_json::to_string(value).unwrap_or_default(), is_unprintable)
}

/// Writes the characters that need it as JSON escapes.
pub(super) fn escape(text: String, needs_it: impl Fn(char) -> bool + Copy) -> String {
    if !text.contains(needs_it) {
        return text;
    }
    let escaped = |c: char| if needs_it(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    text.chars().map(escaped).collect()
}

impl Store {
    /// Calls `progress` with the number of rounds in each page written.
    pub fn export<E>(
        &self,
        format: Format,
        mut out: impl Write,
        progress: impl Fn(u64),
    ) -> Result<(), E>
    where
        E: From<HistoryError> + From<io::Error>,
    {
        if format == Format::Csv {
            writeln!(out, "{}", csv_form::header())?;
        }
        let mut from = Some((i64::MIN, String::new()));
        while let Some(start) = from {
            let page;
            (page, from) = self.json_page(&start)?;
            match format {
                Format::JsonLines => page.iter().try_for_each(|json| writeln!(out, "{json}"))?,
                Format::Csv => {
                    out.write_all(&csv_form::rows(&page).ok_or_else(|| HistoryError::Damaged {
                        path: self.path.clone(),
                        detail: "a stored round is unreadable".into(),
                    })?)?
                }
            }
            progress(page.len() as u64);
        }
        Ok(out.flush()?)
    }
}
