//! Adds rounds from elsewhere in one transaction, and counts what became of them.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use super::fate::Fate;
use super::{HistoryError, Store, insert, soundness};
use crate::drill::Round;
use crate::interrupt;

/// Why an import or a restore added nothing.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("line {0}: {1}. Nothing was imported")]
    Line(u64, String),
    #[error("{0}. Nothing was imported")]
    Unreadable(#[from] io::Error),
    #[error("interrupted. Nothing was imported")]
    Interrupted,
    #[error(transparent)]
    HistoryFile(#[from] HistoryError),
}

/// What became of the rounds that an import was offered.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    pub already_there: usize,
    /// Rounds that were left out because a different round has their id.
    pub conflicting: usize,
    pub first_conflict: Option<String>,
    /// Whether the source was a damaged history, so that some of its rounds may be missing.
    pub is_partial: bool,
}

/// The open transaction through which rounds from elsewhere enter a history.
pub(super) struct Intake<'a> {
    connection: &'a Connection,
    path: &'a Path,
    /// Of the rounds that have ever been deleted.
    fates: HashMap<String, Fate>,
    pub imported: Imported,
}

impl Intake<'_> {
    pub fn sql<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, ImportError> {
        Ok(work(self.connection).map_err(|error| HistoryError::from_sqlite(self.path, error))?)
    }

    pub fn add(&mut self, round: &Round, json: &str) -> Result<(), ImportError> {
        if interrupt::has_come() {
            return Err(ImportError::Interrupted);
        }
        if let Some(fate) = self.fates.get(&round.id) {
            self.sql(|history| fate.live().apply(history, &round.id))?;
        }
        if self.sql(|connection| insert(connection, round, json))? {
            self.imported.added += 1;
            return Ok(());
        }
        let sql = "SELECT json FROM rounds WHERE id = ?";
        let ours: String = self.sql(|connection| {
            connection.prepare_cached(sql)?.query_row([&round.id], |row| row.get(0))
        })?;
        if ours == json || super::import::parse(&ours).as_ref() == Ok(round) {
            self.imported.already_there += 1;
        } else {
            self.imported.conflicting += 1;
            self.imported.first_conflict.get_or_insert_with(|| round.id.clone());
        }
        Ok(())
    }
}

impl Store {
    /// On any error the transaction is rolled back before this refates, so no journal is left.
    pub(super) fn take_in(
        &mut self,
        fates: HashMap<String, Fate>,
        work: impl FnOnce(&mut Intake) -> Result<(), ImportError>,
    ) -> Result<Imported, ImportError> {
        let failed = |error| HistoryError::from_sqlite(&self.path, error);
        self.connection.execute_batch("PRAGMA cache_size = -16000").map_err(failed)?;
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(failed)?;
        let mut intake = Intake {
            connection: &transaction,
            path: &self.path,
            fates,
            imported: Imported::default(),
        };
        work(&mut intake)?;
        let imported = intake.imported;
        transaction.commit().map_err(failed)?;
        if self.file.is_some() {
            soundness::vouch_for(&self.path);
        }
        Ok(imported)
    }
}
