//! The way to Ready for one role: what it wants today, most pressing first.

use std::cmp::Reverse;

use itertools::Itertools;

use super::block::{Purpose, working_level};
use super::{Block, DrillHistory, LearnerState, Need, advise, standings};
use crate::base::figures::{divide, median};
use crate::base::text::counted;
use crate::drill::Use;
use crate::drill::{Level, Round};
use crate::settings::Settings;
use crate::stats::{Readiness, Shortfall, splits};
use crate::tricks::{Drill, Role, Syllabus};

/// Four a day keep 40 in any fourteen days, with room for a few days off.
pub const UPKEEP: usize = 4;
/// How many of the latest rehearsals are searched for causes.
const ROUNDS_TRACED: usize = 20;
/// No block is stretched beyond this to fill the time.
const LONGEST_BLOCK: usize = 25;

/// A block, with the rounds that it needs and the most that it can use.
pub struct Want {
    pub block: Block,
    pub needs: usize,
    pub can_use: usize,
}

pub struct Course<'a> {
    pub role: &'static Role,
    pub syllabus: Syllabus,
    pub readiness: &'a Readiness,
    pub learner: &'a LearnerState,
    pub settings: &'a Settings,
}

impl<'a> Course<'a> {
    pub fn new(role: &'static Role, learner: &'a LearnerState, settings: &'a Settings) -> Self {
        Self {
            role,
            syllabus: (role.syllabus)(&settings.conventions),
            readiness: learner.readiness(role),
            learner,
            settings,
        }
    }

    pub fn histories(&self, ids: &'static [&str]) -> impl Iterator<Item = &'a DrillHistory> {
        ids.iter().filter_map(|id| Some(self.learner.history_of(Drill::find(id)?)))
    }

    pub fn level(&self, history: &DrillHistory) -> Level {
        working_level(history, self.settings)
    }

    /// Whether the day's test is due, because the rehearsal has reached level 4.
    pub fn is_testing(&self) -> bool {
        let at_four = |history: &DrillHistory| self.level(history).is_performance();
        let has_only_real_rounds = self.readiness.tested() > 0
            && self.readiness.window.iter().all(|round| round.is_real_deck);
        self.readiness.is_ready()
            || has_only_real_rounds
            || self.histories(self.syllabus.wholes).all(at_four)
    }

    /// The latest rehearsals, real-deck ones too, latest first.
    pub fn rehearsals(&self) -> Vec<&'a Round> {
        let rounds = self
            .syllabus
            .tested()
            .flat_map(|drill| &self.learner.history_of(drill).rounds)
            .filter(|round| !round.retry);
        rounds.sorted_by_key(|round| Reverse(round.at.moment.micros)).take(ROUNDS_TRACED).collect()
    }

    pub fn want(
        &self,
        purpose: Purpose,
        history: &DrillHistory,
        reason: String,
        needs: usize,
    ) -> Want {
        Want {
            block: Block::new(purpose, history, self.level(history), reason, self.settings),
            needs,
            can_use: LONGEST_BLOCK,
        }
    }

    /// `share_ms` is this role's part of the day, and `day_ms` the whole day.
    pub fn wants(&self, share_ms: u64, day_ms: u64) -> Vec<Want> {
        if self.readiness.is_ready() {
            return self.tests(Purpose::Upkeep, self.upkeep(), day_ms);
        }
        // Until then, spaced review is all that a stack needs.
        if matches!(self.readiness.shortfall, Some(Shortfall::Unlearnt(_))) {
            return Vec::new();
        }
        let mut wants = self.remedies(share_ms);
        if self.is_testing() {
            wants.extend(self.tests(Purpose::Test, Readiness::DAILY, day_ms));
            wants.extend(self.spare_time());
        } else {
            wants.extend(self.climb());
        }
        wants
            .into_iter()
            .unique_by(|want| (want.block.drill.info.id, want.block.focus.clone()))
            .collect()
    }

