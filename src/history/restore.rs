//! Notices that rounds have gone missing, and brings them back.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rusqlite::Connection;

use super::soundness::connect_to_read;
use super::{HistoryError, HistoryFile, ImportError, Store, copy};
use crate::base::files::{listing, name_of, put_away};
use crate::base::time::Day;

const DAMAGED: &str = "damaged-";

/// Whether a history holds this round, or has been told to delete it.
pub(super) fn knows(connection: &Connection, id: &str) -> rusqlite::Result<bool> {
    if connection.prepare_cached("SELECT 1 FROM rounds WHERE id = ?")?.exists([id])? {
        return Ok(true);
    }
    // Format 1 has no such table.
    connection
        .prepare_cached("SELECT 1 FROM deleted WHERE id = ?")
        .map_or(Ok(false), |mut query| query.exists([id]))
}

/// The ids in a backup that a history does not know.
pub(super) fn only_in(backup: &Path, history: &Connection) -> rusqlite::Result<Vec<String>> {
    unknown("SELECT id FROM rounds ORDER BY id", backup, history)
}

fn unknown(sql: &str, backup: &Path, history: &Connection) -> rusqlite::Result<Vec<String>> {
    let backup = connect_to_read(backup)?;
    let mut query = backup.prepare(sql)?;
    let ids = query.query_map([], |row| row.get(0))?;
    ids.map(|id| id.and_then(|id: String| Ok((!knows(history, &id)?).then_some(id))))
        .flatten_ok()
        .collect()
}

/// Newest first.
fn backups(history: &Path) -> Vec<PathBuf> {
    let files = listing(&copy::folder(history)).filter(|path| name_of(path).ends_with(".db"));
    files
        .sorted_by_cached_key(|path| {
            Reverse((
                name_of(path).starts_with(DAMAGED),
                fs::metadata(path).and_then(|file| file.modified()).ok(),
            ))
        })
        .collect()
}

impl Store {
    /// A history that is emptied, replaced or put back loses a backup's first round or its last, so only those are looked for.
    fn backups_of_lost_rounds(&self) -> impl Iterator<Item = PathBuf> {
        let ends = "SELECT id FROM rounds WHERE rowid IN ((SELECT min(rowid) FROM rounds), (SELECT max(rowid) FROM rounds))";
        let own = backups(&self.path).into_iter().filter(|path| {
            [super::backup::DAILY, copy::BEFORE_FORMAT]
                .iter()
                .any(|start| name_of(path).starts_with(start))
        });
        own.filter(|backup| {
            unknown(ends, backup, &self.connection).is_ok_and(|ids| !ids.is_empty())
        })
    }

    /// How many rounds the backups hold that are neither here nor deleted.
    pub fn lost_rounds(&self) -> usize {
        let lost = self
            .backups_of_lost_rounds()
            .flat_map(|backup| only_in(&backup, &self.connection).unwrap_or_default());
        lost.collect::<HashSet<_>>().len()
    }
}

fn put_history_away(file: &Path, folder: &Path, stem: &str) -> Result<(), HistoryError> {
    let target = put_away(file, folder, stem, "db").map_err(|error| HistoryError::Unavailable {
        path: file.into(),
        cause: error.to_string(),
    })?;
    // A journal belongs with its file, and would harm a new one.
    let _ = fs::rename(file.with_extension("db-journal"), target.with_extension("db-journal"));
    Ok(())
}

impl HistoryFile {
    /// Returns how many rounds came back. A damaged history is first moved to the backups.
    pub fn restore(&self, today: Day) -> Result<usize, ImportError> {
        match self.read().and_then(|store| store.check()) {
            Err(HistoryError::Damaged { .. }) => put_history_away(
                &self.path,
                &copy::folder(&self.path),
                &format!("{DAMAGED}{}", today.date()),
            )?,
            sound => sound?,
        }
        Ok(self.write()?.recover_from(&backups(&self.path))?.added)
    }

    /// For a user who means to start afresh. The backups are kept for good, and never offered again.
    pub fn set_lost_rounds_aside(&self) -> Result<(), HistoryError> {
        for backup in self.read()?.backups_of_lost_rounds() {
            put_history_away(
                &backup,
                &copy::folder(&self.path).join("set-aside"),
                name_of(&backup).trim_end_matches(".db"),
            )?;
        }
        Ok(())
    }

    /// The rounds of a damaged history that can still be read, held in memory.
    pub fn salvaged(&self) -> Result<Store, ImportError> {
        let mut store = Store::in_memory(Path::new(""))?;
        store.import_history(&self.path)?;
        Ok(store)
    }
}
