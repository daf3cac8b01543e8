//! `drills`: the list of drills.

use itertools::Itertools;
use serde_json::json;

use super::{Invocation, Outcome};
use crate::tricks::TRICKS;

pub fn run(invocation: &Invocation) -> Outcome {
    let mut json = Vec::new();
    let mut lines = Vec::new();
    for trick in TRICKS {
        lines.push(format!("{} ({})", trick.title, trick.credit));
        for info in trick.drills.iter().map(|drill| &drill.info) {
            json.push(json!({"id": info.id, "trick": trick.id, "title": info.title}));
            lines.push(format!("  {:16} {}", info.id, info.title));
        }
        lines.push(String::new());
    }
    invocation.answer(json, lines.into_iter().dropping_back(1))
}
