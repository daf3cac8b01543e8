//! Spaced review: how well each fact is known, in each way that it is asked, by FSRS-6.

use std::collections::HashMap;
use std::sync::LazyLock;

use fsrs::{FSRS, FSRSItem, FSRSReview, MemoryState};
use itertools::Itertools;

use crate::base::time::{Day, Moment};
use crate::drill::{Marks, Use};
use crate::tricks::review::Fact;
use crate::tricks::{Conventions, Drill};

/// FSRS-6's defaults, written out because a later release of the crate may change its own.
const PARAMETERS: [f32; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
const RECALL: f32 = 0.9;
/// A card that would last this many days is sure.
const SURE_DAYS: f32 = 7.0;

static SCHEDULER: LazyLock<FSRS> =
    LazyLock::new(|| FSRS::new(&PARAMETERS).expect("FSRS takes its own defaults"));

#[derive(Clone, Copy, PartialEq)]
enum Rating {
    Again = 1,
    Hard,
    Good,
}

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grip {
    Missed,
    Shaky,
    Slow,
    Sure,
}

/// One fact, asked one way.
#[derive(Clone, Copy)]
pub struct Item {
    pub state: MemoryState,
    pub last_ms: u32,
    /// Whether it has ever had a Hard or a Good.
    pub is_recalled: bool,
    misses_running: u32,
    rating: Rating,
    first: Day,
    last: Day,
}

impl Item {
    pub fn due(&self) -> Day {
        self.last.plus(
            (SCHEDULER.next_interval(Some(self.state.stability), RECALL, 0).round() as i32).max(1),
        )
    }

    /// The chance of recalling it on this day.
    pub fn recall(&self, day: Day) -> f32 {
        fsrs::current_retrievability(self.state, day.since(self.last).max(0) as f32, PARAMETERS[20])
    }

    pub fn grip(&self, today: Day) -> Grip {
        match self.rating {
            Rating::Again => Grip::Missed,
            _ if self.state.stability < SURE_DAYS || self.recall(today) < 0.85 => Grip::Shaky,
            Rating::Hard => Grip::Slow,
            Rating::Good => Grip::Sure,
        }
    }
}

pub struct ReviewAnswer {
    pub drill: &'static Drill,
    pub fact: String,
    pub at: Moment,
    pub ms: u32,
    pub is_slow: bool,
    pub marks: Marks,
    pub mistaken_for: Option<String>,
}

/// What became of a fact on the last day that it was asked.
struct Exposure {
    day: Day,
    /// Whether it was asked other than as a retry, which follows an answer that is noted already.
    was_asked: bool,
    /// Whether the answer was put in front of the user, as after a miss.
    was_shown: bool,
}

pub struct Schedule {
    pub today: Day,
    /// Each reviewed drill's facts, under the conventions in force.
    facts: Vec<(&'static Drill, Vec<Fact>)>,
    /// By drill and by fact.
    items: HashMap<&'static str, HashMap<String, Item>>,
    exposures: HashMap<String, Exposure>,
    /// How often lately each of two facts was given for the other. The keys are in order.
    confusions: HashMap<[String; 2], usize>,
}

impl Schedule {
    /// How many facts a drill of the weakest takes.
    pub const WEAKEST: usize = 8;
    const CONFUSIONS_LAST_DAYS: i32 = 60;

    pub fn new(conventions: &Conventions, today: Day) -> Self {
        let facts = Drill::all()
            .filter_map(|drill| Some((drill, (drill.review.as_ref()?.items)(conventions))));
        Self {
            today,
            facts: facts.collect(),
            items: HashMap::new(),
            exposures: HashMap::new(),
            confusions: HashMap::new(),
        }
    }

    /// Takes all answers oldest first.
    pub fn add(&mut self, answer: ReviewAnswer) {
        if let Some(rating) = self.rating(&answer) {
            self.review(&answer, rating);
        }
        let ReviewAnswer { fact, at, marks, mistaken_for, .. } = answer;
        let day = at.day();
        if let Some(other) = mistaken_for
            && other != fact
            && self.today.since(day) < Self::CONFUSIONS_LAST_DAYS
        {
            let mut pair = [fact.clone(), other];
            pair.sort();
            *self.confusions.entry(pair).or_default() += 1;
        }
        let fresh = || Exposure { day, was_asked: false, was_shown: false };
        let exposure = self.exposures.entry(fact).or_insert_with(fresh);
        if exposure.day != day {
            *exposure = fresh();
        }
        exposure.was_asked |= !marks.retry || marks.focus;
        exposure.was_shown |= !marks.correct || marks.level < 4;
    }

    /// Only recall counts as recall. `None` passes the answer over.
    fn rating(&self, answer: &ReviewAnswer) -> Option<Rating> {
        let ReviewAnswer { drill, fact, marks, .. } = answer;
        let day = answer.at.day();
        let item = self.item(drill, fact);
        let could_count = Marks { correct: false, ..*marks }.counts_for(Use::Schedule);
        if !could_count || item.is_some_and(|item| item.last >= day) {
            return None;
        }
        let was_just_shown = item.is_none() && marks.level < 4;
        if !marks.correct || was_just_shown {
            return Some(Rating::Again);
        }
        let exposure = self.exposures.get(fact).filter(|exposure| exposure.day == day);
        let is_recall = match item {
            None => !marks.hinted && exposure.is_none_or(|exposure| !exposure.was_shown),
            Some(_) => {
                marks.counts_for(Use::Schedule)
                    && exposure.is_none_or(|exposure| !exposure.was_asked)
            }
        };
        is_recall.then_some(if answer.is_slow { Rating::Hard } else { Rating::Good })
    }

    fn review(&mut self, answer: &ReviewAnswer, rating: Rating) {
        let day = answer.at.day();
        let old = self.item(answer.drill, &answer.fact).copied();
        let review = FSRSReview {
            rating: rating as u32,
            delta_t: old.map_or(0, |old| day.since(old.last) as u32),
        };
        let Ok(state) =
            SCHEDULER.memory_state(FSRSItem { reviews: vec![review] }, old.map(|old| old.state))
        else {
            return;
        };
        let misses_before = old.map_or(0, |old| old.misses_running);
        let item = Item {
            state,
            rating,
            last_ms: answer.ms,
            is_recalled: rating != Rating::Again || old.is_some_and(|old| old.is_recalled),
            misses_running: if answer.marks.correct { 0 } else { misses_before + 1 },
            first: old.map_or(day, |old| old.first),
            last: day,
        };
        self.items.entry(answer.drill.info.id).or_default().insert(answer.fact.clone(), item);
    }

    pub fn item(&self, drill: &Drill, fact: &str) -> Option<&Item> {
        self.items.get(drill.info.id)?.get(fact)
    }

    pub fn facts(&self, drill: &Drill) -> &[Fact] {
        self.facts.iter().find(|(own, _)| *own == drill).map_or(&[], |(_, facts)| facts)
    }

    /// A fact's items, one for each way in which it has been asked.
    fn ways<'a>(&'a self, fact: &'a str) -> impl Iterator<Item = (&'static str, &'a Item)> {
        self.items.iter().filter_map(move |(&drill, items)| Some((drill, items.get(fact)?)))
    }

    /// That of its weaker way, once it has been met. It is shaky until it has been asked every way.
    pub fn grip(&self, fact: &str) -> Option<Grip> {
        let weaker = self.ways(fact).map(|(_, item)| item.grip(self.today)).min()?;
        let ways = self.facts.iter().filter(|(_, facts)| facts.iter().any(|own| own.key == fact));
        Some(if self.ways(fact).count() < ways.count() { weaker.min(Grip::Shaky) } else { weaker })
    }

    /// On how many days running it has been missed, in its worse way.
    pub fn misses(&self, fact: &str) -> u32 {
        self.ways(fact).map(|(_, item)| item.misses_running).max().unwrap_or(0)
    }

    pub fn is_met(&self, fact: &str) -> bool {
        self.ways(fact).next().is_some()
    }

    pub fn was_asked_today(&self, fact: &str) -> bool {
        self.exposures.get(fact).is_some_and(|exposure| exposure.day >= self.today)
    }

    fn facts_where<'a>(
        &self,
        drills: impl Iterator<Item = &'a Drill>,
        holds: impl Fn(Option<&Item>) -> bool,
    ) -> Vec<Fact> {
        let found = drills.flat_map(|drill| {
            self.facts(drill).iter().filter(|fact| holds(self.item(drill, &fact.key))).collect_vec()
        });
        found.unique_by(|fact| &fact.key).cloned().collect()
    }

    pub fn stuck<'a>(&self, drills: impl Iterator<Item = &'a Drill>) -> Vec<Fact> {
        self.facts_where(drills, |item| item.is_some_and(|item| item.misses_running >= 2))
    }

    pub fn unrecalled<'a>(&self, drills: impl Iterator<Item = &'a Drill>) -> Vec<Fact> {
        self.facts_where(drills, |item| item.is_none_or(|item| !item.is_recalled))
    }

    fn keys_where(&self, drill: &Drill, holds: impl Fn(&str) -> bool) -> Vec<String> {
        self.facts(drill)
            .iter()
            .filter(|fact| holds(&fact.key))
            .map(|fact| fact.key.clone())
            .collect()
    }

    /// What this drill is to ask today, the likeliest to be forgotten first. One way gives the other
    /// away, so a fact that is due both ways goes to the one that has waited longer.
    pub fn due(&self, drill: &Drill) -> Vec<String> {
        let is_this_ways_turn = |fact: &str| {
            let due = self.ways(fact).filter(|(_, item)| item.due() <= self.today);
            // A tie goes by the fact, so that both drills get their share.
            let tie = |id| crate::base::text::fingerprint(&format!("{fact} {id}"));
            let first = due.min_by_key(|&(id, item)| (item.last, tie(id)));
            first.is_some_and(|(id, _)| id == drill.info.id)
        };
        let mut due =
            self.keys_where(drill, |fact| !self.was_asked_today(fact) && is_this_ways_turn(fact));
        let recall =
            |fact: &String| self.item(drill, fact).map_or(0.0, |item| item.recall(self.today));
        due.sort_by(|one, other| recall(one).total_cmp(&recall(other)));
        due
    }

    pub fn weakest(&self, drill: &Drill) -> Vec<String> {
        let mut seen = self.keys_where(drill, |fact| self.item(drill, fact).is_some());
        seen.sort_by_key(|fact| {
            self.item(drill, fact).map(|item| (item.grip(self.today), item.state.stability as u32))
        });
        seen
    }

    /// Facts that have been asked only in another way.
    pub fn half_met(&self, drill: &Drill) -> Vec<String> {
        self.keys_where(drill, |fact| self.is_met(fact) && self.item(drill, fact).is_none())
    }

    pub fn unmet(&self, drill: &Drill) -> Vec<String> {
        self.keys_where(drill, |fact| !self.is_met(fact))
    }

    pub fn met_today(&self, drill: &Drill) -> usize {
        self.keys_where(drill, |fact| {
            self.ways(fact).map(|(_, item)| item.first).min() == Some(self.today)
        })
        .len()
    }

    /// How many items there are among the facts under these conventions.
    pub fn items_under(&self, conventions: &Conventions) -> usize {
        let facts = Self::new(conventions, self.today).facts;
        facts
            .iter()
            .map(|(drill, facts)| {
                facts.iter().filter(|fact| self.item(drill, &fact.key).is_some()).count()
            })
            .sum()
    }

    /// The pairs that were lately taken for each other, with how often, the commonest first.
    pub fn confusions(&self) -> Vec<(&[String; 2], usize)> {
        let pairs = self.confusions.iter().map(|(pair, &times)| (pair, times));
        pairs.sorted_by_key(|&(pair, times)| (std::cmp::Reverse(times), pair)).collect()
    }

    pub fn confused_with(&self, fact: &str) -> Vec<String> {
        let pairs =
            self.confusions().into_iter().filter(|(pair, _)| pair.iter().any(|own| own == fact));
        pairs.flat_map(|(pair, _)| pair).filter(|other| *other != fact).cloned().collect()
    }
}
