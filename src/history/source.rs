//! Reads any copy of a history, however damaged, without altering it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use tempfile::TempDir;

use super::open::{APPLICATION_ID, MIGRATIONS, version};
use super::pages::{DatabasePage, DatabasePages, columns};
use super::soundness::{ROUNDS, Stored, connect, connect_to_read, journal_of, pages_are_sound};
use super::{HistoryError, HistoryFile, ImportError};
use crate::base::text::is_unprintable;
use crate::drill::Round;

/// What a copy says about one id.
#[derive(Clone, Copy)]
pub(super) enum Mention {
    Held,
    /// It lies on a broken page, where a deleted round looks like any other.
    Glimpsed,
    Deleted,
    Revived {
        times: i64,
    },
}

/// A copy is searched for whole rounds first, so that one from any copy outranks a scrap.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Search {
    WholeRounds,
    Scraps,
}

/// A history or a backup, open for reading whatever is left in it.
pub(super) struct Source {
    path: PathBuf,
    /// `None` where SQLite cannot be trusted to reach every row.
    connection: Option<Connection>,
    /// `None` where the header is lost.
    pub format: Option<usize>,
    _scratch: Option<TempDir>,
}

/// After a crash a file is whole only with its journal, so a copy of the two is rolled back.
fn rolled_back(path: &Path) -> io::Result<(PathBuf, TempDir)> {
    let scratch = TempDir::new()?;
    let copy = scratch.path().join("history.db");
    // `fs::copy` would carry over a read-only flag, which forbids the rollback.
    io::copy(&mut fs::File::open(path)?, &mut fs::File::create(&copy)?)?;
    io::copy(&mut fs::File::open(journal_of(path))?, &mut fs::File::create(journal_of(&copy))?)?;
    // The first read does the rollback. If that fails, the pages are read as they are.
    let _ = connect(&copy, Default::default()).and_then(|connection| version(&connection));
    Ok((copy, scratch))
}

fn refuse_strangers(connection: &Connection, path: &Path) -> Result<(), ImportError> {
    let owner = match connection.pragma_query_value(None, "application_id", |row| row.get(0)) {
        Ok(owner) => owner,
        Err(error) => {
            let error = HistoryError::from_sqlite(path, error);
            return if error.is_busy() { Err(error.into()) } else { Ok(()) };
        }
    };
    match owner {
        APPLICATION_ID if version(connection).is_ok_and(|format| format > MIGRATIONS.len()) => {
            Err(io::Error::other("a newer cardwit wrote that history; upgrade this one").into())
        }
        APPLICATION_ID => Ok(()),
        _ if connection.prepare(ROUNDS).is_ok() => Ok(()),
        _ => Err(io::Error::other("that is not a cardwit history").into()),
    }
}

fn id_in(value: ValueRef<'_>) -> Option<&str> {
    value.as_str().ok().filter(|id| !id.contains(is_unprintable))
}

/// A row of the table of rounds, with its columns in the order of [`ROUNDS`].
fn stored_round(row: &[ValueRef]) -> Option<Stored> {
    let &[id, at, _, _, drill, variant, level, correct, ms, _, json] = row else { return None };
    Some(Stored::judge([json, at, id, drill, variant, level, correct, ms]))
}

/// Whatever reads as a round anywhere on a page.
fn scraps(page: &DatabasePage) -> impl Iterator<Item = Round> {
    const OPENING: &[u8] = br#"{"id":""#;
    let starts = page.bytes.windows(OPENING.len()).positions(|window| window == OPENING);
    starts.filter_map(|start| {
        // Reading text, and not bytes, reuses the one compiled reader of rounds.
        let unbroken_text = page.bytes[start..].utf8_chunks().next()?.valid();
        serde_json::Deserializer::from_str(unbroken_text).into_iter().next()?.ok()
    })
}

impl Source {
    pub fn open(original: &Path) -> Result<Self, ImportError> {
        let (path, scratch) = if journal_of(original).exists() {
            rolled_back(original).map(|(copy, scratch)| (copy, Some(scratch)))?
        } else {
            (original.to_owned(), None)
        };
        let Ok(connection) = connect_to_read(&path) else {
            return Ok(Self { path, connection: None, format: None, _scratch: scratch });
        };
        refuse_strangers(&connection, original)?;
        let format = version(&connection).ok();
        let is_sound = pages_are_sound(&connection).unwrap_or(false);
        Ok(Self { path, connection: is_sound.then_some(connection), format, _scratch: scratch })
    }

