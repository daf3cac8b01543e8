//! Deals that released versions stored. Each must still be read whole, and judged as it was.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::*;
use crate::drill::Step;
use crate::scoring::Verdict;

const STORED: [&str; 3] = [
    include_str!("../../../tests/fixtures/format-2/export.jsonl"),
    include_str!("../../../tests/fixtures/format-1/export.jsonl"),
    include_str!("../../../tests/fixtures/format-1-deals/deals.jsonl"),
];

#[derive(Deserialize)]
struct Stored {
    drill: String,
    level: u32,
    question: Value,
    answers: Vec<String>,
    /// Absent from a worksheet's line, whose answers are all right.
    slip: Option<String>,
}

fn stored() -> impl Iterator<Item = Stored> {
    STORED.iter().flat_map(|file| file.lines()).map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn every_stored_question_replays_with_all_its_fields_and_its_verdicts() {
    for Stored { drill, level, question, answers, slip } in stored() {
        let drill = named(&drill).unwrap();
        let level = level.try_into().unwrap();
        let ends_wrong = slip.is_some_and(|slip| slip != "gave up");
        let right = answers.len() - usize::from(ends_wrong);
        let script = (drill.script)(&question, level, &answers[..right]).unwrap();
        for (field, value) in question.as_object().unwrap() {
            assert_eq!(script.deal.question.get(field), Some(value), "{field} of {question}");
        }
        let asks = script.steps.iter().filter_map(Step::question).collect_vec();
        for (at, answer) in answers.iter().enumerate() {
            let is_right = asks[at].judge.judge(answer).unwrap() == Verdict::Right;
            assert_eq!(is_right, at < right, "{answer} to {question}");
        }
    }
    // Every drill but the one that is newer than these files.
    assert_eq!(stored().map(|round| round.drill).unique().count(), super::Drill::all().count() - 1);
}
