//! Two facts under review that are taken for each other.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::chance::of_hits;
use super::{Claim, Finding, Insight};
use crate::base::time::Day;
use crate::drill::Round;
use crate::settings::Settings;
use crate::tricks::Drill;

/// Stray misses favour neighbours and twins, so luck may send this share of them to any one fact.
const STRAY_SHARE: f64 = 0.25;
const LEAST_MISS_RATE: f64 = 0.02;
const LEAST_SHARE_CONFUSED: f64 = 0.2;

struct Answer {
    drill: &'static Drill,
    day: Day,
    fact: String,
    is_right: bool,
    mistaken_for: Option<String>,
}

fn answer(
    drill: &'static Drill,
    round: &Round,
    own_variants: &HashMap<&str, String>,
    settings: &Settings,
) -> Option<Answer> {
    let review = drill.review.as_ref()?;
    let own = (own_variants[drill.info.id] == round.variant).then_some(&settings.conventions);
    let typed = round.answers.first().filter(|_| !round.correct);
    Some(Answer {
        drill,
        day: round.at.moment.day(),
        fact: (review.item_of)(&round.question, own)?,
        is_right: round.correct,
        mistaken_for: typed.and_then(|typed| (review.mistaken_for)(&round.question, typed, own)),
    })
}

/// Only a fact's first answer of each day counts, since the rest follow from it.
pub fn claims(rounds: &[(&'static Drill, &Round)], settings: &Settings) -> Vec<Claim> {
    let reviewed = || Drill::all().filter(|drill| drill.review.is_some());
    let own_variants =
        reviewed().map(|drill| (drill.info.id, settings.variant(drill).key)).collect();
    let facts = reviewed()
        .filter_map(|drill| drill.review.as_ref())
        .flat_map(|review| (review.items)(&settings.conventions));
    let facts: HashMap<_, _> = facts.map(|fact| (fact.key.clone(), fact)).collect();
    let unhelped = rounds.iter().filter(|(_, round)| !round.retry && !round.guided);
    let answers = unhelped
        .sorted_by_key(|(_, round)| round.at.moment.micros)
        .filter_map(|&(drill, round)| answer(drill, round, &own_variants, settings))
        .unique_by(|answer| (answer.day, answer.fact.clone()))
        .collect_vec();
    let mut by_pair: BTreeMap<[&String; 2], Vec<&Answer>> = BTreeMap::new();
    for answer in &answers {
        if let Some(other) = answer.mistaken_for.as_ref().filter(|&other| *other != answer.fact) {
            let mut pair = [&answer.fact, other];
            pair.sort();
            by_pair.entry(pair).or_default().push(answer);
        }
    }
    let claim = |(pair, confused): ([&String; 2], Vec<&Answer>)| {
        let (asked, others): (Vec<&Answer>, Vec<&Answer>) =
            answers.iter().partition(|answer| pair.contains(&&answer.fact));
        let miss_rate = others.iter().filter(|answer| !answer.is_right).count() as f64
            / others.len().max(1) as f64;
        let chance =
            of_hits(confused.len(), asked.len(), STRAY_SHARE * miss_rate.max(LEAST_MISS_RATE));
        let mut both = [facts.get(pair[0])?.clone(), facts.get(pair[1])?.clone()];
        both.sort_by_key(|fact| fact.number);
        let finding = Finding::Confusion { facts: both, times: confused.len(), asked: asked.len() };
        let drill = confused.iter().map(|answer| answer.drill).all_equal_value().ok();
        Some(Claim {
            insight: Insight { finding, drill, level: None },
            // This pair was picked out by its misses, from among all those that each fact is in.
            chance: chance * facts.len() as f64,
            matters: confused.len() as f64 >= LEAST_SHARE_CONFUSED * asked.len() as f64,
        })
    };
    by_pair.into_iter().filter_map(claim).collect()
}
