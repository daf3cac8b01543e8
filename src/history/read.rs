//! Queries. Long ones go a page at a time, so that no reader keeps a save waiting.

use std::collections::HashSet;

use rusqlite::types::Type;
use rusqlite::{Params, Row, params};

use super::{HistoryError, Store};
use crate::base::time::Moment;
use crate::drill::Round;
use crate::history::soundness::Stored;
use crate::settings::Length;
use crate::stats::{Point, SeriesKey};

const PAGE: usize = 4000;
const RECENT: &str = "SELECT json FROM rounds WHERE drill = ? AND variant = ? AND at <= ?
    ORDER BY at DESC, id DESC LIMIT ?";

/// The instant and the id of the round that a page starts with.
type Bookmark = (i64, String);

/// One past session, summed up for the list of sessions.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionRow {
    pub id: String,
    pub ended: Moment,
    pub drill: String,
    pub level: u32,
    pub rounds: u32,
    pub correct: u32,
    pub ms: i64,
}

pub(super) fn malformed(what: &str) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(
        0,
        Type::Text,
        format!("a stored {what} is unreadable").into(),
    )
}

/// From a row that starts with `at` and `point`.
pub(super) fn point(row: &Row) -> rusqlite::Result<Point> {
    Point::unpacked(row.get(0)?, row.get(1)?).ok_or_else(|| malformed("level"))
}

pub(super) fn moment(row: &Row, column: usize) -> rusqlite::Result<Moment> {
    Ok(Moment { micros: row.get(column)?, offset_seconds: row.get(column + 1)? })
}

impl Store {
    pub(super) fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, HistoryError> {
        let rows = self
            .connection
            .prepare_cached(sql)
            .and_then(|mut query| query.query_map(params, read)?.collect());
        rows.map_err(|error| self.error(error))
    }

    /// Oldest first, from a query that gives the newest first.
    fn rounds(&self, sql: &str, params: impl Params) -> Result<Vec<Round>, HistoryError> {
        self.rounds_as(sql, params, |round| round)
    }

    /// The same, with each round changed as soon as it is read.
    fn rounds_as(
        &self,
        sql: &str,
        params: impl Params,
        change: fn(Round) -> Round,
    ) -> Result<Vec<Round>, HistoryError> {
        let round = |row: &Row| {
            let read = serde_json::from_str(row.get_ref(0)?.as_str()?);
            read.map(change).map_err(|_| malformed("round"))
        };
        let mut rounds = self.rows(sql, params, round)?;
        rounds.reverse();
        Ok(rounds)
    }

    /// Whether the history is from an earlier format, and the user has yet to hear what changed.
    pub fn is_just_upgraded(&self) -> bool {
        self.is_outdated() || super::open::upgrade_note(&self.path).exists()
    }

    pub fn is_empty(&self) -> Result<bool, HistoryError> {
        Ok(self.rows("SELECT 1 FROM rounds LIMIT 1", [], |_| Ok(()))?.is_empty())
    }

    /// Close enough for a progress bar, and instant.
    pub fn rough_count(&self) -> Result<u64, HistoryError> {
        let last = self
            .rows("SELECT coalesce(max(rowid), 0) FROM rounds", [], |row| row.get::<_, i64>(0))?;
        Ok(last.iter().sum::<i64>().unsigned_abs())
    }

    /// The latest rounds of a series up to an instant, oldest first.
    pub fn recent(
        &self,
        key: &SeriesKey,
        count: u32,
        until: Moment,
    ) -> Result<Vec<Round>, HistoryError> {
        self.rounds(RECENT, params![key.drill, key.variant, until.micros, count])
    }

    /// The same, in far less memory.
    pub fn recent_without_deals(
        &self,
        key: &SeriesKey,
        count: u32,
        until: Moment,
    ) -> Result<Vec<Round>, HistoryError> {
        let params = params![key.drill, key.variant, until.micros, count];
        self.rounds_as(RECENT, params, Round::without_its_deal)
    }

    /// The same as [`Self::recent`], for fair rounds alone.
    pub fn recent_fair(
        &self,
        key: &SeriesKey,
        count: u32,
        until: Moment,
    ) -> Result<Vec<Round>, HistoryError> {
        let sql =
            "SELECT json FROM rounds WHERE drill = ? AND variant = ? AND at <= ? AND point & 1
               ORDER BY at DESC, id DESC LIMIT ?";
        self.rounds(sql, params![key.drill, key.variant, until.micros, count])
    }

