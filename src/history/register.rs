//! The id of every round that the user has or has deleted, in a small file beside the history.
//!
//! A history cannot say what it has lost, and a backup cannot say what has been deleted since. The
//! register can. It is only ever a summary of what copies have said, so a lost one is made again.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Transaction, TransactionBehavior, params,
};

use super::fate::Fate;
use super::soundness::{connect, fingerprint, journal_of};
use super::source::{Mention, Source};
use crate::base::files::name_of;
use crate::base::time::Day;

/// `turn` is the round's [`Fate`], and `missing` is one of the three values below.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS ids (
        id TEXT PRIMARY KEY, turn INTEGER NOT NULL, missing INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS lost ON ids (missing) WHERE missing > 0 AND turn % 2 = 0;
    CREATE INDEX IF NOT EXISTS turned ON ids (turn) WHERE turn > 0;
    CREATE TABLE IF NOT EXISTS copies (name TEXT PRIMARY KEY, fingerprint TEXT) WITHOUT ROWID;";

const IN_THE_HISTORY: u8 = 0;
const MISSING: u8 = 1;
/// A restore would bring it back if it could, but it raises no alarm.
const QUIETLY_MISSING: u8 = 2;

/// Not in the history, and not deleted either.
const IS_WANTED: &str = "missing > 0 AND turn % 2 = 0";
const WAS_EVER_DELETED: &str = "turn > 0";
const IS_DELETED: &str = "turn > 0 AND turn % 2 = 1";

/// What the copy that is being read says of each round.
const MENTIONS: &str = "
    CREATE TEMP TABLE mentions (
        id TEXT PRIMARY KEY, held INTEGER, deleted INTEGER, revivals INTEGER
    ) WITHOUT ROWID";

/// Above the rank of any backup. The migration to format 3 gives the history the same number.
const RANK_OF_THE_HISTORY: i64 = 1_000_000_000_000_000;
/// The history's name in the table of copies.
const HISTORY: &str = "";

/// An open register.
pub(super) struct Register(Connection);

/// Which copy is being read.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    History,
    /// With the day in its name, if it is a daily one.
    Backup {
        day: Option<Day>,
    },
}

pub(super) fn path_beside(history: &Path) -> PathBuf {
    history.with_extension("db.ids")
}

fn copy_name(path: &Path, origin: Origin) -> &str {
    match origin {
        Origin::History => HISTORY,
        Origin::Backup { .. } => name_of(path),
    }
}

pub(super) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

impl Register {
    pub fn open(history: &Path, patience: Duration) -> rusqlite::Result<Self> {
        Self::prepared(connect(&path_beside(history), patience)?)
    }

    /// One that lasts only until it is dropped.
    pub fn temporary() -> rusqlite::Result<Self> {
        Self::prepared(Connection::open("")?)
    }

    fn prepared(connection: Connection) -> rusqlite::Result<Self> {
        // The day's backup is read into the register during a drill. Larger caches would add
        // megabytes to that drill's memory, and the reading would be no quicker.
        connection.execute_batch(
            "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -128; PRAGMA temp.cache_size = -128",
        )?;
        if connection.prepare("SELECT 1 FROM copies").is_err() {
            connection.execute_batch(&format!("BEGIN IMMEDIATE; {SCHEMA} COMMIT"))?;
        }
        Ok(Self(connection))
    }

    pub fn discard(history: &Path) {
        let path = path_beside(history);
        let _ = fs::remove_file(journal_of(&path));
        let _ = fs::remove_file(path);
    }

    pub fn discard_if_damaged(history: &Path) {
        let checked = Self::open(history, Duration::ZERO)
            .and_then(|register| super::soundness::pages_are_sound(&register.0));
        if checked.map_or_else(|error| is_damage(&error), |is_sound| !is_sound) {
            Self::discard(history);
        }
    }

