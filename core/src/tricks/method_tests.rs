//! Every method, against its drill's own judges.

use itertools::Itertools;
use rand::SeedableRng;

use super::tests::assorted_settings;
use super::*;
use crate::cards::pegs::{Holding, MemoryAids};
use crate::drill::{Dice, GuideStep, Level, Step, hints};
use crate::scoring::Verdict;
use crate::session::{Help, Walk};

#[test]
fn the_steps_lead_to_answers_that_the_drill_takes_and_each_has_a_hint() {
    let dice = &mut Dice::seed_from_u64(4);
    let mut guided = Vec::new();
    for (drill, level, settings) in
        itertools::iproduct!(Drill::all(), Level::ALL, assorted_settings())
    {
        for holding in [Holding::Numbers, Holding::Pictures].repeat(3) {
            let aids = MemoryAids { holding, ..MemoryAids::default() };
            let deal = (drill.deal)(level, &settings.conventions, dice);
            let Some(mut walk) = Walk::new(drill, level, deal.clone(), Help::EveryStep, &aids)
            else {
                continue;
            };
            guided.push(drill.info.id);
            while let Some(step) = walk.step() {
                assert!(
                    step.question.reply.is_right("?!").is_err()
                        && drill.known_label(step.question.step.key).is_some()
                );
                walk.reply(&step.question.reply.model()).unwrap();
            }
            assert!(walk.first_wrong().is_none(), "{}", deal.question);
            let answers = walk.answers();
            let script = (drill.script)(&deal.question, level, &answers).unwrap();
            for (ask, answer) in script.steps.iter().filter_map(Step::question).zip_eq(&answers) {
                assert_eq!(ask.judge.judge(answer), Ok(Verdict::Right), "{}", deal.question);
            }
            for at in 0..answers.len() {
                assert!(!hints(walk.steps(), at).is_empty(), "{} {}", drill.info.id, deal.question);
            }
        }
    }
    let unguided = Drill::all().map(|drill| drill.info.id).filter(|id| !guided.contains(id));
    assert_eq!(unguided.collect_vec(), ["sidon-live", "stack-next"]);
}

fn steps_after(id: &str, question: serde_json::Value, replies: &[&str]) -> Vec<GuideStep> {
    let replies = replies.iter().map(ToString::to_string).collect_vec();
    named(id).unwrap().guide(&question, Level::Two, &replies, &MemoryAids::default()).unwrap()
}

#[test]
fn the_steps_follow_the_way_that_the_person_chose() {
    let hand = serde_json::json!({"cards": ["2H", "5H", "9C", "JC", "KD"], "hidden": "5H"});
    let hidden =
        |pair| steps_after("cheney-encode", hand.clone(), &[pair])[2].question.reply.model();
    assert_eq!([hidden("5h 2h"), hidden("9c jc")], ["5H", "JC"]);
}
