//! `sidon check`, `extend` and `sets`: questions about values alone.

use clap::value_parser;
use itertools::Itertools;
use serde_json::json;

use crate::base::text::{counted, spaced};
use crate::cards::read_values;
use crate::cli::{Failure, Invocation, Outcome};
use crate::tricks::sidon::engine;
use crate::tricks::sidon::working::{clash, flaw};

/// The list of clashes grows with the cube of this.
const MOST_VALUES: usize = 200;

// The options of `cardwit sidon check`.
#[derive(clap::Args)]
pub struct CheckArgs {
    /// Positive whole numbers, A J Q K, or cards
    #[arg(required = true)]
    values: Vec<String>,
}

// The options of `cardwit sidon extend`.
#[derive(clap::Args)]
pub struct ExtendArgs {
    /// Positive whole numbers, A J Q K, or cards
    #[arg(required = true)]
    values: Vec<String>,
    /// The largest value to try
    #[arg(long, value_name = "N", default_value = "13")]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    max: u64,
}

// The options of `cardwit sidon sets`.
#[derive(clap::Args)]
pub struct SetsArgs {
    /// How many values, from ace to king
    #[arg(long, value_name = "K", default_value = "5")]
    #[arg(value_parser = value_parser!(u8).range(1..=13))]
    size: u8,
    /// Only sets with this total
    #[arg(long, value_name = "T")]
    total: Option<u64>,
    /// Only sets of five in which the difference alone gives the hands
    #[arg(long)]
    back_turned: bool,
}

fn read(words: &[String]) -> Outcome<Vec<u64>> {
    let values = read_values(&words.join(" "))?;
    match values.len() {
        1..=MOST_VALUES => Ok(values),
        count => Err(Failure::Usage(format!("give 1 to {MOST_VALUES} values, not {count}"))),
    }
}

fn pair_sums(values: &[u64]) -> String {
    let sums = values.iter().tuple_combinations().map(|(&a, &b)| u128::from(a) + u128::from(b));
    format!("Every two add up to a different number: {}.", spaced(sums.sorted()))
}

fn not_sum_rich(values: &[u64]) -> Outcome {
    let failure =
        |flaw| Failure::Failed(format!("{} is no good (not sum-rich): {flaw}", spaced(values)));
    flaw(values).map(failure).map_or(Ok(()), Err)
}

impl CheckArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let values = read(&self.values)?;
        let sum_rich = engine::is_sum_rich(&values);
        let clashes = engine::clashes(&values);
        let repeated = engine::repeated(&values);
        let verdict = if sum_rich { "is good (sum-rich)" } else { "is no good (not sum-rich)" };
        let mut lines = vec![format!("{} {verdict}.", spaced(&values))];
        lines.extend(repeated.map(|value| format!("The value {value} comes twice.")));
        lines.extend(clashes.iter().copied().map(clash));
        lines.extend((sum_rich && values.len() > 2).then(|| pair_sums(&values)));
        let json = json!({"sum_rich": sum_rich, "clashes": clashes, "repeated": repeated});
        invocation.answer(json, lines)?;
        not_sum_rich(&values)
    }
}

impl ExtendArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let values = read(&self.values)?;
        let max = self.max;
        not_sum_rich(&values)?;
        let extensions = engine::extensions(&values, max);
        let mut lines = vec![match extensions[..] {
            [] => format!("No value up to {max} keeps {} good.", spaced(&values)),
            _ => format!("{} stays good with any one of: {}", spaced(&values), spaced(&extensions)),
        }];
        if let [smallest, .., second, largest] = values.iter().sorted().collect_vec()[..] {
            let safe = u128::from(*largest) + u128::from(second - smallest);
            lines.push(format!(
                "Any value above {largest} + {second} − {smallest} = {safe} is always safe."
            ));
        }
        invocation.answer(json!({"values": extensions}), lines)
    }
}

impl SetsArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        if self.back_turned && self.size != 5 {
            return Err(Failure::Usage("--back-turned is about sets of five".into()));
        }
        let total = |set: &[u64]| set.iter().sum::<u64>();
        let sets = (engine::sets(self.size.into()).iter())
            .filter(|set| self.total.is_none_or(|wanted| total(set) == wanted))
            .filter(|set| !self.back_turned || engine::is_back_turned(set))
            .collect_vec();
        let line = |set: &&Vec<u64>| {
            let note = |holds: bool, words| if holds && set.len() == 5 { words } else { "" };
            format!(
                "{}   total {:2}{}{}",
                spaced(set.iter().map(|value| format!("{value:2}"))),
                total(set),
                note(engine::can_tie(set), "   can tie"),
                note(engine::is_back_turned(set), "   works with your back turned")
            )
        };
        let count = format!("{} of {} values.", counted(sets.len(), "good set"), self.size);
        invocation.answer(json!({"sets": sets}), sets.iter().map(line).chain([count]))
    }
}
