//! Which kind of deal, which phase and which step cost the most.

use itertools::Itertools;

use super::p_value::{mean, of_hits, of_mean_above_zero};
use super::{Candidate, Comparable, Finding, log_time};
use crate::drill::{Round, Use};
use crate::stats::{splits, what_goes_wrong};
use crate::tricks::Drill;

const FEWEST_DAYS: usize = 5;
/// A kind of deal is slow once it takes this many times as long as the others.
const LEAST_RATIO: f64 = 1.3;
/// So many deals show nearly every kind of step that a method has.
const EXAMPLES: usize = 20;
/// A phase is slow once it takes this many times an even share.
const UNEVEN: f64 = 1.4;

/// Each day, the rounds with a skill are set against that day's others. All of them have one target.
pub fn slow_skills(rounds: &Comparable) -> Vec<Candidate> {
    let claim = |skill: &String| {
        let daily = rounds.days.values().filter_map(|day| {
            let (with, without): (Vec<&Round>, Vec<&Round>) =
                day.iter().partition(|round| round.skills.contains(skill));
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
        Some(rounds.claim(finding, of_mean_above_zero(&gaps), ratio >= LEAST_RATIO))
    };
    rounds.all().flat_map(|round| &round.skills).unique().filter_map(claim).collect()
}

pub fn slow_phase(rounds: &Comparable) -> Option<Candidate> {
    let overall = splits(rounds.all())?;
    let phase = overall.costliest()?;
    let share = |day: &Vec<&Round>| {
        let phases = splits(day.iter().copied())?.phases;
        let whole: f64 = phases.iter().map(|&(_, ms)| f64::from(ms)).sum();
        let &(_, ms) = phases.iter().find(|(key, _)| key == phase)?;
        (whole > 0.0).then(|| f64::from(ms) / whole)
    };
    let phase_count = overall.phases.len() as f64;
    let excesses = rounds
        .days
        .values()
        .filter_map(share)
        .map(|share| share - UNEVEN / phase_count)
        .collect_vec();
    if excesses.len() < FEWEST_DAYS {
        return None;
    }
    let phases = overall.phases.iter().map(|(key, ms)| (key.clone(), f64::from(*ms))).collect();
    // The phase was picked for being the longest, and luck could have picked any of them.
    let p_value = of_mean_above_zero(&excesses) * phase_count;
    Some(rounds.claim(Finding::SlowPhase { phase: phase.into(), phases }, p_value, true))
}

/// How many kinds of step the method has, judging by the deals of these rounds.
fn kinds_of_step(drill: &Drill, rounds: &[&Round]) -> usize {
    let steps_of =
        |round: &&Round| drill.guide(&round.question, round.level, &[], &Default::default());
    let steps = rounds.iter().rev().take(EXAMPLES).filter_map(steps_of).flatten();
    steps.map(|step| step.question.step.key).unique().count()
}

/// Whether the step that goes wrong most has gone wrong on more days than its share.
pub fn wrong_step(drill: &'static Drill, rounds: &[&Round]) -> Option<Candidate> {
    let lately = what_goes_wrong(rounds.iter().copied());
    let worst = lately.commonest_first.first()?;
    let step = worst.latest.wrong_step.as_ref()?;
    let traced = rounds
        .iter()
        .copied()
        .filter(|round| round.counts_for(Use::Method) && round.wrong_step.is_some())
        .collect_vec();
    let days_by_step = traced
        .iter()
        .filter_map(|round| Some((round.wrong_step.as_ref()?, round.at.moment.day())))
        .unique()
        .counts_by(|(step, _)| step);
    let steps = kinds_of_step(drill, &traced).max(days_by_step.len()).max(2) as f64;
    let by_itself = of_hits(*days_by_step.get(step)?, days_by_step.values().sum(), 1.0 / steps);
    Some(Candidate {
        finding: Finding::WrongStep {
            step: step.clone(),
            times: worst.times,
            misses: lately.misses,
        },
        drill: Some(drill),
        level: None,
        last_seen: worst.latest.at.moment.day(),
        // The step was picked for being the worst, and luck could have picked any of them.
        p_value: by_itself * steps,
        matters: worst.times > 1 && 2 * worst.times >= lately.misses,
    })
}
