//! Spaced review: how much is new today, and the order in which a session asks.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{DrillHistory, Schedule};
use crate::drill::{Deal, Dice, Level, Round};
use crate::settings::Settings;
use crate::tricks::review::Asking;
use crate::tricks::{Conventions, Drill};

/// New facts are shown so many at a time.
const GROUP: usize = 4;
/// A missed fact comes back after this many others.
const COMEBACK: usize = 3;
/// Reviews are taken and shuffled so many at a time, so that the most endangered still come first.
const BATCH: usize = 12;
/// A new fact takes about so many seconds: a look, both ways, and a miss.
const NEW_FACT_SECONDS: usize = 25;
const REVIEW_SECONDS: usize = 8;
/// After the last new fact: a day to recall it each way, and three of tests.
const DAYS_TO_SETTLE: i32 = 5;

/// What a session is for, beyond the day's reviews.
#[derive(Clone, Debug, PartialEq)]
pub enum Extra {
    Weakest,
    MoreNew,
    /// Facts that have just been shown side by side.
    Against(Vec<String>),
}

/// How many new facts a day the minutes and the show's date call for, and allow.
pub fn new_a_day(schedule: &Schedule, drill: &Drill, settings: &Settings) -> usize {
    let minutes = settings.minutes as usize;
    let to_meet = schedule.unmet(drill).len() + schedule.met_today(drill);
    let days_left = settings.goal.show(schedule.today).map(|show| show.since(schedule.today));
    let for_the_show =
        days_left.map_or(0, |days| to_meet.div_ceil((days - DAYS_TO_SETTLE + 1).max(1) as usize));
    // Each brings days of reviews after it, so without a date they take a third of the time.
    (minutes * 4).div_ceil(5).max(for_the_show).min(minutes * 60 / NEW_FACT_SECONDS)
}

/// The new facts that today still has room for. A backlog holds them back, and so does a show.
pub fn new_today(schedule: &Schedule, drill: &Drill, settings: &Settings) -> Vec<String> {
    if super::countdown::is_at_hand(settings, schedule.today) {
        return Vec::new();
    }
    let facts = schedule.facts(drill);
    let due: usize = drill.trick().drills.iter().map(|drill| schedule.due(drill).len()).sum();
    let met_today = schedule.met_today(drill);
    let reviewed = facts
        .iter()
        .filter(|fact| schedule.was_asked_today(&fact.key))
        .count()
        .saturating_sub(met_today);
    let spare_seconds =
        (settings.minutes as usize * 60).saturating_sub((due + reviewed) * REVIEW_SECONDS);
    let room = new_a_day(schedule, drill, settings).min(spare_seconds / NEW_FACT_SECONDS);
    schedule.unmet(drill).into_iter().take(room.saturating_sub(met_today)).collect()
}

pub struct ReviewQueue {
    drill: &'static Drill,
    schedule: Arc<Schedule>,
    queue: VecDeque<Asking>,
    /// What is asked once the queue has run out.
    pool: Vec<String>,
    asked: Vec<String>,
    is_all_shown: bool,
}

impl ReviewQueue {
    /// `None` for a drill that is not under review.
    pub fn new(
        history: &DrillHistory,
        level: Level,
        extra: Option<&Extra>,
        settings: &Settings,
        dice: &mut Dice,
    ) -> Option<Self> {
        let drill = history.drill;
        let schedule = history.schedule.clone()?;
        let mut review = Self {
            drill,
            schedule: schedule.clone(),
            queue: VecDeque::new(),
            pool: Vec::new(),
            asked: Vec::new(),
            is_all_shown: false,
        };
        match extra {
            Some(Extra::Against(facts)) => {
                review.pool = facts.clone();
                review.is_all_shown = true;
            }
            Some(Extra::Weakest) if !schedule.weakest(drill).is_empty() => {
                review.pool = schedule.weakest(drill).into_iter().take(Schedule::WEAKEST).collect();
                review.ask(&review.pool.clone(), dice);
            }
            Some(Extra::MoreNew) => {
                review.meet(&schedule.unmet(drill).into_iter().take(2 * GROUP).collect_vec(), dice)
            }
            _ if level.is_performance() => review.ask_as_a_spectator(dice),
            _ => review.ask_the_days(settings, dice),
        }
        if review.pool.is_empty() {
            review.pool_the_weaker_half();
        }
        Some(review)
    }

