//! The one table of settings, which the file and the settings screen both read.

use super::{CardSource, Settings, number_in};
use crate::cards::{Card, Stack, codes, read_hand};
use crate::engine::cheney::KeyPlace;
use crate::engine::sidon;
use crate::text::quoted;
use crate::working;

/// The section of the file that remembers a level for each drill.
pub const LEVELS: &str = "levels";

pub struct Key {
    pub section: &'static str,
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// What the arrow keys step through.
    pub choices: &'static [&'static str],
    /// Whether other values may be typed.
    pub open: bool,
    pub get: fn(&Settings) -> String,
    pub set: fn(&mut Settings, &str) -> Result<(), String>,
}

/// One line to write in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub section: &'static str,
    pub name: String,
    pub value: String,
}

const OFF_ON: &[&str] = &["false", "true"];
const SUIT_ORDERS: &[&str] = &["CHSD", "SHCD", "CDHS"];
const SOURCES: &[&str] = &["shuffled", "planted", "stack"];
const COMPARE: &[&str] = &["value", "suit"];
const ACE: &[&str] = &["low", "high"];

pub const KEYS: [Key; 17] = [
    Key {
        section: "sidon",
        name: "cards",
        label: "Two Summers cards",
        help: "What Pair and Reveal deal: any run, your planted five, or the runs of your stack.",
        choices: SOURCES,
        open: false,
        get: |s| SOURCES[s.source as usize].into(),
        set: |s, text| {
            let sources = [CardSource::Shuffled, CardSource::Planted, CardSource::Stack];
            one_of(text, SOURCES).map(|at| s.source = sources[at])
        },
    },
    Key {
        section: "sidon",
        name: "planted",
        label: "  planted five",
        help: "Five cards with sum-rich values, such as AC 3D 5H 8C 9H.",
        choices: &[],
        open: true,
        get: |s| codes(&s.planted),
        set: |s, text| planted(text).map(|cards| s.planted = cards),
    },
    Key {
        section: "sidon",
        name: "stack",
        label: "  memorized stack",
        help: "Choose a well-known stack, or type the name of a file that lists your own.",
        choices: &["mnemonica", "aronson", "si-stebbins", "eight-kings"],
        open: true,
        get: |s| s.stack.to_string(),
        set: |s, text| stack(text).map(|stack| s.stack = stack),
    },
    Key {
        section: "poker",
        name: "order",
        label: "Poker-Faced order",
        help: "Which place is laid first, second and so on. Type any order, such as 31524.",
        choices: &["symmetric", "one-ahead"],
        open: true,
        get: |s| s.poker.order.to_string(),
        set: |s, text| text.parse().map(|order| s.poker.order = order),
    },
    Key {
        section: "poker",
        name: "split",
        label: "  split",
        help: "What plays the part of red: red cards, odd values, or primes (2 3 5 7 J K).",
        choices: &["colour", "parity", "prime"],
        open: false,
        get: |s| s.poker.split.to_string(),
        set: |s, text| text.parse().map(|split| s.poker.split = split),
    },
    Key {
        section: "poker",
        name: "suits",
        label: "  suit order",
        help: "The suits from low to high. Type any order of C, H, S and D.",
        choices: SUIT_ORDERS,
        open: true,
        get: |s| s.poker.suits.to_string(),
        set: |s, text| text.parse().map(|suits| s.poker.suits = suits),
    },
    Key {
        section: "cheney",
        name: "compare",
        label: "Cheney compares by",
        help: "Whether value or suit decides first which of two cards is higher.",
        choices: COMPARE,
        open: false,
        get: |s| COMPARE[usize::from(s.cheney.suit_first)].into(),
        set: |s, text| one_of(text, COMPARE).map(|at| s.cheney.suit_first = at == 1),
    },
    Key {
        section: "cheney",
        name: "ace",
        label: "  ace",
        help: "Whether an ace is the lowest value or the highest.",
        choices: ACE,
        open: false,
        get: |s| ACE[usize::from(s.cheney.ace_high)].into(),
        set: |s, text| one_of(text, ACE).map(|at| s.cheney.ace_high = at == 1),
    },
    Key {
        section: "cheney",
        name: "suits",
        label: "  suit order",
        help: "The suits from low to high. Type any order of C, H, S and D.",
        choices: SUIT_ORDERS,
        open: true,
        get: |s| s.cheney.suits.to_string(),
        set: |s, text| text.parse().map(|suits| s.cheney.suits = suits),
    },
    Key {
        section: "cheney",
        name: "key",
        label: "  key card",
        help: "Where the card that gives the suit lies among the four.",
        choices: &KeyPlace::NAMES,
        open: false,
        get: |s| s.cheney.key.name().into(),
        set: |s, text| {
            let by_number = one_of(text, &["1", "2", "3", "4"]);
            let at = by_number.or_else(|_| one_of(text, &KeyPlace::NAMES));
            at.map(|at| s.cheney.key = KeyPlace::ALL[at])
        },
    },
    Key {
        section: "pace",
        name: "thinking_percent",
        label: "Thinking time, %",
        help: "Scales every pace target: 150 allows half as long again to think.",
        choices: &["50", "75", "100", "125", "150", "200"],
        open: true,
        get: |s| s.pace.thinking_percent.to_string(),
        set: |s, text| number_in(text, 10..=1000).map(|n| s.pace.thinking_percent = n),
    },
    Key {
        section: "pace",
        name: "typing_ms",
        label: "  ms for each key",
        help: "Every pace target allows this long to type each character of the answer.",
        choices: &["150", "200", "300", "400", "600", "1000"],
        open: true,
        get: |s| s.pace.typing_ms.to_string(),
        set: |s, text| number_in(text, 0..=5000).map(|n| s.pace.typing_ms = n),
    },
    Key {
        section: "practice",
        name: "minutes",
        label: "Minutes a day",
        help: "How long today's practice is planned to take.",
        choices: &["5", "10", "15", "20", "30", "45", "60"],
        open: true,
        get: |s| s.minutes.to_string(),
        set: |s, text| number_in(text, Settings::MINUTES).map(|n| s.minutes = n),
    },
    Key {
        section: "practice",
        name: "length",
        label: "  one drill lasts",
        help: "A number of rounds, or a sprint of so many seconds.",
        choices: &[
            "5 rounds",
            "10 rounds",
            "20 rounds",
            "60 seconds",
            "120 seconds",
            "300 seconds",
        ],
        open: true,
        get: |s| s.length.to_string(),
        set: |s, text| text.parse().map(|length| s.length = length),
    },
    Key {
        section: "display",
        name: "four_colour",
        label: "Four-colour suits",
        help: "Green clubs and blue diamonds.",
        choices: OFF_ON,
        open: false,
        get: |s| s.four_colour.to_string(),
        set: |s, text| switch(text).map(|on| s.four_colour = on),
    },
    Key {
        section: "display",
        name: "ascii",
        label: "Plain ASCII",
        help: "Letters for suits and no special characters, for fonts that lack them.",
        choices: OFF_ON,
        open: false,
        get: |s| s.ascii.to_string(),
        set: |s, text| switch(text).map(|on| s.ascii = on),
    },
    Key {
        section: "display",
        name: "hide_clock",
        label: "Hide the clock",
        help: "Rounds are still timed, and the summary still shows the times.",
        choices: OFF_ON,
        open: false,
        get: |s| s.hide_clock.to_string(),
        set: |s, text| switch(text).map(|on| s.hide_clock = on),
    },
];

