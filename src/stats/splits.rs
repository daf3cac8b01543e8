//! Where the time goes.

use itertools::Itertools;

use crate::base::figures::{divide, median};
use crate::drill::{Round, Use};

/// Times over the right rounds.
#[derive(Debug, PartialEq)]
pub struct Splits {
    /// The phases on the clock, in the order played, each with its mean time.
    pub phases: Vec<(String, u32)>,
    /// The same phases, each with its median time, to show beside the median of whole rounds.
    pub usual_phases: Vec<(String, u32)>,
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
    let usual_phase = |name: &String| {
        let time_in = |round: &&Round| {
            let steps = round.steps.iter().filter(|step| step.counted && step.phase == *name);
            steps.map(|step| step.ms).fold(0, u32::saturating_add)
        };
        (name.clone(), median(right.iter().map(time_in)).unwrap_or(0))
    };
    let names = steps().map(|step| &step.phase).unique().take(8).collect_vec();
    (!right.is_empty()).then(|| Splits {
        phases: names.iter().copied().map(phase).collect(),
        usual_phases: names.iter().copied().map(usual_phase).collect(),
        thinking_ms: mean(&mut steps().map(|step| step.ms.saturating_sub(step.typing_ms))),
        typing_ms: mean(&mut steps().map(|step| step.typing_ms)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::StepTime;

    fn with_phases(second: i64, first_ms: u32, second_ms: u32) -> Round {
        let steps =
            vec![StepTime::sample("first", first_ms), StepTime::sample("second", second_ms)];
        Round { steps, ..Round::sample(second, Some(first_ms + second_ms)) }
    }

    #[test]
    fn one_very_slow_round_does_not_make_a_usual_phase_longer_than_a_usual_round() {
        let rounds = [
            with_phases(0, 9000, 3000),
            with_phases(1, 10_000, 4000),
            with_phases(2, 50_000, 5000),
        ];
        let splits = splits(&rounds).unwrap();
        assert_eq!(splits.usual_phases, [("first".into(), 10_000), ("second".into(), 4000)]);
        assert_eq!(splits.phases, [("first".into(), 23_000), ("second".into(), 4000)]);
    }
}