    /// Every series that has rounds, found by hopping along the index.
    pub fn series(&self) -> Result<Vec<SeriesKey>, HistoryError> {
        let first = |condition: &str, params: &[&String]| {
            let sql = format!(
                "SELECT drill, variant FROM rounds WHERE {condition} ORDER BY drill, variant LIMIT 1"
            );
            let key = |row: &Row| Ok(SeriesKey { drill: row.get(0)?, variant: row.get(1)? });
            self.rows(&sql, rusqlite::params_from_iter(params), key).map(|mut keys| keys.pop())
        };
        let mut keys = Vec::new();
        let mut next = first("true", &[])?;
        while let Some(key) = next {
            next = match first("drill = ? AND variant > ?", &[&key.drill, &key.variant])? {
                None => first("drill > ?", &[&key.drill])?,
                found => found,
            };
            keys.push(key);
        }
        Ok(keys)
    }

    /// Visits a series up to an instant, oldest first.
    pub fn each_point(
        &self,
        key: &SeriesKey,
        until: Moment,
        mut visit: impl FnMut(Point),
    ) -> Result<(), HistoryError> {
        let sql = "SELECT at, point, id FROM rounds
                   WHERE drill = ? AND variant = ? AND (at, id) >= (?, ?) AND at <= ?
                   ORDER BY at, id LIMIT ?";
        let mut from = Some((i64::MIN, String::new()));
        while let Some((at, id)) = from.take() {
            let mut seen = 0;
            self.rows(
                sql,
                params![key.drill, key.variant, at, id, until.micros, PAGE as i64 + 1],
                |row| {
                    seen += 1;
                    if seen > PAGE {
                        from = Some((row.get(0)?, row.get(2)?));
                        return Ok(());
                    }
                    visit(point(row)?);
                    Ok(())
                },
            )?;
        }
        Ok(())
    }

    /// The next rounds as JSON, in export order, with where the page after them starts. `None` is a damaged one.
    pub(super) fn json_page(
        &self,
        from: &Bookmark,
    ) -> Result<(Vec<Option<String>>, Option<Bookmark>), HistoryError> {
        const PAGE_BYTES: usize = 1 << 20;
        let sql = &format!("{} WHERE (at, id) >= (?, ?) ORDER BY at, id", super::soundness::ROUNDS);
        let page = self.connection.prepare_cached(sql).and_then(|mut query| {
            let mut rows = query.query(params![from.0, from.1])?;
            let mut page = Vec::new();
            let mut bytes = 0;
            while let Some(row) = rows.next()? {
                if bytes > PAGE_BYTES {
                    return Ok((page, Some((row.get(1)?, row.get(2)?))));
                }
                let json = matches!(Stored::read(row), Stored::Whole(_))
                    .then(|| row.get(0))
                    .transpose()?;
                bytes += json.as_ref().map_or(0, String::len);
                page.push(json);
            }
            Ok((page, None))
        });
        page.map_err(|error| self.error(error))
    }

    /// So many sessions, newest first: the latest, or those that ended before `after`.
    pub fn sessions(
        &self,
        after: Option<&SessionRow>,
        count: usize,
    ) -> Result<Vec<SessionRow>, HistoryError> {
        // A session is listed at its last round. Ties in time are broken by the session's id.
        let sql = "SELECT at, utc_offset, session, drill, level FROM rounds
                   WHERE at <= ?1 AND (at < ?1 OR session < ?2) ORDER BY at DESC, session DESC";
        let totals =
            "SELECT count(*), sum(correct), sum(ms), max(at) FROM rounds WHERE session = ?";
        let (at, id) = after.map_or((i64::MAX, ""), |row| (row.ended.micros, &row.id));
        let listed = self.connection.prepare_cached(sql).and_then(|mut query| {
            let mut rows = query.query(params![at, id])?;
            let mut listed = Vec::new();
            let mut seen = HashSet::new();
            while listed.len() < count
                && let Some(row) = rows.next()?
            {
                let id = row.get_ref(2)?.as_str()?;
                if seen.contains(id) {
                    continue;
                }
                seen.insert(id.to_owned());
                let (rounds, correct, ms, last): (_, _, _, i64) = self
                    .connection
                    .prepare_cached(totals)?
                    .query_row([id], |row| row.try_into())?;
                let id = id.into();
                let ended = moment(row, 0)?;
                if ended.micros == last {
                    listed.push(SessionRow {
                        id,
                        ended,
                        drill: row.get(3)?,
                        level: row.get(4)?,
                        rounds,
                        correct,
                        ms,
                    });
                }
            }
            Ok(listed)
        });
        listed.map_err(|error| self.error(error))
    }

    pub fn session_rounds(&self, session: &str) -> Result<Vec<Round>, HistoryError> {
        let sql = "SELECT json FROM rounds WHERE session = ? ORDER BY at DESC, id DESC LIMIT ?";
        self.rounds(sql, params![session, Length::ROUNDS.end()])
    }
}
