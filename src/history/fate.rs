//! Orders the deletions and revivals of a round without a clock.

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ToSql, params};

/// Whether a round is deleted, and how often it has come back. A fate only ever moves on, so of two
/// copies of a history, the one that gives a round the greater fate has the later word on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Fate {
    pub revivals: i64,
    pub is_deleted: bool,
}

impl Fate {
    pub fn deleted(self) -> Self {
        Self { is_deleted: true, ..self }
    }

    pub fn live(self) -> Self {
        if self.is_deleted { Self { revivals: self.revivals + 1, is_deleted: false } } else { self }
    }

    /// Writes this fate into a history, and takes the round out if it is deleted.
    pub fn apply(self, history: &Connection, id: &str) -> rusqlite::Result<()> {
        if self.revivals > 0 {
            history
                .prepare_cached("INSERT OR IGNORE INTO revivals VALUES (?, ?)")?
                .execute(params![self.revivals, id])?;
        }
        if self.is_deleted {
            history.prepare_cached("INSERT OR IGNORE INTO deleted VALUES (?)")?.execute([id])?;
            history.prepare_cached("DELETE FROM rounds WHERE id = ?")?.execute([id])?;
        } else {
            history.prepare_cached("DELETE FROM deleted WHERE id = ?")?.execute([id])?;
        }
        Ok(())
    }
}

/// The register stores a fate as the number of deletions and revivals together. They take turns, so
/// the released schemas call this number the round's turn, and it is odd while the round is deleted.
impl ToSql for Fate {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let deletions = self.revivals + i64::from(self.is_deleted);
        Ok((deletions + self.revivals).into())
    }
}

impl FromSql for Fate {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(|turn| Self { revivals: turn / 2, is_deleted: turn % 2 == 1 })
    }
}