    pub fn begin(&self) -> rusqlite::Result<Transaction<'_>> {
        Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)
    }

    fn fingerprint_of(&self, name: &str) -> rusqlite::Result<Option<Option<String>>> {
        let sql = "SELECT fingerprint FROM copies WHERE name = ?";
        self.0.query_row(sql, [name], |row| row.get(0)).optional()
    }

    /// Whether this file, as it is now, has been taken into account.
    pub fn has_read(&self, path: &Path, origin: Origin) -> rusqlite::Result<bool> {
        Ok(self.fingerprint_of(copy_name(path, origin))? == Some(fingerprint(path)))
    }

    pub fn has_ever_read_the_history(&self) -> rusqlite::Result<bool> {
        Ok(self.fingerprint_of(HISTORY)?.is_some())
    }

    fn mark_read(&self, name: &str, fingerprint: Option<String>) -> rusqlite::Result<()> {
        self.0.execute("REPLACE INTO copies VALUES (?, ?)", params![name, fingerprint]).map(drop)
    }

    /// Takes a file into account. `None` is a file that is not there, or is no history.
    pub fn read(
        &self,
        path: &Path,
        origin: Origin,
        open: impl FnOnce() -> Option<Source>,
    ) -> rusqlite::Result<()> {
        let before_reading = fingerprint(path);
        let source = open();
        let transaction = self.begin()?;
        self.0.execute_batch(MENTIONS)?;
        if let Some(source) = source {
            source.each_mention(|id, mention| self.gather(id, mention))?;
            self.add_new_ids(&source, origin)?;
            self.take_later_fates(self.rank(&source, origin)?)?;
        }
        if let Origin::History = origin {
            let is_held = "EXISTS (SELECT 1 FROM mentions WHERE id = ids.id AND held)";
            self.mark(MISSING, &format!("missing = {IN_THE_HISTORY} AND NOT {is_held}"))?;
            self.mark(IN_THE_HISTORY, &format!("missing != {IN_THE_HISTORY} AND {is_held}"))?;
        }
        self.0.execute_batch("DROP TABLE mentions")?;
        self.mark_read(copy_name(path, origin), before_reading)?;
        transaction.commit()
    }

    fn gather(&self, id: &str, mention: Mention) -> rusqlite::Result<()> {
        let (held, deleted, revivals) = match mention {
            Mention::Held => (true, false, 0),
            Mention::Glimpsed => (false, false, 0),
            Mention::Deleted => (false, true, 0),
            // A damaged page may hold any number at all.
            Mention::Revived { times } => (false, false, times.clamp(0, 2 * RANK_OF_THE_HISTORY)),
        };
        let sql = "INSERT INTO mentions VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE SET
                   held = max(held, ?2), deleted = max(deleted, ?3), revivals = max(revivals, ?4)";
        self.0.prepare_cached(sql)?.execute(params![id, held, deleted, revivals]).map(drop)
    }

    /// Format 1 kept no record of deletions. Its daily backups are read last, newest first, so if
    /// some of one's rounds are known already, the history went on from it and the rest were deleted.
    fn add_new_ids(&self, source: &Source, origin: Origin) -> rusqlite::Result<()> {
        let were_likely_deleted = source.format == Some(1)
            && matches!(origin, Origin::Backup { day: Some(_) })
            && self.0.prepare("SELECT 1 FROM mentions JOIN ids USING (id)")?.exists([])?;
        let missing = if were_likely_deleted { QUIETLY_MISSING } else { MISSING };
        let sql = "INSERT OR IGNORE INTO ids SELECT id, ?, ? FROM mentions";
        self.0.execute(sql, params![Fate::default(), missing]).map(drop)
    }

    fn take_later_fates(&self, rank: i64) -> rusqlite::Result<()> {
        let mut marked = self.0.prepare("SELECT * FROM mentions WHERE deleted OR revivals > 0")?;
        for row in marked.query_map([], |row| <(String, bool, bool, i64)>::try_from(row))? {
            let (id, is_held, is_deleted, counted_revivals) = row?;
            // Format 2 counted no revivals, so the rank of the copy stands in for them.
            let revivals = if counted_revivals > 0 { counted_revivals } else { rank };
            let fate = Fate { revivals, is_deleted };
            // It also left the mark of deletion on a round that was imported again.
            self.move_on(&id, if is_held { fate.live() } else { fate })?;
        }
        Ok(())
    }

    /// Orders copies of format 2: a later one knows more ids or, failing that, has a later day.
    fn rank(&self, source: &Source, origin: Origin) -> rusqlite::Result<i64> {
        const MORE_THAN_ANY_DAY: i64 = 10_000_000;
        match (origin, source.format) {
            (_, Some(3..)) | (Origin::Backup { .. }, None) => Ok(0),
            (Origin::History, _) => Ok(RANK_OF_THE_HISTORY),
            (Origin::Backup { day }, _) => {
                let ids: i64 =
                    self.0.query_row("SELECT count(*) FROM mentions", [], |row| row.get(0))?;
                Ok(ids * MORE_THAN_ANY_DAY + day.map_or(0, |day| i64::from(day.0.max(0))))
            }
        }
    }

    /// Notes a change that cardwit has just made to the history. `before` is the file's fingerprint
    /// from before it, which shows whether the register is otherwise up to date.
    pub fn note<'a>(
        &self,
        history: &Path,
        before: Option<String>,
        changes: impl Iterator<Item = (&'a str, Fate)>,
    ) -> rusqlite::Result<()> {
        let transaction = self.begin()?;
        let sql = "INSERT INTO ids VALUES (?1, ?2, ?3)
                   ON CONFLICT (id) DO UPDATE SET turn = max(turn, ?2), missing = ?3";
        for (id, fate) in changes {
            let missing = if fate.is_deleted { MISSING } else { IN_THE_HISTORY };
            self.0.prepare_cached(sql)?.execute(params![id, fate, missing])?;
        }
        let was_up_to_date = self.fingerprint_of(HISTORY)?.is_some_and(|known| known == before);
        if was_up_to_date {
            self.mark_read(HISTORY, fingerprint(history))?;
        }
        transaction.commit()
    }

    /// Gives a round this fate, unless it has a later one already.
    fn move_on(&self, id: &str, fate: Fate) -> rusqlite::Result<()> {
        let sql = "UPDATE ids SET turn = max(turn, ?) WHERE id = ?";
        self.0.prepare_cached(sql)?.execute(params![fate, id]).map(drop)
    }

    fn move_all_on(&self, which: &str, change: fn(Fate) -> Fate) -> rusqlite::Result<()> {
        let fates = self.fates_where(which)?;
        if fates.is_empty() {
            return Ok(());
        }
        let transaction = self.begin()?;
        fates.iter().try_for_each(|(id, &fate)| self.move_on(id, change(fate)))?;
        transaction.commit()
    }

    fn mark(&self, missing: u8, which: &str) -> rusqlite::Result<()> {
        self.0.execute(&format!("UPDATE ids SET missing = ? WHERE {which}"), [missing]).map(drop)
    }

    fn fates_where(&self, which: &str) -> rusqlite::Result<HashMap<String, Fate>> {
        let mut query = self.0.prepare(&format!("SELECT id, turn FROM ids WHERE {which}"))?;
        query.query_map([], |row| row.try_into())?.collect()
    }

    /// Of the rounds that have ever been deleted.
    pub fn fates(&self) -> rusqlite::Result<HashMap<String, Fate>> {
        self.fates_where(WAS_EVER_DELETED)
    }

    /// How many rounds the history lacks, apart from those that the user knows to be gone.
    pub fn lost(&self) -> rusqlite::Result<usize> {
        let sql = format!("SELECT count(*) FROM ids WHERE {IS_WANTED} AND missing = {MISSING}");
        self.0.query_row(&sql, [], |row| row.get::<_, u32>(0)).map(|count| count as usize)
    }

    /// Whether the history lacks any round, told of or not.
    pub fn wants_any(&self) -> rusqlite::Result<bool> {
        self.0.prepare(&format!("SELECT 1 FROM ids WHERE {IS_WANTED}"))?.exists([])
    }

    pub fn wants(&self, id: &str) -> rusqlite::Result<bool> {
        let sql = format!("SELECT 1 FROM ids WHERE id = ? AND {IS_WANTED}");
        self.0.prepare_cached(&sql)?.exists([id])
    }

    /// Marks a round as found, and returns whether it was wanted.
    pub fn claim(&self, id: &str) -> rusqlite::Result<bool> {
        let sql = format!("UPDATE ids SET missing = {IN_THE_HISTORY} WHERE id = ? AND {IS_WANTED}");
        Ok(self.0.prepare_cached(&sql)?.execute([id])? == 1)
    }

    pub fn stop_reporting_the_lost(&self) -> rusqlite::Result<()> {
        self.mark(QUIETLY_MISSING, IS_WANTED)
    }

    pub fn delete_the_lost(&self) -> rusqlite::Result<()> {
        self.move_all_on(IS_WANTED, Fate::deleted)
    }

    /// What the user can see is theirs, whatever was recorded before.
    pub fn revive_what_the_history_holds(&self) -> rusqlite::Result<()> {
        self.move_all_on(&format!("{IS_DELETED} AND missing = {IN_THE_HISTORY}"), Fate::live)
    }
}
