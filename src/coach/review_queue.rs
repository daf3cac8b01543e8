//! Spaced review: the order in which a session teaches and asks its facts.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::new_facts::{facts_to_teach, is_taken_on_trust, new_today};
use super::schedule::UntaughtTries;
use super::{DrillHistory, PassOrder, Schedule};
use crate::base::ordering::OrderBy;
use crate::base::time::Day;
use crate::drill::{Deal, Dice, Level, Round};
use crate::settings::{Length, Settings};
use crate::tricks::Drill;
use crate::tricks::review::Asking;

/// New facts are shown so many at a time.
const GROUP: usize = 4;
/// Someone who asks for more new facts gets so many.
const MORE_NEW: usize = 2 * GROUP;
/// A missed fact comes back after this many others.
const COMEBACK: usize = 3;
/// Reviews are taken and shuffled so many at a time, so that the most endangered still come first.
const BATCH: usize = 12;
/// So many shuffles are tried in search of one that keeps neighbours apart.
const SHUFFLES: usize = 120;

/// What a session is for, where that is not the day's reviews.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAim {
    Weakest,
    MoreNew,
    /// Facts that have just been shown side by side.
    Against(Vec<String>),
    /// Only the facts whose deals have this skill.
    Skill(String),
    EachOnce(PassOrder),
}

/// A fact that this session has asked.
struct AskedFact {
    fact: String,
    /// Whether a miss brings it back. A fact comes back only once for each miss.
    may_come_back: bool,
    /// Whether it was asked on trust, never having been taught or recalled.
    was_on_trust: bool,
}

/// The facts that one session will teach and ask, in order.
pub struct ReviewQueue {
    drill: &'static Drill,
    level: Level,
    aim: Option<ReviewAim>,
    schedule: Arc<Schedule>,
    /// `None` where the session has no set end.
    pub length: Option<Length>,
    /// What is asked first.
    queue: VecDeque<String>,
    /// What is taught next, a group at a time.
    to_meet: VecDeque<String>,
    /// What is asked once those have run out.
    pool: Vec<String>,
    /// The facts that may not be asked until they have been taught.
    unknown: Vec<String>,
    /// The facts that this session has taught.
    taught: Vec<String>,
    asked: Vec<AskedFact>,
    /// How the facts that were never taught have gone, for as long as they are asked on trust.
    trust: Option<UntaughtTries>,
}

/// Choosing the facts.
impl ReviewQueue {
    /// `None` for a drill that is not under review.
    pub fn new(
        history: &DrillHistory,
        level: Level,
        aim: Option<&ReviewAim>,
        settings: &Settings,
        dice: &mut Dice,
    ) -> Option<Self> {
        let drill = history.drill;
        let schedule = match (&history.schedule, aim) {
            (Some(schedule), _) => schedule.clone(),
            // A pass needs only the list of facts, so a seed alone can settle it.
            (None, Some(ReviewAim::EachOnce(_))) => {
                Arc::new(Schedule::new(&settings.conventions, Day(0)))
            }
            (None, _) => return None,
        };
        let is_trusted = is_taken_on_trust(history, level, settings);
        let mut review = Self {
            drill,
            level,
            aim: aim.cloned(),
            length: None,
            queue: VecDeque::new(),
            to_meet: VecDeque::new(),
            pool: Vec::new(),
            unknown: facts_to_teach(history, level, settings),
            taught: Vec::new(),
            asked: Vec::new(),
            trust: is_trusted.then(|| schedule.untaught_tries.clone()),
            schedule: schedule.clone(),
        };
        let weakest = review.weakest_known().into_iter().take(Schedule::WEAKEST).collect_vec();
        match aim {
            Some(ReviewAim::Against(facts)) => {
                review.pool = facts.clone();
                review.unknown.clear();
            }
            Some(ReviewAim::Weakest) if !weakest.is_empty() => {
                review.ask(&weakest, dice);
                review.pool = weakest;
            }
            Some(ReviewAim::MoreNew) => {
                review.to_meet = review.unknown.iter().take(MORE_NEW).cloned().collect();
                review.pool_the_weaker_half();
            }
            Some(ReviewAim::Skill(skill)) => review.keep_to_a_skill(skill, settings),
            Some(&ReviewAim::EachOnce(order)) => review.ask_each_once(order, dice),
            _ if level.is_performance() => review.ask_as_a_spectator(settings, dice),
            _ => review.ask_the_days(settings, dice),
        }
        Some(review)
    }

    fn all_facts(&self) -> Vec<String> {
        self.schedule.facts(self.drill).iter().map(|fact| fact.key.clone()).collect()
    }

