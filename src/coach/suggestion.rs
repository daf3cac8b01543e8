//! The one change, if any, that the coach suggests for a role.

use super::countdown::{LAST_DAYS, days_to_go};
use super::course::Course;
use super::standing::{ENOUGH_ROUNDS, Form, ROUNDS_COUNTED};
use super::workload::LONGEST_ADVISED_DAY;
use super::{Count, Footing, ShowVerdict};
use crate::tricks::Easier;

/// At about so many times the target, half of the right rounds are too slow to earn a point.
const TOO_SLOW: f64 = 1.9;
/// Pace is not judged on fewer whole tricks than this, since the first are always slow.
const FEWEST_ROUNDS_FOR_PACE: usize = 5;
/// The last week is needed for tests, so only so many facts a day can still be learnt in it.
const FACTS_A_DAY_IN_THE_LAST_WEEK: usize = 2;
/// A suggested thinking time is a multiple of this percentage, up to the most that can be set.
const PERCENT_STEP: u32 = 25;
const MOST_PERCENT: u32 = 1000;
/// So many right in a row are praised before any warning is given.
const RIGHT_IN_A_ROW_TO_PRAISE: usize = 8;

/// What the coach suggests. The user decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    /// The show is near, and the trick is good enough for it.
    Perform,
    /// Too many whole tricks are missed.
    EasierForMisses(Easier),
    /// The trick will not be good enough by the show.
    EasierForTheShow(Easier),
    LeaveOut,
    /// Too many whole tricks are missed, and there is no easier version.
    StudyTheMisses,
    /// Set the target times to this percentage of our thinking time.
    OwnPace {
        thinking_percent: u32,
    },
}

impl Suggestion {
    pub fn easier(self) -> Option<Easier> {
        match self {
            Self::EasierForMisses(easier) | Self::EasierForTheShow(easier) => Some(easier),
            _ => None,
        }
    }
}

/// How a role has lately changed, which is said before any warning about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    Steady,
    /// So many of the latest whole tricks were all right.
    Rising {
        in_a_row: usize,
    },
    /// It was going well, until the misses in this count.
    Fallen(Count),
    /// It was going well, but its last test is too long ago.
    Lapsed,
}

impl Course<'_> {
    pub fn trend(&self) -> Trend {
        let results = self.results();
        let last_good = Form::after_each(&results).iter().rposition(|&form| form == Form::Good);
        let in_a_row = results.iter().rev().take_while(|&&is_right| is_right).count();
        let may_yet_be_in_time =
            self.facts_to_learn() == 0 && !self.cannot_be_done_in_time(LONGEST_ADVISED_DAY);
        let is_rising =
            in_a_row >= RIGHT_IN_A_ROW_TO_PRAISE && (self.misses_too_often() || may_yet_be_in_time);
        // The count is the one that ended good form, since a later one may look better.
        let count_at_the_fall = |last_good: usize| {
            Some(Count::of_the_last(ROUNDS_COUNTED, results.get(..last_good + 2)?))
        };
        let fall = last_good.and_then(|at| self.collapse().or_else(|| count_at_the_fall(at)));
        match fall {
            _ if self.chosen_easier().is_some() => Trend::Steady,
            None if last_good.is_some() && self.readiness.has_lapsed => Trend::Lapsed,
            _ if is_rising => Trend::Rising { in_a_row },
            Some(count) => Trend::Fallen(count),
            None => Trend::Steady,
        }
    }

    pub fn is_too_slow(&self) -> bool {
        !self.readiness.is_ready()
            && self.pace() >= TOO_SLOW
            && self.results().len() >= FEWEST_ROUNDS_FOR_PACE
    }

    pub fn misses_too_often(&self) -> bool {
        !self.readiness.is_ready() && Form::after(&self.results()) == Form::Poor
    }

    /// A role has until a week before the show, unless no minutes could do it in the days that are left.
    fn is_out_of_time(&self) -> bool {
        let has_had_its_chance = self.has_enough_rounds() || self.has_too_many_facts_left();
        self.is_in_the_last_week() && has_had_its_chance
            || self.cannot_be_done_in_time(LONGEST_ADVISED_DAY)
    }

    fn has_too_many_facts_left(&self) -> bool {
        let days = days_to_go(self.settings, self.learner.today).map_or(0, |days| days - LAST_DAYS);
        self.attempts().count() >= ENOUGH_ROUNDS
            && self.facts_to_learn() > FACTS_A_DAY_IN_THE_LAST_WEEK * days.max(0) as usize
    }

    fn own_thinking_percent(&self) -> u32 {
        let percent = f64::from(self.settings.pace.thinking_percent) * self.pace();
        let steps = (percent / f64::from(PERCENT_STEP)).round() as u32;
        steps.saturating_mul(PERCENT_STEP).min(MOST_PERCENT)
    }

    pub fn suggestion(&self) -> Option<Suggestion> {
        if let Some(verdict) = self.verdict() {
            return Some(match verdict {
                ShowVerdict::Perform => Suggestion::Perform,
                ShowVerdict::Easier(easier) => Suggestion::EasierForTheShow(easier),
                ShowVerdict::LeaveOut => Suggestion::LeaveOut,
            });
        }
        if self.chosen_easier().is_some() {
            return None;
        }
        let is_good_enough = self.footing() >= Footing::NearlyThere;
        if is_good_enough && self.is_in_the_last_week() {
            Some(Suggestion::Perform)
        } else if self.misses_too_often() {
            Some(self.easier().map_or(Suggestion::StudyTheMisses, Suggestion::EasierForMisses))
        } else if !is_good_enough && self.is_out_of_time() {
            self.easier().map(Suggestion::EasierForTheShow)
        } else if self.is_too_slow() {
            Some(Suggestion::OwnPace { thinking_percent: self.own_thinking_percent() })
        } else {
            None
        }
    }
}
