//! When each role will be Ready or, if it is not on course, what stands in the way.

use itertools::{Itertools, izip};

use super::course::Course;
use super::odds::{Accuracy, Road, TRIALS, days_to_ready};
use super::standing::ROUNDS_COUNTED;
use super::workload::{Workload, whole_minutes};
use super::{Footing, LearnerState, ShowVerdict, Suggestion, Trend, pace};
use crate::base::time::Day;
use crate::drill::{Level, Use};
use crate::stats::Points;
use crate::tricks::Role;

/// Fewer whole tricks than this say nothing of when Ready will come.
const FEWEST_ROUNDS: usize = 4;
/// Someone who seems at least this accurate is not refused a date on fewer rounds than this.
const PROMISING_ACCURACY: f64 = 0.85;
const FEWEST_ROUNDS_TO_REFUSE: usize = 12;
/// Someone who seems this accurate, and still has no date, must be practising too little.
const AMPLE_ACCURACY: f64 = 0.96;
/// The early, likely and late dates are those by which these shares of the trials have ended.
const RANGE: [f64; 3] = [0.12, 0.5, 0.88];
/// For when too many trials never end to give that late date.
const SHORTER_RANGE: [f64; 3] = [0.12, 0.5, 0.75];
/// While facts are being learnt, nothing is known of how the test will go.
const RANGE_WHILE_LEARNING_FACTS: [f64; 3] = [0.05, 0.25, 0.5];

/// When a role is expected to be Ready.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Ready,
    Between { early: Day, likely: Day, late: Day },
    TooEarly,
    NoDate,
}

/// What clearly stands between a role and Ready.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Accuracy,
    Pace,
    Days,
    Unlearnt,
}

/// What lies ahead for one role of the goal, and what the coach suggests.
pub struct Forecast {
    pub role: &'static Role,
    pub outlook: Outlook,
    /// Whether it will be in time for the show. It is `None` while that is not clear.
    pub on_track: Option<bool>,
    /// Whether it is behind, or has come to the last week with its test not begun.
    pub may_be_late: bool,
    pub obstacle: Option<Obstacle>,
    /// Whether it would gain from the extra minutes that the act needs.
    pub lacks_minutes: bool,
    pub suggestion: Option<Suggestion>,
    pub trend: Trend,
    pub verdict: Option<ShowVerdict>,
    /// Whether the act has this role in its easier version already.
    pub has_taken_the_easier: bool,
}

/// A forecast for each course. `is_short_of_minutes` is whether the act needs more than it is given.
pub fn all(courses: &[Course], workload: &Workload, is_short_of_minutes: bool) -> Vec<Forecast> {
    let Some(Course { learner, settings, .. }) = courses.first() else { return Vec::new() };
    let shares_ms = workload.shares_ms(u64::from(settings.minutes) * 60_000);
    let roads = courses
        .iter()
        .zip(&shares_ms)
        .map(|(course, &share_ms)| course.road(share_ms))
        .collect_vec();
    let ends = days_to_ready(&roads, settings.minutes, attendance(learner));
    let first_day = learner.today.plus(learner.has_practised_today().into());
    let forecast = |(course, ends, share_ms): (&Course, Vec<i32>, u64)| {
        course.forecast(
            course.outlook(&ends, first_day),
            whole_minutes(share_ms),
            is_short_of_minutes,
        )
    };
    izip!(courses, ends, shares_ms).map(forecast).collect()
}

/// The share of days on which the user has lately practised, supposing that they will today.
fn attendance(learner: &LearnerState) -> f64 {
    let days = learner.days_lately.last().map_or(1, |&first| learner.today.since(first) + 1);
    let practised = learner.days_lately.len() + usize::from(!learner.has_practised_today());
    (practised as f64 / f64::from(days)).min(1.0)
}

