//! One role's way to Ready: where it has got to, and the whole tricks that it wants today.

use std::cmp::Reverse;

use itertools::Itertools;

use super::block::Want;
use super::countdown::is_in_the_last_week;
use super::pricing::{Pricing, working_level};
use super::routine::{EASIER_ROUNDS_A_DAY, MOST_EASIER_ROUNDS_A_DAY};
use super::{Block, DrillHistory, LearnerState, Purpose, Reason, advise, help_for};
use crate::base::ordering::OrderedBy;
use crate::drill::{Level, Round, Use};
use crate::session::Help;
use crate::settings::Settings;
use crate::stats::Readiness;
use crate::tricks::{Drill, Easier, Role, Syllabus};

/// Test rounds a day for a role that is Ready.
pub const UPKEEP_ROUNDS: usize = 4;
pub const WARM_UP_ROUNDS: usize = 2;
/// Rounds a day with real cards, while they are wanted.
pub const REAL_ROUNDS_A_DAY: usize = 2;
/// Real-card rounds are topped up once they fall outside this many of the latest tests, well
/// before Ready would forget them.
const REAL_ROUNDS_STAY_FRESH: usize = 200;
/// Whole tricks a day below the level of the test: step by step, unaided, and at the most.
const STEP_BY_STEP_ROUNDS: usize = 2;
const FEWEST_CLIMBING_ROUNDS: usize = 3;
const MOST_CLIMBING_ROUNDS: usize = 5;
const NEW_PARTS_A_DAY: usize = 3;
/// A new part gets so many rounds, or as many as fit in a fifth of its role's time.
pub const NEW_PART_ROUNDS: usize = 3;
const NEW_PART_SHARE: f64 = 0.2;

/// One role, with all that is known of the person who is learning it.
pub struct Course<'a> {
    pub role: &'static Role,
    pub syllabus: Syllabus,
    pub readiness: &'a Readiness,
    pub learner: &'a LearnerState,
    pub settings: &'a Settings,
    pub pricing: Pricing<'a>,
}

/// Where the role has got to.
impl<'a> Course<'a> {
    pub fn new(role: &'static Role, learner: &'a LearnerState, pricing: Pricing<'a>) -> Self {
        let settings = pricing.settings;
        Self {
            role,
            syllabus: (role.syllabus)(&settings.conventions),
            readiness: learner.readiness(role),
            learner,
            settings,
            pricing,
        }
    }

    /// The version to fall back on. Nothing else in the coach asks the role for it.
    pub fn easier(&self) -> Option<Easier> {
        (self.role.easier)(&self.settings.conventions)
    }

    fn histories(&self, ids: &'static [&str]) -> impl Iterator<Item = &'a DrillHistory> {
        ids.iter().filter_map(|id| Some(self.learner.history_of(Drill::find(id)?)))
    }

    /// The drill that plays the whole trick on the screen.
    pub fn whole(&self) -> &'a DrillHistory {
        self.learner.history_of(self.syllabus.rehearsal())
    }

