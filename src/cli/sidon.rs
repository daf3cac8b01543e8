//! `sidon`: the solvers for Two Summers.

mod deck;
mod reveal;
mod values;

use super::{Invocation, Outcome};

// The solvers for Two Summers.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Say whether cards are good: whether every two add up to a different number
    #[command(after_help = "Example:\n  cardwit sidon check A 3 5 8 9")]
    Check(values::CheckArgs),
    /// List the values that can join a good set
    #[command(after_help = "Example:\n  cardwit sidon extend 1 2 5 7")]
    Extend(values::ExtendArgs),
    /// Find five good cards side by side in a deck
    #[command(after_help = "Examples:
  cardwit sidon find --stack mnemonica
  cardwit sidon find --file my-deck.txt --size 4")]
    Find(deck::FindArgs),
    /// Name both hands from the difference between their totals
    #[command(
        after_help = "Example:\n  cardwit sidon reveal AC 3D 5H 8C 9H --diff 8 --larger three"
    )]
    Reveal(reveal::Args),
    /// List the good sets of values, to choose your planted cards
    #[command(after_help = "Example:\n  cardwit sidon sets --back-turned")]
    Sets(values::SetsArgs),
    /// Work out how often a shuffled deck has five good cards side by side
    #[command(after_help = "Example:\n  cardwit sidon odds --decks 5000000")]
    Odds(deck::OddsArgs),
}

impl Command {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        match self {
            Self::Check(args) => args.run(invocation),
            Self::Extend(args) => args.run(invocation),
            Self::Find(args) => args.run(invocation),
            Self::Reveal(args) => args.run(invocation),
            Self::Sets(args) => args.run(invocation),
            Self::Odds(args) => args.run(invocation),
        }
    }
}
