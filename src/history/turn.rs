//! Orders the deletions and revivals of a round without a clock.

use rusqlite::{Connection, params};

/// How often a round has been deleted or imported again. It starts at 0, so odd means deleted. Of
/// two copies of a history, the one with the higher turn has the later word on that round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Turn(pub i64);

impl Turn {
    pub fn is_deleted(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn deleted(self) -> Self {
        if self.is_deleted() { self } else { Self(self.0 + 1) }
    }

    pub fn kept(self) -> Self {
        if self.is_deleted() { Self(self.0 + 1) } else { self }
    }

    /// Writes this turn into a history, and takes the round out if it is deleted.
    pub fn apply(self, history: &Connection, id: &str) -> rusqlite::Result<()> {
        let times_revived = self.0 / 2;
        if times_revived > 0 {
            history
                .prepare_cached("INSERT OR IGNORE INTO revivals VALUES (?, ?)")?
                .execute(params![times_revived, id])?;
        }
        if self.is_deleted() {
            history.prepare_cached("INSERT OR IGNORE INTO deleted VALUES (?)")?.execute([id])?;
            history.prepare_cached("DELETE FROM rounds WHERE id = ?")?.execute([id])?;
        } else {
            history.prepare_cached("DELETE FROM deleted WHERE id = ?")?.execute([id])?;
        }
        Ok(())
    }
}