    /// The drill that plays it with real cards, if there is one.
    pub fn real_deck(&self) -> Option<&'a DrillHistory> {
        Some(self.learner.history_of(Drill::find(self.syllabus.real_deck?.drill)?))
    }

    /// The parts that are drilled, which leaves out those under spaced review.
    pub fn parts(&self) -> impl Iterator<Item = &'a DrillHistory> {
        self.histories(self.syllabus.parts).filter(|part| part.schedule.is_none())
    }

    pub fn new_parts(&self) -> impl Iterator<Item = &'a DrillHistory> {
        self.parts().filter(|part| self.learner.is_new(part.drill))
    }

    pub fn is_playable(&self) -> bool {
        self.settings.variant(self.whole().drill).unfit.is_none()
    }

    /// Whether the whole trick is nothing but recalling facts.
    pub fn is_under_review(&self) -> bool {
        self.whole().schedule.is_some()
    }

    /// A drill of the facts that the role rests on, if it rests on any.
    pub fn reviewed_drill(&self) -> Option<&'static Drill> {
        self.syllabus.drills().find(|drill| drill.review.is_some())
    }

    /// How many of those facts have yet to be recalled.
    pub fn facts_to_learn(&self) -> usize {
        self.learner.schedule.unrecalled(self.syllabus.drills()).len()
    }

    pub fn went_wrong_in_the_show(&self) -> bool {
        self.settings.goal.is_mending(self.role, self.learner.today)
    }

    pub fn is_in_the_last_week(&self) -> bool {
        is_in_the_last_week(self.settings, self.learner.today)
    }

    /// The level at which the whole trick is played.
    pub fn level(&self) -> Level {
        let earned = working_level(self.whole(), self.settings);
        let has_facts_to_learn = self.facts_to_learn() > 0;
        let has_been_tested = !self.readiness.tests.is_empty();
        let knows_the_whole_by_heart = self.is_under_review() && !has_facts_to_learn;
        let keeps_its_aids = !self.is_under_review() && has_facts_to_learn && !has_been_tested;
        let was_tested_only_with_real_cards = has_been_tested && self.whole().rounds.is_empty();
        if knows_the_whole_by_heart || self.readiness.points.hold {
            earned.max(Level::Four)
        } else if keeps_its_aids {
            earned.min(Level::Two)
        } else if was_tested_only_with_real_cards {
            Level::Four
        } else {
            earned
        }
    }

    /// How many times the whole trick must move up before its test begins.
    pub fn promotions_left(&self) -> u32 {
        match self.level() {
            _ if self.is_under_review() => 0,
            Level::One => 3,
            Level::Two => 2,
            Level::Three => 1,
            Level::Four | Level::Five => 0,
        }
    }

    /// Every whole trick, on the screen or with real cards, latest first.
    pub fn whole_tricks(&self) -> impl DoubleEndedIterator<Item = &'a Round> + use<'a> {
        let rounds =
            self.syllabus.tested().flat_map(|drill| self.learner.history_of(drill).rounds.iter());
        rounds.ordered_by(|round| Reverse(round.at.moment.micros))
    }

    /// Those that show what the person can do alone, latest first.
    pub fn unaided_whole_tricks(&self) -> impl DoubleEndedIterator<Item = &'a Round> + use<'a> {
        self.whole_tricks()
            .filter(|round| round.counts_for(Use::Records) || round.counts_for(Use::Test))
    }

    pub fn pace(&self) -> f64 {
        self.pricing.pace_in(self.whole())
    }
}

