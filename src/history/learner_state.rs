//! Gathers what the coach needs. Only answers under spaced review are read right back to the first,
//! and rounds dated after now are no part of it.

use std::sync::Arc;

use itertools::Itertools;

use super::read::moment;
use super::{HistoryError, Store};
use crate::base::time::{Day, Moment};
use crate::coach::{DrillHistory, LearnerState, Schedule};
use crate::drill::{Level, Round};
use crate::settings::Settings;
use crate::stats::{Calendar, Readiness, SeriesKey};
use crate::tricks::{Drill, Role};

/// No streak survives a longer gap.
const LONGEST_GAP_DAYS: i32 = 3;

impl Store {
    pub fn learner(&self, settings: &Settings, now: Moment) -> Result<LearnerState, HistoryError> {
        let schedule = Arc::new(self.schedule(settings, now)?);
        let readiness = self.all_readiness(&schedule, settings, now)?;
        let history = |drill| self.drill_history(drill, &readiness, Some(&schedule), settings, now);
        let calendar = self.latest_days(now)?;
        let lately = (0..Readiness::DAYS).map(|ago| now.day().plus(-ago));
        Ok(LearnerState {
            histories: Drill::all().map(history).try_collect()?,
            last_played: self.last_played(now)?,
            streak: calendar.streak(now),
            days_lately: lately.filter(|&day| calendar.ms_on(day).is_some()).collect(),
            is_just_upgraded: self.is_outdated() || super::open::upgrade_note(&self.path).exists(),
            readiness,
            schedule,
            today: now.day(),
        })
    }

    pub fn history_of(
        &self,
        drill: &'static Drill,
        settings: &Settings,
        now: Moment,
    ) -> Result<DrillHistory, HistoryError> {
        let schedule = if drill.review.is_some() {
            Some(Arc::new(self.schedule(settings, now)?))
        } else {
            None
        };
        let roles = Role::all().filter(|role| role.is_served_by(drill, &settings.conventions));
        let readiness: Vec<_> = roles
            .map(|role| self.readiness(role, schedule.as_deref(), settings, now))
            .try_collect()?;
        self.drill_history(drill, &readiness, schedule.as_ref(), settings, now)
    }

    pub(super) fn all_readiness(
        &self,
        schedule: &Schedule,
        settings: &Settings,
        now: Moment,
    ) -> Result<Vec<(&'static Role, Readiness)>, HistoryError> {
        Role::all().map(|role| self.readiness(role, Some(schedule), settings, now)).collect()
    }

    fn drill_history(
        &self,
        drill: &'static Drill,
        readiness: &[(&Role, Readiness)],
        schedule: Option<&Arc<Schedule>>,
        settings: &Settings,
        now: Moment,
    ) -> Result<DrillHistory, HistoryError> {
        let mut history = DrillHistory::none(drill);
        history.add(self.latest_rounds(drill, settings, now)?);
        history.first_level = self.level_carried_over(drill, settings, now)?;
        if drill.review.is_some() {
            history.schedule = schedule.cloned();
        }
        for (role, readiness) in readiness {
            history.is_ready |=
                readiness.is_ready() && role.is_served_by(drill, &settings.conventions);
            if (role.syllabus)(&settings.conventions).tested().contains(&drill) {
                history.tests_left = Some(readiness.tests_left_today());
            }
        }
        Ok(history)
    }

    fn latest_rounds(
        &self,
        drill: &Drill,
        settings: &Settings,
        now: Moment,
    ) -> Result<Vec<Round>, HistoryError> {
        let mut rounds = Vec::new();
        for variant in settings.variant_keys(drill) {
            let key = SeriesKey { drill: drill.info.id.into(), variant };
            let latest = self.recent(&key, DrillHistory::ROUNDS_KEPT as u32, now)?;
            if latest.len() == DrillHistory::ROUNDS_KEPT {
                let before = Moment { micros: latest[0].at.moment.micros - 1, ..now };
                rounds.extend(self.recent_fair(
                    &key,
                    DrillHistory::OLDER_ROUNDS_KEPT as u32,
                    before,
                )?);
            }
            rounds.extend(latest);
        }
        rounds.sort_by_key(|round| round.at.moment.micros);
        Ok(rounds)
    }

    /// One level below the last that was played rightly under another convention.
    fn level_carried_over(
        &self,
        drill: &Drill,
        settings: &Settings,
        now: Moment,
    ) -> Result<Level, HistoryError> {
        let own = settings.variant_keys(drill);
        let mut level = Level::One;
        for key in self
            .series()?
            .iter()
            .filter(|key| key.drill == drill.info.id && !own.contains(&key.variant))
        {
            let right = self.recent_fair(key, 5, now)?.into_iter().filter(|round| round.correct);
            level = right.filter_map(|round| round.level.down()).fold(level, Level::max);
        }
        Ok(level.min(Level::Three))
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
