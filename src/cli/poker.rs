//! `poker`: the solvers and the crib for Poker-Faced.

use serde_json::json;

use super::flags::Conventions;
use super::{Context, Failure, Outcome, context};
use crate::cards::read_hand;
use crate::engine::poker;
use crate::text::spaced;
use crate::working::crib::Crib;
use crate::working::poker::{arranging, decoding, impossible};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    conventions: Conventions,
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
    /// Find the switched card in a row
    #[command(after_help = "Example:\n  cardwit poker decode QS AD QD QH AC")]
    Decode {
        /// The row, from the left
        #[arg(required = true)]
        cards: Vec<String>,
    },
    /// Print the accomplice's crib sheet
    #[command(after_help = "Example:\n  cardwit poker crib --html > crib.html")]
    Crib {
        /// As one printable web page
        #[arg(long)]
        html: bool,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> Outcome {
        let convention = self.conventions.over(context.settings()?).poker;
        let explained =
            |answer, working| super::explained(format!("{answer}   ({convention})"), working);
        match self.command {
            Command::Arrange { cards } => {
                let row = poker::arrange(read_hand(&cards.join(" "))?, convention);
                let lines = explained(format!("Lay {}", spaced(row)), arranging(row, convention));
                context.answer(json!({"row": row}), lines)
            }
            Command::Decode { cards } => {
                let row = read_hand(&cards.join(" "))?;
                let reading = poker::decode(row, convention).map_err(|why| {
                    let why = impossible(row, why, convention);
                    Failure::Failed(format!("this row is impossible ({convention}). {why}"))
                })?;
                let (position, card) = (reading.position + 1, row[reading.position]);
                let answer = format!("The switched card is {card}, in position {position}.");
                let lines = explained(answer, decoding(row, reading, convention));
                context.answer(json!({"position": position, "card": card}), lines)
            }
            Command::Crib { html: true } => context::print(Crib::new(convention).html().as_bytes()),
            Command::Crib { html: false } => {
                let text = Crib::new(convention).text();
                context.answer(json!({"crib": text}), text.lines().map(String::from))
            }
        }
    }
}