    /// Enough test rounds today that old ones can leave the window on the next few days.
    fn upkeep(&self) -> usize {
        let a_day_until = |ahead: i32| {
            let earlier =
                self.readiness.window.iter().filter(|round| round.at.day() != self.learner.today);
            let kept = earlier.filter(|round| {
                self.learner.today.plus(ahead).since(round.at.day()) < Readiness::DAYS
            });
            (Readiness::WINDOW - kept.count()).div_ceil(ahead as usize)
        };
        let busiest = (1..=10).map(a_day_until).max().unwrap_or(0);
        busiest.clamp(UPKEEP, Readiness::DAILY)
    }

    fn tests(&self, purpose: Purpose, a_day: usize, day_ms: u64) -> Vec<Want> {
        let left = a_day.saturating_sub(self.readiness.done_today);
        let test = |history: &DrillHistory, reason: String, needs| {
            let level = self.level(history).max(Level::Four);
            Want {
                block: Block::new(purpose, history, level, reason, self.settings),
                needs,
                can_use: needs,
            }
        };
        let reason = match purpose {
            Purpose::Upkeep => "a few rounds a day keep you Ready".into(),
            _ => "it counts towards Ready, so take it cold, as on the night".to_owned(),
        };
        let mut wants = self
            .histories(self.syllabus.wholes)
            .map(|history| test(history, reason.clone(), 0))
            .collect_vec();
        let most_today = wants
            .first()
            .map_or(0, |want| day_ms.div_ceil(want.block.round_ms.into()) as usize)
            .min(left);
        let staying = self.readiness.window.iter().rev().take(Readiness::WINDOW - most_today);
        let real = self
            .syllabus
            .real_rounds
            .saturating_sub(staying.filter(|round| round.is_real_deck).count())
            .min(left);
        let wholes = wants.len();
        for (at, want) in wants.iter_mut().enumerate() {
            want.needs = (left - real + at) / wholes;
            want.can_use = want.needs;
        }
        let reason = format!(
            "{} of the last 40 test rounds must be with real cards",
            self.syllabus.real_rounds
        );
        let real_deck = self
            .syllabus
            .real_deck
            .and_then(Drill::find)
            .map(|drill| test(self.learner.history_of(drill), reason, real));
        real_deck.into_iter().chain(wants).filter(|want| want.needs > 0).collect()
    }

    /// Parts below level 4, lowest first, and the whole once every part has left its aids behind.
    fn climb(&self) -> Vec<Want> {
        let step = |purpose, history: &DrillHistory, reason: &str| {
            self.want(
                purpose,
                history,
                reason.into(),
                advise(history, self.settings.targets(history.drill)).rounds_to_go,
            )
        };
        let parts = self
            .histories(self.syllabus.parts)
            .filter(|history| !self.level(history).is_performance());
        let mut wants = parts
            .map(|history| {
                step(Purpose::Learn, history, "it is a part of the trick, and not yet at level 4")
            })
            .collect_vec();
        let waiting = wants.iter().filter(|want| want.block.level.shows_rule()).count();
        // A lone part is soon done, so the whole may take the time that is left.
        if waiting <= 1 || !self.rehearsals().is_empty() {
            for history in self.histories(self.syllabus.wholes) {
                wants.push(step(
                    Purpose::Rehearsal,
                    history,
                    "the whole role must reach level 4 for the test to begin",
                ));
            }
        }
        wants.sort_by_key(|want| {
            let must_wait = want.block.purpose == Purpose::Rehearsal && waiting > 0;
            (
                must_wait,
                self.learner
                    .history_of(want.block.drill)
                    .rounds
                    .last()
                    .map(|round| round.at.moment.day()),
            )
        });
        wants
    }

