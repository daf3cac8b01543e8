//! Which kind of deal, which phase and which step cost the most.

use std::cmp::Reverse;

use itertools::Itertools;

use super::chance::{mean, of_hits, of_mean};
use super::{Claim, Finding, Insight, Like, log_time};
use crate::drill::Round;
use crate::stats::splits;
use crate::tricks::Drill;

const FEWEST_DAYS: usize = 5;
const LEAST_RATIO: f64 = 1.3;
/// So many deals show nearly every kind of step that a method has.
const EXAMPLES: usize = 20;
/// A phase is slow once it takes this many times an even share.
const UNEVEN: f64 = 1.4;

/// Each day, the rounds with a skill are set against that day's others. All of them have one target.
pub fn slow_skills(like: &Like) -> Vec<Claim> {
    let claim = |skill: &String| {
        let daily = like.days.values().filter_map(|rounds| {
            let (with, without): (Vec<&Round>, Vec<&Round>) =
                rounds.iter().partition(|round| round.skills.contains(skill));
            let with = mean(with.into_iter().filter_map(log_time))?;
            let without = mean(without.into_iter().filter_map(log_time))?;
            Some((with - without, without))
        });
        let (gaps, others): (Vec<f64>, Vec<f64>) = daily.unzip();
        if gaps.len() < FEWEST_DAYS {
            return None;
        }
        let ratio = mean(gaps.iter().copied())?.exp();
        let others_ms = mean(others)?.exp();
        let finding = Finding::SlowSkill { skill: skill.clone(), ms: ratio * others_ms, others_ms };
        Some(like.claim(finding, of_mean(&gaps), ratio >= LEAST_RATIO))
    };
    like.days
        .values()
        .flatten()
        .flat_map(|round| &round.skills)
        .unique()
        .filter_map(claim)
        .collect()
}

pub fn slow_phase(like: &Like) -> Option<Claim> {
    let overall = splits(like.days.values().flatten().copied())?;
    let phase = overall.costliest()?;
    let share = |rounds: &Vec<&Round>| {
        let phases = splits(rounds.iter().copied())?.phases;
        let whole: f64 = phases.iter().map(|&(_, ms)| f64::from(ms)).sum();
        let &(_, ms) = phases.iter().find(|(key, _)| key == phase)?;
        (whole > 0.0).then(|| f64::from(ms) / whole)
    };
    let bar = UNEVEN / overall.phases.len() as f64;
    let excesses = like.days.values().filter_map(share).map(|share| share - bar).collect_vec();
    if excesses.len() < FEWEST_DAYS {
        return None;
    }
    let phases = overall.phases.iter().map(|(key, ms)| (key.clone(), f64::from(*ms))).collect();
    let finding = Finding::SlowPhase { phase: phase.into(), phases };
    Some(like.claim(finding, of_mean(&excesses), mean(excesses)? > 0.0))
}

/// Guided rounds count here, since they are where a wrong step is seen. A step counts once a day.
pub fn wrong_steps(rounds: &[(&'static Drill, &Round)]) -> Vec<Claim> {
    let claim = |drill: &'static Drill| {
        let own = rounds.iter().filter(|&&(own, _)| own == drill);
        let traced = own
            .clone()
            .filter_map(|(_, round)| Some((round.wrong_step.as_ref()?, round.at.moment.day())))
            .collect_vec();
        let days_wrong = traced.iter().unique().map(|&(step, _)| step).counts();
        let (&step, &days) = days_wrong.iter().max_by_key(|&(step, days)| (days, Reverse(step)))?;
        let steps_of =
            |round: &Round| drill.guide(&round.question, round.level, &[], &Default::default());
        let examples = own.filter(|(_, round)| round.wrong_step.is_some()).take(EXAMPLES);
        let steps = examples.filter_map(|(_, round)| steps_of(round)).flatten();
        let kinds_of_step = steps.map(|step| step.kind.term.key).unique().count();
        // Luck would share the misses evenly among the steps.
        let chance = of_hits(days, days_wrong.values().sum(), 1.0 / kinds_of_step.max(2) as f64);
        let misses = traced.iter().filter(|&&(own, _)| own == step).count();
        let finding = Finding::WrongStep { step: step.clone(), misses, traced: traced.len() };
        let insight = Insight { finding, drill: Some(drill), level: None };
        Some(Claim { insight, chance, matters: 2 * misses > traced.len() })
    };
    Drill::all().filter_map(claim).collect()
}
