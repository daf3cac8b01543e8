//! Where the time goes.

use itertools::Itertools;

use crate::base::figures::divide;
use crate::drill::{Round, Use};

/// Mean times over the right rounds.
#[derive(Debug, PartialEq)]
pub struct Splits {
    /// The phases on the clock, in the order played.
    pub phases: Vec<(String, u32)>,
    pub thinking_ms: u32,
    pub typing_ms: u32,
}

impl Splits {
    /// The phase that takes longest, where there is more than one.
    pub fn costliest(&self) -> Option<&str> {
        if self.phases.len() < 2 {
            return None;
        }
        self.phases.iter().max_by_key(|(_, ms)| ms).map(|(phase, _)| phase.as_str())
    }
}

pub fn splits<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Option<Splits> {
    let right = rounds
        .into_iter()
        .filter(|round| round.correct && round.counts_for(Use::Records) && !round.steps.is_empty())
        .collect_vec();
    let steps = || right.iter().flat_map(|round| &round.steps).filter(|step| step.counted);
    let mean = |times: &mut dyn Iterator<Item = u32>| {
        divide(times.map(u64::from).sum(), right.len() as u64) as u32
    };
    let phase = |name: &String| {
        (name.clone(), mean(&mut steps().filter(|step| step.phase == *name).map(|step| step.ms)))
    };
    (!right.is_empty()).then(|| Splits {
        phases: steps().map(|step| &step.phase).unique().take(8).map(phase).collect(),
        thinking_ms: mean(&mut steps().map(|step| step.ms.saturating_sub(step.typing_ms))),
        typing_ms: mean(&mut steps().map(|step| step.typing_ms)),
    })
}
