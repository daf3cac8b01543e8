//! Opens the history without ever writing to a damaged or newer one, and migrates it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use rusqlite::{Connection, TransactionBehavior};

use super::{HistoryError, Store};
use crate::history::soundness::{connect, fault_in, is_vouched_for, vouch_for};

/// One script for each format version. A released script is never edited.
pub(super) const MIGRATIONS: &[&str] =
    &[include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];
/// "cwit", which tells our file from any other SQLite file.
pub(super) const APPLICATION_ID: i32 = 0x6377_6974;

/// Where a history is, and how long to wait when another program has it locked.
#[derive(Clone)]
pub struct HistoryFile {
    pub path: PathBuf,
    pub patience: Duration,
}

impl HistoryFile {
    /// Creates and migrates nothing: a history that does not exist yet reads as an empty one.
    pub fn read(&self) -> Result<Store, HistoryError> {
        match self.exists()?.then(|| self.inspected(MIGRATIONS.len())).transpose()? {
            Some(store) if store.format > 0 => Ok(store),
            _ => Store::in_memory(&self.path),
        }
    }

    /// A history that is out of reach is an error, and never taken for a missing one.
    fn exists(&self) -> Result<bool, HistoryError> {
        let unavailable = |cause| Err(HistoryError::Unavailable { path: self.path.clone(), cause });
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        for place in path.ancestors() {
            match fs::metadata(place) {
                Ok(found) if place == path && found.is_dir() => {
                    return unavailable("it is a folder".into());
                }
                Ok(_) => return Ok(place == path),
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return unavailable(error.kind().to_string());
                }
                Err(_) if place.is_symlink() => {
                    return unavailable(
                        "it lies behind a link that leads nowhere; is a drive unplugged?".into(),
                    );
                }
                Err(_) => {}
            }
        }
        unavailable("its drive is not there".into())
    }

    fn inspected(&self, newest: usize) -> Result<Store, HistoryError> {
        // SQLite waits for its own locks, but not for a file that is held open.
        let deadline = Instant::now() + self.patience;
        while is_held(&self.path) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(20));
        }
        let connection = connect(&self.path, self.patience)
            .map_err(|error| HistoryError::from_sqlite(&self.path, error))?;
        let store =
            Store { connection, path: self.path.clone(), file: Some(self.clone()), format: 0 };
        Ok(Store { format: store.inspect(newest)?, ..store })
    }

    pub fn write(&self) -> Result<Store, HistoryError> {
        self.exists()?;
        fs::create_dir_all(self.path.parent().unwrap_or(Path::new("."))).map_err(|error| {
            let cause = format!("its folder cannot be made: {}", error.kind());
            HistoryError::Unavailable { path: self.path.clone(), cause }
        })?;
        self.open(MIGRATIONS)
    }

    pub(super) fn open(&self, migrations: &[&str]) -> Result<Store, HistoryError> {
        let failed = |error| HistoryError::from_sqlite(&self.path, error);
        let mut store = self.inspected(migrations.len())?;
        let version = std::mem::replace(&mut store.format, migrations.len());
        if version < migrations.len() {
            if version > 0 {
                super::copy::before_migration(&store, version + 1)?;
            }
            migrate(&mut store.connection, migrations).map_err(failed)?;
            vouch_for(&self.path);
            if version > 0 {
                let _ = fs::write(upgrade_note(&self.path), "");
            }
        }
        Ok(store)
    }

    pub fn note_upgrade_told(&self) {
        let _ = fs::remove_file(upgrade_note(&self.path));
    }
}

/// Exists from a migration until the user has been told what the new rules change for them.
pub(super) fn upgrade_note(history: &Path) -> PathBuf {
    history.with_extension("db.upgraded")
}

pub(super) fn is_held(path: &Path) -> bool {
    cfg!(windows)
        && fs::File::options()
            .write(true)
            .open(path)
            .is_err_and(|error| crate::base::files::is_held(&error))
}

pub(super) fn version(connection: &Connection) -> rusqlite::Result<usize> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(usize::try_from(version).unwrap_or(usize::MAX))
}

/// Reads the version again under the lock, because another copy may have got there first.
fn migrate(connection: &mut Connection, migrations: &[&str]) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (done, script) in migrations.iter().enumerate().skip(version(&transaction)?) {
        transaction.execute_batch(script)?;
        transaction.pragma_update(None, "user_version", done as i64 + 1)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    transaction.commit()
}

impl Store {
    pub fn is_outdated(&self) -> bool {
        self.format < MIGRATIONS.len()
    }

    /// An empty history that never touches the disk.
    pub fn in_memory(path: &Path) -> Result<Self, HistoryError> {
        Self::empty(Connection::open_in_memory(), path)
    }

    /// An empty history in a file that goes when it is dropped.
    pub(super) fn temporary() -> Result<Self, HistoryError> {
        Self::empty(Connection::open(""), &std::env::temp_dir())
    }

    fn empty(connection: rusqlite::Result<Connection>, path: &Path) -> Result<Self, HistoryError> {
        let empty = connection.and_then(|connection| {
            connection.execute_batch(&MIGRATIONS.concat())?;
            Ok(Self { connection, path: path.into(), file: None, format: MIGRATIONS.len() })
        });
        empty.map_err(|error| HistoryError::from_sqlite(path, error))
    }

    /// The file's format version, once it is known to be ours, not too new, and sound.
    fn inspect(&self, newest: usize) -> Result<usize, HistoryError> {
        let failed = |error| self.error(error);
        let damaged =
            |detail: &str| HistoryError::Damaged { path: self.path.clone(), detail: detail.into() };
        let snapshot = self.connection.unchecked_transaction().map_err(failed)?;
        let version = version(&snapshot).map_err(failed)?;
        let sql = "SELECT count(*), (SELECT * FROM pragma_application_id) FROM sqlite_schema";
        let (tables, owner): (i64, i32) =
            snapshot.query_row(sql, [], |row| row.try_into()).map_err(failed)?;
        // SQLite takes a file of one byte for a new database.
        let is_blank = tables == 0
            && version == 0
            && fs::metadata(&self.path).is_ok_and(|file| file.len() != 1);
        if is_blank {
            return Ok(0);
        }
        if owner != APPLICATION_ID || version == 0 {
            return Err(damaged("it is not a cardwit history"));
        }
        if version > newest {
            return Err(HistoryError::Newer { path: self.path.clone() });
        }
        if !is_vouched_for(&self.path) {
            if let Some(fault) = fault_in(&snapshot).map_err(failed)? {
                return Err(damaged(fault));
            }
            vouch_for(&self.path);
        }
        Ok(version)
    }
}
