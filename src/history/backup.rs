//! Rolling backups, and one from before each migration.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io, thread};

use itertools::Itertools;
use rusqlite::backup::{Backup, StepResult};

use super::{HistoryError, HistoryFile, Store, open};
use crate::base::time::Day;

const DAILY_COPIES: usize = 5;
const DAILY: &str = "history-";
const UNFINISHED: &str = ".unfinished-";
/// The source is locked for one step at a time, so a save never waits long.
const PAGES_A_STEP: i32 = 256;

pub fn folder(history: &Path) -> PathBuf {
    history.with_file_name("backups")
}

/// Makes today's backup if it is still to be made. Gives up, leaving nothing, once `stop` is set.
pub fn back_up_daily(
    history: &HistoryFile,
    today: Day,
    stop: &AtomicBool,
) -> Result<(), HistoryError> {
    let folder = folder(&history.path);
    let target = folder.join(format!("{DAILY}{}.db", today.date()));
    if target.exists() || !history.path.exists() {
        return Ok(());
    }
    let store = history.read()?;
    if store.is_empty()? || !copy(&store, &target, stop)? {
        return Ok(());
    }
    let named = |prefix: &'static str| {
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        entries.filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
    };
    let is_daily = |path: &PathBuf| {
        let date = path
            .file_name()
            .and_then(|name| name.to_str()?.strip_prefix(DAILY)?.strip_suffix(".db"));
        *path != target && date.is_some_and(|date| date.parse::<jiff::civil::Date>().is_ok())
    };
    let older = named(DAILY)
        .map(|entry| entry.path())
        .filter(is_daily)
        .sorted()
        .rev()
        .skip(DAILY_COPIES - 1);
    // A copy that was killed leaves its unfinished file behind.
    for spare in older.chain(named(UNFINISHED).map(|entry| entry.path())) {
        let _ = fs::remove_file(spare);
    }
    Ok(())
}

pub(super) fn before_migration(store: &Store, new_version: usize) -> Result<(), HistoryError> {
    let target = folder(&store.path).join(format!("before-format-{new_version}.db"));
    if copy(store, &target, &AtomicBool::new(false))? {
        return Ok(());
    }
    let cause = "it is too busy to back up before upgrading".into();
    Err(HistoryError::Unavailable { path: store.path.clone(), cause })
}

/// Returns whether the copy was finished. It takes its name only once it is whole and sound.
fn copy(store: &Store, target: &Path, stop: &AtomicBool) -> Result<bool, HistoryError> {
    let unwritable = |error: io::Error| HistoryError::Unavailable {
        path: target.into(),
        cause: error.to_string(),
    };
    let failed = |error| store.error(error);
    let folder = folder(&store.path);
    fs::create_dir_all(&folder).map_err(unwritable)?;
    let file =
        tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(&folder).map_err(unwritable)?;
    let mut copy = open::connect(file.path(), Duration::ZERO).map_err(failed)?;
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
    if !open::is_sound(&copy).unwrap_or(false) {
        let _ = fs::remove_file(open::voucher(&store.path));
        return Err(HistoryError::Damaged {
            path: store.path.clone(),
            detail: "its copy is unsound".into(),
        });
    }
    drop(copy);
    // Whoever finishes second must not replace a copy from before the migration.
    match file.persist_noclobber(target) {
        Err(failure) if !target.exists() => Err(unwritable(failure.error)),
        _ => Ok(true),
    }
}
