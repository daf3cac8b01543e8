//! `sidon reveal`: both hands from a report.

use clap::value_parser;
use serde_json::json;

use crate::base::text::spaced;
use crate::cards::{Card, Rank, Suit, read_cards, read_values};
use crate::cli::{Failure, Invocation, Outcome};
use crate::tricks::sidon::engine::{Impossible, Larger, Report};
use crate::tricks::sidon::{engine, working};

// The options of `cardwit sidon reveal`.
#[derive(clap::Args)]
pub struct Args {
    /// Five cards or four, or their bare values
    #[arg(required_unless_present = "at", conflicts_with = "at")]
    cards: Vec<String>,
    /// The stack to take the cards from [default: your own choice]
    #[arg(long, value_name = "NAME", requires = "at")]
    stack: Option<String>,
    /// The position in the stack of the first card
    #[arg(long, value_name = "POSITION", value_parser = value_parser!(u8).range(1..=52))]
    at: Option<u8>,
    /// By how much one sum is larger; 0 for a tie
    #[arg(long, value_name = "D")]
    diff: u32,
    /// How many cards the spectator with the larger sum holds
    #[arg(long, value_parser = ["two", "three"], ignore_case = true)]
    larger: Option<String>,
}

impl Args {
    /// The cards, and whether their suits are only stand-ins.
    fn run_given(&self, invocation: &Invocation) -> Outcome<(Vec<Card>, bool)> {
        if let Some(start) = self.at.map(|at| usize::from(at) - 1) {
            let stack = invocation.stack(self.stack.as_deref())?.cards();
            let (size, _) = engine::best_runs(&stack);
            if stack.len() < 52 && start + size > stack.len() {
                return Err(Failure::Usage(format!("this stack has only {} cards", stack.len())));
            }
            return Ok((engine::around(&stack, start, size), false));
        }
        let text = self.cards.join(" ");
        let not_cards = match read_cards(&text) {
            Ok(cards) => return Ok((cards, false)),
            Err(error) => error,
        };
        let card = |value| {
            let rank = Rank::new(value).ok_or_else(|| {
                Failure::Usage(format!("{value} is no card's value: use 1 to 13"))
            })?;
            Ok(Card { rank, suit: Suit::Clubs })
        };
        Ok((
            read_values(&text)
                .map_err(|_| not_cards)?
                .into_iter()
                .map(card)
                .collect::<Outcome<_>>()?,
            true,
        ))
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let (cards, is_bare) = self.run_given(invocation)?;
        let diff = self.diff;
        let worded =
            |line: String| if is_bare { line.replace(Suit::Clubs.symbol(), "") } else { line };
        let listed =
            |hand: &[Card]| if is_bare { json!(engine::values(hand)) } else { json!(hand) };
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
            Failure::Failed(worded(working::impossible(&cards, diff, &why) + mend))
        })?;
        let ([first, second], [first_label, second_label]) = match cards.len() {
            4 => (["larger", "smaller"], ["Bigger hand:", "Smaller hand:"]),
            _ => (["two", "three"], ["Two cards:", "Three cards:"]),
        };
        let mut lines = vec![
            format!("{first_label:14}{}", spaced(hands.pair)),
            format!("{second_label:14}{}", spaced(&hands.rest)),
            String::new(),
            format!("The total is {}.", working::addition(&cards)),
        ];
        lines.extend(working::reveal(&hands));
        invocation.answer(
            json!({first: listed(&hands.pair), second: listed(&hands.rest)}),
            lines.into_iter().map(worded),
        )
    }
}
