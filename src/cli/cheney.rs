//! `cheney`: the solvers for Fitch Cheney's trick.

use itertools::Itertools;
use serde_json::json;

use super::{Failure, Invocation, Outcome, explained};
use crate::base::text::spaced;
use crate::cards::read_hand;
use crate::cli::flags::{CheneyFlags, CribArgs, SuitsFlag};
use crate::tricks::cheney::engine;
use crate::tricks::cheney::working::{decoding, encoding};

// The `cheney` command: a solver, and the conventions to solve by.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: CheneyFlags,
    #[command(flatten)]
    suits: SuitsFlag,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Choose the card to hide, and lay out the other four
    #[command(after_help = "Example:\n  cardwit cheney encode 10H 9C 2S KD KH")]
    Encode {
        /// The five cards, in any order
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// Name the hidden card
    #[command(after_help = "Example:\n  cardwit cheney decode 10H 9C 2S KD")]
    Decode {
        /// The four cards, from the left
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// Print a crib sheet for both partners
    #[command(after_help = "Example:\n  cardwit cheney crib --ace high")]
    Crib(CribArgs),
}

impl Args {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let convention = self.flags.over(&self.suits, invocation.settings()?.conventions.cheney);
        match self.command {
            Command::Crib(args) => {
                args.print(&crate::tricks::cheney::crib::sheet(convention), invocation)
            }
            Command::Encode { cards } => {
                let mut ways = engine::encodings(read_hand(&cards.join(" "))?, convention);
                let none = || Failure::Failed("no two of these cards share a suit".into());
                let shown = ways.next().ok_or_else(none)?;
                let signal = engine::read(shown, convention);
                let mut working = encoding(signal, convention);
                let others = ways.map(spaced).join(", or ");
                working
                    .extend((!others.is_empty()).then(|| say!("cheney-other-rows", rows = others)));
                let answer = say!("cheney-laid", row = spaced(shown), hidden = signal.hidden);
                let json = json!({"shown": shown, "hidden": signal.hidden});
                invocation.answer(json, explained(answer, working))
            }
            Command::Decode { cards } => {
                let shown = read_hand(&cards.join(" "))?;
                let signal = engine::read(shown, convention);
                let hidden = engine::decode(shown, convention).ok_or_else(|| {
                    let card = signal.hidden;
                    Failure::Failed(format!("these four point at {card}, which is one of them"))
                })?;
                let answer = say!("cheney-answer", hidden);
                let lines = explained(answer, decoding(signal));
                invocation.answer(json!({"hidden": hidden}), lines)
            }
        }
    }
}
