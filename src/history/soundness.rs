//! Connects to a history file, and tells whether it is sound.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, Row};

use super::{HistoryError, Store};
use crate::drill::Round;

/// SQLite takes a name that starts with "file:" for a URI, whatever it is told. "./file:" is safe.
fn never_a_uri(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

pub(super) fn connect(path: &Path, patience: Duration) -> rusqlite::Result<Connection> {
    let connection = Connection::open(never_a_uri(path))?;
    connection.busy_timeout(patience)?;
    // The default rollback journal keeps the history in one file, which is safe to copy.
    // EXTRA also syncs the journal's deletion, and on macOS only `fullfsync` reaches the disk.
    // `secure_delete` leaves no deleted round in the file for a restore to mistake.
    connection.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
         PRAGMA cache_size = -256",
    )?;
    Ok(connection)
}

pub(super) fn journal_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

/// For a file that is not this run's history, and so is never written to.
pub(super) fn connect_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(never_a_uri(path), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.execute_batch("PRAGMA cache_size = -256")?;
    Ok(connection)
}

pub(super) fn pages_are_sound(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("PRAGMA quick_check(1)", [], |row| Ok(row.get::<_, String>(0)? == "ok"))
}

/// The query whose rows [`Stored::read`] takes.
pub(super) const ROUNDS: &str =
    "SELECT json, at, id, drill, variant, level, correct, ms FROM rounds";

/// How a stored round has fared. SQLite's own check does not look inside text.
pub(super) enum Stored {
    Whole(Round),
    /// It can be read, but disagrees with the columns that repeat it.
    Doubtful {
        round: Round,
        filed_as: String,
    },
    Unreadable,
}

impl Stored {
    pub fn read(row: &Row) -> Self {
        Self::judge(std::array::from_fn(|column| row.get_ref(column).unwrap_or(ValueRef::Null)))
    }

    pub fn judge([json, at, id, drill, variant, level, correct, ms]: [ValueRef; 8]) -> Self {
        let Some(round) =
            json.as_str().ok().and_then(|json| serde_json::from_str::<Round>(json).ok())
        else {
            return Self::Unreadable;
        };
        let repeated = [
            (id, ValueRef::from(round.id.as_str())),
            (drill, ValueRef::from(round.drill.as_str())),
            (variant, ValueRef::from(round.variant.as_str())),
            (at, ValueRef::Integer(round.at.moment.micros)),
            (level, ValueRef::Integer(u32::from(round.level).into())),
            (correct, ValueRef::Integer(round.correct.into())),
            (ms, ValueRef::Integer(round.ms.into())),
        ];
        if repeated.iter().all(|(column, field)| column == field) {
            Self::Whole(round)
        } else {
            Self::Doubtful { round, filed_as: id.as_str().unwrap_or_default().into() }
        }
    }
}

pub(super) const UNREADABLE_ROUND: &str = "a stored round is unreadable";

/// Reads every page and every round.
pub(super) fn fault_in(connection: &Connection) -> rusqlite::Result<Option<&'static str>> {
    if !pages_are_sound(connection)? {
        return Ok(Some("it fails SQLite's own check"));
    }
    let mut query = connection.prepare(ROUNDS)?;
    let mut rounds =
        query.query_map([], |row| Ok(matches!(Stored::read(row), Stored::Whole(_))))?;
    Ok(rounds.find(|whole| !matches!(whole, Ok(true))).transpose()?.map(|_| UNREADABLE_ROUND))
}

impl Store {
    /// Checks it all, whatever the voucher says.
    pub(super) fn check(&self) -> Result<(), HistoryError> {
        fault_in(&self.connection)
            .map_err(|error| self.error(error))?
            .map_or(Ok(()), |fault| Err(self.found_damaged(fault)))
    }

    /// For damage that the voucher has missed, so that every later opening finds it too.
    pub(super) fn found_damaged(&self, detail: &str) -> HistoryError {
        let _ = fs::remove_file(voucher(&self.path));
        HistoryError::Damaged { path: self.path.clone(), detail: detail.into() }
    }
}

// Checking every page of ten years' rounds takes too long to do before each save. So a note
// beside the history holds its size and date as cardwit last left it, and the check runs only
// when something else has touched the file.

fn voucher(path: &Path) -> PathBuf {
    path.with_extension("db.checked")
}

pub(super) fn fingerprint(path: &Path) -> Option<String> {
    let file = fs::metadata(path).ok()?;
    let modified = file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("{} {}", file.len(), modified.as_nanos()))
}

pub(super) fn is_vouched_for(path: &Path) -> bool {
    let matches = || {
        fingerprint(path)
            .is_some_and(|now| fs::read_to_string(voucher(path)).is_ok_and(|then| then == now))
    };
    matches() || {
        // Another copy may be between its commit and its note.
        std::thread::sleep(Duration::from_millis(2));
        matches()
    }
}

pub(super) fn vouch_for(path: &Path) {
    // Failing here costs only an extra check next time.
    let _ = fingerprint(path).map(|fingerprint| fs::write(voucher(path), fingerprint));
}
