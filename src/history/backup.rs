//! Rolling backups.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;

use super::copy::{UNFINISHED, copy, folder};
use super::{HistoryError, HistoryFile};
use crate::base::time::Day;

const DAILY_COPIES: usize = 5;
const DAILY: &str = "history-";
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