    /// For the history itself, which another thread may be writing to. Closing a file that was opened
    /// outside SQLite drops the whole process's locks on it, so only a damaged one is read that way.
    pub fn open_in_use(history: &HistoryFile) -> Result<Self, ImportError> {
        let path = &history.path;
        if !path.exists() {
            return Self::open(path);
        }
        let snapshot = connect(path, history.patience).and_then(|connection| {
            connection.execute_batch("BEGIN")?;
            Ok(pages_are_sound(&connection)?.then_some(connection))
        });
        match snapshot.map_err(|error| HistoryError::from_sqlite(path, error)) {
            Ok(Some(connection)) => {
                refuse_strangers(&connection, path)?;
                let format = version(&connection).ok();
                Ok(Self {
                    path: path.clone(),
                    connection: Some(connection),
                    format,
                    _scratch: None,
                })
            }
            Err(error) if error.is_busy() => Err(error.into()),
            _ => Self::open(path),
        }
    }

    pub fn is_damaged(&self) -> bool {
        self.connection.is_none()
    }

    pub fn each_mention(
        &self,
        mut visit: impl FnMut(&str, Mention) -> rusqlite::Result<()>,
    ) -> rusqlite::Result<()> {
        let Some(connection) = &self.connection else {
            return self.readable_pages().try_for_each(|page| mentions_on(&page, &mut visit));
        };
        // An older format lacks some of these tables.
        for (sql, mention) in
            [("SELECT id FROM rounds", Mention::Held), ("SELECT id FROM deleted", Mention::Deleted)]
        {
            let Ok(mut query) = connection.prepare(sql) else { continue };
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                if let Ok(id) = row.get_ref(0)?.as_str() {
                    visit(id, mention)?;
                }
            }
        }
        if let Ok(mut query) = connection.prepare("SELECT id, times FROM revivals") {
            for row in query.query_map([], |row| <(String, i64)>::try_from(row))?.flatten() {
                visit(&row.0, Mention::Revived { times: row.1 })?;
            }
        }
        Ok(())
    }

    /// A scrap is visited under each id that it may have had, since one of them may be the damage.
    pub fn each_round(
        &self,
        search: Search,
        mut visit: impl FnMut(&Round) -> Result<(), ImportError>,
    ) -> Result<(), ImportError> {
        let mut offer = |stored: Stored| match (stored, search) {
            (Stored::Whole(round), Search::WholeRounds) => visit(&round),
            (Stored::Doubtful { round, filed_as }, Search::Scraps) => {
                visit(&Round { id: filed_as, ..round.clone() })?;
                visit(&round)
            }
            _ => Ok(()),
        };
        if let Some(connection) = &self.connection {
            let Ok(mut query) = connection.prepare(ROUNDS) else { return Ok(()) };
            let rows = query.query_map([], |row| Ok(Stored::read(row)));
            return rows.into_iter().flatten().map_while(Result::ok).try_for_each(offer);
        }
        for page in self.readable_pages() {
            if !page.is_freed {
                let rows = page.rows.iter().flatten();
                rows.filter_map(|row| stored_round(&columns(row)?)).try_for_each(&mut offer)?;
            }
            if search == Search::Scraps {
                for round in scraps(&page) {
                    offer(Stored::Doubtful { filed_as: round.id.clone(), round })?;
                }
            }
        }
        Ok(())
    }

    /// A failing disk may refuse some pages, and the rest are still worth having.
    fn readable_pages(&self) -> impl Iterator<Item = DatabasePage> {
        DatabasePages::open(&self.path)
            .into_iter()
            .flat_map(|mut pages| pages.numbers().filter_map(move |number| pages.read(number).ok()))
    }
}

/// Each table and index that matters is known by the shape of its rows.
fn mentions_on(
    page: &DatabasePage,
    visit: &mut impl FnMut(&str, Mention) -> rusqlite::Result<()>,
) -> rusqlite::Result<()> {
    let Some(rows) = &page.rows else {
        if page.is_freed {
            return Ok(());
        }
        return scraps(page).try_for_each(|round| visit(&round.id, Mention::Glimpsed));
    };
    for row in rows.iter().filter_map(|row| columns(row)) {
        let (id, mention) = match row[..] {
            [id] => (id, Mention::Deleted),
            [ValueRef::Integer(times), id] => (id, Mention::Revived { times }),
            _ if page.is_freed => continue,
            // An entry of the index of ids.
            [id, ValueRef::Integer(_)] => (id, Mention::Held),
            [id, ..] if matches!(stored_round(&row), Some(Stored::Whole(_))) => (id, Mention::Held),
            _ => continue,
        };
        if let Some(id) = id_in(id) {
            visit(id, mention)?;
        }
    }
    Ok(())
}
