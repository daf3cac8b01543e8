//! What the screens and commands may ask about a history. Each answer is put together here from
//! the store's rounds, so that the store knows nothing of the coach, the findings or the report.

mod learner_state;
mod progress;
mod review_answers;
mod test_rounds;

pub use learner_state::{drill_history, learner, plan};
pub use progress::{digest, report};
pub use review_answers::schedule;

use crate::base::time::Moment;
use crate::coach::{DrillHistory, LearnerState, Plan};
use crate::drill::{Level, Round};
use crate::history::{HistoryError, HistoryFile, SessionRow};
use crate::insights::Insights;
use crate::settings::{Profile, Settings};
use crate::sheets::ProgressReport;
use crate::stats::{Digest, Readiness, SeriesKey, Tally};
use crate::tricks::{Drill, Role};

/// A screen's question about the history. It is data, so that another thread can answer it.
pub enum Query {
    DrillHistory(&'static Drill),
    LearnerState,
    /// Today's practice and the standings, with the learner that they were made for.
    Plan,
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

impl Query {
    /// Whether it looks back over past practice, and so need not wait for the coach's work.
    pub fn looks_back(&self) -> bool {
        matches!(self, Self::Insights | Self::Digest | Self::Report)
    }
}

/// The reply to the [`Query`] of the same name.
pub enum Answer {
    DrillHistory(DrillHistory),
    LearnerState(LearnerState),
    Plan(Box<Plan>, LearnerState),
    Digest(Digest),
    Insights(Insights),
    Report(Box<ProgressReport>),
    Readiness(Profile, Vec<(&'static Role, Readiness)>),
    Records(Tally),
    Sessions(Vec<SessionRow>),
    SessionRounds(Vec<Round>),
}

pub fn answer(
    history: &HistoryFile,
    query: Query,
    settings: &Settings,
    now: Moment,
) -> Result<Answer, HistoryError> {
    let store = &match history.read() {
        // A partner's damaged history must not spoil the screen that asks about it.
        Err(_) if matches!(query, Query::Readiness) => {
            return Ok(Answer::Readiness(settings.profile.clone(), Vec::new()));
        }
        store => store?,
    };
    Ok(match query {
        Query::DrillHistory(drill) => {
            Answer::DrillHistory(drill_history(store, drill, settings, now)?)
        }
        Query::LearnerState => Answer::LearnerState(learner(store, settings, now)?),
        Query::Plan => {
            let learner = learner(store, settings, now)?;
            Answer::Plan(Box::new(plan(store, &learner, settings, now)?), learner)
        }
        Query::Digest => Answer::Digest(digest(store, now)?),
        Query::Insights => Answer::Insights(progress::insights(store, settings, now)?),
        Query::Report => Answer::Report(Box::new(report(store, settings, now)?)),
        Query::Readiness => Answer::Readiness(
            settings.profile.clone(),
            learner_state::readiness_of_all(store, settings, now).unwrap_or_default(),
        ),
        Query::Records { series, level, before } => {
            Answer::Records(progress::records(store, &series, level, before)?)
        }
        Query::Sessions { after, count } => {
            Answer::Sessions(store.sessions(after.as_ref(), count)?)
        }
        Query::SessionRounds(id) => Answer::SessionRounds(store.session_rounds(&id)?),
    })
}
