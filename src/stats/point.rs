//! As much of a round as the statistics need.

use crate::base::time::Moment;
use crate::drill::{Level, Round, Use};
use crate::settings::Settings;
use crate::tricks::Drill;

/// The rounds of one drill under one convention.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeriesKey {
    pub drill: String,
    pub variant: String,
}

impl SeriesKey {
    /// The series that a drill's rounds go to under these settings.
    pub fn of(drill: &Drill, settings: &Settings) -> Self {
        Self { drill: drill.info.id.into(), variant: settings.variant(drill).key }
    }
}

/// One round, as the index of the history holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub at: Moment,
    pub level: Level,
    pub correct: bool,
    /// Whether it counts for records.
    pub fair: bool,
    pub ms: u32,
}

impl From<&Round> for Point {
    fn from(round: &Round) -> Self {
        let &Round { level, correct, ms, .. } = round;
        Self { at: round.at.moment, level, correct, fair: round.counts_for(Use::Records), ms }
    }
}