/// What the role wants today.
impl Course<'_> {
    /// The most pressing comes first. `share_ms` is this role's part of the day.
    pub fn wants(&self, share_ms: u64) -> Vec<Want> {
        // Until its facts are in, spaced review is all that such a role needs.
        let is_left_to_review = self.is_under_review() && self.facts_to_learn() > 0;
        if !self.is_playable() || is_left_to_review {
            return Vec::new();
        }
        if let Some(easier) = self.easier_in_place_of_the_test() {
            let block =
                self.block_of_the_easier(Purpose::Rehearsal, Reason::Easier(easier), easier);
            let want = Want::rounds_of(block, EASIER_ROUNDS_A_DAY).essential();
            return vec![want.stretching_to(MOST_EASIER_ROUNDS_A_DAY)];
        }
        if self.readiness.is_firm() && !self.went_wrong_in_the_show() {
            return self.tests(Purpose::Upkeep, Reason::Upkeep, UPKEEP_ROUNDS);
        }
        let mut wants = Vec::from_iter(self.warm_up_after_a_break());
        wants.extend(self.mending(share_ms));
        if self.level().is_performance() {
            let reason = if self.went_wrong_in_the_show() {
                Reason::WentWrongInTheShow
            } else if self.readiness.is_ready() {
                Reason::Shaky
            } else {
                Reason::Test
            };
            wants.extend(self.tests(Purpose::Test, reason, Readiness::DAILY));
        } else {
            wants.extend(self.climb(share_ms));
        }
        wants.extend(self.uses_for_spare_time());
        let what_is_played = |Want { block, .. }: &Want| {
            (block.drill.info.id, block.level.index(), block.is_guided, block.focus.clone())
        };
        wants.into_iter().unique_by(what_is_played).collect()
    }

    pub fn block_of_the_whole(&self, purpose: Purpose, reason: Reason) -> Block {
        self.pricing.block(purpose, self.whole(), self.level(), reason)
    }

    /// A part is never practised at a level above the whole.
    pub fn block_of_a_part(&self, purpose: Purpose, part: &DrillHistory, reason: Reason) -> Block {
        let level = working_level(part, self.settings).min(self.level());
        self.pricing.block(purpose, part, level, reason)
    }

    fn warm_up_after_a_break(&self) -> Option<Want> {
        let last_played = self.whole_tricks().next().map(|round| round.at.moment.day());
        let is_warm = last_played == Some(self.learner.today);
        if !self.readiness.has_lapsed || is_warm || !self.level().is_performance() {
            return None;
        }
        let block = self.pricing.block(
            Purpose::WarmUp,
            self.whole(),
            Level::Three,
            Reason::BackAfterABreak,
        );
        Some(Want::rounds_of(block, WARM_UP_ROUNDS).essential())
    }

    /// What is left of today's test: first with real cards, and then in each way that the whole is asked.
    fn tests(&self, purpose: Purpose, reason: Reason, rounds_a_day: usize) -> Vec<Want> {
        let mut rounds_left = rounds_a_day.saturating_sub(self.readiness.done_today);
        let mut wants = Vec::new();
        if let Some(real) = self.with_real_cards(purpose, self.real_rounds_today().min(rounds_left))
        {
            rounds_left -= real.needs;
            wants.push(real);
        }
        let ways = self.histories(self.syllabus.wholes).collect_vec();
        for (way, whole) in ways.iter().enumerate() {
            let rounds = rounds_left / (ways.len() - way);
            rounds_left -= rounds;
            if rounds > 0 {
                let block = self.pricing.block(purpose, whole, self.level(), reason.clone());
                wants.push(Want::rounds_of(block, rounds).essential());
            }
        }
        wants
    }

    fn with_real_cards(&self, purpose: Purpose, rounds: usize) -> Option<Want> {
        let real_deck = self.real_deck().filter(|_| rounds > 0)?;
        let wanted = if self.readiness.points.hold { self.readiness.real_rounds_wanted } else { 0 };
        let reason = Reason::RealCards { wanted };
        let block = self.pricing.block(purpose, real_deck, self.level(), reason);
        Some(Want { is_essential: self.is_in_the_last_week(), ..Want::rounds_of(block, rounds) })
    }

    fn real_rounds_today(&self) -> usize {
        if self.is_in_the_last_week() {
            return REAL_ROUNDS_A_DAY;
        }
        let needed = self.syllabus.real_deck.map_or(0, |real| real.rounds);
        let fresh = self.readiness.tests.iter().rev().take(REAL_ROUNDS_STAY_FRESH);
        let right = fresh.filter(|round| round.passes);
        let different_decks = right.filter_map(|round| round.real_cards.as_ref()).unique().count();
        needed.saturating_sub(different_decks).min(REAL_ROUNDS_A_DAY)
    }

    /// The whole trick below the level of its test, and any parts that are new.
    fn climb(&self, share_ms: u64) -> Vec<Want> {
        let needs_the_steps = self.needs_the_steps();
        let whole = vec![self.whole_trick_to_climb(needs_the_steps)];
        // The last week brings no new parts, and the show is played with real cards.
        let (first, then) = if self.is_in_the_last_week() {
            (whole, Vec::from_iter(self.with_real_cards(Purpose::Rehearsal, 1)))
        } else if needs_the_steps {
            (self.first_look_at_new_parts(share_ms), whole)
        } else {
            (whole, self.first_look_at_new_parts(share_ms))
        };
        first.into_iter().chain(then).collect()
    }

    fn needs_the_steps(&self) -> bool {
        let whole = self.whole();
        let Some(last) = whole.rounds.last() else { return whole.first_level == Level::One };
        let is_untried_alone = whole.fair().next().is_none();
        let has_lost_the_method =
            whole.rounds.len() > 1 && help_for(whole.rounds.iter()) != Help::None;
        !last.correct && (is_untried_alone || has_lost_the_method)
    }

    fn whole_trick_to_climb(&self, needs_the_steps: bool) -> Want {
        let whole = self.whole();
        let reason =
            if self.learner.is_new(whole.drill) { Reason::FirstTime } else { Reason::Climbing };
        let mut block = self.block_of_the_whole(Purpose::Rehearsal, reason);
        if needs_the_steps {
            block = self.pricing.step_by_step(block, whole);
        }
        let rounds = if block.is_guided {
            STEP_BY_STEP_ROUNDS
        } else {
            advise(whole).rounds_to_go.max(FEWEST_CLIMBING_ROUNDS)
        };
        Want::rounds_of(block, rounds).essential().stretching_to(MOST_CLIMBING_ROUNDS)
    }

    fn first_look_at_new_parts(&self, share_ms: u64) -> Vec<Want> {
        let ms_for_each = (share_ms as f64 * NEW_PART_SHARE) as u64;
        let first_look = |part| {
            let block = self.block_of_a_part(Purpose::Learn, part, Reason::NewPart);
            let block = self.pricing.step_by_step(block, part);
            let rounds = block.rounds_in(ms_for_each).clamp(1, NEW_PART_ROUNDS);
            Want::rounds_of(block, rounds).stretching_to(NEW_PART_ROUNDS)
        };
        self.new_parts().take(NEW_PARTS_A_DAY).map(first_look).collect()
    }
}
