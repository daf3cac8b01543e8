//! The SQLite store of rounds: opening it safely, reading, writing, backups, export and import.

mod backup;
mod copy;
mod csv_form;
mod dossier;
mod export;
mod import;
mod intake;
mod memory;
mod open;
mod packing;
mod query;
mod read;
mod rescue;
mod restore;
mod salvage;
mod soundness;

use std::path::PathBuf;

pub use backup::back_up_daily;
pub use export::Format;
pub use intake::{ImportError, Imported};
pub use open::HistoryFile;
pub use query::{Answer, Query};
pub use read::SessionRow;
pub use rescue::RescueFile;
use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};

use crate::base::json::json_line;
use crate::drill::Round;
use crate::stats::Point;

const LOCKED: &str = "another program has it locked";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HistoryError {
    #[error(
        "{} is damaged ({detail}), and has been left untouched. To rebuild it from its readable rounds and those in {}, run `cardwit restore`",
        .path.display(), copy::folder(.path).display()
    )]
    Damaged { path: PathBuf, detail: String },
    #[error(
        "{} was written by a newer cardwit, and has been left untouched. Upgrade cardwit; or \
         rename that file, and copy the one from before the upgrade from {} into its place",
        .path.display(), copy::folder(.path).display()
    )]
    Newer { path: PathBuf },
    /// Likely to pass within moments.
    #[error("cannot use {}: {LOCKED}", .path.display())]
    Busy { path: PathBuf },
    /// Trouble that may pass.
    #[error("cannot use {}: {cause}", .path.display())]
    Unavailable { path: PathBuf, cause: String },
}

impl HistoryError {
    fn from_sqlite(path: &std::path::Path, error: rusqlite::Error) -> Self {
        let path = path.to_owned();
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                return Self::Busy { path };
            }
            // SQLite takes a file that is held open for one that is read-only.
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::SystemIoFailure)
                if open::is_held(&path) =>
            {
                return Self::Busy { path };
            }
            Some(ErrorCode::CannotOpen)
                if std::fs::File::open(&path)
                    .is_err_and(|error| error.kind() == std::io::ErrorKind::PermissionDenied) =>
            {
                "you have no permission to read it"
            }
            Some(ErrorCode::DiskFull) => "the disk is full",
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                "the file or its folder is read-only"
            }
            Some(ErrorCode::SystemIoFailure) => "the disk is full or failing",
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => {
                return Self::Damaged {
                    path,
                    detail: crate::base::text::printable(&error.to_string()),
                };
            }
            Some(_) => return Self::Unavailable { path, cause: error.to_string() },
        };
        Self::Unavailable { path, cause: cause.into() }
    }

    /// Whether only the user can mend it.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::Newer { .. })
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Busy { .. })
    }

    /// The cause in a few words.
    pub fn brief(&self) -> &str {
        match self {
            Self::Damaged { .. } => "the history file is damaged",
            Self::Newer { .. } => "a newer cardwit wrote the history",
            Self::Busy { .. } => LOCKED,
            Self::Unavailable { cause, .. } => cause,
        }
    }
}

/// What the user has asked to delete, by id.
pub enum Unwanted {
    Session(String),
    Round(String),
}

impl Unwanted {
    pub fn includes(&self, round: &Round) -> bool {
        match self {
            Self::Session(id) => round.session == *id,
            Self::Round(id) => round.id == *id,
        }
    }
}

/// An open history.
pub struct Store {
    connection: Connection,
    path: PathBuf,
    format: usize,
}

impl Store {
    /// Saves all of these rounds or none. Saving a round twice is harmless.
    pub fn save(&mut self, rounds: &[Round]) -> Result<(), HistoryError> {
        self.write(|connection| {
            rounds
                .iter()
                .try_for_each(|round| insert(connection, round, &json_line(round)).map(drop))
        })
    }

    pub fn delete(&mut self, unwanted: &Unwanted) -> Result<(), HistoryError> {
        let (column, id) = match unwanted {
            Unwanted::Session(id) => ("session", id),
            Unwanted::Round(id) => ("id", id),
        };
        self.write(|connection| {
            connection.execute(
                &format!("INSERT OR IGNORE INTO deleted SELECT id FROM rounds WHERE {column} = ?"),
                [id],
            )?;
            connection.execute(&format!("DELETE FROM rounds WHERE {column} = ?"), [id]).map(drop)
        })
    }

    fn write(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), HistoryError> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let written = transaction.and_then(|transaction| {
            work(&transaction)?;
            transaction.commit()
        });
        written.map_err(|error| self.error(error))?;
        soundness::vouch_for(&self.path);
        Ok(())
    }

    fn error(&self, error: rusqlite::Error) -> HistoryError {
        HistoryError::from_sqlite(&self.path, error)
    }
}

/// Returns whether the round was new.
fn insert(connection: &Connection, round: &Round, json: &str) -> rusqlite::Result<bool> {
    let Round { id, drill, variant, correct, ms, .. } = round;
    let at = round.at.moment;
    // Imported rounds that name no session are listed by day and drill.
    let session = match round.session.as_str() {
        "" => &format!("{} {drill}", at.day().date()),
        session => session,
    };
    let mut insert = connection.prepare_cached(
        "INSERT INTO rounds (id, at, utc_offset, session, drill, variant, level, correct, ms, point, json)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
    )?;
    let (level, point) = (u32::from(round.level), Point::from(round).packed());
    let row = params![
        id,
        at.micros,
        at.offset_seconds,
        session,
        drill,
        variant,
        level,
        correct,
        ms,
        point,
        json
    ];
    Ok(insert.execute(row)? == 1)
}

#[cfg(test)]
mod tests;
