//! Invented learners who obey the plan once a day for ten minutes.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};

use super::*;
use crate::drill::{Dice, Round, StepTime};
use crate::history::Store;
use crate::tricks::Drill;

/// Each drill's parts, with the slip that a weak part makes and the phase that it slows.
fn parts_of(drill: &str) -> Vec<(&str, &'static str, &'static str)> {
    match drill {
        "sidon-show" | "sidon-live" => vec![
            ("sidon-spot", "missed a clash", "spot"),
            ("sidon-memorize", "wrong suit", "memorize"),
            ("sidon-sums", "sums swapped", "reveal"),
        ],
        "poker-phone" => vec![("poker-decode", "direction reversed", "decode")],
        part => vec![(part, "arithmetic", "answer")],
    }
}

enum Learner {
    /// Right so often, at 70% to 98% of the target time.
    Steady(f64),
    /// From 1 down to 0 for each part. A round of the part itself takes a tenth off; a rehearsal
    /// a fiftieth, and one weak part learns at a quarter of those rates. An idle day adds 2%.
    Improving { weakness: HashMap<&'static str, f64>, weak_part: &'static str },
}

impl Learner {
    fn improving(weak_part: &'static str) -> Self {
        Self::Improving {
            weakness: Drill::all().map(|drill| (drill.info.id, 1.0)).collect(),
            weak_part,
        }
    }

    /// The slip, if any, and each phase's share of the target time.
    fn play(
        &mut self,
        drill: &'static str,
        dice: &mut Dice,
    ) -> (Option<&'static str>, Vec<(&'static str, f64)>) {
        let parts = parts_of(drill);
        let pace = dice.random_range(0.70..0.98);
        let (weakness, weak_part) = match self {
            Self::Steady(accuracy) => {
                return (
                    (!dice.random_bool(*accuracy)).then_some(parts[0].1),
                    vec![(parts[0].2, pace)],
                );
            }
            Self::Improving { weakness, weak_part } => (weakness, *weak_part),
        };
        let mut slip = None;
        let mut phases = Vec::new();
        for &(part, its_slip, phase) in &parts {
            let weak = weakness.get_mut(part).unwrap();
            slip = slip.or(dice.random_bool(0.003 + 0.45 * *weak).then_some(its_slip));
            phases.push((phase, (pace + *weak) / parts.len() as f64));
            let rate = if part == drill { 0.1 } else { 0.02 };
            *weak *= 1.0 - if part == weak_part { rate / 4.0 } else { rate };
        }
        (slip, phases)
    }

    fn sleep(&mut self, plan: &Plan) {
        if let Self::Improving { weakness, .. } = self {
            let used = plan
                .blocks
                .iter()
                .flat_map(|block| parts_of(block.drill.info.id))
                .map(|part| part.0)
                .collect_vec();
            weakness
                .iter_mut()
                .filter(|(part, _)| !used.contains(part))
                .for_each(|(_, weak)| *weak += 0.02 * (1.0 - *weak));
        }
    }
}

#[derive(Default)]
struct Outcome {
    /// The day, from 1, at whose end each role was first ready.
    ready: [Option<i64>; 2],
    forecast_on_day_4: Vec<Option<i64>>,
    rounds: HashMap<&'static str, u32>,
    top_level: Option<Level>,
}

fn simulate(mut learner: Learner, days: i64, seed: u64) -> Outcome {
    let settings = Settings::with("goal.roles=sidon-show,poker-phone");
    let dice = &mut Dice::seed_from_u64(seed);
    let mut store = Store::in_memory("history.db".as_ref()).unwrap();
    let mut outcome = Outcome::default();
    for today in 1..=days + 1 {
        let plan = Plan::new(&store.learner(&settings, moment(today)).unwrap(), 10, &settings);
        for (ready, forecast) in outcome.ready.iter_mut().zip(&plan.forecasts) {
            *ready = ready.or((forecast.outlook == Outlook::Ready).then_some(today - 1));
        }
        if today > days || outcome.ready.iter().all(Option::is_some) {
            break;
        }
        if today == 4 {
            outcome.forecast_on_day_4 = plan
                .forecasts
                .iter()
                .map(|forecast| Some(forecast.ready_on?.since(day(0)).into()))
                .collect();
        }
        assert!(plan.ms() <= 600_000);
        let rounds = plan.blocks.iter().flat_map(|block| (0..block.rounds).map(move |_| block));
        for (block, at) in rounds.zip(7201..) {
            let id = block.drill.info.id;
            let target = f64::from(settings.targets(block.drill).ms(block.level));
            let (slip, phases) = learner.play(id, dice);
            let step = |(phase, share): (&str, f64)| StepTime {
                phase: phase.into(),
                ms: (share * target) as u32,
                counted: true,
                typing_ms: 0,
                extra: Default::default(),
            };
            let steps = phases.into_iter().map(step).collect_vec();
            let round = played(
                id,
                block.level.into(),
                today,
                at,
                1,
                Some(steps.iter().map(|step| step.ms).sum()),
            )
            .remove(0);
            store
                .save(&[Round {
                    correct: slip.is_none(),
                    slip: slip.map(Into::into),
                    focus: block.focus.is_some(),
                    steps,
                    ..round
                }])
                .unwrap();
            *outcome.rounds.entry(id).or_default() += 1;
            outcome.top_level = outcome.top_level.max(Some(block.level));
        }
        learner.sleep(&plan);
    }
    println!(
        "ready {:?}, forecast {:?}, rounds {:?}",
        outcome.ready,
        outcome.forecast_on_day_4,
        outcome.rounds.iter().sorted().collect_vec()
    );
    outcome
}

#[test]
fn a_flawless_learner_is_ready_in_a_fortnight_as_forecast() {
    for seed in 0..3 {
        let outcome = simulate(Learner::Steady(1.0), 14, seed);
        for (ready, forecast) in outcome.ready.into_iter().zip_eq(outcome.forecast_on_day_4) {
            assert!(ready.unwrap().abs_diff(forecast.unwrap()) <= 3);
        }
    }
}

#[test]
fn three_right_in_four_is_never_ready_and_never_given_level_5() {
    let outcome = simulate(Learner::Steady(0.75), 60, 1);
    assert_eq!((outcome.ready, outcome.top_level), ([None, None], Some(Level::Four)));
}

#[test]
fn an_improving_learner_gets_there_and_a_weak_part_gets_more_of_the_time() {
    let [even, uneven] =
        ["", "sidon-memorize"].map(|weak| simulate(Learner::improving(weak), 120, 1));
    assert!(even.ready.iter().chain(&uneven.ready).all(Option::is_some));
    assert!(uneven.rounds["sidon-memorize"] > 2 * even.rounds["sidon-memorize"]);
}