    /// Any fact may come, but those not yet recalled come first, so that knowing them can be proved.
    fn ask_as_a_spectator(&mut self, dice: &mut Dice) {
        let unrecalled = self.schedule.unrecalled([self.drill].into_iter());
        let mut first = unrecalled.into_iter().map(|fact| fact.key).collect_vec();
        first.shuffle(dice);
        first.sort_by_key(|fact| self.schedule.was_asked_today(fact));
        self.ask(&first, dice);
        self.pool = self.schedule.facts(self.drill).iter().map(|fact| fact.key.clone()).collect();
    }

    fn ask_the_days(&mut self, settings: &Settings, dice: &mut Dice) {
        let schedule = self.schedule.clone();
        self.ask(&schedule.due(self.drill), dice);
        let (just_seen, unseen): (Vec<_>, Vec<_>) = schedule
            .half_met(self.drill)
            .into_iter()
            .partition(|fact| schedule.was_asked_today(fact));
        self.ask(&just_seen, dice);
        self.meet(&unseen, dice);
        self.meet(&new_today(&schedule, self.drill, settings), dice);
        if self.queue.is_empty() && schedule.weakest(self.drill).is_empty() {
            self.meet(&schedule.unmet(self.drill).into_iter().take(GROUP).collect_vec(), dice);
        }
    }

    /// What has been asked today already is preferred, since asking it again spoils no review.
    fn pool_the_weaker_half(&mut self) {
        let mut weakest = self.schedule.weakest(self.drill);
        let queued = self.queue.iter().map(|asking| asking.fact.clone()).collect_vec();
        if queued.len() >= GROUP {
            weakest.retain(|fact| self.schedule.was_asked_today(fact));
        }
        let half = weakest.len().div_ceil(2).max(Schedule::WEAKEST);
        self.pool = weakest.into_iter().take(half).chain(queued).unique().collect();
    }

    fn place(&self, key: &str) -> usize {
        self.schedule.facts(self.drill).iter().take_while(|fact| fact.key != key).count()
    }

    /// Shuffled, with neighbours apart where that can be, so that counting on cannot pass for knowing.
    fn ask(&mut self, facts: &[String], dice: &mut Dice) {
        for batch in facts.chunks(BATCH) {
            let placed = batch.iter().map(|fact| (self.place(fact), fact)).collect_vec();
            let last = self.queue.back().map(|last| self.place(&last.fact));
            let shuffled = |_| {
                let mut order = placed.clone();
                order.shuffle(dice);
                order
            };
            let neighbours = |order: &Vec<(usize, &String)>| {
                let places = last.into_iter().chain(order.iter().map(|&(place, _)| place));
                places.tuple_windows().filter(|&(one, other)| one.abs_diff(other) == 1).count()
            };
            let order = (0..120).map(shuffled).min_by_key(neighbours).unwrap_or_default();
            self.queue.extend(
                order
                    .into_iter()
                    .map(|(_, fact)| Asking { fact: fact.clone(), ..Asking::default() }),
            );
        }
    }

    fn meet(&mut self, facts: &[String], dice: &mut Dice) {
        for group in facts.chunks(GROUP) {
            let first = self.queue.len();
            self.ask(group, dice);
            self.queue[first].meet = group.into();
        }
    }

    fn any_from_the_pool(&self, dice: &mut Dice) -> Option<String> {
        let last = self.asked.last().map(|last| self.place(last));
        let is_apart = |fact: &&String| {
            self.is_all_shown || last.is_none_or(|last| self.place(fact).abs_diff(last) > 1)
        };
        let apart = self.pool.iter().filter(is_apart).collect_vec();
        apart.choose(dice).copied().or(self.pool.choose(dice)).cloned()
    }

    pub fn deal(
        &mut self,
        played: &[Round],
        conventions: &Conventions,
        dice: &mut Dice,
    ) -> Option<Deal> {
        let missed = played
            .len()
            .checked_sub(COMEBACK + 1)
            .filter(|&at| !played[at].correct && !played[at].retry);
        let comeback = missed
            .and_then(|at| self.asked.get(at))
            .filter(|&fact| self.asked.last() != Some(fact))
            .cloned();
        let is_retry = comeback.is_some() || self.is_all_shown;
        let plain = |fact| Asking { fact, ..Asking::default() };
        let mut asking = comeback
            .map(plain)
            .or_else(|| self.queue.pop_front())
            .or_else(|| self.any_from_the_pool(dice).map(plain))?;
        asking.confused_with = self.schedule.confused_with(&asking.fact);
        let deal = (self.drill.review.as_ref()?.deal_item)(&asking, conventions)?;
        self.asked.push(asking.fact);
        Some(Deal { is_retry, ..deal })
    }
}
