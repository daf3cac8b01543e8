//! How much practice each role still needs. That sets the minutes that an act needs, and each
//! role's share of the day. It counts work and not points, so that one miss hardly moves it.

use super::countdown::{LAST_DAYS, days_to_go};
use super::course::{Course, NEW_PART_ROUNDS, UPKEEP_ROUNDS};
use super::new_facts::{NEW_FACT_SECONDS, REVIEW_SECONDS, new_a_day, new_a_day_for_the_show};
use super::pricing::working_level;
use super::promotion::Threshold;
use super::routine::EASIER_ROUNDS_A_DAY;
use super::standing::{ENOUGH_ROUNDS, ROUNDS_COUNTED};
use super::{Footing, Purpose, Reason};
use crate::drill::Level;
use crate::settings::Settings;
use crate::stats::Readiness;

/// Our guess of the test rounds that Ready takes: twice the fewest possible.
const TEST_ROUNDS_TO_READY: usize = 80;
/// Mending misses adds this much to the time that whole tricks take.
const WITH_MENDING: f64 = 1.25;
/// A trick that went wrong in a show is given this many times its usual whole tricks.
const AFTER_GOING_WRONG: f64 = 2.0;
/// The reckoning allows for a day off in every four.
const SHARE_OF_DAYS_PRACTISED: f64 = 0.75;
/// With no show, the work is reckoned over so many days of practice.
const DAYS_WITH_NO_SHOW: f64 = 14.0;
const NEW_FACTS_A_DAY_WITH_NO_SHOW: usize = 8;
/// Our guesses of the share of facts that are asked on any day: while some are still to learn, and after.
const SHARE_DUE_WHILE_LEARNING: f64 = 0.8;
const SHARE_DUE_ONCE_LEARNT: f64 = 0.4;
/// A packet of known cards does not need the whole stack by the show.
const NEW_FACTS_A_DAY_FOR_A_PACKET: usize = 4;
/// After the last new fact, it takes so many days to recall it in each way.
const DAYS_TO_RECALL: u32 = 2;
/// The user's minutes are enough unless the need is over so many times as much.
const NEAR_ENOUGH: f64 = 1.2;
/// The minutes needed are rounded up to a multiple of this.
const ROUND_MINUTES: u32 = 5;
/// Nobody is advised to practise for more minutes a day than this.
pub const LONGEST_ADVISED_DAY: u32 = 60;

pub fn whole_minutes(ms: u64) -> u32 {
    ms.div_ceil(60_000) as u32
}

