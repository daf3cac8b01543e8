//! All that the coach knows of the user.

use std::sync::Arc;

use itertools::Itertools;

use crate::base::time::Day;
use crate::coach::Schedule;
use crate::drill::{Level, Round, Use};
use crate::settings::Settings;
use crate::stats::Readiness;
use crate::tricks::{Drill, Role, TRICKS, Trick};

/// A trick is being learnt if it was practised within this many days of the latest practice.
const LEARNING_DAYS: i32 = 45;

/// A drill with its latest rounds under the convention in force, oldest first.
#[derive(Clone)]
pub struct DrillHistory {
    pub drill: &'static Drill,
    /// Shared, because the start page, the session and its dealer each keep the history.
    pub rounds: Arc<[Round]>,
    /// Whether a role that the drill serves is ready.
    pub is_ready: bool,
    /// For the drills that spaced review schedules.
    pub schedule: Option<Arc<Schedule>>,
    /// For a drill that is part of a test: how many test rounds today still takes.
    pub tests_left: Option<usize>,
    /// Where someone starts, who says that they know the trick, or knew it under another convention.
    pub first_level: Level,
}

impl DrillHistory {
    /// How many of a drill's latest rounds the coach looks at, however long the history.
    pub const ROUNDS_KEPT: usize = 200;
    /// Fair rounds from before those, so that no run of unfair ones hides the level.
    pub const OLDER_ROUNDS_KEPT: usize = 20;

    pub fn none(drill: &'static Drill) -> Self {
        Self {
            drill,
            rounds: Arc::default(),
            is_ready: false,
            schedule: None,
            tests_left: None,
            first_level: Level::One,
        }
    }

    /// Keeps as much of these later rounds as the coach uses.
    pub fn add(&mut self, mut rounds: Vec<Round>) {
        let tests = rounds.iter().filter(|round| round.counts_for(Use::Test)).count();
        self.tests_left = self.tests_left.map(|left| left.saturating_sub(tests));
        rounds.splice(..0, self.rounds.iter().cloned());
        let older = rounds.len().saturating_sub(Self::ROUNDS_KEPT);
        let older_and_fair = rounds.drain(..older).filter(|round| round.counts_for(Use::Records));
        let older_kept = older_and_fair.tail(Self::OLDER_ROUNDS_KEPT);
        self.rounds = older_kept.chain(rounds).map(Round::without_its_deal).collect();
    }

    /// Leaves out a round that the user has discarded.
    pub fn forget(&mut self, id: &str) {
        self.rounds = self.rounds.iter().filter(|round| round.id != id).cloned().collect();
    }

    pub fn fair(&self) -> impl DoubleEndedIterator<Item = &Round> + Clone {
        self.rounds.iter().filter(|round| round.counts_for(Use::Records))
    }

    pub fn last_micros(&self) -> Option<i64> {
        self.rounds.last().map(|round| round.at.moment.micros)
    }
}

/// One person's recent rounds, tests and reviews, as they stood at one moment.
pub struct LearnerState {
    /// One for each drill, in order.
    pub histories: Vec<DrillHistory>,
    /// The whole trick, for each role whose version in the act is an easier one with other cards.
    pub with_other_cards: Vec<DrillHistory>,
    /// One for each role, in order.
    pub readiness: Vec<(&'static Role, Readiness)>,
    /// Under any convention.
    pub last_played: Vec<(&'static Drill, Day)>,
    pub schedule: Arc<Schedule>,
    /// Kept so that the morning's plan can be made again without reading every answer twice.
    pub schedule_at_dawn: Arc<Schedule>,
    /// Whether the history is from an earlier format, and the user has yet to hear what changed.
    pub is_just_upgraded: bool,
    pub streak: usize,
    /// The days with practice among the last fourteen, latest first.
    pub days_lately: Vec<Day>,
    pub today: Day,
}

impl LearnerState {
    pub fn history_of(&self, drill: &Drill) -> &DrillHistory {
        &self.histories[Drill::all().take_while(|other| *other != drill).count()]
    }

    pub fn readiness(&self, role: &Role) -> &Readiness {
        &self.readiness[Role::all().take_while(|other| *other != role).count()].1
    }

    pub fn has_practised_today(&self) -> bool {
        self.days_lately.first() == Some(&self.today)
    }

    /// Under any convention.
    pub fn has_played(&self, drill: &Drill) -> bool {
        self.last_played.iter().any(|(played, _)| *played == drill)
    }

    /// Whether the user has neither played this drill nor said that they know its trick.
    pub fn is_new(&self, drill: &Drill) -> bool {
        !self.has_played(drill) && self.history_of(drill).first_level == Level::One
    }

    pub fn is_newcomer(&self) -> bool {
        self.last_played.is_empty()
    }

    fn last_day_of(&self, trick: &Trick) -> Option<Day> {
        self.last_played
            .iter()
            .filter(|(drill, _)| trick.drills.contains(drill))
            .map(|&(_, day)| day)
            .max()
    }

    /// The roles of the goal or, without one, of the tricks practised lately.
    pub fn goal(&self, settings: &Settings) -> Vec<&'static Role> {
        if !settings.goal.roles.is_empty() {
            return settings.goal.roles.clone();
        }
        let Some(latest) = self.last_played.iter().map(|&(_, day)| day).max() else {
            return TRICKS[0].roles.iter().collect();
        };
        let is_current = |role: &&Role| {
            self.last_day_of(role.trick()).is_some_and(|day| latest.since(day) <= LEARNING_DAYS)
        };
        // A solo trick's further roles are taken on only by playing them.
        let is_taken_on = |role: &&Role| {
            role.other_half().is_some()
                || role.trick().roles[0] == **role
                || self.last_played.iter().any(|(drill, _)| drill.info.id == role.id)
        };
        Role::all().filter(is_current).filter(is_taken_on).collect_vec()
    }
}