impl Key {
    pub fn find(section: &str, name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.section == section && key.name == name)
    }

    /// Whether a deck file may stand for this key's value.
    pub fn takes_a_file(&self) -> bool {
        self.name == "stack"
    }
}

impl Settings {
    /// The lines that turn a file of the `old` settings into these.
    pub fn changes_from(&self, old: &Self) -> Vec<Change> {
        let keys = (KEYS.iter().filter(|key| (key.get)(self) != (key.get)(old))).map(|key| {
            Change { section: key.section, name: key.name.into(), value: (key.get)(self) }
        });
        let levels = (self.levels.iter().filter(|&(drill, &level)| old.level(drill) != level)).map(
            |(drill, level)| Change {
                section: LEVELS,
                name: drill.clone(),
                value: level.to_string(),
            },
        );
        keys.chain(levels).collect()
    }
}

fn one_of(text: &str, names: &[&str]) -> Result<usize, String> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("{} is not one of {}", quoted(text), names.join(", ")))
}

fn switch(text: &str) -> Result<bool, String> {
    one_of(text, &["false", "true", "off", "on", "no", "yes"]).map(|at| at % 2 == 1)
}

fn planted(text: &str) -> Result<[Card; 5], String> {
    let mut cards = read_hand::<5>(text).map_err(|error| error.0)?;
    cards.sort_unstable();
    match working::sidon::flaw(&sidon::values(&cards)) {
        Some(flaw) => Err(format!("these cards are not sum-rich: {flaw}")),
        None => Ok(cards),
    }
}

fn stack(text: &str) -> Result<Stack, String> {
    let stack: Stack = text.parse()?;
    if sidon::runs(&stack.cards(), 4).is_empty() {
        return Err("this stack has no run of five or of four to practise with".into());
    }
    Ok(stack)
}
