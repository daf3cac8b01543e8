//! Spaced review: how well each fact is known, in each way that it is asked.

mod item;

use std::collections::HashMap;

use item::Rating;
pub use item::{Grip, Item};
use itertools::Itertools;

use super::passes::Passes;
use crate::base::ordering::OrderBy;
use crate::base::time::{Day, Moment};
use crate::drill::{Level, Marks, Use};
use crate::stats::Confusions;
use crate::tricks::review::Fact;
use crate::tricks::{Conventions, Drill};

/// A fact is stuck once it has been missed on so many days running.
const MISSES_TO_BE_STUCK: u32 = 2;
/// So many misses, among so many facts asked without teaching, show that the rest need teaching.
const MISSES_TO_LOSE_TRUST: usize = 3;
const UNTAUGHT_TRIES_WEIGHED: usize = 6;

/// One stored answer about a fact.
pub struct ReviewAnswer {
    pub drill: &'static Drill,
    pub fact: String,
    pub at: Moment,
    pub ms: u32,
    pub is_slow: bool,
    pub marks: Marks,
    pub mistaken_for: Option<String>,
    /// Whether the fact had been taught earlier in the same session.
    pub was_taught: bool,
    /// Whether it was given in a pass through every fact.
    pub is_of_a_pass: bool,
}

/// Whether each fact was right when it was first asked, of those that were never taught. Oldest first.
#[derive(Clone, Default)]
pub struct UntaughtTries(Vec<bool>);

impl UntaughtTries {
    pub fn note(&mut self, is_right: bool) {
        self.0.push(is_right);
    }

    pub fn are_going_badly(&self) -> bool {
        let latest = self.0.iter().rev().take(UNTAUGHT_TRIES_WEIGHED);
        latest.filter(|&&is_right| !is_right).count() >= MISSES_TO_LOSE_TRUST
    }
}

/// What became of a fact on the last day that it was asked.
#[derive(Clone)]
struct Exposure {
    day: Day,
    /// Whether it was asked other than as a retry, which follows an answer that is noted already.
    was_asked: bool,
    /// Whether the answer was put in front of the user, as after a miss or with a hint.
    was_shown: bool,
}

/// The days running on which a fact has been missed, whichever way it was asked.
#[derive(Clone)]
struct MissedDays {
    last_asked: Day,
    was_missed_then: bool,
    running_until_then: u32,
}

impl MissedDays {
    fn running(&self) -> u32 {
        if self.was_missed_then { self.running_until_then + 1 } else { 0 }
    }

    /// A right answer one way does not undo that day's miss the other way.
    fn note(&mut self, day: Day, is_right: bool) {
        if day != self.last_asked {
            let running_until_then = self.running();
            *self = Self { last_asked: day, was_missed_then: false, running_until_then };
        }
        self.was_missed_then |= !is_right;
    }
}

/// What one person knows of every fact, worked out from all their answers.
#[derive(Clone)]
pub struct Schedule {
    pub today: Day,
    /// Each reviewed drill's facts, under the conventions in force.
    facts: Vec<(&'static Drill, Vec<Fact>)>,
    /// By drill and by fact.
    items: HashMap<&'static str, HashMap<String, Item>>,
    exposures: HashMap<String, Exposure>,
    missed_days: HashMap<String, MissedDays>,
    /// The day on which each fact was first taught. One that was known already has none.
    taught_on: HashMap<String, Day>,
    pub untaught_tries: UntaughtTries,
    pub confusions: Confusions,
    pub passes: Passes,
}

/// Below the level of the test, a fact's first asking has always come after it was shown.
fn is_below_the_test(marks: Marks) -> bool {
    marks.level < Level::Four.into()
}

impl Schedule {
    /// How many facts a drill of the weakest takes.
    pub const WEAKEST: usize = 8;

    pub fn new(conventions: &Conventions, today: Day) -> Self {
        let facts = Drill::all()
            .filter_map(|drill| Some((drill, (drill.review.as_ref()?.items)(conventions))));
        Self {
            today,
            facts: facts.collect(),
            items: HashMap::new(),
            exposures: HashMap::new(),
            missed_days: HashMap::new(),
            taught_on: HashMap::new(),
            untaught_tries: UntaughtTries::default(),
            confusions: Confusions::default(),
            passes: Passes::default(),
        }
    }

    /// Takes all answers oldest first.
    pub fn add(&mut self, answer: ReviewAnswer) {
        if answer.marks.recited {
            return;
        }
        let rating = self.rating(&answer);
        self.note_any_teaching(&answer, rating);
        if let Some(rating) = rating {
            self.review(&answer, rating);
            self.note_any_miss(&answer);
        }
        let ReviewAnswer { fact, at, marks, mistaken_for, was_taught, .. } = answer;
        let day = at.day();
        self.confusions.note(day, &fact, marks, mistaken_for);
        let fresh = || Exposure { day, was_asked: false, was_shown: false };
        let exposure = self.exposures.entry(fact).or_insert_with(fresh);
        if exposure.day != day {
            *exposure = fresh();
        }
        exposure.was_asked |= !marks.retry || marks.focus || was_taught;
        let was_unaided = marks.correct && marks.counts_for(Use::Schedule);
        exposure.was_shown |= !was_unaided || was_taught || rating == Some(Rating::Again);
    }

