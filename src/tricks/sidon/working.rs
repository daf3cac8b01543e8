//! Two Summers in words.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::Card;
use crate::tricks::sidon::engine;
use crate::tricks::sidon::engine::{Clash, Hands, Impossible, Larger, Report};

pub fn clash([[a, b], [c, d]]: Clash) -> String {
    format!("{a} + {b} = {c} + {d}")
}

/// Why the values are not sum-rich, if they are not.
pub fn flaw(values: &[u64]) -> Option<String> {
    let repeat = engine::repeated(values).map(|value| format!("the value {value} comes twice"));
    repeat.or_else(|| engine::clashes(values).into_iter().next().map(clash))
}

/// The two pairs with the same gap that lie behind two pairs with the same sum.
pub fn gapped_pairs([[a, b], [c, d]]: Clash) -> [[u64; 2]; 2] {
    let mut all = [a, b, c, d];
    all.sort_unstable();
    [[all[0], all[1]], [all[2], all[3]]]
}

/// The flaw as the lesson teaches one to see it.
pub fn flaw_by_eye(values: &[u64]) -> Option<String> {
    let (None, Some(&found)) = (engine::repeated(values), engine::clashes(values).first()) else {
        return flaw(values);
    };
    let [[a, b], [c, d]] = gapped_pairs(found);
    Some(format!("{a} {b} and {c} {d} both have a gap of {}, so {}", b - a, clash(found)))
}

/// Why sum-rich values pass by eye.
pub fn harmless_gaps(values: &[u64]) -> String {
    let mut triples =
        values.iter().sorted().tuple_combinations().filter(|&(a, b, c)| b - a == c - b);
    let sharing =
        triples.next().map(|(a, b, c)| format!(" {a} {b} and {b} {c} do, but they share the {b}."));
    format!("No two separate pairs have the same gap.{}", sharing.unwrap_or_default())
}

/// Tries the cards from the highest below the sum down, as the lesson teaches.
pub fn finding(pair: [Card; 2], cards: &[Card]) -> String {
    let sum = engine::total(&pair);
    let top = pair[0].max(pair[1]);
    let tried =
        cards.iter().filter(|card| card.value() < sum && card.rank > top.rank).sorted().rev();
    let mut failed = tried
        .map(|card| format!("{} has no partner ({}). ", card.rank.label(), sum - card.value()));
    failed.join("") + &only_pair(pair)
}

pub fn pair_sums(values: &[u64]) -> String {
    let sums = values.iter().tuple_combinations().map(|(&a, &b)| u128::from(a) + u128::from(b));
    format!("Its pairs add to {}: all different.", spaced(sums.sorted()))
}

pub fn addition(cards: &[Card]) -> String {
    format!("{} = {}", engine::values(cards).iter().sorted().join(" + "), engine::total(cards))
}

/// The report as the performer hears it.
pub fn spoken(report: Report) -> String {
    let speaker = match (report.diff, report.larger) {
        (0, _) => return "Both spectators: \"Our sums are equal.\"".into(),
        (_, Some(Larger::Two)) => "The spectator with two cards",
        (_, Some(Larger::Three)) => "The spectator with three cards",
        (_, None) => "One spectator",
    };
    format!("{speaker}: \"Mine is {} more.\"", report.diff)
}

/// From the total and the report to the sum of the hand that is named first.
pub fn halving(total: u32, report: Report, sum: u32) -> String {
    let diff = report.diff;
    match (diff, report.larger) {
        (0, _) => format!("A tie, so halve the total: {total} / 2 = {sum}."),
        (_, Some(Larger::Two)) => {
            format!("Two cards were larger, so add: ({total} + {diff}) / 2 = {sum}.")
        }
        (_, Some(Larger::Three)) => {
            format!("Three cards were larger, so subtract: ({total} − {diff}) / 2 = {sum}.")
        }
        (_, None) => format!("For the larger hand, add: ({total} + {diff}) / 2 = {sum}."),
    }
}

pub fn only_pair(pair: [Card; 2]) -> String {
    let [a, b] = pair.map(|card| card.rank.label());
    format!("Only {a} + {b} makes {}.", engine::total(&pair))
}

pub fn reveal(hands: &Hands) -> Vec<String> {
    let sum = engine::total(&hands.pair);
    vec![
        halving(sum + engine::total(&hands.rest), hands.report(), sum),
        format!(
            "{} That leaves {}.",
            finding(hands.pair, &[&hands.pair[..], &hands.rest].concat()),
            spaced(&hands.rest)
        ),
    ]
}

pub fn impossible(cards: &[Card], diff: u32, why: &Impossible) -> String {
    let total = engine::total(cards);
    match why {
        Impossible::NotARun => match flaw(&engine::values(cards)) {
            Some(flaw) => format!("these cards are not sum-rich: {flaw}"),
            None => "a run has four cards or five".into(),
        },
        Impossible::Parity => format!(
            "the difference {diff} has the wrong parity: it and the total, {total}, must be both \
             odd or both even"
        ),
        Impossible::TooLarge => format!("the difference {diff} is more than the total, {total}"),
        Impossible::NoPair(sums) => format!(
            "with a total of {total} the two cards would add to {}, and no pair does",
            sums.iter().join(" or ")
        ),
        Impossible::Ambiguous(splits) => format!(
            "two splits fit: the two-card hand is {} if it is larger, and {} if not",
            spaced(splits[0].pair),
            spaced(splits[1].pair)
        ),
    }
}

/// Where a deck's runs start.
pub fn runs_found(size: usize, starts: &[usize]) -> String {
    let size = ["four", "five", "six"].get(size.wrapping_sub(4)).unwrap_or(&"that size");
    let positions = starts.iter().map(|start| start + 1).join(", ");
    match starts.len() {
        0 => format!("No run of {size}."),
        1 => format!("The one run of {size} starts at {positions}."),
        count => format!("The {count} runs of {size} start at {positions}."),
    }
}

/// Where the runs to perform with start: of five or, failing that, of four.
pub fn best_runs(deck: &[Card]) -> String {
    let (size, starts) = engine::best_runs(deck);
    let no_fives = (size < 5).then(|| runs_found(5, &[]));
    no_fives.into_iter().chain([runs_found(size, &starts)]).join(" ")
}