    /// The parts behind the latest misses and the lost time, kept to a part of the role's share.
    fn remedies(&self, share_ms: u64) -> Vec<Want> {
        let rounds = self.rehearsals();
        let conventions = &self.settings.conventions;
        let traced = rounds
            .iter()
            .filter_map(|&round| Some((self.role.cause_of(round, conventions)?.info.id, round)));
        let by_part = traced
            .into_group_map()
            .into_iter()
            .sorted_by_key(|(id, misses)| (Reverse(misses.len()), *id));
        let mend = |(id, misses): (&str, Vec<&Round>)| {
            let slip =
                Drill::label_in(&misses[0].drill, misses[0].slip.as_deref().unwrap_or("a slip"));
            let reason = format!(
                "it cost you {} lately, last by \"{slip}\"",
                counted(misses.len(), "rehearsal")
            );
            Some(self.want(
                Purpose::Mend,
                self.learner.history_of(Drill::find(id)?),
                reason,
                2 + 2 * misses.len(),
            ))
        };
        let mut wants = by_part.take(2).filter_map(mend).collect_vec();
        wants.extend(self.is_slow(&rounds).then(|| self.costliest_part(&rounds, 6)).flatten());
        wants.extend(self.weak_spot());
        let is_struggling = rounds.iter().filter(|round| !round.correct).count() * 6 > rounds.len();
        let each_ms = share_ms * if is_struggling { 2 } else { 1 } / 3 / wants.len().max(1) as u64;
        for want in &mut wants {
            want.needs = want.needs.min((each_ms / u64::from(want.block.round_ms)) as usize).max(2);
        }
        wants
    }

    fn is_slow(&self, rounds: &[&Round]) -> bool {
        let percent = |round: &&Round| {
            let target = self.settings.targets(Drill::find(&round.drill)?).ms(round.level);
            Some(divide(100 * u64::from(round.ms), target.into()) as u32)
        };
        median(
            rounds
                .iter()
                .filter(|round| round.correct && round.counts_for(Use::Records))
                .filter_map(percent),
        ) > Some(100)
    }

    fn costliest_part(&self, rounds: &[&Round], needs: usize) -> Option<Want> {
        let splits = splits(rounds.iter().copied())?;
        let phase = splits.costliest()?;
        let part = self.role.part_for(phase, &self.settings.conventions)?;
        let reason = format!(
            "\"{}\" is the phase that costs you most time",
            Drill::label_in(&rounds[0].drill, phase)
        );
        Some(self.want(Purpose::Speed, self.learner.history_of(part), reason, needs))
    }

    /// The lean stops at level 3, so above it only a focus reaches a skill.
    fn weak_spot(&self) -> Option<Want> {
        let history = self.histories(self.syllabus.wholes).next().filter(|_| self.is_testing())?;
        let weakest =
            standings(history.rounds.iter(), history.drill, self.settings, self.learner.today)
                .into_iter()
                .next();
        let skill = weakest
            .filter(|skill| skill.need == Need::Missed && skill.level == self.level(history))?
            .skill;
        let reason = format!("you missed \"{}\" lately", history.drill.label(&skill));
        let want = self.want(Purpose::WeakSpot, history, reason, 5);
        Some(Want { block: Block { focus: Some(skill), ..want.block }, can_use: 10, ..want })
    }

    /// For whatever time the test leaves.
    fn spare_time(&self) -> Vec<Want> {
        let rustiest =
            self.histories(self.syllabus.parts).min_by_key(|history| history.last_micros());
        let review = rustiest.map(|history| {
            self.want(Purpose::Review, history, "it is the part that has waited longest".into(), 0)
        });
        let has_done_test = self.readiness.done_today >= Readiness::DAILY;
        let whole = self.histories(self.syllabus.wholes).filter(|_| has_done_test);
        let more = whole.map(|history| {
            self.want(
                Purpose::Rehearsal,
                history,
                "today's test is done, and this is practice".into(),
                0,
            )
        });
        self.costliest_part(&self.rehearsals(), 0).into_iter().chain(review).chain(more).collect()
    }
}
