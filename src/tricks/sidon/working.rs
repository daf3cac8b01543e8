//! Two Summers in words.

use itertools::Itertools;

use crate::base::text::{counted, spaced};
use crate::cards::Card;
use crate::cards::pegs::card_peg;
use crate::tricks::sidon::engine;
use crate::tricks::sidon::engine::by_head::{Look, Tens, looks};
use crate::tricks::sidon::engine::{Clash, Hands, Impossible, Larger, Report};

/// The order in which a run is said and shown.
pub fn ascending(cards: &[Card]) -> Vec<Card> {
    cards.iter().copied().sorted().collect()
}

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

pub fn look(look: &Look) -> String {
    match look.clash() {
        Some([low, high]) => format!("{low} to {high} is {} too, so they fail.", look.gap()),
        None => format!("{} is not {}.", look.gap(), look.other_gaps().join(" or ")),
    }
}

/// The flaw as Two looks finds it.
pub fn flaw_by_eye(values: &[u64]) -> Option<String> {
    if engine::repeated(values).is_some() {
        return flaw(values);
    }
    looks(values).iter().find_map(|look| {
        let [a, b] = look.end;
        let [c, d] = look.clash()?;
        Some(format!("{a} to {b} and {c} to {d} are both a gap of {}", look.gap()))
    })
}

/// Why sum-rich values pass by eye.
pub fn harmless_gaps(values: &[u64]) -> String {
    looks(values)
        .iter()
        .zip(["Bottom", "top"])
        .map(|(each, end)| format!("{end} gap {}", look(each).trim_end_matches('.')))
        .join("; ")
        + "."
}

/// "3 + 5 = 8", or the one number alone.
pub fn sum_of(numbers: &[u32]) -> String {
    let sum: u32 = numbers.iter().sum();
    if numbers.len() < 2 {
        sum.to_string()
    } else {
        format!("{} = {sum}", numbers.iter().join(" + "))
    }
}

pub fn tens(tens: &Tens, cards: &[Card]) -> String {
    let whole =
        cards.iter().filter(|card| card.value() >= 10).map(|card| card.rank.label().to_owned());
    let parts =
        whole.chain(tens.pairs.iter().map(|[one, other]| format!("{one}+{other}"))).join(", ");
    if parts.is_empty() {
        "No tens.".into()
    } else {
        format!("{}: {parts}.", counted(tens.count() as usize, "ten"))
    }
}

/// The total, by tens and what is left.
pub fn adding(cards: &[Card]) -> String {
    let parts = Tens::of(cards);
    format!(
        "{} Left over, {}. Total {}.",
        tens(&parts, cards),
        sum_of(&parts.left_over),
        engine::total(cards)
    )
}

pub fn peg(card: Card) -> String {
    let sounds = ["s/z", "t/d", "n", "m", "r", "l", "sh/j", "k/g", "f/v", "p/b"];
    let value = card.value() as usize;
    let sound = if card.is_court() {
        format!("t/d, {}", sounds[value % 10])
    } else {
        sounds[value % 10].into()
    };
    format!("{card} is {}: {}, then {sound}.", card_peg(card), card.suit.letter())
}

pub fn halved(number: u32) -> String {
    format!(
        "{number} halves to {}{}.",
        number / 2,
        if number % 2 == 1 { ", dropping a half" } else { "" }
    )
}

/// From the two halves to the sum of the hand that is named first.
pub fn joining(total: u32, report: Report, sum: u32) -> String {
    let [half, other] = [total / 2, report.diff / 2];
    match report.larger {
        Some(Larger::Three) => format!("Subtract: {half} − {other} = {sum}."),
        _ if total % 2 == 1 => format!("Add, with 1 for the halves: {half} + {other} + 1 = {sum}."),
        _ => format!("Add: {half} + {other} = {sum}."),
    }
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
    let hand = match report.larger {
        _ if report.diff == 0 => return format!("A tie, so each hand is half of {total}: {sum}."),
        Some(Larger::Two) => "The two cards are larger",
        Some(Larger::Three) => "The two cards are smaller",
        None => "You want the larger hand",
    };
    format!("Halve {total} and {}. {hand}. {}", report.diff, joining(total, report, sum))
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
