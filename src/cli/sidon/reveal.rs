//! `sidon reveal`: both hands from a report.

use serde_json::json;

use crate::base::text::spaced;
use crate::cards::read_cards;
use crate::cli::{Failure, Invocation, Outcome};
use crate::tricks::sidon::engine::{Impossible, Larger, Report};
use crate::tricks::sidon::{engine, working};

#[derive(clap::Args)]
pub struct Args {
    /// The run: five cards, or four
    #[arg(required = true)]
    cards: Vec<String>,
    /// By how much one sum is larger; 0 for a tie
    #[arg(long, value_name = "D")]
    diff: u32,
    /// How many cards the spectator with the larger sum holds
    #[arg(long, value_parser = ["two", "three"], ignore_case = true)]
    larger: Option<String>,
}

impl Args {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let (cards, diff) = (read_cards(&self.cards.join(" "))?, self.diff);
        let larger = self
            .larger
            .map(|hand| if hand.eq_ignore_ascii_case("two") { Larger::Two } else { Larger::Three });
        let usage = |message: String| Err(Failure::Usage(message));
        match (cards.len(), larger) {
            (4, Some(Larger::Three)) => return usage("with four cards nobody holds three".into()),
            (4 | 5, _) => {}
            (count, _) => return usage(format!("give five cards or four, not {count}")),
        }
        let hands = engine::reveal(&cards, Report { diff, larger }).map_err(|why| {
            let is_ambiguous = matches!(why, Impossible::Ambiguous(_));
            let mend = if is_ambiguous { ". Add --larger two or --larger three" } else { "" };
            Failure::Failed(working::impossible(&cards, diff, &why) + mend)
        })?;
        let ([first, second], [first_label, second_label]) = match cards.len() {
            4 => (["larger", "smaller"], ["Larger hand:", "Smaller hand:"]),
            _ => (["two", "three"], ["Two cards:", "Three cards:"]),
        };
        let mut lines = vec![
            format!("{first_label:14}{}", spaced(hands.pair)),
            format!("{second_label:14}{}", spaced(&hands.rest)),
            String::new(),
            format!("The total is {}.", working::addition(&cards)),
        ];
        lines.extend(working::reveal(&hands));
        invocation.answer(json!({first: hands.pair, second: hands.rest}), lines)
    }
}
