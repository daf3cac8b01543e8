//! Copies a history into the folder of backups.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io, thread};

use rusqlite::backup::{Backup, StepResult};

use super::{HistoryError, Store, soundness};
use crate::base::files::{patiently, unfinished_by_this_run};

pub(super) const BEFORE_FORMAT: &str = "before-format-";
/// The source is locked for one step at a time, so a save never waits long.
const PAGES_A_STEP: i32 = 256;

pub fn folder(history: &Path) -> PathBuf {
    history.with_file_name("backups")
}

pub(super) fn before_migration(store: &Store, new_version: usize) -> Result<(), HistoryError> {
    let target = folder(&store.path).join(format!("{BEFORE_FORMAT}{new_version}.db"));
    if copy(store, &target, &AtomicBool::new(false))? {
        return Ok(());
    }
    let cause = "it is too busy to back up before upgrading".into();
    Err(HistoryError::Unavailable { path: store.path.clone(), cause })
}

/// Returns whether the copy was finished. It takes its name only once it is whole and sound.
pub(super) fn copy(store: &Store, target: &Path, stop: &AtomicBool) -> Result<bool, HistoryError> {
    let unwritable = |error: io::Error| HistoryError::Unavailable {
        path: target.into(),
        cause: error.to_string(),
    };
    let failed = |error| store.error(error);
    let folder = folder(&store.path);
    fs::create_dir_all(&folder).map_err(unwritable)?;
    let prefix = unfinished_by_this_run();
    let file = tempfile::Builder::new().prefix(&prefix).tempfile_in(&folder).map_err(unwritable)?;
    let mut copy = soundness::connect(file.path(), Duration::ZERO).map_err(failed)?;
    copy.execute_batch("PRAGMA journal_mode = OFF").map_err(failed)?;
    let backup = Backup::new(&store.connection, &mut copy).map_err(failed)?;
    for step in 0.. {
        if backup.step(PAGES_A_STEP).map_err(failed)? == StepResult::Done {
            break;
        }
        // Each save starts the copy again, so it needs a limit.
        let limit = 100 + 10 * backup.progress().pagecount / PAGES_A_STEP;
        if stop.load(Ordering::Relaxed) || step > limit {
            return Ok(false);
        }
        thread::sleep(Duration::from_millis(1));
    }
    drop(backup);
    if let Some(fault) = soundness::fault_in(&copy).unwrap_or(Some("its copy is unsound")) {
        return Err(store.found_damaged(fault));
    }
    drop(copy);
    // Whoever finishes second must not replace a copy from before the migration.
    // A plain rename is used, since some network and exFAT volumes have no exclusive one.
    if !target.exists() {
        let unfinished = file.into_temp_path();
        patiently(|| fs::rename(&unfinished, target)).map_err(unwritable)?;
    }
    Ok(true)
}
