//! Connects to a history file, and tells whether it is sound.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::{Connection, OpenFlags};

pub(super) fn connect(path: &Path, patience: Duration) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_timeout(patience)?;
    // The default rollback journal keeps the history in one file, which is safe to copy.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA cache_size = -256")?;
    Ok(connection)
}

pub(super) fn is_sound(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("PRAGMA quick_check(1)", [], |row| Ok(row.get::<_, String>(0)? == "ok"))
}

// Checking every page of ten years' rounds takes too long to do before each save. So a note
// beside the history holds its size and date as cardwit last left it, and the check runs only
// when something else has touched the file.

pub(super) fn voucher(path: &Path) -> PathBuf {
    path.with_extension("db.checked")
}

fn fingerprint(path: &Path) -> Option<String> {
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
