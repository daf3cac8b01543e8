//! Practice beside the whole trick: the parts behind misses and slowness, and uses for spare time.

use itertools::Itertools;

use super::block::Want;
use super::course::Course;
use super::pricing::working_level;
use super::{Block, Need, Purpose, Reason, skill_records};
use crate::base::ordering::OrderedBy;
use crate::drill::{Round, Use};
use crate::stats::{splits, what_goes_wrong};

/// Someone keeps missing who has missed so many, of so many of their latest whole tricks.
const KEEPS_MISSING: [(usize, usize); 2] = [(2, 5), (3, 20)];
/// How many of the latest whole tricks are searched for causes, if misses are many or few.
const ROUNDS_TRACED_IF_MANY: usize = 20;
const ROUNDS_TRACED_IF_FEW: usize = 10;
/// The share of its role's time that mending may take, if misses are many or few.
const SHARE_IF_MANY: f64 = 1.0 / 2.0;
const SHARE_IF_FEW: f64 = 1.0 / 6.0;
const PARTS_MENDED_A_DAY: usize = 2;
const MOST_MENDING_ROUNDS: usize = 6;
/// Over so many times the target, the slowest part gets practice of its own.
const SLOW_PACE: f64 = 1.5;
/// The slowest part is found from this many of the latest whole tricks.
const ROUNDS_SPLIT: usize = 20;
const PARTS_REVISITED_A_DAY: usize = 2;

impl<'a> Course<'a> {
    /// The latest whole tricks that can show what goes wrong, latest first.
    pub fn attempts(&self) -> impl Iterator<Item = &'a Round> {
        self.whole_tricks().filter(|round| round.counts_for(Use::Method))
    }

    fn keeps_missing(&self) -> bool {
        KEEPS_MISSING.into_iter().any(|(misses, of)| {
            self.attempts().take(of).filter(|round| !round.marks().passes()).count() >= misses
        })
    }

    /// The parts behind the latest misses and slowness, kept to a share of the role's time.
    pub fn mending(&self, share_ms: u64) -> Vec<Want> {
        if self.is_under_review() {
            return Vec::new();
        }
        let keeps_missing = self.keeps_missing();
        let mut blocks = self.parts_behind_the_misses(keeps_missing);
        if blocks.is_empty() && keeps_missing {
            let whole = self.block_of_the_whole(Purpose::Mend, Reason::KeepsMissing);
            let whole = self.pricing.step_by_step(whole, self.whole());
            blocks.extend(whole.is_guided.then_some(whole));
        }
        if self.pace() > SLOW_PACE {
            blocks.extend(self.slowest_part());
        }
        let share = if keeps_missing { SHARE_IF_MANY } else { SHARE_IF_FEW };
        let ms_for_each = (share_ms as f64 * share) as u64 / blocks.len().max(1) as u64;
        let want = |block: Block| {
            let rounds = block.rounds_in(ms_for_each).clamp(1, MOST_MENDING_ROUNDS);
            Want { is_essential: keeps_missing, ..Want::rounds_of(block, rounds) }
        };
        blocks.into_iter().map(want).collect()
    }

    /// The parts behind the commonest mistakes, for as long as those are still being made.
    fn parts_behind_the_misses(&self, keeps_missing: bool) -> Vec<Block> {
        let cause_of = |round| self.role.cause_of(round, &self.settings.conventions);
        let traced = if keeps_missing { ROUNDS_TRACED_IF_MANY } else { ROUNDS_TRACED_IF_FEW };
        let recent_causes = self.attempts().take(traced).filter_map(cause_of).collect_vec();
        let mend = |latest: &'a Round| {
            let drill = cause_of(latest).filter(|drill| recent_causes.contains(drill))?;
            let times = recent_causes.iter().filter(|&&cause| cause == drill).count();
            let part = self.learner.history_of(drill);
            let block = self.block_of_a_part(Purpose::Mend, part, Reason::Missed { times });
            let needs_the_steps = keeps_missing || latest.wrong_step.is_some();
            Some(if needs_the_steps { self.pricing.step_by_step(block, part) } else { block })
        };
        let mistakes = what_goes_wrong(self.whole_tricks()).commonest_first;
        let blocks = mistakes
            .iter()
            .filter_map(|mistake| mend(mistake.latest))
            .unique_by(|block| block.drill.info.id);
        blocks.take(PARTS_MENDED_A_DAY).collect()
    }

    fn slowest_part(&self) -> Option<Block> {
        let timed = self.whole_tricks().filter(|round| round.counts_for(Use::Records));
        let splits = splits(timed.take(ROUNDS_SPLIT))?;
        let part = self.role.part_for(splits.costliest()?, &self.settings.conventions)?;
        Some(self.block_of_a_part(Purpose::Speed, self.learner.history_of(part), Reason::Slowest))
    }

    /// For whatever time the whole trick leaves. In the last week, none of it goes to parts.
    pub fn uses_for_spare_time(&self) -> Vec<Want> {
        if self.is_under_review() {
            return Vec::new();
        }
        let mut blocks = Vec::from_iter(self.weak_spot());
        if !self.is_in_the_last_week() {
            blocks.extend(self.parts_that_have_waited_longest());
        }
        if self.readiness.tests_left_today() == 0 {
            blocks.push(self.block_of_the_whole(Purpose::Rehearsal, Reason::AfterTheTest));
        }
        blocks.into_iter().map(Want::if_time_is_spare).collect()
    }

    /// Deals lean to weak skills only up to level 3, so above it a weak skill needs its own block.
    fn weak_spot(&self) -> Option<Block> {
        let whole = self.whole();
        let skills =
            skill_records(whole.rounds.iter(), whole.drill, self.settings, self.learner.today);
        let weakest = skills.into_iter().next()?;
        let level = self.level();
        if weakest.need != Need::Missed || weakest.level != level || !level.is_performance() {
            return None;
        }
        let block =
            self.block_of_the_whole(Purpose::WeakSpot, Reason::WeakSkill(weakest.skill.clone()));
        Some(Block { focus: Some(weakest.skill), ..block })
    }

    fn parts_that_have_waited_longest(&self) -> Vec<Block> {
        let level = self.level();
        // Below the test, a new part gets a first look of its own.
        let parts =
            self.parts().filter(|part| level.is_performance() || !self.learner.is_new(part.drill));
        let revisit = |part| {
            if working_level(part, self.settings) < level {
                self.block_of_a_part(Purpose::Learn, part, Reason::PartBelowTheWhole)
            } else {
                self.block_of_a_part(Purpose::Review, part, Reason::WaitedLongest)
            }
        };
        let longest_first = parts.ordered_by(|part| part.last_micros());
        longest_first.take(PARTS_REVISITED_A_DAY).map(revisit).collect()
    }
}
