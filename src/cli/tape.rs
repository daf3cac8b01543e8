//! `worksheet --audio`: questions and answers to listen to.

use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::failure::{Failure, Outcome};
use super::invocation::Invocation;
use crate::base::figures::duration;
use crate::base::files::write_whole;
use crate::base::text::counted;
use crate::cards::Speech;
use crate::drill::{Aloud, Deal, secs};
use crate::tricks::Drill;
use crate::voice::{LEAD_IN, Splicer};

const LONGEST: Duration = secs(2 * 3600);
const BETWEEN_ROUNDS: Duration = secs(2);

pub fn record(
    drill: &Drill,
    deals: impl Iterator<Item = Deal>,
    think: Duration,
    path: &Path,
    invocation: &Invocation,
) -> Outcome {
    let failed = |error| Failure::Failed(format!("cannot write {}: {error}", path.display()));
    let mut splicer = Splicer::new().map_err(failed)?;
    let mut rounds = Vec::new();
    let mut length = LEAD_IN;
    for deal in deals {
        let aloud = (drill.aloud)(&deal.question);
        let aloud = aloud.ok_or_else(|| {
            Failure::Usage(format!(
                "{} needs your eyes, so it cannot be put on a tape",
                drill.info.id
            ))
        })?;
        // On a walk there is no deck to take cards from.
        let Aloud { question, answer, .. } = if aloud.pull.is_empty() {
            aloud
        } else {
            Aloud::about(&aloud.pull, aloud.question, aloud.answer)
        };
        let Speech(sounds) = question.then(think).and(answer).then(BETWEEN_ROUNDS);
        for &sound in &sounds {
            length += splicer.length(sound).map_err(failed)?;
        }
        if length > LONGEST {
            return Err(Failure::Usage(format!(
                "that tape would run over two hours; ask for {} at most",
                counted(rounds.len(), "round")
            )));
        }
        rounds.push(sounds);
    }
    write_whole(path, |file| splicer.write(rounds.iter().flatten().copied(), file).map(drop))
        .map_err(failed)?;
    let told = format!(
        "Wrote {}, {}, to {}.",
        counted(rounds.len(), "round"),
        duration(length.as_millis() as u64),
        path.display()
    );
    invocation.answer(json!({"rounds": rounds.len(), "ms": length.as_millis() as u64}), [told])
}
