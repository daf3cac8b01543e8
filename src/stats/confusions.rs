//! Which facts are taken for each other. The findings, the coach and the screen that mends a
//! confusion all ask here.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use crate::base::ordering::OrderBy;
use crate::base::time::Day;
use crate::drill::{Marks, Use};

/// Days are counted back from the latest answer and not from today, because a break cures nothing.
const DAYS_REMEMBERED: i32 = 60;
/// One mix-up may be a slip of the finger.
const FEWEST_MIX_UPS: usize = 2;
/// A pair is cured once its facts have come up so often since they were last mixed up.
const CLEAN_ASKINGS_TO_CURE: usize = 6;

/// What became of one fact on one day. A day counts once, since its later answers follow from its first.
#[derive(Clone, Default)]
struct FactDay {
    was_missed: bool,
    taken_for: Option<String>,
}

/// The recent answers in the drills under spaced review, by day and by fact.
#[derive(Clone, Default)]
pub struct Confusions(BTreeMap<Day, BTreeMap<String, FactDay>>);

/// Two facts that a person gives for each other.
pub struct ConfusedPair<'a> {
    /// The facts' keys, in order.
    pub keys: [&'a str; 2],
    /// How often either was asked, and how often it was then taken for the other.
    pub asked: usize,
    pub mix_ups: usize,
    pub last_mixed_up: Day,
}

impl Confusions {
    /// Takes the answers oldest first.
    pub fn note(&mut self, day: Day, fact: &str, marks: Marks, taken_for: Option<String>) {
        if !marks.counts_for(Use::Skills) {
            return;
        }
        while let Some(oldest) = self.0.first_entry()
            && day.since(*oldest.key()) >= DAYS_REMEMBERED
        {
            oldest.remove();
        }
        let outcome = self.0.entry(day).or_default().entry(fact.into()).or_default();
        outcome.was_missed |= !marks.correct;
        if outcome.taken_for.is_none() {
            outcome.taken_for = taken_for.filter(|other| other != fact);
        }
    }

    /// Oldest first.
    fn askings(&self) -> impl Iterator<Item = (Day, &str, &FactDay)> {
        self.0.iter().flat_map(|(&day, facts)| {
            facts.iter().map(move |(fact, outcome)| (day, fact.as_str(), outcome))
        })
    }

    /// The pairs that are confused and not yet cured, the commonest first.
    pub fn pairs(&self) -> Vec<ConfusedPair<'_>> {
        let mut days_by_pair: BTreeMap<[&str; 2], Vec<Day>> = BTreeMap::new();
        for (day, fact, outcome) in self.askings() {
            if let Some(other) = outcome.taken_for.as_deref() {
                days_by_pair.entry([fact.min(other), fact.max(other)]).or_default().push(day);
            }
        }
        let mut pairs = Vec::new();
        for (keys, days) in days_by_pair {
            let Some(&last_mixed_up) = days.last().filter(|_| days.len() >= FEWEST_MIX_UPS) else {
                continue;
            };
            let asked = self.askings().filter(|(_, fact, _)| keys.contains(fact)).collect_vec();
            let asked_since = asked.iter().filter(|&&(day, ..)| day > last_mixed_up).count();
            if asked_since < CLEAN_ASKINGS_TO_CURE {
                let (asked, mix_ups) = (asked.len(), days.len());
                pairs.push(ConfusedPair { keys, asked, mix_ups, last_mixed_up });
            }
        }
        pairs.order_by(|pair| Reverse(pair.mix_ups));
        pairs
    }

    /// The facts that this one is confused with, the commonest first.
    pub fn confused_with(&self, fact: &str) -> Vec<String> {
        let pairs = self.pairs().into_iter().filter(|pair| pair.keys.contains(&fact));
        pairs.flat_map(|pair| pair.keys).filter(|&other| other != fact).map_into().collect()
    }

    /// On how many days the other was given when this fact was asked.
    pub fn days_mistaken_for(&self, fact: &str, other: &str) -> usize {
        let outcomes = self.askings().filter(|&(_, asked, _)| asked == fact);
        outcomes.filter(|(.., outcome)| outcome.taken_for.as_deref() == Some(other)).count()
    }

    /// How often all the other facts are missed, as a share of the times that they are asked.
    pub fn miss_rate_apart_from(&self, keys: [&str; 2]) -> f64 {
        let others = self.askings().filter(|(_, fact, _)| !keys.contains(fact)).collect_vec();
        let missed = others.iter().filter(|(.., outcome)| outcome.was_missed).count();
        missed as f64 / others.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is one day's answer when "a" is asked.
    fn confused_after(answers: &str) -> Vec<String> {
        let mut confusions = Confusions::default();
        for (day, answer) in (0..).zip(answers.chars()) {
            let marks = Marks { correct: answer == 'a', level: 3, ..Marks::default() };
            confusions.note(Day(day), "a", marks, Some(answer.into()));
        }
        confusions.confused_with("a")
    }

    #[test]
    fn a_pair_is_confused_from_its_second_mix_up_until_it_is_cured() {
        assert!(confused_after("abac").is_empty());
        assert_eq!(confused_after("bcbcc"), ["c", "b"]);
        assert_eq!(confused_after("bbaaaaa"), ["b"]);
        assert!(confused_after("bbaaaaaa").is_empty());
        assert!(confused_after(&format!("b{}b", "a".repeat(59))).is_empty());
    }
}
