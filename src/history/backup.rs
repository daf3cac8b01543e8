//! Daily backups, and which of them are kept.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rusqlite::ErrorCode;

use super::copy::{copy, folder};
use super::register::Register;
use super::soundness::{connect_to_read, journal_of};
use super::{HistoryError, HistoryFile};
use crate::base::files::{clear_unfinished, listing, name_of};
use crate::base::time::Day;

pub(super) const DAILY: &str = "history-";
/// For each length of period in days, how many of the latest periods keep their first backup.
const PERIODS: [(i32, usize); 3] = [(1, 5), (7, 3), (28, 4)];

/// Makes today's backup if it is still to be made. Gives up, leaving nothing, once `stop` is set.
pub fn back_up_daily(
    history: &HistoryFile,
    today: Day,
    stop: &AtomicBool,
) -> Result<(), HistoryError> {
    let folder = folder(&history.path);
    let target = folder.join(format!("{DAILY}{}.db", today.date()));
    if !target.exists() {
        let store = history.read()?;
        if store.is_empty()? || !copy(&store, &target, stop)? {
            return Ok(());
        }
        drop(store);
        prune(&folder, &history.register()?, today);
    }
    clear_unfinished(&folder);
    Ok(())
}

pub(super) fn day_of(backup: &Path) -> Option<Day> {
    name_of(backup).strip_prefix(DAILY)?.strip_suffix(".db")?.parse().ok().map(Day::of)
}

/// Takes the days newest first. The clock may be wrong now or may have been wrong then, so days
/// after today are thinned among themselves, and neither kind takes the other's place.
fn worth_keeping(days: &[Day], today: Day) -> Vec<Day> {
    let (later, earlier) = days.split_at(days.partition_point(|&day| day > today));
    let mut kept = Vec::new();
    for (days, (length, count)) in [later, earlier].into_iter().cartesian_product(PERIODS) {
        let periods = days.chunk_by(|a, b| a.0.div_euclid(length) == b.0.div_euclid(length));
        kept.extend(periods.filter_map(|period| period.last()).take(count));
    }
    kept
}

/// The ids in a backup that the history has lost.
pub(super) fn wanted_in(backup: &Path, register: &Register) -> rusqlite::Result<Vec<String>> {
    let backup = connect_to_read(backup)?;
    let mut query = backup.prepare("SELECT id FROM rounds")?;
    let mut wanted = Vec::new();
    if register.wants_any()? {
        for id in query.query_map([], |row| row.get::<_, String>(0))? {
            let id = id?;
            if register.wants(&id)? {
                wanted.push(id);
            }
        }
    }
    Ok(wanted)
}

/// An unreadable backup may still give up its rounds, unless it is no history at all.
fn is_worthless(backup: &Path, error: &rusqlite::Error) -> bool {
    let is_no_history =
        matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::Unknown));
    is_no_history && fs::metadata(backup).is_ok_and(|file| file.len() < 4096)
}

fn prune(folder: &Path, register: &Register, today: Day) {
    let dated: Vec<(Day, PathBuf)> =
        listing(folder).filter_map(|path| Some((day_of(&path)?, path))).sorted().rev().collect();
    let days_to_keep = worth_keeping(&dated.iter().map(|(day, _)| *day).collect_vec(), today);
    let (kept, spare): (Vec<_>, Vec<_>) =
        dated.into_iter().partition(|(day, _)| days_to_keep.contains(day));
    let mut lost_but_safe: HashSet<String> =
        kept.iter().flat_map(|(_, path)| wanted_in(path, register).unwrap_or_default()).collect();
    for (_, path) in spare {
        let is_needless = match wanted_in(&path, register) {
            Ok(ids) => {
                let safe_before = lost_but_safe.len();
                lost_but_safe.extend(ids);
                lost_but_safe.len() == safe_before
            }
            Err(error) => is_worthless(&path, &error),
        };
        if is_needless && fs::remove_file(&path).is_ok() {
            let _ = fs::remove_file(journal_of(&path));
        }
    }
}