    fn weakest_known(&self) -> Vec<String> {
        let mut weakest = self.schedule.weakest(self.drill);
        weakest.retain(|fact| !self.unknown.contains(fact));
        weakest
    }

    /// Any known fact may come, but those not yet recalled come first, so that knowing them can be proved.
    fn ask_as_a_spectator(&mut self, settings: &Settings, dice: &mut Dice) {
        let unrecalled = self.schedule.unrecalled([self.drill].into_iter());
        let mut first = unrecalled.into_iter().map(|fact| fact.key).collect_vec();
        first.shuffle(dice);
        first.order_by(|fact| self.schedule.was_asked_today(fact));
        self.ask(&first, dice);
        self.pool = self.all_facts();
        if self.trust.is_none() {
            self.teach_only_todays_new_facts(settings);
        }
    }

    fn teach_only_todays_new_facts(&mut self, settings: &Settings) {
        self.queue.retain(|fact| !self.unknown.contains(fact));
        self.pool.retain(|fact| !self.unknown.contains(fact));
        self.to_meet = new_today(&self.schedule, self.drill, settings).into();
        self.to_meet.retain(|fact| self.unknown.contains(fact));
    }

    fn ask_the_days(&mut self, settings: &Settings, dice: &mut Dice) {
        let schedule = self.schedule.clone();
        self.ask(&schedule.due(self.drill), dice);
        let (just_seen, unseen): (Vec<_>, Vec<_>) = schedule
            .half_met(self.drill)
            .into_iter()
            .partition(|fact| schedule.was_asked_today(fact));
        self.ask(&just_seen, dice);
        self.to_meet =
            unseen.into_iter().chain(new_today(&schedule, self.drill, settings)).collect();
        self.pool_the_weaker_half();
    }

    fn keep_to_a_skill(&mut self, skill: &String, settings: &Settings) {
        let has_the_skill = |fact: &String| {
            let asking = Asking { fact: fact.clone(), ..Asking::default() };
            self.deal_for(&asking, settings).is_some_and(|deal| deal.skills.contains(skill))
        };
        let facts = self.all_facts().into_iter().filter(has_the_skill);
        let (unknown, known): (Vec<_>, Vec<_>) =
            facts.partition(|fact| self.unknown.contains(fact));
        self.to_meet = unknown.into();
        self.pool = known;
    }

    fn ask_each_once(&mut self, order: PassOrder, dice: &mut Dice) {
        let mut facts = self.all_facts();
        match order {
            PassOrder::Shuffled => {
                facts.shuffle(dice);
                return self.ask(&facts, dice);
            }
            PassOrder::Forwards => {}
            PassOrder::Backwards => facts.reverse(),
        }
        // A recital tests nothing, and the schedule would never hear of what it had taught.
        self.unknown.clear();
        self.trust = None;
        self.queue = facts.into();
    }

    /// What has been asked today already is preferred, since asking it again spoils no review.
    fn pool_the_weaker_half(&mut self) {
        let mut weakest = self.weakest_known();
        if self.queue.len() + self.to_meet.len() >= GROUP {
            weakest.retain(|fact| self.schedule.was_asked_today(fact));
        }
        let half = weakest.len().div_ceil(2).max(Schedule::WEAKEST);
        self.pool = weakest.into_iter().take(half).chain(self.queue.clone()).unique().collect();
    }

    fn place(&self, key: &str) -> usize {
        self.schedule.facts(self.drill).iter().take_while(|fact| fact.key != key).count()
    }

    /// Shuffled, with neighbours apart where that can be, so that counting on cannot pass for knowing.
    fn ask(&mut self, facts: &[String], dice: &mut Dice) {
        for batch in facts.chunks(BATCH) {
            let placed = batch.iter().map(|fact| (self.place(fact), fact)).collect_vec();
            let last = self.queue.back().or(self.last_asked()).map(|last| self.place(last));
            let shuffled = |_| {
                let mut order = placed.clone();
                order.shuffle(dice);
                order
            };
            let neighbours = |order: &Vec<(usize, &String)>| {
                let places = last.into_iter().chain(order.iter().map(|&(place, _)| place));
                places.tuple_windows().filter(|&(one, other)| one.abs_diff(other) == 1).count()
            };
            let order = (0..SHUFFLES).map(shuffled).min_by_key(neighbours).unwrap_or_default();
            self.queue.extend(order.into_iter().map(|(_, fact)| fact.clone()));
        }
    }
}

