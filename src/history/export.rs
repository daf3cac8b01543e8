//! Writes the history out, oldest round first.

use std::io;
use std::io::Write;

use super::{HistoryError, Store, csv_form};
use crate::history::soundness::UNREADABLE_ROUND;

/// How an export writes each round: as a line of JSON, or as a row for a spreadsheet.
#[derive(Clone, Copy, PartialEq)]
pub enum ExportForm {
    JsonLines,
    Csv,
}

impl Store {
    /// Calls `progress` with the number of rounds in each page written. A damaged round is left
    /// out, and is an error once the rest are written.
    pub fn export<E>(
        &self,
        form: ExportForm,
        mut out: impl Write,
        progress: impl Fn(u64),
    ) -> Result<(), E>
    where
        E: From<HistoryError> + From<io::Error>,
    {
        if form == ExportForm::Csv {
            writeln!(out, "{}", csv_form::header())?;
        }
        let mut from = Some((i64::MIN, String::new()));
        let mut is_whole = true;
        while let Some(start) = from {
            let stored;
            (stored, from) = self.json_page(&start)?;
            is_whole &= stored.iter().all(Option::is_some);
            let page: Vec<String> =
                stored.into_iter().flatten().map(crate::base::json::ascii).collect();
            match form {
                ExportForm::JsonLines => {
                    page.iter().try_for_each(|json| writeln!(out, "{json}"))?
                }
                ExportForm::Csv => out.write_all(
                    &csv_form::rows(&page).ok_or_else(|| self.found_damaged(UNREADABLE_ROUND))?,
                )?,
            }
            progress(page.len() as u64);
        }
        out.flush()?;
        if is_whole { Ok(()) } else { Err(self.found_damaged(UNREADABLE_ROUND).into()) }
    }
}
