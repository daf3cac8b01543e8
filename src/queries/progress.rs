//! Gathers what the findings, the figures and the report are made from.

use std::sync::mpsc;
use std::thread;

use super::learner_state::{learner, plan};
use crate::base::ordering::OrderBy;
use crate::base::time::Moment;
use crate::drill::Level;
use crate::history::{HistoryError, Store};
use crate::insights::{DAYS_READ, Insights, ROUNDS_READ};
use crate::settings::Settings;
use crate::sheets::{DrillChart, ProgressReport};
use crate::stats::{Digest, Point, SeriesKey, Tally};
use crate::tricks::Drill;

pub fn insights(store: &Store, settings: &Settings, now: Moment) -> Result<Insights, HistoryError> {
    let mut lasts = Vec::new();
    for key in store.series()? {
        if Drill::find(&key.drill).is_some_and(|drill| settings.goal.includes(drill.trick()))
            && let Some(last) = store.recent(&key, 1, now)?.pop()
        {
            lasts.push((key, last.at.moment.day()));
        }
    }
    let latest = lasts.iter().map(|&(_, day)| day).max().unwrap_or(now.day());
    let mut rounds = Vec::new();
    for (key, _) in lasts.iter().filter(|&&(_, day)| latest.since(day) < DAYS_READ) {
        rounds.extend(store.recent(key, ROUNDS_READ, now)?);
    }
    Ok(Insights::new(&rounds, settings, now.day()))
}

pub fn report(
    store: &Store,
    settings: &Settings,
    now: Moment,
) -> Result<ProgressReport, HistoryError> {
    let learner = learner(store, settings, now)?;
    let plan = plan(store, &learner, settings, now)?;
    let mut digest = Digest::default();
    let mut charts = Vec::new();
    each_series(store, now, |key, points| {
        let drill = Drill::find(&key.drill).filter(|drill| settings.goal.includes(drill.trick()));
        charts.extend(drill.and_then(|drill| DrillChart::new(drill, &points)));
        digest.add(key, points, now.day());
    })?;
    Ok(ProgressReport::new(
        &learner,
        &plan,
        insights(store, settings, now)?,
        digest,
        charts,
        settings,
    ))
}

pub fn digest(store: &Store, now: Moment) -> Result<Digest, HistoryError> {
    let mut digest = Digest::default();
    each_series(store, now, |key, points| digest.add(key, points, now.day()))?;
    Ok(digest)
}

/// Makes one pass over the history, summing up each series while the next is being read.
fn each_series(
    store: &Store,
    now: Moment,
    mut sum_up: impl FnMut(SeriesKey, Vec<Point>) + Send,
) -> Result<(), HistoryError> {
    let mut keys = store.series()?;
    keys.order_by(|key| Drill::all().take_while(|drill| drill.info.id != key.drill).count());
    let (read, unsummed) = mpsc::sync_channel(2);
    thread::scope(move |scope| {
        scope.spawn(move || unsummed.iter().for_each(|(key, points)| sum_up(key, points)));
        for key in keys {
            let mut points = Vec::new();
            store.each_point(&key, now, |point| points.push(point))?;
            // If the other thread has panicked, the scope says so.
            let _ = read.send((key, points));
        }
        Ok(())
    })
}

/// The records of a series at one level, as they stood before an instant.
pub fn records(
    store: &Store,
    series: &SeriesKey,
    level: Level,
    before: Moment,
) -> Result<Tally, HistoryError> {
    let mut tally = Tally::default();
    store.each_point(series, before, |point| {
        if point.level == level && point.at.micros < before.micros {
            tally.add(point);
        }
    })?;
    Ok(tally)
}
