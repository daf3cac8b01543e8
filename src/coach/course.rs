//! The way to Ready for one role: what it wants today, most pressing first.

use std::cmp::Reverse;

use itertools::Itertools;

use super::block::{Pricing, Want, working_level};
use super::countdown::is_in_the_last_week;
use super::{
    Block, DrillHistory, LearnerState, Need, Purpose, Reason, advise, help_for, standings,
};
use crate::base::figures::middle;
use crate::drill::{Level, Round, Use};
use crate::session::Help;
use crate::settings::Settings;
use crate::stats::{Readiness, splits};
use crate::tricks::{Drill, Role, Syllabus};

/// Test rounds a day for a role that is Ready.
pub const UPKEEP: usize = 4;
/// How many of the latest rehearsals are searched for causes.
const ROUNDS_TRACED: usize = 20;
/// No block is stretched beyond this to fill the time.
const LONGEST_BLOCK: usize = 15;

pub struct Course<'a> {
    pub role: &'static Role,
    pub syllabus: Syllabus,
    pub readiness: &'a Readiness,
    pub learner: &'a LearnerState,
    pub settings: &'a Settings,
    pub pricing: Pricing<'a>,
}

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

    pub fn histories(&self, ids: &'static [&str]) -> impl Iterator<Item = &'a DrillHistory> {
        ids.iter().filter_map(|id| Some(self.learner.history_of(Drill::find(id)?)))
    }

    pub fn whole(&self) -> &'a DrillHistory {
        self.learner.history_of(self.syllabus.rehearsal())
    }

    pub fn real_deck(&self) -> Option<&'a DrillHistory> {
        Some(self.learner.history_of(Drill::find(self.syllabus.real_deck?.drill)?))
    }

    /// The parts that are drilled, which leaves out those under spaced review.
    fn parts(&self) -> impl Iterator<Item = &'a DrillHistory> {
        self.histories(self.syllabus.parts).filter(|part| part.schedule.is_none())
    }

    pub fn is_playable(&self) -> bool {
        self.settings.variant(self.whole().drill).unfit.is_none()
    }

    /// How many facts that the role rests on have yet to be recalled.
    pub fn facts_to_learn(&self) -> usize {
        self.learner.schedule.unrecalled(self.syllabus.drills()).len()
    }

    /// The rehearsal's level. It keeps its aids while the facts that it rests on are being learnt.
    pub fn level(&self) -> Level {
        let whole = self.whole();
        let level = working_level(whole, self.settings);
        let has_been_tested = !self.readiness.tests.is_empty();
        if whole.schedule.is_some() && self.facts_to_learn() == 0 || self.readiness.points.hold {
            level.max(Level::Four)
        } else if whole.schedule.is_none() && self.facts_to_learn() > 0 && !has_been_tested {
            level.min(Level::Two)
        } else if has_been_tested && whole.rounds.is_empty() {
            Level::Four
        } else {
            level
        }
    }

    /// The latest rehearsals, guided and real-deck ones too, latest first.
    pub fn rehearsals(&self) -> Vec<&'a Round> {
        let rounds =
            self.syllabus.tested().flat_map(|drill| &self.learner.history_of(drill).rounds);
        rounds
            .filter(|round| !round.retry)
            .sorted_by_key(|round| Reverse(round.at.moment.micros))
            .collect()
    }

    /// The rehearsal's time over its target or, until it has been timed, the person's.
    pub fn pace(&self) -> f64 {
        let own = self.whole().paces(self.settings).take(20).collect_vec();
        if own.len() < 3 { self.pricing.pace } else { middle(own).unwrap_or(1.0) }
    }

    pub fn keeps_missing(&self) -> bool {
        let rehearsals = self.rehearsals();
        let misses =
            |count| rehearsals.iter().take(count).filter(|round| !round.marks().passes()).count();
        misses(5) >= 2 || misses(ROUNDS_TRACED) >= 3
    }

    /// `share_ms` is this role's part of the day.
    pub fn wants(&self, share_ms: u64) -> Vec<Want> {
        let is_under_review = self.whole().schedule.is_some();
        // Until the facts are in, spaced review is all that such a role needs.
        if !self.is_playable() || is_under_review && self.facts_to_learn() > 0 {
            return Vec::new();
        }
        if self.readiness.is_firm() {
            return self.tests(Purpose::Upkeep, Reason::Upkeep, UPKEEP);
        }
        let mut wants = Vec::from_iter(self.warm_up());
        if !is_under_review {
            wants.extend(self.remedies(share_ms));
        }
        if self.level().is_performance() {
            let reason = if self.readiness.is_ready() { Reason::Shaky } else { Reason::Test };
            wants.extend(self.tests(Purpose::Test, reason, Readiness::DAILY));
        } else {
            wants.extend(self.climb(share_ms));
        }
        if !is_under_review {
            wants.extend(self.spare_time());
        }
        wants
            .into_iter()
            .unique_by(|Want { block, .. }| {
                (block.drill.info.id, block.level.index(), block.is_guided, block.focus.clone())
            })
            .collect()
    }

    /// A part is never practised at a level above the whole.
    fn part(&self, purpose: Purpose, part: &DrillHistory, reason: Reason) -> Block {
        self.pricing.block(
            purpose,
            part,
            working_level(part, self.settings).min(self.level()),
            reason,
        )
    }

    fn warm_up(&self) -> Option<Want> {
        let has_played_today = self
            .rehearsals()
            .first()
            .is_some_and(|last| last.at.moment.day() == self.learner.today);
        if !self.readiness.has_lapsed || has_played_today || !self.level().is_performance() {
            return None;
        }
        Some(
            self.pricing
                .block(Purpose::WarmUp, self.whole(), Level::Three, Reason::BackAfterABreak)
                .wanting(1, 2, 2),
        )
    }

    fn tests(&self, purpose: Purpose, reason: Reason, a_day: usize) -> Vec<Want> {
        let mut left = a_day.saturating_sub(self.readiness.done_today);
        let mut wants = Vec::new();
        if let Some(real_deck) = self.real_deck()
            && left > 0
        {
            let wanted = self.readiness.real_rounds_wanted;
            let needs = self.real_rounds_today().min(left);
            let block =
                self.pricing.block(purpose, real_deck, self.level(), Reason::RealCards { wanted });
            wants.extend((needs > 0).then(|| block.wanting(0, needs, needs)));
            left -= needs;
        }
        let ways = self.syllabus.wholes.len();
        for (at, whole) in self.histories(self.syllabus.wholes).enumerate() {
            let needs = (left + at) / ways;
            wants.extend((needs > 0).then(|| {
                self.pricing
                    .block(purpose, whole, self.level(), reason.clone())
                    .wanting(1, needs, needs)
            }));
        }
        wants
    }

    /// Some stay among the latest rounds, so that Ready never waits for them again.
    fn real_rounds_today(&self) -> usize {
        let needed = self.syllabus.real_deck.map_or(0, |real| real.rounds);
        let latest = self.readiness.tests.iter().rev().take(Readiness::ROUNDS_KEPT * 2 / 3);
        let lately = latest
            .filter(|round| round.passes)
            .filter_map(|round| round.real_cards.as_ref())
            .unique()
            .count();
        let for_the_show =
            if is_in_the_last_week(self.settings, self.learner.today) { 2 } else { 0 };
        needed.saturating_sub(lately).min(2).max(for_the_show)
    }

    /// The whole at its own level, after any parts that are new.
    fn climb(&self, share_ms: u64) -> Vec<Want> {
        let whole = self.whole();
        let is_new = whole.rounds.is_empty() && whole.first_level == Level::One;
        let mut rehearsal = self.pricing.block(
            Purpose::Rehearsal,
            whole,
            self.level(),
            if is_new { Reason::FirstTime } else { Reason::Climbing },
        );
        let is_untried_alone = whole.fair().next().is_none();
        let last_was_missed = whole.rounds.last().is_some_and(|last| !last.correct);
        let has_lost_the_method =
            whole.rounds.len() > 1 && help_for(whole.rounds.iter()) != Help::None;
        let needs_help = is_new || last_was_missed && (is_untried_alone || has_lost_the_method);
        if needs_help {
            rehearsal = self.pricing.guided(rehearsal, whole);
        }
        let needs = if rehearsal.is_guided { 2 } else { advise(whole).rounds_to_go.max(3) };
        let mut wants = vec![rehearsal.wanting(1, needs, needs.max(5))];
        if is_in_the_last_week(self.settings, self.learner.today) {
            return wants;
        }
        for part in self
            .parts()
            .filter(|part| part.rounds.is_empty() && part.first_level == Level::One)
            .take(3)
        {
            let block = self.pricing.guided(self.part(Purpose::Learn, part, Reason::NewPart), part);
            let needs = block.rounds_in(share_ms / 5).clamp(1, 3);
            wants.insert(wants.len() - 1, block.wanting(0, needs, 3));
        }
        // Once the whole goes well, it has first call on the time.
        if !needs_help {
            wants.rotate_right(1);
        }
        wants
    }

    /// The parts behind the latest misses, with the tutor, kept to a part of the role's share.
    fn remedies(&self, share_ms: u64) -> Vec<Want> {
        let keeps_missing = self.keeps_missing();
        let traced = if keeps_missing { ROUNDS_TRACED } else { ROUNDS_TRACED / 2 };
        let rehearsals = self.rehearsals();
        let causes = rehearsals.iter().take(traced).filter_map(|&round| {
            Some((self.role.cause_of(round, &self.settings.conventions)?.info.id, round))
        });
        let by_part = causes
            .into_group_map()
            .into_iter()
            .sorted_by_key(|(id, misses)| (Reverse(misses.len()), *id));
        let mend = |(id, misses): (&str, Vec<&Round>)| {
            let part = self.learner.history_of(Drill::find(id)?);
            let last = misses[0];
            let at = last.wrong_step.clone().or(last.slip.clone());
            let block = self.part(Purpose::Mend, part, Reason::Missed { times: misses.len(), at });
            Some(if keeps_missing || last.wrong_step.is_some() {
                self.pricing.guided(block, part)
            } else {
                block
            })
        };
        let mut blocks = by_part.take(2).filter_map(mend).collect_vec();
        if blocks.is_empty() && keeps_missing {
            blocks.push(self.pricing.guided(
                self.pricing.block(Purpose::Mend, self.whole(), self.level(), Reason::KeepsMissing),
                self.whole(),
            ));
        }
        if self.pace() > 1.5 {
            blocks.extend(self.part_for_speed());
        }
        let each_ms = share_ms / if keeps_missing { 2 } else { 6 } / blocks.len().max(1) as u64;
        let want = |block: Block| {
            let needs = block.rounds_in(each_ms).clamp(1, 6);
            block.wanting(usize::from(keeps_missing), needs, needs)
        };
        blocks.into_iter().map(want).collect()
    }

    /// The phase of the rehearsal that takes longest.
    pub fn costliest_phase(&self) -> Option<String> {
        let timed = self.rehearsals().into_iter().filter(|round| round.counts_for(Use::Records));
        Some(splits(timed.take(ROUNDS_TRACED))?.costliest()?.into())
    }

    fn part_for_speed(&self) -> Option<Block> {
        let phase = self.costliest_phase()?;
        let part = self.role.part_for(&phase, &self.settings.conventions)?;
        Some(self.part(Purpose::Speed, self.learner.history_of(part), Reason::SlowPhase(phase)))
    }

    /// The lean stops at level 3, so above it only a focus reaches a skill.
    fn weak_spot(&self) -> Option<Block> {
        let whole = self.whole();
        let weakest =
            standings(whole.rounds.iter(), whole.drill, self.settings, self.learner.today)
                .into_iter()
                .next()?;
        if weakest.need != Need::Missed
            || weakest.level != self.level()
            || !self.level().is_performance()
        {
            return None;
        }
        let block = self.pricing.block(
            Purpose::WeakSpot,
            whole,
            self.level(),
            Reason::WeakSkill(weakest.skill.clone()),
        );
        Some(Block { focus: Some(weakest.skill), ..block })
    }

    /// For whatever time the whole leaves. In the last week it goes to the whole again.
    fn spare_time(&self) -> Vec<Want> {
        let mut blocks = Vec::from_iter(self.weak_spot());
        if !is_in_the_last_week(self.settings, self.learner.today) {
            let played = self
                .parts()
                .filter(|part| !part.rounds.is_empty() || self.level().is_performance());
            for part in played.sorted_by_key(|part| part.last_micros()).take(2) {
                blocks.push(if working_level(part, self.settings) < self.level() {
                    self.part(Purpose::Learn, part, Reason::PartBelowTheWhole)
                } else {
                    self.part(Purpose::Review, part, Reason::WaitedLongest)
                });
            }
        }
        if self.readiness.tests_left_today() == 0 {
            blocks.push(self.pricing.block(
                Purpose::Rehearsal,
                self.whole(),
                self.level(),
                Reason::AfterTheTest,
            ));
        }
        blocks.into_iter().map(|block| block.wanting(0, 0, LONGEST_BLOCK)).collect()
    }
}
