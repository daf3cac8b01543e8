//! Arguments that several commands share.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::cards::{DeckFile, SuitOrder};
use crate::cli::output::Output;
use crate::cli::{Failure, Invocation, Outcome};
use crate::coach::PassOrder;
use crate::drill::number_in;
use crate::settings::{Length, Settings};
use crate::tricks::cheney::engine::KeyPlace;
use crate::tricks::poker::engine::{Order, Split};
use crate::tricks::sheet::Sheet;
use crate::tricks::{Drill, cheney, named, poker};

// Conventions for this run only. A doc comment here would replace each command's own summary.
// The flags that change any convention for one run.
#[derive(clap::Args)]
pub struct ConventionFlags {
    #[command(flatten)]
    poker: PokerFlags,
    #[command(flatten)]
    cheney: CheneyFlags,
    #[command(flatten)]
    suits: SuitsFlag,
}

// The flags that change Poker-Faced's convention.
#[derive(clap::Args)]
pub struct PokerFlags {
    /// Poker-Faced: symmetric, one-ahead, or any order such as 31524
    #[arg(long, global = true)]
    order: Option<Order>,
    /// Poker-Faced: colour, parity or prime
    #[arg(long, global = true)]
    split: Option<Split>,
}

// The flags that change Fitch Cheney's convention.
#[derive(clap::Args)]
pub struct CheneyFlags {
    /// Fitch Cheney: value or suit, whichever decides first which card is higher
    #[arg(long, global = true, value_parser = cheney::settings::suit_first)]
    compare: Option<bool>,
    /// Fitch Cheney: low or high
    #[arg(long, global = true, value_parser = cheney::settings::ace_high)]
    ace: Option<bool>,
    /// Fitch Cheney: first, second, third or fourth, the place of the suit card
    #[arg(long, global = true, value_parser = cheney::settings::key_place)]
    key: Option<KeyPlace>,
}

// The flag that changes the order of the suits.
#[derive(clap::Args)]
pub struct SuitsFlag {
    /// The suits from low to high, such as CHSD
    #[arg(long, global = true)]
    suits: Option<SuitOrder>,
}

impl PokerFlags {
    pub fn over(
        &self,
        flag: &SuitsFlag,
        usual: poker::engine::Convention,
    ) -> poker::engine::Convention {
        poker::engine::Convention {
            order: self.order.unwrap_or(usual.order),
            split: self.split.unwrap_or(usual.split),
            suits: flag.suits.unwrap_or(usual.suits),
        }
    }
}

impl CheneyFlags {
    pub fn over(
        &self,
        flag: &SuitsFlag,
        usual: cheney::engine::Convention,
    ) -> cheney::engine::Convention {
        cheney::engine::Convention {
            suit_first: self.compare.unwrap_or(usual.suit_first),
            ace_high: self.ace.unwrap_or(usual.ace_high),
            key: self.key.unwrap_or(usual.key),
            suits: flag.suits.unwrap_or(usual.suits),
        }
    }
}

impl ConventionFlags {
    pub fn over(&self, mut settings: Settings) -> Settings {
        let all = &mut settings.conventions;
        all.poker = self.poker.over(&self.suits, all.poker);
        all.cheney = self.cheney.over(&self.suits, all.cheney);
        settings
    }
}

// The options of a command that prints a crib.
#[derive(clap::Args)]
pub struct CribArgs {
    /// As one printable web page
    #[arg(long)]
    html: bool,
    #[command(flatten)]
    output: Output,
}

impl CribArgs {
    pub fn print(self, crib: &Sheet, invocation: &Invocation) -> Outcome {
        if self.html {
            return self
                .output
                .write(&invocation.data_dirs, |out| Ok(out.write_all(crib.html().as_bytes())?));
        }
        let text = crib.text();
        invocation.answer_to(
            &self.output,
            serde_json::json!({"crib": text}),
            text.lines().map(String::from),
        )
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

// The ways to go through a whole stack. A doc comment here would replace each command's own summary.
// The flags that ask for every card once.
#[derive(clap::Args)]
pub struct PassFlags {
    /// For stack-card and stack-position: ask every card of your range once, shuffled
    #[arg(long, conflicts_with = "rounds")]
    each_once: bool,
    /// The same, from the first card to the last
    #[arg(long, conflicts_with_all = ["rounds", "backwards"])]
    in_order: bool,
    /// The same, from the last card to the first
    #[arg(long, conflicts_with = "rounds")]
    backwards: bool,
}

impl PassFlags {
    /// The ids of these flags, for others that conflict with them.
    pub const IDS: [&str; 3] = ["each_once", "in_order", "backwards"];

    pub fn order_for(&self, drill: &Drill) -> Outcome<Option<PassOrder>> {
        let (order, flag) = match self {
            Self { in_order: true, .. } => (PassOrder::Forwards, "--in-order"),
            Self { backwards: true, .. } => (PassOrder::Backwards, "--backwards"),
            Self { each_once: true, .. } => (PassOrder::Shuffled, "--each-once"),
            _ => return Ok(None),
        };
        if drill.review.is_none() {
            let id = drill.info.id;
            return Err(Failure::Usage(format!(
                "{flag} is for stack-card and stack-position, not {id}"
            )));
        }
        Ok(Some(order))
    }
}

pub fn check_guide(drill: &Drill, settings: &Settings) -> Outcome {
    if drill.has_guide(&settings.conventions) {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "{} has no steps to guide you through; leave out --guided",
        drill.info.id
    )))
}

/// `-` is standard input.
pub fn deck_file(path: &Path) -> Outcome<DeckFile> {
    Ok(if path.as_os_str() == "-" {
        DeckFile::read(std::io::stdin())?
    } else {
        DeckFile::open(path)?
    })
}
