//! An invented learner's history, made from real worksheets.

#[path = "../../src/invented/learner.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod learner;

use std::collections::HashMap;
use std::io;
use std::io::Write;

use jiff::Timestamp;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::cardwit;
use learner::{InventedLearner, Occasion};

const SESSION: usize = 20;
/// Over the whole history, the learner improves as much as this many rounds of one trick would bring.
const ROUNDS_OF_LEARNING: f64 = 150.0;
const PHASES: [(&str, f64); 4] =
    [("spot", 0.5), ("memorize", 0.25), ("reveal", 0.15), ("other hand", 0.1)];

fn json_lines(args: &[&str]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let output = cardwit(folder.path(), args).arg("--json").output().unwrap();
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// Writes so many rounds, in the export format, over the days up to now. The learner climbs to
/// level 4, gets quicker, and rests on some days.
pub fn write_history(rounds: usize, days: usize, mut out: impl Write) -> io::Result<()> {
    let drills = json_lines(&["drills"]).remove(0);
    let drills = drills.as_array().unwrap().iter().map(|drill| drill["id"].as_str().unwrap());
    let drills: Vec<&str> = drills.filter(|&id| id != "sidon-live").collect();
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    let mut deals = HashMap::new();
    let practice_days: Vec<usize> =
        (0..days).rev().filter(|&ago| ago < 9 || dice.random_bool(0.8)).collect();
    let now = Timestamp::now().as_second();
    let sessions = rounds.div_ceil(SESSION);
    for session in 0..sessions {
        let progress = session as f64 / sessions as f64;
        let favourites = ["sidon-show", "poker-arrange"];
        let drill =
            *if dice.random_bool(0.4) { &favourites[..] } else { &drills }.choose(dice).unwrap();
        // With their share of the rest, flashcards make a tenth of the history.
        let drill = if dice.random_bool(0.045) { "stack-card" } else { drill };
        let level = (1 + (progress * 6.0) as u32).min(4).to_string();
        let pool = deals.entry((drill, level.clone())).or_insert_with(|| {
            json_lines(&["worksheet", drill, "--level", &level, "--rounds", "100", "--seed", "1"])
        });
        let place = progress * practice_days.len() as f64;
        let before_now =
            practice_days[place as usize] as f64 * 86_400.0 + (1.1 - place.fract()) * 7200.0;
        let id = format!("{:032x}", dice.random::<u128>());
        for number in 0..SESSION.min(rounds - session * SESSION) {
            let mut round = play(pool.choose(dice).unwrap(), progress, dice);
            round["id"] = format!("{id}-{number:04}").into();
            round["session"] = id.as_str().into();
            let at = Timestamp::from_second(now - before_now as i64 + 10 * number as i64);
            round["at"] = at.unwrap().to_string().into();
            writeln!(out, "{round}")?;
        }
    }
    out.flush()
}

fn play(deal: &Value, progress: f64, dice: &mut ChaCha8Rng) -> Value {
    let mut round = deal.clone();
    let is_rehearsal = deal["drill"] == "sidon-show";
    let learner = InventedLearner { learns: 0.015, ..InventedLearner::steady(0.75, 1.7) };
    let occasion = Occasion {
        is_the_whole_trick: true,
        level: 4,
        practised: (progress * ROUNDS_OF_LEARNING) as i32,
        is_a_bad_day: true,
    };
    let attempt = learner.attempt(occasion, dice);
    let (correct, ms) = (attempt.is_right, attempt.pace * deal["target_ms"].as_f64().unwrap());
    let phases = if is_rehearsal { &PHASES[..] } else { &[("answer", 1.0)] };
    let step = |&(phase, share): &(&str, f64)| json!({"phase": phase, "ms": (ms * share) as u32, "counted": true, "typing_ms": 900});
    round["correct"] = correct.into();
    round["ms"] = (ms as u32).into();
    round["steps"] = phases.iter().map(step).collect();
    if !correct {
        round["answers"] = json!([]);
        round["slip"] = if dice.random_bool(0.7) { "gave up" } else { "out of time" }.into();
    }
    round
}
