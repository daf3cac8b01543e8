//! `stack notes`: the user's own pictures, from a file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use serde_json::json;

use super::failure::{Failure, Outcome, confirm, tell};
use super::invocation::Invocation;
use crate::base::text::counted;
use crate::cards::decode_text;
use crate::tricks::stack::engine::Cycle;
use crate::tricks::stack::notes::{self, Notes};

const LARGEST_FILE: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// CSV, TSV or a plain list, by card or by position; - is standard input
    #[arg(long)]
    file: PathBuf,
    /// Replace notes that you already have, without asking
    #[arg(long)]
    yes: bool,
}

impl Args {
    fn text(&self) -> io::Result<String> {
        let source: Box<dyn Read> = if self.file.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        if source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
            return Err(io::Error::other("it is over 100 kB, far too large for a deck's notes"));
        }
        Ok(decode_text(&bytes))
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let settings = invocation.settings()?;
        let refused = |cause: String| {
            Failure::Usage(format!("{}: {cause}. No note was changed", self.file.display()))
        };
        let text = self.text().map_err(|error| refused(error.to_string()))?;
        let Notes { mut taken, mut skipped } =
            notes::read(&text, &Cycle(settings.conventions.stack().cards())).map_err(refused)?;
        let differing: Vec<_> = settings
            .aids
            .notes
            .iter()
            .filter(|&(card, old)| taken.get(card).is_some_and(|new| new != old))
            .map(|(&card, _)| card)
            .collect();
        let question =
            format!("replace {} that you already have?", counted(differing.len(), "note"));
        let may_replace =
            differing.is_empty() || self.yes || io::stdin().is_terminal() && confirm(&question)?;
        if !may_replace {
            taken.retain(|card, _| !differing.contains(card));
            skipped.extend(
                differing
                    .iter()
                    .map(|card| format!("{card}, which has a note already; --yes replaces it")),
            );
        }
        let count = taken.len();
        invocation.change_settings(|settings| settings.aids.notes.extend(taken))?;
        for what in &skipped {
            tell(&format!("skipped {what}"));
        }
        invocation.answer(
            json!({"notes": count, "skipped": skipped.len()}),
            [format!("Took {}, and skipped {}.", counted(count, "note"), skipped.len())],
        )
    }
}
