//! Arguments that several commands share.

use crate::cards::DeckFile;
use crate::cli::{Failure, Outcome};
use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::cards::SuitOrder;
use crate::drill::number_in;
use crate::settings::{Length, Settings};
use crate::tricks::poker::engine::{Order, Split};
use crate::tricks::{Drill, named};

/// Conventions for this run only.
#[derive(clap::Args)]
pub struct ConventionFlags {
    /// Poker-Faced: symmetric, one-ahead, or any order such as 31524
    #[arg(long, global = true)]
    order: Option<Order>,
    /// Poker-Faced: colour, parity or prime
    #[arg(long, global = true)]
    split: Option<Split>,
    /// The suits from low to high, such as CHSD
    #[arg(long, global = true)]
    suits: Option<SuitOrder>,
}

impl ConventionFlags {
    pub fn over(&self, mut settings: Settings) -> Settings {
        settings.conventions.poker.order = self.order.unwrap_or(settings.conventions.poker.order);
        settings.conventions.poker.split = self.split.unwrap_or(settings.conventions.poker.split);
        if let Some(suits) = self.suits {
            (settings.conventions.poker.suits, settings.conventions.cheney.suits) = (suits, suits);
        }
        settings
    }
}

pub fn rounds(text: &str) -> Result<u32, String> {
    number_in(text, Length::ROUNDS)
}

/// Reads a drill's id, and lists the ids for tab completion.
#[derive(Clone)]
pub struct DrillId;

impl TypedValueParser for DrillId {
    type Value = &'static Drill;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        named.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Drill::all().map(|drill| PossibleValue::new(drill.info.id))))
    }
}

pub fn check_fit(drill: &Drill, settings: &Settings) -> Outcome {
    settings.variant(drill).unfit.map_or(Ok(()), |unfit| {
        Err(Failure::Usage(format!("{} cannot be played: {unfit}", drill.info.id)))
    })
}

/// `-` is standard input.
pub fn deck_file(path: &Path) -> Outcome<DeckFile> {
    Ok(if path.as_os_str() == "-" {
        DeckFile::read(std::io::stdin())?
    } else {
        DeckFile::open(path)?
    })
}
