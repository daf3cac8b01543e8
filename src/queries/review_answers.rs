//! Reads every answer in the drills that are under spaced review.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::ordering::OrderBy;
use crate::base::time::Moment;
use crate::coach::{Passes, ReviewAnswer, Schedule};
use crate::history::{HistoryError, Store};
use crate::settings::Settings;
use crate::stats::SeriesKey;
use crate::tricks::Drill;

/// The question stays as text, since most are repeats and need reading only once.
#[derive(Deserialize)]
struct StoredQuestion<'a> {
    #[serde(borrow)]
    question: &'a RawValue,
    answers: Vec<String>,
    #[serde(default, borrow)]
    session: Cow<'a, str>,
    each_once: Option<String>,
}

/// Years of answers are read a stretch at a time, so that they are never all in memory.
const STRETCH_MICROS: i64 = 60 * 24 * 3600 * 1_000_000;

/// The fact that each question asks, and whether it had just been taught.
type FactsByQuestion = HashMap<String, Option<(String, bool)>>;

pub fn schedule(store: &Store, settings: &Settings, now: Moment) -> Result<Schedule, HistoryError> {
    with_todays_answers(store, &schedule_at_dawn(store, settings, now)?, settings, now)
}

/// The schedule before any of today's answers. Reading those that came before is the slow part.
pub fn schedule_at_dawn(
    store: &Store,
    settings: &Settings,
    now: Moment,
) -> Result<Schedule, HistoryError> {
    let empty = Schedule::new(&settings.conventions, now.day());
    with_answers(store, empty, [i64::MIN, now.dawn().micros - 1], settings)
}

pub fn with_todays_answers(
    store: &Store,
    at_dawn: &Schedule,
    settings: &Settings,
    now: Moment,
) -> Result<Schedule, HistoryError> {
    with_answers(store, at_dawn.clone(), [now.dawn().micros, now.micros], settings)
}

fn with_answers(
    store: &Store,
    mut schedule: Schedule,
    [mut from, end]: [i64; 2],
    settings: &Settings,
) -> Result<Schedule, HistoryError> {
    let reviewed = |key: SeriesKey| {
        let drill = Drill::find(&key.drill).filter(|drill| drill.review.is_some())?;
        Some((drill, key, FactsByQuestion::new()))
    };
    let mut series: Vec<_> = store.series()?.into_iter().filter_map(reviewed).collect();
    while let Some(first) = first_from(store, series.iter().map(|(_, key, _)| key), from)?
        && first <= end
    {
        let until = end.min(first + STRETCH_MICROS);
        let mut answers = Vec::new();
        for (drill, key, facts) in &mut series {
            let passes = &mut schedule.passes;
            answers.extend(review_answers(
                store,
                drill,
                key,
                [first, until],
                facts,
                passes,
                settings,
            )?);
        }
        answers.order_by(|answer| answer.at.micros);
        for answer in answers {
            schedule.add(answer);
        }
        from = until + 1;
    }
    Ok(schedule)
}

fn first_from<'a>(
    store: &Store,
    series: impl Iterator<Item = &'a SeriesKey>,
    from: i64,
) -> Result<Option<i64>, HistoryError> {
    let mut firsts = Vec::new();
    for key in series {
        firsts.extend(store.first_point_from(key, from)?.map(|point| point.at.micros));
    }
    Ok(firsts.into_iter().min())
}

fn review_answers(
    store: &Store,
    drill: &'static Drill,
    key: &SeriesKey,
    [from, until]: [i64; 2],
    facts: &mut FactsByQuestion,
    passes: &mut Passes,
    settings: &Settings,
) -> Result<Vec<ReviewAnswer>, HistoryError> {
    let Some(review) = &drill.review else { return Ok(Vec::new()) };
    let own = (settings.variant(drill).key == key.variant).then_some(&settings.conventions);
    let targets = settings.targets(drill);
    let answers = store.read_between(key, from..=until, |point, json| {
        let asked: StoredQuestion = serde_json::from_str(json)?;
        let marks = serde_json::from_str(json)?;
        let question = || serde_json::from_str::<Value>(asked.question.get()).unwrap_or_default();
        let fact = facts.entry(asked.question.get().into()).or_insert_with(|| {
            let question = question();
            Some(((review.item_of)(&question, own)?, (review.was_taught)(&question)))
        });
        if let (Some(pass), Some(_)) = (&asked.each_once, own) {
            passes.note(drill, pass.clone(), asked.session.to_string(), point.ms, marks);
        }
        let mistaken_for = match asked.answers.first() {
            Some(typed) if !point.correct => (review.mistaken_for)(&question(), typed, own),
            _ => None,
        };
        let is_slow = point.ms > targets.ms(point.level);
        Ok(fact.clone().map(|(fact, was_taught)| ReviewAnswer {
            drill,
            fact,
            at: point.at,
            ms: point.ms,
            is_slow,
            marks,
            mistaken_for,
            was_taught,
            is_of_a_pass: asked.each_once.is_some(),
        }))
    })?;
    Ok(answers.into_iter().flatten().collect())
}
