//! Arguments that several commands share.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::cards::SuitOrder;
use crate::drills::{self, Drill};
use crate::engine::poker::{Order, Split};
use crate::settings::{Length, Settings, number_in};

/// Conventions for this run only.
#[derive(clap::Args)]
pub struct Conventions {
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

impl Conventions {
    pub fn over(&self, mut settings: Settings) -> Settings {
        settings.poker.order = self.order.unwrap_or(settings.poker.order);
        settings.poker.split = self.split.unwrap_or(settings.poker.split);
        if let Some(suits) = self.suits {
            (settings.poker.suits, settings.cheney.suits) = (suits, suits);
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
        drills::named.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Drill::all().map(|drill| PossibleValue::new(drill.info.id))))
    }
}