/// Dealing them.
impl ReviewQueue {
    pub fn deal(&mut self, played: &[Round], settings: &Settings, dice: &mut Dice) -> Option<Deal> {
        self.weigh_the_trust(played, settings);
        let comeback = self.comeback(played);
        let is_a_comeback = comeback.is_some();
        let mut meet = Vec::new();
        if !is_a_comeback && self.queue.is_empty() {
            meet = self.next_group();
            self.ask(&meet, dice);
        }
        let fact =
            comeback.or_else(|| self.queue.pop_front()).or_else(|| self.any_from_the_pool(dice))?;
        if meet.is_empty() && self.unknown.contains(&fact) {
            meet.push(fact.clone());
        }
        self.note_as_taught(&meet);
        let was_taught = self.taught.contains(&fact);
        let confused_with = self.schedule.confused_with(&fact);
        let asking = Asking { fact: fact.clone(), meet, was_taught, confused_with };
        let deal = self.deal_for(&asking, settings)?;
        let is_a_repeat = is_a_comeback || self.is_against();
        let was_on_trust = !is_a_repeat && !was_taught && !self.schedule.is_met(&fact);
        self.asked.push(AskedFact { fact, may_come_back: !is_a_repeat, was_on_trust });
        // At the level of the test, an answer that has just been shown must not earn points.
        Some(Deal { is_retry: is_a_repeat || was_taught && self.level.is_performance(), ..deal })
    }

    fn deal_for(&self, asking: &Asking, settings: &Settings) -> Option<Deal> {
        (self.drill.review.as_ref()?.deal_item)(asking, &settings.conventions)
    }

    fn is_against(&self) -> bool {
        matches!(self.aim, Some(ReviewAim::Against(_)))
    }

    fn last_asked(&self) -> Option<&String> {
        self.asked.last().map(|asked| &asked.fact)
    }

    /// How many more rounds are sure to be played. A sprint may end at any moment.
    fn rounds_left(&self) -> usize {
        match self.length {
            Some(Length::Rounds(rounds)) => {
                (rounds as usize).saturating_sub(self.asked.len()).max(1)
            }
            Some(Length::Seconds(_)) => 1,
            None => usize::MAX,
        }
    }

    /// Once it is plain that the facts are not known after all, the rest of them are taught.
    fn weigh_the_trust(&mut self, played: &[Round], settings: &Settings) {
        let (Some(tries), Some(asked), Some(round)) =
            (&mut self.trust, self.asked.last(), played.last())
        else {
            return;
        };
        if asked.was_on_trust {
            tries.note(round.marks().passes());
        }
        if !tries.are_going_badly() {
            return;
        }
        self.trust = None;
        let right = self.asked.iter().zip(played).filter(|(_, round)| round.marks().passes());
        let proved = right.filter(|(asked, _)| asked.was_on_trust).map(|(asked, _)| &asked.fact);
        let known = proved.chain(&self.taught).collect_vec();
        self.unknown = self.schedule.unmet(self.drill);
        self.unknown.retain(|fact| !known.contains(&fact));
        if self.aim.is_none() {
            self.teach_only_todays_new_facts(settings);
        }
    }

    /// The fact that was missed a few rounds ago, unless a fact that has been shown would lose its round to it.
    fn comeback(&self, played: &[Round]) -> Option<String> {
        let at = played.len().checked_sub(COMEBACK + 1)?;
        let AskedFact { fact, may_come_back, .. } = self.asked.get(at)?;
        let shown_and_unasked = self.queue.iter().filter(|fact| self.taught.contains(fact)).count();
        let has_room = self.rounds_left() > shown_and_unasked;
        let is_a_pass = matches!(self.aim, Some(ReviewAim::EachOnce(_)));
        let is_wanted = !played[at].correct && *may_come_back && self.last_asked() != Some(fact);
        (is_wanted && has_room && !is_a_pass).then(|| fact.clone())
    }

    /// No more facts are shown than there are rounds left in which to ask them.
    fn next_group(&mut self) -> Vec<String> {
        if self.to_meet.is_empty() && self.pool.is_empty() {
            self.to_meet = self.unknown.iter().take(GROUP).cloned().collect();
        }
        let size = GROUP.min(self.rounds_left()).min(self.to_meet.len());
        self.to_meet.drain(..size).collect()
    }

    fn note_as_taught(&mut self, facts: &[String]) {
        self.unknown.retain(|fact| !facts.contains(fact));
        self.to_meet.retain(|fact| !facts.contains(fact));
        self.taught.extend_from_slice(facts);
        self.pool = self.pool.iter().chain(facts).unique().cloned().collect();
    }

    fn any_from_the_pool(&self, dice: &mut Dice) -> Option<String> {
        let last = self.last_asked().map(|last| self.place(last));
        let is_apart = |fact: &&String| {
            self.is_against() || last.is_none_or(|last| self.place(fact).abs_diff(last) > 1)
        };
        let apart = self.pool.iter().filter(is_apart).collect_vec();
        apart.choose(dice).copied().or(self.pool.choose(dice)).cloned()
    }
}