    fn note_any_miss(&mut self, answer: &ReviewAnswer) {
        let day = answer.at.day();
        let none = MissedDays { last_asked: day, was_missed_then: false, running_until_then: 0 };
        self.missed_days.entry(answer.fact.clone()).or_insert(none).note(day, answer.marks.correct);
    }

    fn note_any_teaching(&mut self, answer: &ReviewAnswer, rating: Option<Rating>) {
        let ReviewAnswer { fact, marks, was_taught, .. } = answer;
        if self.is_met(fact) || marks.guided {
            return;
        }
        if *was_taught || rating.is_some() && is_below_the_test(*marks) {
            self.taught_on.insert(fact.clone(), answer.at.day());
        } else if rating.is_some() && self.ways(fact).next().is_none() {
            self.untaught_tries.note(marks.passes());
        }
    }

    /// Only recall counts as recall. `None` passes the answer over.
    fn rating(&self, answer: &ReviewAnswer) -> Option<Rating> {
        let ReviewAnswer { drill, fact, marks, .. } = answer;
        let day = answer.at.day();
        let item = self.item(drill, fact);
        // At the level of the test, a fact that has just been taught is marked as a retry.
        let is_a_repeat = marks.retry && !answer.was_taught;
        let could_count =
            Marks { correct: false, retry: is_a_repeat, ..*marks }.counts_for(Use::Schedule);
        if !could_count || item.is_some_and(|item| item.last >= day) {
            return None;
        }
        let was_just_shown = answer.was_taught || item.is_none() && is_below_the_test(*marks);
        if !marks.correct || was_just_shown {
            return Some(Rating::Again);
        }
        let exposure = self.exposures.get(fact).filter(|exposure| exposure.day == day);
        let is_recall = match item {
            None => !marks.hinted && exposure.is_none_or(|exposure| !exposure.was_shown),
            Some(item) => {
                // Otherwise someone who always takes one way first would never advance in the other.
                let may_follow_the_other_way = answer.is_of_a_pass || item.due() <= day;
                let is_unspoilt = |exposure: &Exposure| {
                    !exposure.was_asked || may_follow_the_other_way && !exposure.was_shown
                };
                marks.counts_for(Use::Schedule) && exposure.is_none_or(is_unspoilt)
            }
        };
        is_recall.then_some(if answer.is_slow { Rating::Hard } else { Rating::Good })
    }

    fn review(&mut self, answer: &ReviewAnswer, rating: Rating) {
        let old = self.item(answer.drill, &answer.fact).copied();
        if let Some(item) = Item::after(old, answer, rating) {
            self.items.entry(answer.drill.info.id).or_default().insert(answer.fact.clone(), item);
        }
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

    /// On how many days running it has been missed. A way that keeps being missed goes on
    /// counting, even if the other way is right on the days between.
    pub fn misses(&self, fact: &str) -> u32 {
        let in_any_way = self.missed_days.get(fact).map_or(0, MissedDays::running);
        self.ways(fact).map(|(_, item)| item.misses_running).fold(in_any_way, u32::max)
    }

    /// Whether it has been taught, or has been recalled without teaching. To be asked and missed is not enough.
    pub fn is_met(&self, fact: &str) -> bool {
        self.taught_on.contains_key(fact) || self.ways(fact).any(|(_, item)| item.is_recalled)
    }

    pub fn has_taught_any(&self) -> bool {
        !self.taught_on.is_empty()
    }

    pub fn was_asked_today(&self, fact: &str) -> bool {
        self.exposures.get(fact).is_some_and(|exposure| exposure.day >= self.today)
    }

    fn facts_where<'a>(
        &self,
        drills: impl Iterator<Item = &'a Drill>,
        holds: impl Fn(&Drill, &str) -> bool,
    ) -> Vec<Fact> {
        let found = drills.flat_map(|drill| {
            self.facts(drill).iter().filter(|fact| holds(drill, &fact.key)).collect_vec()
        });
        found.unique_by(|fact| &fact.key).cloned().collect()
    }

    pub fn stuck<'a>(&self, drills: impl Iterator<Item = &'a Drill>) -> Vec<Fact> {
        self.facts_where(drills, |_, fact| self.misses(fact) >= MISSES_TO_BE_STUCK)
    }

    pub fn unrecalled<'a>(&self, drills: impl Iterator<Item = &'a Drill>) -> Vec<Fact> {
        self.facts_where(drills, |drill, fact| {
            self.item(drill, fact).is_none_or(|item| !item.is_recalled)
        })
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
        let mut due = self.keys_where(drill, |fact| {
            self.is_met(fact) && !self.was_asked_today(fact) && is_this_ways_turn(fact)
        });
        let recall =
            |fact: &String| self.item(drill, fact).map_or(0.0, |item| item.recall(self.today));
        due.sort_by(|one, other| recall(one).total_cmp(&recall(other)));
        due
    }

    pub fn weakest(&self, drill: &Drill) -> Vec<String> {
        let mut seen = self.keys_where(drill, |fact| self.item(drill, fact).is_some());
        seen.order_by(|fact| {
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
        self.keys_where(drill, |fact| self.taught_on.get(fact) == Some(&self.today)).len()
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

    pub fn confused_with(&self, fact: &str) -> Vec<String> {
        self.confusions.confused_with(fact)
    }
}