impl Course<'_> {
    fn practice_days_left(&self) -> f64 {
        match days_to_go(self.settings, self.learner.today) {
            Some(days) => (f64::from(days - LAST_DAYS) * SHARE_OF_DAYS_PRACTISED).max(1.0),
            None => DAYS_WITH_NO_SHOW,
        }
    }

    fn whole_tricks_left(&self) -> usize {
        let to_climb = self.promotions_left() as usize * Threshold::WHOLE_TRICK.of;
        // A full count is all that a verdict takes.
        let wants_only_a_verdict =
            self.footing() >= Footing::NearlyThere || self.is_in_the_last_week();
        let tests_in_all = if wants_only_a_verdict { ROUNDS_COUNTED } else { TEST_ROUNDS_TO_READY };
        to_climb + tests_in_all.saturating_sub(self.readiness.tests.len())
    }

    fn ms_to_meet_the_new_parts(&self) -> f64 {
        let first_look = |part| {
            let block = self.block_of_a_part(Purpose::Learn, part, Reason::NewPart);
            f64::from(self.pricing.step_by_step(block, part).round_ms) * NEW_PART_ROUNDS as f64
        };
        if self.level().is_performance() { 0.0 } else { self.new_parts().map(first_look).sum() }
    }

    /// Whether the facts are taken to be known, and have only to be asked.
    fn is_proving_its_facts(&self) -> bool {
        let history = self.reviewed_drill().map(|drill| self.learner.history_of(drill));
        history.is_some_and(|history| working_level(history, self.settings).is_performance())
    }

    fn review_ms_a_day(&self) -> f64 {
        let Some(drill) = self.reviewed_drill() else { return 0.0 };
        let schedule = &self.learner.schedule;
        let share_due = if self.facts_to_learn() > 0 {
            SHARE_DUE_WHILE_LEARNING
        } else {
            SHARE_DUE_ONCE_LEARNT
        };
        let due = schedule.facts(drill).len() as f64 * share_due;
        let new = match new_a_day_for_the_show(schedule, drill, self.settings) {
            _ if self.is_proving_its_facts() => 0,
            Some(for_the_show) if self.chosen_easier().is_some() => {
                for_the_show.min(NEW_FACTS_A_DAY_FOR_A_PACKET)
            }
            Some(for_the_show) => for_the_show,
            None => NEW_FACTS_A_DAY_WITH_NO_SHOW.min(schedule.unmet(drill).len()),
        };
        let meeting_seconds = (new * NEW_FACT_SECONDS) as f64 / SHARE_OF_DAYS_PRACTISED;
        1000.0 * (meeting_seconds + due * REVIEW_SECONDS as f64)
    }

    /// The time that this role needs on each day of practice.
    pub fn ms_needed_a_day(&self) -> f64 {
        if let Some(easier) = self.easier_in_place_of_the_test() {
            let block =
                self.block_of_the_easier(Purpose::Rehearsal, Reason::Easier(easier), easier);
            return f64::from(block.round_ms) * EASIER_ROUNDS_A_DAY as f64;
        }
        let days = self.practice_days_left();
        let rounds = (self.whole_tricks_left() as f64 / days)
            .clamp(UPKEEP_ROUNDS as f64, Readiness::DAILY as f64);
        let round_ms = f64::from(self.pricing.round_ms(self.whole(), Level::Four));
        let leaning = if self.went_wrong_in_the_show() { AFTER_GOING_WRONG } else { 1.0 };
        leaning * rounds * round_ms * WITH_MENDING
            + self.ms_to_meet_the_new_parts() / days
            + self.review_ms_a_day()
    }

    /// The days that it takes to learn the role's facts, with these minutes a day for them.
    pub fn days_to_learn_the_facts(&self, minutes: u32) -> u32 {
        let to_learn = self.facts_to_learn();
        let Some(drill) = self.reviewed_drill().filter(|_| to_learn > 0) else { return 0 };
        if self.is_proving_its_facts() {
            return DAYS_TO_RECALL;
        }
        let schedule = &self.learner.schedule;
        let a_day = new_a_day(schedule, drill, &Settings { minutes, ..self.settings.clone() });
        // A fact that has been met, and not yet recalled, takes about half the work of a new one.
        let to_meet = schedule.unmet(drill).len().max(to_learn / 2);
        to_meet.div_ceil(a_day.max(1)) as u32 + DAYS_TO_RECALL
    }

    /// Whether even someone who never missed would run out of days, with these minutes a day.
    pub fn cannot_be_done_in_time(&self, minutes: u32) -> bool {
        let tests_left = ENOUGH_ROUNDS.saturating_sub(self.readiness.tests.len());
        let days_of_tests = tests_left.div_ceil(Readiness::DAILY) as u32;
        let fewest_days =
            self.days_to_learn_the_facts(minutes) + self.promotions_left() + days_of_tests;
        days_to_go(self.settings, self.learner.today).is_some_and(|days| days < fewest_days as i32)
    }
}

/// What the roles of the goal need of each day.
pub struct Workload {
    /// For each role, in the order of the goal.
    pub ms_a_day: Vec<f64>,
}

impl Workload {
    pub fn of(courses: &[Course]) -> Self {
        Self { ms_a_day: courses.iter().map(Course::ms_needed_a_day).collect() }
    }

    fn total_ms(&self) -> f64 {
        self.ms_a_day.iter().sum()
    }

    /// Each role's part of a day, in proportion to its need.
    pub fn shares_ms(&self, day_ms: u64) -> Vec<u64> {
        self.ms_a_day.iter().map(|ms| (day_ms as f64 * ms / self.total_ms()) as u64).collect()
    }

    /// A round number of minutes a day. It is more than `given` only if those fall clearly short.
    pub fn minutes_needed(&self, given: u32) -> u32 {
        let exact = self.total_ms() / 60_000.0;
        let rounded = (exact.ceil() as u32).next_multiple_of(ROUND_MINUTES);
        let most =
            if exact <= f64::from(given) * NEAR_ENOUGH { given } else { *Settings::MINUTES.end() };
        rounded.min(most)
    }
}
