//! The SQLite store of rounds: opening it safely, reading, writing, backups, export and import.

mod backup;
mod copy;
mod csv_form;
mod export;
mod fate;
mod import;
mod intake;
mod open;
mod packing;
mod pages;
mod read;
mod register;
mod rescue;
mod restore;
mod series;
mod soundness;
mod source;

use std::collections::HashMap;
use std::path::PathBuf;

pub use backup::back_up_daily;
pub use export::ExportForm;
use fate::Fate;
pub use intake::{ImportError, Imported};
pub use open::HistoryFile;
pub use read::SessionRow;
use register::Register;
pub use rescue::RescueFile;
pub use restore::Restored;
use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};

use crate::base::json::json_line;
use crate::drill::Round;
use crate::stats::Point;

const LOCKED: &str = "another program has it locked";

/// Why a history cannot be used just now, in words for its owner.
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
    /// `None` for a history that will not outlast the run.
    file: Option<HistoryFile>,
    format: usize,
}

impl Store {
    /// Saves all of these rounds or none. A round that is saved again replaces itself.
    pub fn save(&mut self, rounds: &[Round]) -> Result<(), HistoryError> {
        let saved = rounds.iter().map(|round| (round.id.as_str(), Fate::default()));
        self.write(saved, |history| {
            for round in rounds {
                let json = json_line(round);
                if !insert(history, round, &json)? {
                    let amend = "UPDATE rounds SET json = ?, point = ? WHERE id = ?";
                    history.execute(amend, params![json, Point::from(round).packed(), round.id])?;
                }
            }
            Ok(())
        })
    }

    pub fn delete(&mut self, unwanted: &Unwanted) -> Result<(), HistoryError> {
        let (sql, key) = match unwanted {
            Unwanted::Session(id) => ("SELECT id FROM rounds WHERE session = ?", id),
            Unwanted::Round(id) => ("SELECT id FROM rounds WHERE id = ?", id),
        };
        let ids: Vec<String> = self.rows(sql, [key], |row| row.get(0))?;
        let fates = self.fates()?;
        let deletions = ids.iter().map(|id| {
            let fate = fates.get(id).copied().unwrap_or_default();
            (id.as_str(), fate.deleted())
        });
        self.write(deletions.clone(), |history| {
            deletions.into_iter().try_for_each(|(id, fate)| fate.apply(history, id))
        })
    }

    /// Does the work in one transaction, and then notes its changes in the register.
    fn write<'a>(
        &mut self,
        changes: impl Iterator<Item = (&'a str, Fate)>,
        work: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), HistoryError> {
        let mut before = None;
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let written = transaction.and_then(|transaction| {
            before = soundness::fingerprint(&self.path);
            work(&transaction)?;
            transaction.commit()
        });
        written.map_err(|error| self.error(error))?;
        if let Some(file) = &self.file {
            soundness::vouch_for(&file.path);
            // A register that misses a change finds it in the history later.
            let _ = Register::open(&file.path, file.patience)
                .and_then(|register| register.note(&file.path, before, changes));
        }
        Ok(())
    }

    /// The fate of each round that any copy has seen deleted.
    fn fates(&self) -> Result<HashMap<String, Fate>, HistoryError> {
        match &self.file {
            Some(file) => file.register()?.fates().map_err(|error| self.error(error)),
            None => Ok(HashMap::new()),
        }
    }

    fn update_register(&self) {
        if let Some(file) = &self.file {
            // What is not read now is read at the next launch.
            let _ = file.register();
        }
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
    let level = u32::from(round.level);
    let point = Point::from(round).packed();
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
