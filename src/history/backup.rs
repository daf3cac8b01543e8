//! Daily backups, and which of them are kept.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rusqlite::{Connection, ErrorCode};

use super::copy::{copy, folder};
use super::restore::{knows, only_in};
use super::soundness::connect_to_read;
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
        // Today's copy stands in for the history, which is then free for saving.
        connect_to_read(&target).iter().for_each(|latest| prune(&folder, latest, today));
    }
    clear_unfinished(&folder);
    Ok(())
}

fn day_of(backup: &Path) -> Option<Day> {
    name_of(backup).strip_prefix(DAILY)?.strip_suffix(".db")?.parse().ok().map(Day::of)
}

/// Takes the days newest first. Those in the future, from a wrong clock, take no one's place.
fn worth_keeping(days: &[Day], today: Day) -> Vec<Day> {
    let (future, past) = days.split_at(days.partition_point(|&day| day > today));
    let firsts = |(length, count): (i32, usize)| {
        let periods = past.chunk_by(move |a, b| a.0.div_euclid(length) == b.0.div_euclid(length));
        periods.filter_map(|period| period.last()).take(count)
    };
    PERIODS.into_iter().flat_map(firsts).chain(future.first()).copied().collect()
}

fn prune(folder: &Path, latest: &Connection, today: Day) {
    let mut dated: Vec<(Day, PathBuf)> =
        listing(folder).filter_map(|path| Some((day_of(&path)?, path))).sorted().rev().collect();
    let wanted = worth_keeping(&dated.iter().map(|(day, _)| *day).collect_vec(), today);
    let spare = dated.extract_if(.., |(day, _)| !wanted.contains(day)).collect_vec();
    let mut kept: Vec<Connection> =
        dated.iter().filter_map(|(_, path)| connect_to_read(path).ok()).collect();
    for (_, path) in spare {
        let is_elsewhere =
            |id: &String| kept.iter().any(|backup| knows(backup, id).unwrap_or(false));
        let is_needless = match only_in(&path, latest) {
            Ok(ids) => ids.iter().all(is_elsewhere),
            // An unreadable backup may still give up its rounds, unless it is no history at all.
            Err(error) => {
                matches!(
                    error.sqlite_error_code(),
                    Some(ErrorCode::NotADatabase | ErrorCode::Unknown)
                ) && fs::metadata(&path).is_ok_and(|file| file.len() < 4096)
            }
        };
        if is_needless {
            let _ = fs::remove_file(path);
        } else {
            kept.extend(connect_to_read(&path));
        }
    }
}
