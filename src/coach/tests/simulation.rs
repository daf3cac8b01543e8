//! Invented learners who obey the plan for ten minutes a day. They are models, not people.

use std::collections::HashMap;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;

use crate::drill::{Dice, StepTime};
use crate::stats::Readiness;
use crate::tricks::Role;

pub const GOAL: &str = "goal.roles=sidon-show,poker-phone";

#[derive(Clone, Copy)]
pub struct Learner {
    /// The chance of getting a whole trick right.
    pub accuracy: f64,
    /// Their time over the target.
    pub pace: f64,
    /// The share of their misses and slowness that each round of a trick takes away.
    pub learns: f64,
    pub rests_on: fn(i64) -> bool,
}

impl Learner {
    pub fn steady(accuracy: f64, pace: f64) -> Self {
        Self { accuracy, pace, learns: 0.0, rests_on: |_| false }
    }

    /// Returns the verdict and the time over the target. Someone who is still learning finds the
    /// higher levels harder.
    fn play(self, block: &Block, practised: i32, dice: &mut Dice) -> (bool, f64) {
        let rawness = (1.0 - self.learns).powi(practised);
        let mut miss = (1.0 - self.accuracy) * rawness;
        if self.learns > 0.0 {
            miss *= f64::from(u32::from(block.level)) / 4.0;
        }
        if role_of(block.drill).is_none() {
            miss /= 2.0;
        }
        let pace = self.pace.min(1.0) + (self.pace - 1.0).max(0.0) * rawness;
        (!dice.random_bool(miss), pace * crate::base::figures::log_normal(0.25, dice))
    }
}

/// The role whose whole trick this drill plays.
pub fn role_of(drill: &'static Drill) -> Option<&'static Role> {
    let conventions = Settings::default().conventions;
    Role::all().find(|role| (role.syllabus)(&conventions).tested().contains(&drill))
}

/// One day of a life, counted from 1.
pub struct Morning {
    pub day: i64,
    pub plan: Plan,
    /// For each role of the goal, before the day's practice.
    pub standings: Vec<Readiness>,
    pub has_rested: bool,
}

pub struct Life {
    pub mornings: Vec<Morning>,
    pub rounds: Vec<Round>,
}

impl Life {
    pub fn of(learner: Learner, settings: &Settings, days: i64, seed: u64) -> Self {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut store = Store::in_memory("history.db".as_ref()).unwrap();
        let mut life = Self { mornings: Vec::new(), rounds: Vec::new() };
        let mut practised: HashMap<&str, i32> = HashMap::new();
        for today in 1..=days {
            let state = store.learner(settings, moment(today)).unwrap();
            let plan = Plan::new(&state, 10, settings);
            let has_rested = (learner.rests_on)(today);
            let mut rounds = Vec::new();
            for block in plan.blocks.iter().filter(|_| !has_rested) {
                for _ in 0..block.rounds {
                    let practised = practised.entry(block.drill.trick().id).or_default();
                    let outcome = learner.play(block, *practised, dice);
                    *practised += 1;
                    let second = 7201 + rounds.len() as i64;
                    rounds.push(round(block, outcome, settings, today, second, dice));
                }
            }
            store.save(&rounds).unwrap();
            life.rounds.extend(rounds);
            let standings =
                plan.forecasts.iter().map(|forecast| state.readiness(forecast.role).clone());
            let standings = standings.collect();
            life.mornings.push(Morning { day: today, plan, standings, has_rested });
        }
        life
    }

    /// The day at whose end the role was first Ready.
    pub fn ready_on(&self, role: usize) -> Option<i64> {
        let first = self.mornings.iter().find(|morning| morning.standings[role].is_ready())?;
        Some(first.day - 1)
    }

    pub fn on(&self, day: i64) -> &Morning {
        &self.mornings[day as usize - 1]
    }

    pub fn since(&self, day: i64) -> &[Morning] {
        &self.mornings[day as usize - 1..]
    }
}

fn round(
    block: &Block,
    (correct, pace): (bool, f64),
    settings: &Settings,
    today: i64,
    second: i64,
    dice: &mut Dice,
) -> Round {
    let settings = settings.in_version(block.version.as_deref());
    let target_ms = f64::from(settings.targets(block.drill).ms(block.level));
    let ms = (pace * target_ms * if block.is_guided { 2.5 } else { 1.0 }) as u32;
    // A miss falls in any of the round's phases, whatever the coach may make of that.
    let deal = block.drill.sample(block.level, &settings.conventions);
    let script = block.drill.model_round(&deal, block.level).map(|(script, _)| script);
    let timed =
        script.iter().flat_map(|script| &script.steps).filter(|step| step.is_on_the_clock());
    let mut phases = timed.map(|step| step.phase.key.to_owned()).collect_vec();
    if !correct && !phases.is_empty() {
        phases.truncate(dice.random_range(1..=phases.len()));
    }
    let step = |phase: &String| StepTime {
        phase: phase.clone(),
        ms: ms / phases.len() as u32,
        counted: true,
        typing_ms: 0,
        extra: Default::default(),
    };
    let cards = crate::cards::deck().sample(dice, 5);
    let round = played(block.drill.info.id, block.level.into(), today, second, 1, Some(ms));
    Round {
        correct,
        question: json!({ "cards": cards }),
        focus: block.focus.is_some(),
        guided: block.is_guided,
        variant: settings.variant(block.drill).key,
        steps: phases.iter().map(step).collect(),
        ..round[0].clone()
    }
}
