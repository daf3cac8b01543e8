//! Whether two facts are taken for each other more often than stray misses would explain.

use std::collections::HashMap;

use itertools::Itertools;

use super::p_value::of_hits;
use super::{Candidate, Finding};
use crate::base::ordering::{OrderBy, OrderedBy};
use crate::drill::Round;
use crate::settings::Settings;
use crate::stats::{ConfusedPair, Confusions};
use crate::tricks::Drill;

/// Stray misses favour neighbours and twins, so luck may send this share of them to any one fact.
const STRAY_SHARE: f64 = 0.25;
const LEAST_MISS_RATE: f64 = 0.02;
const LEAST_SHARE_CONFUSED: f64 = 0.2;

/// One answer in a drill under spaced review, by the keys of its facts.
struct Recall<'a> {
    drill: &'static Drill,
    round: &'a Round,
    fact: String,
    taken_for: Option<String>,
}

impl Recall<'_> {
    fn mixes_up(&self, [one, other]: [&str; 2]) -> bool {
        let answer = (self.fact.as_str(), self.taken_for.as_deref());
        answer == (one, Some(other)) || answer == (other, Some(one))
    }
}

fn recalls<'a>(
    drill: &'static Drill,
    rounds: &[&'a Round],
    settings: &Settings,
) -> Vec<Recall<'a>> {
    let Some(review) = &drill.review else { return Vec::new() };
    let own_variant = settings.variant(drill).key;
    let recall = |&round: &&'a Round| {
        let own = (own_variant == round.variant).then_some(&settings.conventions);
        let wrong_answer = round.answers.first().filter(|_| !round.correct);
        let taken_for =
            wrong_answer.and_then(|typed| (review.mistaken_for)(&round.question, typed, own));
        Some(Recall { drill, round, fact: (review.item_of)(&round.question, own)?, taken_for })
    };
    rounds.iter().filter_map(recall).collect()
}

pub fn claims(by_drill: &[(&'static Drill, Vec<&Round>)], settings: &Settings) -> Vec<Candidate> {
    let recalls = by_drill
        .iter()
        .flat_map(|(drill, rounds)| recalls(drill, rounds, settings))
        .ordered_by(|recall| recall.round.at.moment.micros)
        .collect_vec();
    let mut confusions = Confusions::default();
    for Recall { round, fact, taken_for, .. } in &recalls {
        confusions.note(round.at.moment.day(), fact, round.marks(), taken_for.clone());
    }
    let facts: HashMap<_, _> = Drill::all()
        .filter_map(|drill| drill.review.as_ref())
        .flat_map(|review| (review.items)(&settings.conventions))
        .map(|fact| (fact.key.clone(), fact))
        .collect();
    let claim = |ConfusedPair { keys, asked, mix_ups, last_mixed_up }| {
        let mut both = [facts.get(keys[0])?.clone(), facts.get(keys[1])?.clone()];
        both.order_by(|fact| fact.number);
        let by_luck = STRAY_SHARE * confusions.miss_rate_apart_from(keys).max(LEAST_MISS_RATE);
        let mixing = recalls.iter().filter(|recall| recall.mixes_up(keys));
        Some(Candidate {
            finding: Finding::Confusion { facts: both, mix_ups, asked },
            drill: mixing.map(|recall| recall.drill).all_equal_value().ok(),
            level: None,
            last_seen: last_mixed_up,
            // This pair was picked out by its misses, from among all those that each fact is in.
            p_value: of_hits(mix_ups, asked, by_luck) * facts.len() as f64,
            matters: mix_ups as f64 >= LEAST_SHARE_CONFUSED * asked as f64,
        })
    };
    confusions.pairs().into_iter().filter_map(claim).collect()
}
