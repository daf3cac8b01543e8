//! Gathers what the coach needs. Only a stack's answers are read right back to the first, and
//! rounds dated after now are no part of it.

use std::collections::HashMap;
use std::sync::Arc;

use crate::drill::{Marks, Use};
use itertools::Itertools;
use rusqlite::params;

use super::read::{malformed, moment};
use super::{HistoryError, Store};
use crate::base::time::{Day, Moment};
use crate::coach::{DrillHistory, LearnerState, Memory};
use crate::settings::Settings;
use crate::stats::{Calendar, Point, Readiness, SeriesKey, TestRound};
use crate::tricks::stack::flashcards::Way;
use crate::tricks::{Drill, Role};

/// No streak survives a longer gap.
const LONGEST_GAP_DAYS: i32 = 3;

impl Store {
    pub fn learner(&self, settings: &Settings, now: Moment) -> Result<LearnerState, HistoryError> {
        let memory = Arc::new(self.memory(settings, now)?);
        let readiness = self.all_readiness(&memory, settings, now)?;
        let history =
            |drill| self.drill_history_given(drill, &readiness, Some(&memory), settings, now);
        let calendar = self.latest_days(now)?;
        Ok(LearnerState {
            histories: Drill::all().map(history).try_collect()?,
            last_played: self.last_played(now)?,
            streak: calendar.streak(now),
            days_lately: (0..Readiness::DAYS)
                .map(|ago| now.day().plus(-ago))
                .filter(|&day| calendar.ms_on(day).is_some())
                .collect(),
            readiness,
            memory,
            today: now.day(),
        })
    }

    pub fn history_of(
        &self,
        drill: &'static Drill,
        settings: &Settings,
        now: Moment,
    ) -> Result<DrillHistory, HistoryError> {
        let roles = Role::all()
            .filter(|role| role.is_served_by(drill, &settings.conventions))
            .collect_vec();
        let memory = Way::of(drill).map(|_| self.memory(settings, now)).transpose()?.map(Arc::new);
        let readiness: Vec<_> = roles
            .iter()
            .map(|role| self.readiness(role, memory.as_deref(), settings, now))
            .try_collect()?;
        self.drill_history_given(drill, &readiness, memory.as_ref(), settings, now)
    }

    pub(super) fn all_readiness(
        &self,
        memory: &Memory,
        settings: &Settings,
        now: Moment,
    ) -> Result<Vec<(&'static Role, Readiness)>, HistoryError> {
        Role::all().map(|role| self.readiness(role, Some(memory), settings, now)).collect()
    }

    fn drill_history_given(
        &self,
        drill: &'static Drill,
        readiness: &[(&Role, Readiness)],
        memory: Option<&Arc<Memory>>,
        settings: &Settings,
        now: Moment,
    ) -> Result<DrillHistory, HistoryError> {
        let key = SeriesKey::of(drill, settings);
        let mut rounds = self.recent(&key, DrillHistory::ROUNDS_KEPT as u32, now)?;
        if let Some(oldest) = rounds.first().filter(|_| rounds.len() == DrillHistory::ROUNDS_KEPT) {
            let before = Moment { micros: oldest.at.moment.micros - 1, ..now };
            rounds.splice(
                0..0,
                self.recent_fair(&key, DrillHistory::OLDER_ROUNDS_KEPT as u32, before)?,
            );
        }
        let mut ready = readiness.iter().filter(|(_, readiness)| readiness.is_ready());
        let is_ready = ready.any(|(role, _)| role.is_served_by(drill, &settings.conventions));
        let mut history = DrillHistory {
            drill,
            rounds: Vec::new(),
            is_ready,
            memory: Way::of(drill).and(memory.cloned()),
        };
        history.add(rounds);
        Ok(history)
    }

    fn readiness(
        &self,
        role: &'static Role,
        memory: Option<&Memory>,
        settings: &Settings,
        now: Moment,
    ) -> Result<(&'static Role, Readiness), HistoryError> {
        let syllabus = (role.syllabus)(&settings.conventions);
        let mut rounds = Vec::new();
        for drill in syllabus.tested() {
            let targets = settings.targets(drill);
            let points = self.test_points(&SeriesKey::of(drill, settings), now)?;
            rounds.extend(points.into_iter().map(|point| TestRound {
                at: point.at,
                correct: point.correct,
                over_ms: i64::from(point.ms) - i64::from(targets.ms(point.level)),
                is_real_deck: syllabus.real_deck == Some(drill.info.id),
            }));
        }
        let unlearnt = memory
            .filter(|_| syllabus.tested().any(|drill| Way::of(drill).is_some()))
            .map_or(0, Memory::unlearnt);
        Ok((role, Readiness::new(rounds, syllabus.real_rounds, now.day()).with_unlearnt(unlearnt)))
    }

    /// Each recent day's first rounds that can be tests. Only these are read beyond the index.
    fn test_points(&self, key: &SeriesKey, now: Moment) -> Result<Vec<Point>, HistoryError> {
        let sql = "SELECT at, point, rowid FROM rounds WHERE drill = ? AND variant = ?
                   AND at BETWEEN ? AND ? ORDER BY at, id";
        let from = now.days_before(Readiness::DAYS_REMEMBERED).dawn();
        let mut points = Vec::new();
        let mut daily = HashMap::<Day, usize>::new();
        let mut stored = self
            .connection
            .prepare_cached("SELECT json FROM rounds WHERE rowid = ?")
            .map_err(|error| self.error(error))?;
        self.rows(sql, params![key.drill, key.variant, from.micros, now.micros], |row| {
            let point = super::read::point(row)?;
            let count = daily.entry(point.at.day()).or_default();
            if point.level.is_performance()
                && *count < Readiness::DAILY
                && (point.fair || !point.correct)
            {
                let json: String = stored.query_row([row.get::<_, i64>(2)?], |row| row.get(0))?;
                let marks: Marks = serde_json::from_str(&json).map_err(|_| malformed("round"))?;
                if marks.counts_for(Use::Test) {
                    points.push(point);
                    *count += 1;
                }
            }
            Ok(())
        })?;
        Ok(points)
    }

    /// When each drill was last played, under any convention.
    fn last_played(&self, now: Moment) -> Result<Vec<(&'static Drill, Day)>, HistoryError> {
        let mut played = Vec::new();
        for key in self.series()? {
            let last = self.recent(&key, 1, now)?.pop().map(|round| round.at.moment.day());
            played.extend(Drill::find(&key.drill).zip(last));
        }
        Ok(played)
    }

    /// The first and last round of each day, back to where the streak is broken.
    fn latest_days(&self, now: Moment) -> Result<Calendar, HistoryError> {
        let one = |sql, micros: i64| {
            Ok::<_, HistoryError>(self.rows(sql, [micros], |row| moment(row, 0))?.pop())
        };
        let mut calendar = Calendar::default();
        let mut until = now;
        while let Some(last) = one(
            "SELECT at, utc_offset FROM rounds WHERE at <= ? ORDER BY at DESC LIMIT 1",
            until.micros,
        )? {
            if until.day().since(last.day()) > LONGEST_GAP_DAYS
                && now.day().since(last.day()) > Readiness::DAYS
            {
                break;
            }
            let first = one(
                "SELECT at, utc_offset FROM rounds WHERE at >= ? ORDER BY at LIMIT 1",
                last.dawn().micros,
            )?
            .unwrap_or(last);
            calendar.mark(first, 0);
            calendar.mark(last, 0);
            until = Moment { micros: first.micros - 1, ..first };
        }
        Ok(calendar)
    }
}
