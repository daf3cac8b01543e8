//! Where a role stands, in a word, and the plain count behind that word.

use itertools::Itertools;

use super::course::Course;
use crate::drill::{Level, Round, Use};
use crate::stats::Readiness;

/// The plain count is of this many of the latest whole tricks.
pub const ROUNDS_COUNTED: usize = 40;
/// Fewer whole tricks than this are no evidence, for or against.
pub const ENOUGH_ROUNDS: usize = 20;
/// Form turns good when no more than this is missed: 3 in 40.
const GOOD_FORM_MISSES: (usize, usize) = (3, 40);
/// Form turns poor when at least this is missed: 1 in 6, which is 7 in 40.
const POOR_FORM_MISSES: (usize, usize) = (1, 6);
/// Good form takes more to end, because a good performer has a bad patch now and then.
const MISSES_TO_END_GOOD_FORM: (usize, usize) = (1, 5);

/// So many right, of so many rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub right: usize,
    pub of: usize,
}

impl Count {
    /// Takes whether each round was right, oldest first.
    pub fn of_the_last(rounds: usize, results: &[bool]) -> Self {
        let latest = &results[results.len().saturating_sub(rounds)..];
        Self { right: latest.iter().filter(|&&is_right| is_right).count(), of: latest.len() }
    }

    pub fn misses(self) -> usize {
        self.of - self.right
    }
}

impl std::ops::Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { right: self.right + other.right, of: self.of + other.of }
    }
}

/// What the plain count last showed clearly. Between good and poor it stays as it was, so that a
/// miss or two changes nothing that the user is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Unclear,
    Good,
    Poor,
}

impl Form {
    fn then(self, count: Count) -> Self {
        let missed_against =
            |(misses, of): (usize, usize)| (count.misses() * of).cmp(&(misses * count.of));
        let too_many = if self == Self::Good { MISSES_TO_END_GOOD_FORM } else { POOR_FORM_MISSES };
        if count.of < ENOUGH_ROUNDS {
            self
        } else if missed_against(GOOD_FORM_MISSES).is_le() {
            Self::Good
        } else if missed_against(too_many).is_ge() {
            Self::Poor
        } else {
            self
        }
    }

    /// The form after each of these rounds, oldest first.
    pub fn after_each(results: &[bool]) -> Vec<Self> {
        let mut form = Self::Unclear;
        let after = |played| {
            form = form.then(Count::of_the_last(ROUNDS_COUNTED, &results[..played]));
            form
        };
        (1..=results.len()).map(after).collect()
    }

    pub fn after(results: &[bool]) -> Self {
        Self::after_each(results).pop().unwrap_or(Self::Unclear)
    }
}

/// Whether each test round passed, oldest first.
pub fn test_results(readiness: &Readiness) -> Vec<bool> {
    readiness.tests.iter().map(|round| round.passes).collect()
}

/// How far a role has come, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    NotBegun,
    Learning,
    Practising,
    NearlyThere,
    Ready,
}

impl Footing {
    /// As far as the test alone can tell, which is all that is known of a partner.
    pub fn by_the_test(readiness: &Readiness) -> Self {
        if readiness.is_ready() {
            Self::Ready
        } else if readiness.tests.is_empty() || !readiness.unrecalled.is_empty() {
            Self::Learning
        } else if Form::after(&test_results(readiness)) == Form::Good && !readiness.has_lapsed {
            Self::NearlyThere
        } else {
            Self::Practising
        }
    }
}

/// Where one role stands. Every screen and page tells it from this.
pub struct Standing {
    pub footing: Footing,
    /// Whether each of the whole tricks in the plain count was right, oldest first.
    pub results: Vec<bool>,
    /// While the role's facts are being learnt: how many have been recalled, and how many there are.
    pub facts_known: Option<Count>,
    /// Whether those results are of an easier version. The level and the readiness never are.
    pub is_of_the_easier: bool,
    /// Whether they are of the test alone, and not of any whole tricks.
    pub is_of_the_test: bool,
    /// Whether the latest whole tricks include one with a hint, which the count leaves out.
    pub leaves_out_hints: bool,
    pub level: Level,
    pub readiness: Readiness,
}

impl Standing {
    pub fn count(&self) -> Count {
        Count::of_the_last(ROUNDS_COUNTED, &self.results)
    }
}

impl Course<'_> {
    /// The rounds that the user is judged on: the tests, or any whole tricks until there are enough tests.
    pub fn results(&self) -> Vec<bool> {
        if self.is_judged_on_the_test() {
            return test_results(self.readiness);
        }
        self.unaided_whole_tricks().rev().map(|round| round.marks().passes()).collect()
    }

    fn is_judged_on_the_test(&self) -> bool {
        // Misses while facts are being learnt say nothing of how they will be known.
        self.readiness.tests.len() >= ENOUGH_ROUNDS || self.is_under_review()
    }

    pub fn has_enough_rounds(&self) -> bool {
        self.results().len() >= ENOUGH_ROUNDS
    }

    /// A solo trick's further role shares the first role's parts and lesson, so those do not begin it.
    fn is_begun(&self) -> bool {
        let trick = self.role.trick();
        let has_played_a_part = self.syllabus.drills().any(|drill| self.learner.has_played(drill));
        if trick.roles[0] == *self.role {
            has_played_a_part || self.settings.lessons_met.contains(trick.lessons[0].id)
        } else if self.role.other_half().is_some() {
            has_played_a_part
        } else {
            self.learner.has_played(self.whole().drill)
        }
    }

    pub fn footing(&self) -> Footing {
        match Footing::by_the_test(self.readiness) {
            Footing::Learning if self.level().is_performance() => Footing::Practising,
            Footing::Learning if !self.is_begun() => Footing::NotBegun,
            footing => footing,
        }
    }

    pub fn standing(&self) -> Standing {
        let of_the_easier = self.results_of_the_easier();
        let is_of_the_easier = of_the_easier.is_some();
        let has_tried_the_easier =
            of_the_easier.as_ref().is_some_and(|results| !results.is_empty());
        let least = if has_tried_the_easier { Footing::Practising } else { Footing::NotBegun };
        let results = of_the_easier.unwrap_or_else(|| self.results());
        let facts =
            self.reviewed_drill().map_or(0, |drill| self.learner.schedule.facts(drill).len());
        let to_learn = self.facts_to_learn();
        let is_left_out = |round: &Round| round.hinted && !round.counts_for(Use::Test);
        Standing {
            leaves_out_hints: self.whole_tricks().take(ROUNDS_COUNTED).any(is_left_out),
            footing: self.footing().max(least),
            is_of_the_easier,
            is_of_the_test: !is_of_the_easier && self.is_judged_on_the_test(),
            results: results.into_iter().tail(ROUNDS_COUNTED).collect(),
            facts_known: (to_learn > 0).then(|| Count { right: facts - to_learn, of: facts }),
            level: self.level(),
            readiness: self.readiness.clone(),
        }
    }
}
