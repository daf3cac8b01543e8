//! The last days before a show: what to perform, and what to rehearse.

use itertools::Itertools;

use super::block::Want;
use super::countdown::{LAST_DAYS, is_in_the_last_days, is_show_day};
use super::course::{Course, WARM_UP_ROUNDS};
use super::routine::MOST_EASIER_ROUNDS_A_DAY;
use super::standing::{Form, test_results};
use super::{Count, Purpose, Reason};
use crate::base::time::Day;
use crate::drill::Level;
use crate::stats::Readiness;
use crate::tricks::{Easier, Easing};

/// It is a collapse if under half of this many latest whole tricks were right.
const ROUNDS_IN_A_COLLAPSE: usize = 10;
/// An easier version takes at least so many right rounds, and more right than missed, among the
/// latest rounds of each of the role's drills.
const FEWEST_RIGHT_FOR_EASIER: usize = 3;
const ROUNDS_JUDGED_FOR_EASIER: usize = 20;

/// What to do with a role in the show, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowVerdict {
    Perform,
    Easier(Easier),
    LeaveOut,
}

impl Course<'_> {
    /// Whatever was earned in the last days, or on the day before them, is kept short of a collapse.
    /// So their first morning takes back nothing that the user was told the day before.
    pub fn verdict(&self) -> Option<ShowVerdict> {
        let today = self.learner.today;
        if !is_in_the_last_days(self.settings, today) {
            return None;
        }
        if let Some(chosen) = self.chosen_easier() {
            let is_possible = self.knows_enough_for(chosen);
            return Some(if is_possible {
                ShowVerdict::Easier(chosen)
            } else {
                ShowVerdict::LeaveOut
            });
        }
        let first_day = self.settings.goal.show(today)?.plus(-LAST_DAYS);
        let was_good_enough = self.has_been_good_enough_since(first_day.plus(-1));
        if was_good_enough && self.collapse().is_none() {
            return Some(ShowVerdict::Perform);
        }
        // Someone who was told to perform it has not rehearsed other cards, and the day is too late.
        let is_too_late_to_change = was_good_enough && is_show_day(self.settings, today);
        let easier = self
            .easier()
            .filter(|easier| easier.easing == Easing::HiddenCrib || !is_too_late_to_change)
            .filter(|&easier| self.knows_enough_for(easier))
            .filter(|_| {
                let mut mornings =
                    (0..=today.since(first_day) + 1).map(|days| first_day.plus(days));
                mornings.any(|day| self.had_mostly_gone_right_by(day))
            });
        Some(easier.map_or(ShowVerdict::LeaveOut, ShowVerdict::Easier))
    }

    fn has_been_good_enough_since(&self, first_day: Day) -> bool {
        let tests = &self.readiness.tests;
        let is_fresh =
            tests.last().is_some_and(|last| first_day.since(last.at.day()) <= Readiness::DAYS);
        let tests_before = tests.partition_point(|round| round.at.day() < first_day);
        let forms = Form::after_each(&test_results(self.readiness));
        // The form on that morning is the one after the last test before it.
        let forms_since = &forms[tests_before.saturating_sub(1)..];
        is_fresh && self.readiness.unrecalled.is_empty() && forms_since.contains(&Form::Good)
    }

    /// The count of the latest whole tricks, if most of them were missed.
    pub fn collapse(&self) -> Option<Count> {
        let results = self.unaided_whole_tricks().rev().map(|round| round.marks().passes());
        let count = Count::of_the_last(ROUNDS_IN_A_COLLAPSE, &results.collect_vec());
        (2 * count.misses() > ROUNDS_IN_A_COLLAPSE).then_some(count)
    }

    /// Judges the role's practice as it stood on the morning of this day.
    fn had_mostly_gone_right_by(&self, day: Day) -> bool {
        let latest_of = |drill| {
            let latest_first = self.learner.history_of(drill).rounds.iter().rev();
            latest_first.filter(|round| round.at.moment.day() < day).take(ROUNDS_JUDGED_FOR_EASIER)
        };
        let (right, missed): (Vec<_>, Vec<_>) =
            self.syllabus.drills().flat_map(latest_of).partition(|round| round.correct);
        right.len() >= FEWEST_RIGHT_FOR_EASIER && right.len() > missed.len()
    }

    pub fn wants_of_the_last_days(&self, verdict: ShowVerdict, share_ms: u64) -> Vec<Want> {
        let is_show_day = is_show_day(self.settings, self.learner.today);
        let only = |block, rounds| vec![Want::rounds_of(block, rounds).essential()];
        match verdict {
            _ if !self.is_playable() => Vec::new(),
            ShowVerdict::LeaveOut => Vec::new(),
            ShowVerdict::Perform if is_show_day => {
                let level = self.level().min(Level::Three);
                only(
                    self.pricing.block(Purpose::WarmUp, self.whole(), level, Reason::ShowDay),
                    WARM_UP_ROUNDS,
                )
            }
            ShowVerdict::Easier(easier) if is_show_day => only(
                self.block_of_the_easier(Purpose::WarmUp, Reason::ShowDay, easier),
                WARM_UP_ROUNDS,
            ),
            ShowVerdict::Easier(easier) => {
                let block =
                    self.block_of_the_easier(Purpose::Rehearsal, Reason::Easier(easier), easier);
                only(block, MOST_EASIER_ROUNDS_A_DAY)
            }
            ShowVerdict::Perform => {
                let mut wants = self.wants(share_ms);
                wants.retain(|Want { block, .. }| {
                    block.purpose.is_test() || self.learner.has_played(block.drill)
                });
                wants
            }
        }
    }
}
