//! Looking for lost rounds must not disturb a save that is under way.

use std::process::Command;
use std::time::Duration;

use rusqlite::Connection;

use crate::drill::Round;
use crate::history::HistoryFile;

const HISTORY: &str = "CARDWIT_TEST_LOCKED_HISTORY";

/// The test runs itself a second time, since a process cannot see its own locks.
#[test]
fn a_save_keeps_its_lock_while_lost_rounds_are_looked_for() {
    if let Some(path) = std::env::var_os(HISTORY) {
        let other = Connection::open(path).unwrap();
        other.busy_timeout(Duration::ZERO).unwrap();
        assert!(other.execute_batch("BEGIN IMMEDIATE").is_err());
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let history = HistoryFile { path: folder.path().join("history.db"), patience: Duration::ZERO };
    history.write().unwrap().save(&[Round::sample(0, None)]).unwrap();
    let saving = Connection::open(&history.path).unwrap();
    saving.execute_batch("BEGIN IMMEDIATE; UPDATE rounds SET ms = 1").unwrap();

    assert_eq!(history.lost_rounds(), 0);

    let mut again = Command::new(std::env::current_exe().unwrap());
    let output = again.arg("a_save_keeps_its_lock").env(HISTORY, &history.path).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"));
}
