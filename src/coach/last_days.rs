//! The last days before a show: what to perform, and what to rehearse.

use super::block::{Pricing, Want};
use super::countdown::{days_to_go, is_at_hand};
use super::course::Course;
use super::{Block, DrillHistory, Purpose, Reason};
use crate::drill::Level;
use crate::tricks::Easier;

pub const WARM_UP_MS: u64 = 4 * 60_000;
/// Short of Ready, a test this good is still worth performing.
const GOOD_ENOUGH: f64 = 0.93;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Perform,
    Easier(Easier),
    LeaveOut,
}

impl Course<'_> {
    pub fn verdict(&self) -> Option<Verdict> {
        if !is_at_hand(self.settings, self.learner.today) {
            return None;
        }
        let readiness = self.readiness;
        let knows_it_all = readiness.stuck.is_empty() && readiness.unrecalled.is_empty();
        let is_good_enough =
            readiness.rate().is_some_and(|rate| rate >= GOOD_ENOUGH) && !readiness.has_lapsed;
        if readiness.is_ready() || knows_it_all && is_good_enough {
            return Some(Verdict::Perform);
        }
        let easier = (self.role.easier)(&self.settings.conventions)
            .filter(|&easier| self.could_manage(easier));
        Some(easier.map_or(Verdict::LeaveOut, Verdict::Easier))
    }

    /// It takes some practice that mostly went right, and every fact that the version rests on.
    fn could_manage(&self, easier: Easier) -> bool {
        let conventions = self.settings.in_version(easier.change).conventions;
        let unrecalled = &self.readiness.unrecalled;
        let mut needed = self
            .syllabus
            .tested()
            .filter_map(|drill| drill.review.as_ref())
            .flat_map(|review| (review.items)(&conventions));
        let rounds = self
            .syllabus
            .drills()
            .flat_map(|drill| self.learner.history_of(drill).rounds.iter().rev().take(20));
        let (right, missed): (Vec<_>, Vec<_>) = rounds.partition(|round| round.correct);
        right.len() >= 3
            && right.len() > missed.len()
            && !needed
                .any(|fact| unrecalled.contains(&fact) || self.readiness.stuck.contains(&fact))
    }

    /// The whole in the version for the night, at a level that is no test.
    fn for_the_night(&self, purpose: Purpose, reason: Reason, easier: Option<Easier>) -> Block {
        let Some(easier) = easier else {
            return self.pricing.block(
                purpose,
                self.whole(),
                self.level().min(Level::Three),
                reason,
            );
        };
        let settings = self.settings.in_version(easier.change);
        let pricing = Pricing { settings: &settings, pace: self.pace() };
        let level = if easier.change.is_some() { Level::Three } else { Level::Two };
        Block {
            version: easier.change.map(Into::into),
            ..pricing.block(purpose, &DrillHistory::none(self.whole().drill), level, reason)
        }
    }

    pub fn last_wants(&self, verdict: Verdict, share_ms: u64) -> Vec<Want> {
        let is_the_day = days_to_go(self.settings, self.learner.today) == Some(0);
        let warm_up = |easier| {
            vec![self.for_the_night(Purpose::WarmUp, Reason::ShowDay, easier).wanting(1, 2, 2)]
        };
        match verdict {
            _ if !self.is_playable() => Vec::new(),
            Verdict::LeaveOut => Vec::new(),
            Verdict::Perform if is_the_day => warm_up(None),
            Verdict::Easier(easier) if is_the_day => warm_up(Some(easier)),
            Verdict::Easier(easier) => vec![
                self.for_the_night(Purpose::Rehearsal, Reason::Easier(easier), Some(easier))
                    .wanting(1, 10, 10),
            ],
            Verdict::Perform => {
                let mut wants = self.wants(share_ms);
                wants.retain(|want| {
                    want.block.purpose.is_test()
                        || !self.learner.history_of(want.block.drill).rounds.is_empty()
                });
                wants
            }
        }
    }
}
