//! The performer's own version of Two Summers.

use super::{Card, Rank, Table, engine, working};
use crate::cards::{Stack, codes, read_hand};
use crate::drill::{About, Entry, Preview, Setting, one_of};
use crate::tricks::Conventions;

#[derive(Clone, Debug, PartialEq)]
pub struct Convention {
    pub source: CardSource,
    /// Five sum-rich cards, ascending.
    pub planted: [Card; 5],
    pub stack: Stack,
}

/// Where the drills that can use the performer's own cards get them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSource {
    Shuffled,
    Planted,
    Stack,
}

impl Default for Convention {
    fn default() -> Self {
        use crate::cards::Suit::{Clubs, Diamonds, Hearts};
        let planted = [(1, Clubs), (3, Diamonds), (5, Hearts), (8, Clubs), (9, Hearts)];
        Self {
            source: CardSource::Shuffled,
            planted: planted.map(|(value, suit)| Card { rank: Rank::ACE.after(value - 1), suit }),
            stack: Stack::Shipped(0),
        }
    }
}

impl From<&Conventions> for Convention {
    fn from(all: &Conventions) -> Self {
        all.sidon.clone()
    }
}

const SOURCES: &[&str] = &["shuffled", "planted", "stack"];

pub const ALL: &[Setting<Conventions>] = &[
    Setting {
        about: About {
            section: "sidon",
            name: "cards",
            label: "Two Summers cards",
            help: "What Pair and Reveal deal: any run, your planted five, or the runs of your stack.",
            choices: SOURCES,
            entry: Entry::Choice,
        },
        get: |all| SOURCES[all.sidon.source as usize].into(),
        set: |all, text| {
            let sources = [CardSource::Shuffled, CardSource::Planted, CardSource::Stack];
            one_of(text, SOURCES).map(|at| all.sidon.source = sources[at])
        },
        preview: preview_cards,
    },
    Setting {
        about: About {
            section: "sidon",
            name: "planted",
            label: "  planted five",
            help: "Five cards with sum-rich values, such as AC 3D 5H 8C 9H.",
            choices: &[],
            entry: Entry::Typed,
        },
        get: |all| codes(&all.sidon.planted),
        set: |all, text| planted(text).map(|cards| all.sidon.planted = cards),
        preview: preview_planted,
    },
    Setting {
        about: About {
            section: "sidon",
            name: "stack",
            label: "  memorized stack",
            help: "Choose a well-known stack, or type the name of a file that lists your own.",
            choices: &["mnemonica", "aronson", "si-stebbins", "eight-kings"],
            entry: Entry::Deck,
        },
        get: |all| all.sidon.stack.to_string(),
        set: |all, text| stack(text).map(|stack| all.sidon.stack = stack),
        preview: preview_stack,
    },
];

fn planted(text: &str) -> Result<[Card; 5], String> {
    let mut cards = read_hand::<5>(text).map_err(|error| error.0)?;
    cards.sort_unstable();
    match working::flaw(&engine::values(&cards)) {
        Some(flaw) => Err(format!("these cards are not sum-rich: {flaw}")),
        None => Ok(cards),
    }
}

fn stack(text: &str) -> Result<Stack, String> {
    let stack: Stack = text.parse()?;
    if engine::runs(&stack.cards(), 4).is_empty() {
        return Err("this stack has no run of five or of four to practise with".into());
    }
    Ok(stack)
}

fn preview_cards(all: &Conventions) -> Preview {
    match all.sidon.source {
        CardSource::Shuffled => {
            Preview { table: Table::backs(5), words: "A new run in every round.".into() }
        }
        CardSource::Planted => preview_planted(all),
        CardSource::Stack => preview_stack(all),
    }
}

fn preview_planted(all: &Conventions) -> Preview {
    let planted = &all.sidon.planted;
    let words = format!("Your total is {}.", engine::total(planted));
    Preview { table: Table::row(planted), words }
}

fn preview_stack(all: &Conventions) -> Preview {
    let cards = all.sidon.stack.cards();
    let (size, starts) = engine::best_runs(&cards);
    let first = starts.first().copied().unwrap_or(0);
    let run = cards.get(first..first + size).unwrap_or_default();
    Preview { table: Table::row(run).captioned(first + 1..), words: working::best_runs(&cards) }
}
