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

use super::soundness::{connect, fingerprint, journal_of};
use super::source::{Fact, Source};
use super::turn::Turn;
use crate::base::files::name_of;

/// `missing` is 0 while the history holds the round, 1 if not, and 2 once the user has been told
/// that no copy has it.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS ids (
        id TEXT PRIMARY KEY, turn INTEGER NOT NULL, missing INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS lost ON ids (missing) WHERE missing > 0 AND turn % 2 = 0;
    CREATE INDEX IF NOT EXISTS turned ON ids (turn) WHERE turn > 0;
    CREATE TABLE IF NOT EXISTS copies (name TEXT PRIMARY KEY, fingerprint TEXT) WITHOUT ROWID;";

/// What one copy says, before it is weighed against the others.
const FACTS: &str = "
    CREATE TEMP TABLE facts (
        id TEXT PRIMARY KEY, held INTEGER, deleted INTEGER, times INTEGER
    ) WITHOUT ROWID";

/// A mark from format 2 takes the copy's age, ?1, in place of the revivals that it never counted.
const MERGE: &str = "
    INSERT INTO ids
    SELECT id,
           CASE WHEN NOT deleted THEN 2 * times
                WHEN times > 0 THEN 2 * times + 1 + held
                ELSE 2 * ?1 + 1 + held END,
           1
    FROM facts WHERE true
    ON CONFLICT (id) DO UPDATE SET turn = excluded.turn WHERE excluded.turn > turn";

/// The age that the migration to format 3 gives to the marks of the history itself.
const NEWEST: i64 = 1_000_000_000_000_000;
const HISTORY: &str = "";

pub(super) struct Register(Connection);

/// Which copy is being read.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    History,
    /// With the day in its name, or 0.
    Backup {
        day: i32,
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
        connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -4000")?;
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
        self.0.execute_batch(FACTS)?;
        if let Some(source) = source {
            source.each_fact(|id, fact| self.gather(id, fact))?;
            self.0.execute(MERGE, [self.age(&source, origin)?])?;
        }
        if let Origin::History = origin {
            self.0.execute_batch(
                "UPDATE ids SET missing = 1 WHERE missing = 0
                     AND NOT EXISTS (SELECT 1 FROM facts WHERE id = ids.id AND held);
                 UPDATE ids SET missing = 0 WHERE missing > 0
                     AND EXISTS (SELECT 1 FROM facts WHERE id = ids.id AND held)",
            )?;
        }
        self.0.execute_batch("DROP TABLE facts")?;
        self.mark_read(copy_name(path, origin), before_reading)?;
        transaction.commit()
    }

    fn gather(&self, id: &str, fact: Fact) -> rusqlite::Result<()> {
        let (held, deleted, times) = match fact {
            Fact::Held => (true, false, 0),
            Fact::Glimpsed => (false, false, 0),
            Fact::Deleted => (false, true, 0),
            Fact::Revived { times } => (false, false, times.clamp(0, 2 * NEWEST)),
        };
        let sql = "INSERT INTO facts VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE
                   SET held = max(held, ?2), deleted = max(deleted, ?3), times = max(times, ?4)";
        self.0.prepare_cached(sql)?.execute(params![id, held, deleted, times]).map(drop)
    }

    /// Orders copies of format 2. A later one knows more ids or, failing that, has a later name.
    fn age(&self, source: &Source, origin: Origin) -> rusqlite::Result<i64> {
        if source.format.is_some_and(|format| format >= 3) {
            return Ok(0);
        }
        match origin {
            Origin::History => Ok(NEWEST),
            Origin::Backup { .. } if source.format.is_none() => Ok(0),
            Origin::Backup { day } => {
                let ids: i64 =
                    self.0.query_row("SELECT count(*) FROM facts", [], |row| row.get(0))?;
                Ok(ids * 10_000_000 + i64::from(day.max(0)))
            }
        }
    }

    /// Notes a change that cardwit has just made to the history. `before` is the file's fingerprint
    /// from before it, which shows whether the register is otherwise up to date.
    pub fn note<'a>(
        &self,
        history: &Path,
        before: Option<String>,
        changes: impl Iterator<Item = (&'a str, Turn)>,
    ) -> rusqlite::Result<()> {
        let transaction = self.begin()?;
        let sql = "INSERT INTO ids VALUES (?1, ?2, ?3)
                   ON CONFLICT (id) DO UPDATE SET turn = max(turn, ?2), missing = ?3";
        for (id, turn) in changes {
            self.0.prepare_cached(sql)?.execute(params![id, turn.0, turn.is_deleted()])?;
        }

        let was_up_to_date = self.fingerprint_of(HISTORY)?.is_some_and(|known| known == before);
        if was_up_to_date {
            self.mark_read(HISTORY, fingerprint(history))?;
        }
        transaction.commit()
    }

    /// The rounds that have ever been deleted.
    pub fn turns(&self) -> rusqlite::Result<HashMap<String, Turn>> {
        let mut query = self.0.prepare("SELECT id, turn FROM ids WHERE turn > 0")?;
        query.query_map([], |row| Ok((row.get(0)?, Turn(row.get(1)?))))?.collect()
    }

    /// How many rounds the history lacks, apart from those that the user knows to be gone.
    pub fn lost(&self) -> rusqlite::Result<usize> {
        let sql = "SELECT count(*) FROM ids WHERE missing > 0 AND turn % 2 = 0 AND missing = 1";
        self.0.query_row(sql, [], |row| row.get::<_, u32>(0)).map(|count| count as usize)
    }

    /// Whether the history lacks any round, told of or not.
    pub fn wants_any(&self) -> rusqlite::Result<bool> {
        self.0.prepare("SELECT 1 FROM ids WHERE missing > 0 AND turn % 2 = 0")?.exists([])
    }

    pub fn wants(&self, id: &str) -> rusqlite::Result<bool> {
        let sql = "SELECT 1 FROM ids WHERE id = ? AND missing > 0 AND turn % 2 = 0";
        self.0.prepare_cached(sql)?.exists([id])
    }

    /// Marks a round as found, and returns whether it was wanted.
    pub fn claim(&self, id: &str) -> rusqlite::Result<bool> {
        let sql = "UPDATE ids SET missing = 0 WHERE id = ? AND missing > 0 AND turn % 2 = 0";
        Ok(self.0.prepare_cached(sql)?.execute([id])? == 1)
    }

    pub fn stop_reporting_the_lost(&self) -> rusqlite::Result<()> {
        self.0.execute_batch("UPDATE ids SET missing = 2 WHERE missing > 0 AND turn % 2 = 0")
    }

    pub fn delete_the_lost(&self) -> rusqlite::Result<()> {
        self.0.execute_batch("UPDATE ids SET turn = turn + 1 WHERE missing > 0 AND turn % 2 = 0")
    }
}
