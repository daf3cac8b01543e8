//! Writes the history out, oldest round first.

use std::io;
use std::io::Write;

use super::{HistoryError, Store, csv_form};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    JsonLines,
    Csv,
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
