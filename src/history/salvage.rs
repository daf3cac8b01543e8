//! Reads another history file, however damaged, without altering it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use rusqlite::Connection;

use super::intake::Intake;
use super::open::{APPLICATION_ID, MIGRATIONS, version};
use super::soundness::{ROUNDS, Stored, connect_to_read, pages_are_sound};
use super::{HistoryError, ImportError, Imported, Store};
use crate::base::json::json_line;
use crate::drill::Round;

/// What is left of a file once its whole rounds have been visited.
#[derive(Default)]
struct Remains {
    /// Each with the id that it is filed under.
    doubtful: Vec<(String, Round)>,
    deleted: HashSet<String>,
    is_damaged: bool,
}

type Visit<'a> = &'a mut dyn FnMut(&Round) -> Result<(), ImportError>;

fn refuse_strangers(connection: &Connection, path: &Path) -> Result<(), ImportError> {
    match (
        connection.pragma_query_value(None, "application_id", |row| row.get(0)),
        version(connection),
    ) {
        (Ok(APPLICATION_ID), Ok(version)) if version > MIGRATIONS.len() => {
            Err(io::Error::other("a newer cardwit wrote that history; upgrade this one").into())
        }
        (Ok(owner), _) if owner != APPLICATION_ID && connection.prepare(ROUNDS).is_err() => {
            Err(io::Error::other("that is not a cardwit history").into())
        }
        (Err(error), _) => Some(HistoryError::from_sqlite(path, error))
            .filter(HistoryError::is_busy)
            .map_or(Ok(()), |busy| Err(busy.into())),
        _ => Ok(()),
    }
}

/// Goes as far as SQLite can.
fn through_sqlite(
    connection: &Connection,
    remains: &mut Remains,
    visit: Visit,
) -> Result<(), ImportError> {
    let deleted = connection
        .prepare("SELECT id FROM deleted")
        .and_then(|mut query| query.query_map([], |row| row.get(0))?.collect());
    remains.deleted = deleted.unwrap_or_default();
    let Ok(mut query) = connection.prepare(ROUNDS) else { return Ok(()) };
    let rows = query.query_map([], |row| Ok((row.get(2).unwrap_or_default(), Stored::read(row))));
    for (id, stored) in rows.into_iter().flatten().map_while(Result::ok) {
        remains.is_damaged |= !matches!(stored, Stored::Whole(_));
        match stored {
            Stored::Whole(round) => visit(&round)?,
            Stored::Doubtful(round) => remains.doubtful.push((id, round)),
            Stored::Unreadable => {}
        }
    }
    Ok(())
}

fn each_round(path: &Path, visit: Visit) -> Result<Remains, ImportError> {
    let (connection, mut remains) = (connect_to_read(path).ok(), Remains::default());
    connection.iter().try_for_each(|connection| refuse_strangers(connection, path))?;
    if let Some(sound) =
        connection.as_ref().filter(|connection| pages_are_sound(connection).unwrap_or(false))
    {
        return through_sqlite(sound, &mut remains, visit).map(|()| remains);
    }
    let mut seen = HashSet::new();
    let mut visit_once =
        |round: &Round| if seen.insert(round.id.clone()) { visit(round) } else { Ok(()) };
    connection
        .iter()
        .try_for_each(|connection| through_sqlite(connection, &mut remains, &mut visit_once))?;
    // With the file's structure broken, a round is still plain text inside it, unless it is longer than a page.
    const OPENING: &[u8] = br#"{"id":""#;
    let bytes = fs::read(path)?;
    let read_at = |at: usize| {
        serde_json::Deserializer::from_slice(&bytes[at..]).into_iter::<Round>().next()?.ok()
    };
    let found =
        bytes.windows(OPENING.len()).positions(|window| window == OPENING).filter_map(read_at);
    found
        .filter(|round| !remains.deleted.contains(&round.id))
        .try_for_each(|round| visit_once(&round))?;
    Ok(Remains { is_damaged: true, ..remains })
}

impl Intake<'_> {
    /// These come last, so that a sound copy from any other file outranks them.
    fn add_doubtful(&mut self, doubtful: Vec<(String, Round)>) -> Result<(), ImportError> {
        for (id, round) in doubtful {
            if !self.sql(|connection| super::restore::knows(connection, &id))? {
                self.add(&round, &json_line(&round))?;
            }
        }
        Ok(())
    }
}

impl Store {
    pub fn import_history(&mut self, path: &Path) -> Result<Imported, ImportError> {
        self.take_in(|intake| {
            let remains = each_round(path, &mut |round| intake.add(round, &json_line(round)))?;
            intake.imported.is_partial = remains.is_damaged;
            intake.add_doubtful(remains.doubtful)
        })
    }

    /// Adds what these files hold, newest first, except what the user has since deleted.
    pub(super) fn recover_from(&mut self, files: &[PathBuf]) -> Result<Imported, ImportError> {
        self.take_in(|intake| {
            let mut doubtful = Vec::new();
            for file in files {
                let remains = each_round(file, &mut |round| match intake
                    .sql(|connection| super::restore::knows(connection, &round.id))?
                {
                    true => Ok(()),
                    false => intake.add(round, &json_line(round)),
                });
                let remains = match remains {
                    Err(ImportError::Unreadable(_)) => continue,
                    remains => remains?,
                };
                for id in remains.deleted {
                    intake.sql(|connection| {
                        connection.execute("INSERT OR IGNORE INTO deleted VALUES (?)", [id])
                    })?;
                }
                doubtful.extend(remains.doubtful);
            }
            intake.add_doubtful(doubtful)
        })
    }
}
