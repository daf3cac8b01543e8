//! Reads every answer in the drills that are under spaced review.

use std::collections::HashMap;

use rusqlite::params;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::read::{malformed, point};
use super::{HistoryError, Store};
use crate::base::time::Moment;
use crate::coach::{ReviewAnswer, Schedule};
use crate::settings::Settings;
use crate::stats::SeriesKey;
use crate::tricks::Drill;

/// The question stays as text, since most are repeats and need reading only once.
#[derive(Deserialize)]
struct Asked<'a> {
    #[serde(borrow)]
    question: &'a RawValue,
    answers: Vec<String>,
}

/// Years of answers are read a stretch at a time, so that they are never all in memory.
const STRETCH_MICROS: i64 = 60 * 24 * 3600 * 1_000_000;

type FactsByQuestion = HashMap<String, Option<String>>;

impl Store {
    pub fn schedule(&self, settings: &Settings, now: Moment) -> Result<Schedule, HistoryError> {
        let reviewed = |key: SeriesKey| {
            let drill = Drill::find(&key.drill).filter(|drill| drill.review.is_some())?;
            Some((drill, key, FactsByQuestion::new()))
        };
        let mut series: Vec<_> = self.series()?.into_iter().filter_map(reviewed).collect();
        let mut schedule = Schedule::new(&settings.conventions, now.day());
        let mut from = i64::MIN;
        while let Some(first) = self.first_from(series.iter().map(|(_, key, _)| key), from)?
            && first <= now.micros
        {
            let until = now.micros.min(first + STRETCH_MICROS);
            let mut answers = Vec::new();
            for (drill, key, facts) in &mut series {
                answers.extend(self.review_answers(drill, key, [first, until], facts, settings)?);
            }
            answers.sort_by_key(|answer| answer.at.micros);
            for answer in answers {
                schedule.add(answer);
            }
            from = until + 1;
        }
        Ok(schedule)
    }

    fn first_from<'a>(
        &self,
        series: impl Iterator<Item = &'a SeriesKey>,
        from: i64,
    ) -> Result<Option<i64>, HistoryError> {
        let sql =
            "SELECT at FROM rounds WHERE drill = ? AND variant = ? AND at >= ? ORDER BY at LIMIT 1";
        let mut firsts = Vec::new();
        for key in series {
            firsts.extend(
                self.rows(sql, params![key.drill, key.variant, from], |row| row.get::<_, i64>(0))?,
            );
        }
        Ok(firsts.into_iter().min())
    }

    fn review_answers(
        &self,
        drill: &'static Drill,
        key: &SeriesKey,
        [from, until]: [i64; 2],
        facts: &mut FactsByQuestion,
        settings: &Settings,
    ) -> Result<Vec<ReviewAnswer>, HistoryError> {
        let Some(review) = &drill.review else { return Ok(Vec::new()) };
        let own = (settings.variant(drill).key == key.variant).then_some(&settings.conventions);
        let targets = settings.targets(drill);
        let sql = "SELECT at, point, json FROM rounds
                   WHERE drill = ? AND variant = ? AND at BETWEEN ? AND ? ORDER BY at, id";
        let answers = self.rows(sql, params![key.drill, key.variant, from, until], |row| {
            let point = point(row)?;
            let json = row.get_ref(2)?.as_str()?;
            let asked: Asked = serde_json::from_str(json).map_err(|_| malformed("round"))?;
            let marks = serde_json::from_str(json).map_err(|_| malformed("round"))?;
            let question =
                || serde_json::from_str::<Value>(asked.question.get()).unwrap_or_default();
            let fact = facts
                .entry(asked.question.get().into())
                .or_insert_with(|| (review.item_of)(&question(), own));
            let mistaken_for = match asked.answers.first() {
                Some(typed) if !point.correct => (review.mistaken_for)(&question(), typed, own),
                _ => None,
            };
            let is_slow = point.ms > targets.ms(point.level);
            Ok(fact.clone().map(|fact| ReviewAnswer {
                drill,
                fact,
                at: point.at,
                ms: point.ms,
                is_slow,
                marks,
                mistaken_for,
            }))
        })?;
        Ok(answers.into_iter().flatten().collect())
    }
}
