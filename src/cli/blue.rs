//! `blue`: the solvers for the Blue Card.

use serde_json::json;

use super::{Failure, Invocation, Outcome};
use crate::base::text::spaced;
use crate::cards::read_numbers;
use crate::cli::flags::CribArgs;
use crate::tricks::blue::engine::{Codebook, PLAIN_RANGE, Scheme};
use crate::tricks::blue::working::{decoding, encoding, verifying};

// The solvers for the Blue Card.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Choose the white cards to pass, and their order
    #[command(after_help = "Example:\n  cardwit blue encode 3 7 12 14 91 --blue 30")]
    Encode {
        /// The five white numbers
        #[arg(required = true)]
        whites: Vec<String>,
        /// The blue number
        #[arg(long, value_name = "B")]
        blue: u32,
        #[command(flatten)]
        book: Book,
    },
    /// Name the blue number
    #[command(after_help = "Example:\n  cardwit blue decode 14 12 3 7 --range 208")]
    Decode {
        /// The numbers, in the order passed
        #[arg(required = true)]
        passed: Vec<String>,
        #[command(flatten)]
        book: Book,
    },
    /// Check a codebook by the overlap bound
    #[command(after_help = "Examples:
  cardwit blue verify --range 208
  cardwit blue verify --range 130 --set 0,1,3,7,12")]
    Verify(Book),
    /// Print a crib sheet for both partners
    Crib(CribArgs),
}

// The choice of a code for the Blue Card.
#[derive(clap::Args)]
pub struct Book {
    /// The largest number: 125, 190, 200 or 208, or up to 244 with --set
    #[arg(long, value_name = "N", default_value_t = PLAIN_RANGE)]
    range: u32,
    /// Your own codebook, such as 0,2,49
    #[arg(long, value_name = "NUMBERS", num_args = 1..)]
    set: Option<Vec<String>>,
}

fn numbers(words: &[String]) -> Outcome<Vec<u32>> {
    let narrow = |number| {
        u32::try_from(number).map_err(|_| Failure::Usage(format!("{number} is out of range")))
    };
    read_numbers(&words.join(" "))?.into_iter().map(narrow).collect()
}

impl Book {
    fn codebook(&self) -> Outcome<Codebook> {
        Ok(match &self.set {
            Some(members) => Codebook::new(self.range, &numbers(members)?)?,
            None => Codebook::shipped(self.range)?,
        })
    }

    fn is_plain(&self) -> bool {
        self.range == PLAIN_RANGE && self.set.is_none()
    }

    fn scheme(&self) -> Outcome<Scheme> {
        Ok(if self.is_plain() { Scheme::Plain } else { Scheme::with_codebook(self.codebook()?)? })
    }

    fn verify(&self, invocation: &Invocation) -> Outcome {
        if self.is_plain() {
            let message = "N = 125 needs no codebook. Give --range 190, 200 or 208, or a --set";
            return Err(Failure::Usage(message.into()));
        }
        let codebook = self.codebook()?;
        let overlap = codebook.overlap();
        let mut lines = verifying(&codebook);
        let scheme = Scheme::with_codebook(codebook);
        lines.extend(scheme.is_ok().then(|| say!("blue-codebook-valid")));
        let json = json!({
            "valid": scheme.is_ok(), "overlap": overlap.shared,
            "shift": overlap.shift, "reach": overlap.reach,
        });
        invocation.answer(json, lines)?;
        Ok(scheme.map(drop)?)
    }
}

impl Command {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        match self {
            Self::Encode { whites, blue, book } => {
                let signal = book.scheme()?.encode(&numbers(&whites)?, blue)?;
                let answer = say!("blue-answer-row", row = spaced(&signal.passed));
                let lines = super::explained(answer, encoding(&signal, book.range));
                invocation.answer(json!({"passed": signal.passed}), lines)
            }
            Self::Decode { passed, book } => {
                let signal = book.scheme()?.decode(&numbers(&passed)?)?;
                let answer = say!("blue-answer-blue", blue = signal.blue);
                let lines = super::explained(answer, decoding(&signal, book.range));
                invocation.answer(json!({"blue": signal.blue}), lines)
            }
            Self::Crib(args) => args.print(&crate::tricks::blue::crib::sheet(), invocation),
            Self::Verify(book) => book.verify(invocation),
        }
    }
}
