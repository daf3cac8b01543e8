//! Reads the rounds that make a role's test.

use itertools::Itertools;
use rusqlite::params;
use serde_json::Value;

use super::read::{malformed, point};
use super::{HistoryError, Store};
use crate::base::time::Moment;
use crate::coach::Schedule;
use crate::drill::{Marks, Use};
use crate::settings::Settings;
use crate::stats::{Point, Readiness, TestRound};
use crate::tricks::{Drill, RealDeck, Role};

impl Store {
    pub(super) fn readiness(
        &self,
        role: &'static Role,
        schedule: Option<&Schedule>,
        settings: &Settings,
        now: Moment,
    ) -> Result<(&'static Role, Readiness), HistoryError> {
        let syllabus = (role.syllabus)(&settings.conventions);
        let real_deck = syllabus.real_deck.filter(|real| real.rounds > 0);
        let mut rounds = Vec::new();
        for drill in syllabus.tested() {
            let real_deck = real_deck.filter(|real| real.drill == drill.info.id);
            for variant in settings.variant_keys(drill) {
                rounds.extend(self.test_rounds(drill, &variant, real_deck, settings, now)?);
            }
        }
        let mut readiness =
            Readiness::new(rounds, real_deck.map_or(0, |real| real.rounds), now.day());
        if let Some(schedule) = schedule {
            readiness.stuck = schedule.stuck(syllabus.tested());
            readiness.unrecalled = schedule.unrecalled(syllabus.tested());
        }
        Ok((role, readiness))
    }

    /// Goes back a day at a time until it has enough. Only each day's first rounds are read whole.
    fn test_rounds(
        &self,
        drill: &Drill,
        variant: &str,
        real_deck: Option<RealDeck>,
        settings: &Settings,
        now: Moment,
    ) -> Result<Vec<TestRound>, HistoryError> {
        let newest_first = "SELECT at, point, rowid FROM rounds
                            WHERE drill = ? AND variant = ? AND at <= ? ORDER BY at DESC, id DESC";
        let targets = settings.targets(drill);
        let read = || {
            let mut stored =
                self.connection.prepare_cached("SELECT json FROM rounds WHERE rowid = ?")?;
            let mut query = self.connection.prepare_cached(newest_first)?;
            let rows = query.query_map(params![drill.info.id, variant, now.micros], |row| {
                Ok((point(row)?, row.get::<_, i64>(2)?))
            })?;
            let day_of = |row: &rusqlite::Result<(Point, i64)>| {
                row.as_ref().ok().map(|(point, _)| point.at.day())
            };
            let mut tests = Vec::new();
            for (_, day) in
                &rows.filter_ok(|(point, _)| point.level.is_performance()).chunk_by(day_of)
            {
                let enough = tests.len() + Readiness::DAILY;
                for (point, row) in day.collect::<Result<Vec<_>, _>>()?.into_iter().rev() {
                    let json: String = stored.query_row([row], |row| row.get(0))?;
                    let marks: Marks =
                        serde_json::from_str(&json).map_err(|_| malformed("round"))?;
                    if marks.counts_for(Use::Test) {
                        let real_cards = real_deck.and_then(|real| {
                            (real.cards_of)(&serde_json::from_str::<Value>(&json).ok()?["question"])
                        });
                        let pace = f64::from(point.ms) / f64::from(targets.ms(point.level).max(1));
                        tests.push(TestRound {
                            at: point.at,
                            passes: marks.passes(),
                            pace,
                            real_cards,
                        });
                    }
                    if tests.len() == enough {
                        break;
                    }
                }
                if tests.len() >= Readiness::ROUNDS_KEPT {
                    break;
                }
            }
            Ok(tests)
        };
        read().map_err(|error| self.error(error))
    }
}
