//! Fitch Cheney's trick in words.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::Card;
use crate::tricks::cheney::engine::{Convention, Signal};

pub fn rule(convention: Convention) -> Vec<String> {
    let values = if convention.ace_high { "2 to A" } else { "A to K" };
    let values = format!("value ({values})");
    let suits = format!("suit ({})", convention.suits.symbols());
    let (first, then) = if convention.suit_first { (suits, values) } else { (values, suits) };
    vec![
        format!(
            "The {} card is the key: same suit, 1 to 6 steps below the hidden card.",
            convention.key.name()
        ),
        format!("The rest are Low, Middle and High by {first}, then {then}."),
        "Steps:   LMH 1    LHM 2    MLH 3    MHL 4    HLM 5    HML 6".into(),
    ]
}

/// "low", "middle" or "high", for one of the three cards beside the key.
pub fn standing(card: Card, signal: Signal, convention: Convention) -> &'static str {
    let lower = |other: &&Card| convention.height(**other) < convention.height(card);
    ["low", "middle", "high", "high"][signal.others.iter().filter(lower).count()]
}

fn standings(signal: Signal, convention: Convention) -> String {
    signal.others.iter().map(|&card| standing(card, signal, convention)).join("-")
}

pub fn decoding(signal: Signal, convention: Convention) -> Vec<String> {
    let Signal { others, steps, .. } = signal;
    vec![
        format!("{} lie {}, which means {steps}.", spaced(others), standings(signal, convention)),
        counting_on(signal),
    ]
}

pub fn counting_on(Signal { key, steps, hidden, .. }: Signal) -> String {
    let counted = spaced((1..=steps).map(|step| key.rank.after(step).label()));
    format!("Count {steps} on from the key, {key}: {counted}. That is {hidden}.")
}

pub fn encoding(signal: Signal, convention: Convention) -> Vec<String> {
    let Signal { key, others, steps, hidden } = signal;
    vec![
        format!(
            "{hidden} is {steps} on from {key}, so hide it. {key} is the key, and goes {}.",
            convention.key.name()
        ),
        format!("{steps} is {}: {}.", standings(signal, convention), spaced(others)),
    ]
}