impl Course<'_> {
    fn accuracy(&self) -> Accuracy {
        // Misses while facts are being learnt say nothing of how they will be known.
        let is_under_review = self.is_under_review();
        let rounds =
            self.attempts().filter(|round| !is_under_review || round.counts_for(Use::Test));
        Accuracy::from_rounds(rounds.map(|round| round.marks().passes()))
    }

    fn road(&self, share_ms: u64) -> Road {
        let paces = pace::latest(self.whole(), self.settings);
        let too_slow = paces.iter().filter(|&&pace| pace > Points::SLOWEST).count();
        Road {
            accuracy: self.accuracy(),
            in_time: 1.0 - too_slow as f64 / paces.len().max(1) as f64,
            round_ms: self.pricing.round_ms(self.whole(), Level::Four).into(),
            share_ms: share_ms as f64,
            learning_days: self.days_to_learn_the_facts(whole_minutes(share_ms)),
            promotions: self.promotions_left(),
            points: self.readiness.points,
            real_rounds: self.readiness.real_rounds_wanted,
            is_ready: self.readiness.is_ready(),
        }
    }

    /// `ends` holds the day from `first_day` on which each trial came to Ready, soonest first.
    fn outlook(&self, ends: &[i32], first_day: Day) -> Outlook {
        let day_by =
            |share: f64| Some(first_day.plus(*ends.get((share * TRIALS as f64) as usize)?));
        let between = |[early, likely, late]: [f64; 3]| {
            Some(Outlook::Between {
                early: day_by(early)?,
                likely: day_by(likely)?,
                late: day_by(late)?,
            })
        };
        if self.readiness.is_ready() {
            return Outlook::Ready;
        }
        if self.is_too_slow() || !self.readiness.stuck.is_empty() || !self.is_playable() {
            return Outlook::NoDate;
        }
        if self.is_under_review() && self.facts_to_learn() > 0 {
            return between(RANGE_WHILE_LEARNING_FACTS).unwrap_or(Outlook::NoDate);
        }
        let days_played = self.attempts().map(|round| round.at.moment.day()).collect_vec();
        if days_played.len() < FEWEST_ROUNDS || days_played.iter().all_equal() {
            return Outlook::TooEarly;
        }
        let accuracy = self.accuracy().mean();
        let is_too_early_to_refuse =
            accuracy > PROMISING_ACCURACY && days_played.len() < FEWEST_ROUNDS_TO_REFUSE;
        match between(RANGE).or(between(SHORTER_RANGE)) {
            Some(range) if accuracy >= Points::BREAK_EVEN => range,
            _ if is_too_early_to_refuse => Outlook::TooEarly,
            _ => Outlook::NoDate,
        }
    }

    fn obstacle(&self, outlook: Outlook, lacks_time: bool) -> Option<Obstacle> {
        let cannot_learn_in_time = lacks_time && self.facts_to_learn() > 0;
        let practises_too_little = outlook == Outlook::NoDate
            && self.settings.goal.show(self.learner.today).is_none()
            && self.accuracy().mean() >= AMPLE_ACCURACY;
        if cannot_learn_in_time || !self.readiness.stuck.is_empty() || !self.is_playable() {
            Some(Obstacle::Unlearnt)
        } else if self.misses_too_often() {
            Some(Obstacle::Accuracy)
        } else if self.is_too_slow() {
            Some(Obstacle::Pace)
        } else if lacks_time || practises_too_little {
            Some(Obstacle::Days)
        } else {
            None
        }
    }

    fn forecast(
        &self,
        outlook: Outlook,
        share_minutes: u32,
        is_short_of_minutes: bool,
    ) -> Forecast {
        let suggestion = self.suggestion();
        let has_tests_to_do = self.readiness.tests.len() < ROUNDS_COUNTED;
        let has_work_to_do = self.footing() < Footing::NearlyThere || has_tests_to_do;
        let lacks_minutes = is_short_of_minutes && has_work_to_do;
        let lacks_days = self.cannot_be_done_in_time(share_minutes);
        let is_held_back = lacks_minutes || suggestion.is_some_and(|it| it != Suggestion::Perform);
        let on_track = self.settings.goal.show(self.learner.today).and_then(|show| match outlook {
            Outlook::Ready => Some(true),
            // The outlook is for the full version, which this show does not need.
            _ if self.chosen_easier().is_some() => None,
            _ if lacks_days => Some(false),
            _ if !self.has_enough_rounds() => None,
            _ if is_held_back => Some(false),
            Outlook::Between { likely, .. } if likely <= show => Some(true),
            _ => None,
        });
        let is_untested_in_the_last_week = self.is_in_the_last_week()
            && self.footing() <= Footing::Learning
            && self.chosen_easier().is_none();
        Forecast {
            role: self.role,
            outlook,
            on_track,
            may_be_late: on_track == Some(false) || is_untested_in_the_last_week,
            obstacle: self.obstacle(outlook, lacks_minutes || lacks_days),
            lacks_minutes,
            suggestion,
            trend: self.trend(),
            verdict: self.verdict(),
            has_taken_the_easier: self.chosen_easier().is_some(),
        }
    }
}
