//! Reads of one series that need only a part of each round, and so stay quick in a long history.

use std::ops::{ControlFlow, RangeInclusive};

use itertools::Itertools;
use rusqlite::params;
use serde::de::DeserializeOwned;

use super::read::{malformed, moment, point};
use super::{HistoryError, Store};
use crate::base::time::Moment;
use crate::stats::{Point, SeriesKey};

/// A round as the index lists it. [`Store::read_as`] fetches the rest.
#[derive(Clone, Copy)]
pub struct IndexedRound {
    pub point: Point,
    row: i64,
}

impl Store {
    /// When the last round of any drill ended, up to an instant in microseconds.
    pub fn last_moment_until(&self, micros: i64) -> Result<Option<Moment>, HistoryError> {
        let sql = "SELECT at, utc_offset FROM rounds WHERE at <= ? ORDER BY at DESC LIMIT 1";
        Ok(self.rows(sql, [micros], |row| moment(row, 0))?.pop())
    }

    /// When the first round of any drill ended, from an instant in microseconds.
    pub fn first_moment_from(&self, micros: i64) -> Result<Option<Moment>, HistoryError> {
        let sql = "SELECT at, utc_offset FROM rounds WHERE at >= ? ORDER BY at LIMIT 1";
        Ok(self.rows(sql, [micros], |row| moment(row, 0))?.pop())
    }

    /// The first round of a series from an instant in microseconds.
    pub fn first_point_from(
        &self,
        key: &SeriesKey,
        micros: i64,
    ) -> Result<Option<Point>, HistoryError> {
        let sql = "SELECT at, point FROM rounds WHERE drill = ? AND variant = ? AND at >= ?
                   ORDER BY at LIMIT 1";
        Ok(self.rows(sql, params![key.drill, key.variant, micros], point)?.pop())
    }

    /// Gives `read` each round between two instants with its stored JSON, oldest first.
    pub fn read_between<T>(
        &self,
        key: &SeriesKey,
        micros: RangeInclusive<i64>,
        mut read: impl FnMut(Point, &str) -> serde_json::Result<T>,
    ) -> Result<Vec<T>, HistoryError> {
        let sql = "SELECT at, point, json FROM rounds
                   WHERE drill = ? AND variant = ? AND at BETWEEN ? AND ? ORDER BY at, id";
        self.rows(sql, params![key.drill, key.variant, micros.start(), micros.end()], |row| {
            read(point(row)?, row.get_ref(2)?.as_str()?).map_err(|_| malformed("round"))
        })
    }

    /// Visits a series a day at a time, going back from an instant until `visit` has seen enough.
    /// Within a day, the rounds come oldest first.
    pub fn each_day_back(
        &self,
        key: &SeriesKey,
        until: Moment,
        mut visit: impl FnMut(Vec<IndexedRound>) -> Result<ControlFlow<()>, HistoryError>,
    ) -> Result<(), HistoryError> {
        let sql = "SELECT at, point, rowid FROM rounds
                   WHERE drill = ? AND variant = ? AND at <= ? ORDER BY at DESC, id DESC";
        let failed = |error| self.error(error);
        let mut query = self.connection.prepare_cached(sql).map_err(failed)?;
        let newest_first = query
            .query_map(params![key.drill, key.variant, until.micros], |row| {
                Ok(IndexedRound { point: point(row)?, row: row.get(2)? })
            })
            .map_err(failed)?;
        let day_of = |round: &rusqlite::Result<IndexedRound>| {
            round.as_ref().ok().map(|round| round.point.at.day())
        };
        for (_, day) in &newest_first.chunk_by(day_of) {
            let mut rounds: Vec<IndexedRound> = day.try_collect().map_err(failed)?;
            rounds.reverse();
            if visit(rounds)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Reads those fields of a stored round that `T` has.
    pub fn read_as<T: DeserializeOwned>(&self, round: IndexedRound) -> Result<T, HistoryError> {
        let read = |row: &rusqlite::Row| {
            serde_json::from_str(row.get_ref(0)?.as_str()?).map_err(|_| malformed("round"))
        };
        self.connection
            .prepare_cached("SELECT json FROM rounds WHERE rowid = ?")
            .and_then(|mut query| query.query_row([round.row], read))
            .map_err(|error| self.error(error))
    }
}
