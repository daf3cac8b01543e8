//! What may be asked of the history, and what it answers.

use std::sync::mpsc;
use std::thread;

use super::{HistoryError, HistoryFile, SessionRow, Store};
use crate::base::time::Moment;
use crate::coach::{DrillHistory, LearnerState};
use crate::drill::{Level, Round};
use crate::insights::Insights;
use crate::settings::{Profile, Settings};
use crate::sheets::Report;
use crate::stats::{Digest, Point, Readiness, SeriesKey, Tally};
use crate::tricks::{Drill, Role};

pub enum Query {
    DrillHistory(&'static Drill),
    LearnerState,
    Digest,
    Insights,
    Report,
    Readiness,
    /// The records of a drill at a level, as they stood before an instant.
    Records {
        series: SeriesKey,
        level: Level,
        before: Moment,
    },
    Sessions {
        after: Option<SessionRow>,
        count: usize,
    },
    SessionRounds(String),
}

pub enum Answer {
    DrillHistory(DrillHistory),
    LearnerState(LearnerState),
    Digest(Digest),
    Insights(Insights),
    Report(Box<Report>),
    Readiness(Profile, Vec<(&'static Role, Readiness)>),
    Records(Tally),
    Sessions(Vec<SessionRow>),
    SessionRounds(Vec<Round>),
}

impl HistoryFile {
    pub fn answer(
        &self,
        query: Query,
        settings: &Settings,
        now: Moment,
    ) -> Result<Answer, HistoryError> {
        let store = match self.read() {
            // A partner's damaged history must not spoil the screen that asks about it.
            Err(_) if matches!(query, Query::Readiness) => {
                return Ok(Answer::Readiness(settings.profile.clone(), Vec::new()));
            }
            store => store?,
        };
        Ok(match query {
            Query::DrillHistory(drill) => {
                Answer::DrillHistory(store.history_of(drill, settings, now)?)
            }
            Query::LearnerState => Answer::LearnerState(store.learner(settings, now)?),
            Query::Digest => Answer::Digest(store.digest(settings, now)?),
            Query::Insights => Answer::Insights(store.insights(settings, now)?),
            Query::Report => Answer::Report(Box::new(store.report(settings, now)?)),
            Query::Readiness => Answer::Readiness(
                settings.profile.clone(),
                store.standing(settings, now).unwrap_or_default(),
            ),
            Query::Records { series, level, before } => {
                let mut tally = Tally::default();
                store.each_point(&series, before, |point| {
                    if point.level == level && point.at.micros < before.micros {
                        tally.add(point);
                    }
                })?;
                Answer::Records(tally)
            }
            Query::Sessions { after, count } => {
                Answer::Sessions(store.sessions(after.as_ref(), count)?)
            }
            Query::SessionRounds(id) => Answer::SessionRounds(store.session_rounds(&id)?),
        })
    }
}

impl Store {
    pub fn standing(
        &self,
        settings: &Settings,
        now: Moment,
    ) -> Result<Vec<(&'static Role, Readiness)>, HistoryError> {
        self.all_readiness(&self.schedule(settings, now)?, settings, now)
    }

    /// Makes one pass over the history, summing up each series while the next is being read.
    pub fn digest(&self, settings: &Settings, now: Moment) -> Result<Digest, HistoryError> {
        let mut digest = Digest::default();
        let mut keys = self.series()?;
        keys.sort_by_key(|key| Drill::all().take_while(|drill| drill.info.id != key.drill).count());
        let (read, unsummed) = mpsc::sync_channel(2);
        let readiness = thread::scope(|scope| {
            scope.spawn(|| {
                for (key, points) in unsummed {
                    digest.add(key, points, now.day());
                }
            });
            let readiness = self.standing(settings, now)?;
            keys.into_iter()
                .try_for_each(move |key| {
                    let mut points: Vec<Point> = Vec::new();
                    self.each_point(&key, now, |point| points.push(point))?;
                    // If the other thread has panicked, the scope says so.
                    let _ = read.send((key, points));
                    Ok(())
                })
                .map(|()| readiness)
        })?;
        Ok(Digest { readiness, ..digest })
    }
}
