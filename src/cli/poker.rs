//! `poker`: the solvers and the crib for Poker-Faced.

use serde_json::json;

use super::{Failure, Invocation, Outcome};
use crate::base::text::spaced;
use crate::cards::read_hand;
use crate::cli::flags::{CribArgs, PokerFlags, SuitsFlag};
use crate::tricks::poker::laying::Laying;
use crate::tricks::poker::naming::Heard;
use crate::tricks::poker::{checking, engine};

// The `poker` command, with the flags that change the convention.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: PokerFlags,
    #[command(flatten)]
    suits: SuitsFlag,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Lay out five cards
    #[command(after_help = "Example:\n  cardwit poker arrange QH QS AD AC 10C --order one-ahead")]
    Arrange {
        /// The hand, in any order
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// Find the new card in a row
    #[command(after_help = "Example:\n  cardwit poker decode QS AD QD QH AC")]
    Decode {
        /// The row, from the left
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// Print the partner's crib
    #[command(after_help = "Example:\n  cardwit poker crib --html --output crib.html")]
    Crib(CribArgs),
}

impl Args {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let convention = self.flags.over(&self.suits, invocation.settings()?.conventions.poker);
        let explained =
            |answer, working| super::explained(format!("{answer}   ({convention})"), working);
        match self.command {
            Command::Arrange { cards } => {
                let row = engine::arrange(read_hand(&cards.join(" "))?, convention);
                let lines = explained(
                    format!("Lay {}", spaced(row)),
                    Laying::new(row, convention).working(),
                );
                invocation.answer(json!({"row": row}), lines)
            }
            Command::Decode { cards } => {
                let row = read_hand(&cards.join(" "))?;
                let heard = Heard { row, convention };
                let reading = engine::decode(row, convention).map_err(|fault| {
                    let why = checking::what_is_wrong(heard, fault);
                    Failure::Failed(format!("this row is impossible ({convention}). {why}"))
                })?;
                let position = reading.position + 1;
                let card = row[reading.position];
                let answer = say!("poker-new-card", card, place = position);
                let lines = explained(answer, heard.working());
                invocation.answer(json!({"position": position, "card": card}), lines)
            }
            Command::Crib(args) => {
                args.print(&crate::tricks::poker::crib::sheet(convention), invocation)
            }
        }
    }
}
