//! The performer's own version of Two Summers.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Card, Rank, Table, engine, working};
use crate::base::text::{printable, quoted};
use crate::cards::{Stack, UserStacks, codes, read_cards};
use crate::drill::{About, Preview, Setting, WayToSet, one_of};
use crate::tricks::Conventions;

/// The version of Two Summers that this person performs.
#[derive(Clone, Debug, PartialEq)]
pub struct Convention {
    pub source: CardSource,
    /// Sum-rich and ascending: five cards, or six for the sum-only version.
    pub planted: Vec<Card>,
    pub stack: Stack,
    /// The performer's own lines, with `|` between them.
    pub patter: String,
}

impl Convention {
    pub(crate) fn is_sum_only(&self) -> bool {
        self.source == CardSource::Planted && self.planted.len() == 6
    }

    pub(crate) fn own_patter(&self) -> impl Iterator<Item = &str> + Clone {
        self.patter.split(['|', '\n']).map(str::trim).filter(|line| !line.is_empty())
    }

    /// The lines come round in turn.
    pub(crate) fn patter(&self, round: usize) -> &str {
        static USUAL: LazyLock<String> = LazyLock::new(|| say!("sidon-patter"));
        let own = self.own_patter().cycle().nth(round);
        own.or_else(|| USUAL.lines().cycle().nth(round)).unwrap_or_default()
    }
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
            planted: planted
                .map(|(value, suit)| Card { rank: Rank::ACE.after(value - 1), suit })
                .into(),
            stack: Stack::Shipped(0),
            patter: String::new(),
        }
    }
}

impl From<&Conventions> for Convention {
    fn from(all: &Conventions) -> Self {
        Self { stack: all.stack().clone(), ..all.sidon.clone() }
    }
}

const SOURCES: &[&str] = &["shuffled", "planted", "stack"];

pub(crate) const ALL: &[Setting<Conventions>] = &[
    Setting {
        about: About {
            section: "sidon",
            name: "cards",
            label: "Two Summers cards",
            help: "The version that you perform: from a shuffled deck, with planted cards, or from your memorized deck. The drills follow it.",
            choices: SOURCES,
            entry: WayToSet::Choice,
        },
        get: |all| match all.sidon.source {
            CardSource::Shuffled => "shuffled".into(),
            CardSource::Planted => "planted".into(),
            CardSource::Stack => "stack".into(),
        },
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
            label: "  planted cards",
            help: "Five cards, such as AC 3D 5H 8C 9H. Every two must add up to a different number. With six, one spectator takes two and tells you their total.",
            choices: &[],
            entry: WayToSet::Typed,
        },
        get: |all| codes(&all.sidon.planted),
        set: |all, text| planted(text).map(|cards| all.sidon.planted = cards),
        preview: preview_planted,
    },
    Setting {
        about: About {
            section: "sidon",
            name: "stack",
            label: "",
            help: "",
            choices: &["mnemonica", "aronson", "si-stebbins", "eight-kings"],
            entry: WayToSet::Deck,
        },
        get: |all| all.sidon.stack.to_string(),
        set: |all, text| stack(text, &all.user_stacks).map(|stack| all.sidon.stack = stack),
        preview: preview_stack,
    },
    Setting {
        about: About {
            section: "sidon",
            name: "patter",
            label: "  your patter",
            help: "What you say while the spectators add up. Put | between lines, and they take turns. A lone | brings ours back.",
            choices: &[],
            entry: WayToSet::Typed,
        },
        get: |all| all.sidon.patter.clone(),
        set: |all, text| patter(text).map(|lines| all.sidon.patter = lines),
        preview: |all| Preview {
            table: Table::speech("Say aloud", all.sidon.patter(0)),
            words: String::new(),
        },
    },
];

fn patter(text: &str) -> Result<String, String> {
    const LONGEST_LINE: usize = 280;
    let lines = text
        .split(['|', '\n'])
        .map(|line| printable(line.trim()))
        .filter(|line| !line.is_empty())
        .collect_vec();
    match lines.iter().find(|line| line.chars().count() > LONGEST_LINE) {
        Some(line) => {
            Err(format!("{} is over {LONGEST_LINE} characters; put | between lines", quoted(line)))
        }
        None => Ok(lines.join(" | ")),
    }
}

fn planted(text: &str) -> Result<Vec<Card>, String> {
    let mut cards = read_cards(text).map_err(|error| error.0)?;
    if !(5..=6).contains(&cards.len()) {
        return Err(format!("name 5 cards, or 6, not {}", cards.len()));
    }
    cards.sort_unstable();
    match working::flaw(&engine::values(&cards)) {
        Some(flaw) => Err(format!(
            "these cards are no good, because every two must add up to a different number: {flaw}"
        )),
        None => Ok(cards),
    }
}

pub(crate) fn stack(text: &str, user_stacks: &UserStacks) -> Result<Stack, String> {
    if user_stacks.has(text) { user_stacks.find(text) } else { text.parse() }
}

fn preview_cards(all: &Conventions) -> Preview {
    match all.sidon.source {
        CardSource::Shuffled => {
            Preview { table: Table::backs(5), words: say!("sidon-preview-shuffled") }
        }
        CardSource::Planted => preview_planted(all),
        CardSource::Stack => preview_stack(all),
    }
}

fn preview_planted(all: &Conventions) -> Preview {
    let planted = &all.sidon.planted;
    let words = if planted.len() == 6 {
        say!("sidon-preview-six")
    } else {
        say!("sidon-cue-total", total = engine::total(planted))
    };
    Preview { table: Table::row(planted), words }
}

pub(crate) fn preview_stack(all: &Conventions) -> Preview {
    let cards = all.stack().cards();
    let (size, starts) = engine::best_runs(&cards);
    let first = starts.first().copied().unwrap_or(0);
    Preview {
        table: Table::row(&engine::around(&cards, first, size.min(cards.len())))
            .captioned(super::own::positions(first + 1)),
        words: working::best_runs(&cards),
    }
}
