//! The engine's working, put into the script's sentences for misses and solvers.

use std::fmt::Display;

use itertools::Itertools;

use super::engine::by_head::{Try, equal_gaps, gap_checks, running_totals, tries};
use super::engine::{self, Clash, Hands, Impossible, Larger, Report};
use super::pictures::worth;
use crate::cards::Card;

/// The order in which cards are said and shown.
pub(crate) fn ascending(cards: &[Card]) -> Vec<Card> {
    cards.iter().copied().sorted().collect()
}

/// "4, 6 and 7".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    match &items.into_iter().collect_vec()[..] {
        [] => String::new(),
        [only] => only.to_string(),
        [most @ .., last] => say!("sidon-list", most = most.iter().join(", "), last),
    }
}

/// "four", "five" or "six".
pub(crate) fn how_many(count: usize) -> String {
    say!("sidon-how-many", count)
}

/// "1 + 9 = 4 + 6".
pub fn clash([[a, b], [c, d]]: Clash) -> String {
    format!("{a} + {b} = {c} + {d}")
}

/// "1 + 3 + 5 = 9".
pub fn addition(cards: &[Card]) -> String {
    format!("{} = {}", engine::values(cards).iter().sorted().join(" + "), engine::total(cards))
}

/// Why the values are no good, if they are not, for an error message.
pub fn flaw(values: &[u64]) -> Option<String> {
    let repeat = engine::repeated(values).map(|value| format!("the value {value} comes twice"));
    repeat.or_else(|| engine::clashes(values).into_iter().next().map(clash))
}

/// Why the cards are no good, if they are not, as the quick checks find it.
pub(crate) fn failed_check(cards: &[Card]) -> Option<String> {
    let values = engine::values(cards);
    if let [one, other, ..] = worth(cards, engine::repeated(&values).as_slice())[..] {
        return Some(say!("sidon-repeat-found", one, other));
    }
    let [a, b, c, d] = equal_gaps(&values)?;
    Some(say!("sidon-equal-gaps", a, b, c, d, gap = b - a))
}

/// How good cards pass each check of their gaps.
pub(crate) fn passed_checks(cards: &[Card]) -> Vec<String> {
    let checks = gap_checks(&engine::values(cards));
    let passed = checks.iter().map(|check| {
        let (gap, others) = (check.gap(), listed(&check.others));
        if cards.len() == 4 {
            say!("sidon-four-check-working", gap)
        } else if check.is_at_the_low_end() {
            say!("sidon-low-check-working", gap, others)
        } else {
            say!("sidon-high-check-working", gap, others)
        }
    });
    passed.collect()
}

/// The total, by a running total.
pub(crate) fn adding(cards: &[Card]) -> String {
    let totals = running_totals(cards);
    let addition = totals.iter().map(|(card, _)| card.value()).join(" + ");
    let totals = totals.iter().map(|(_, so_far)| so_far).join(", ");
    say!("sidon-total-working", addition, totals)
}

/// The total with the difference added or taken away, which is twice what the two cards make.
pub(crate) fn doubling(total: u32, report: Report, doubled: u32) -> String {
    let difference = report.diff;
    match report.larger {
        Some(Larger::Three) => say!("sidon-take-why", total, difference, doubled),
        _ => say!("sidon-add-why", total, difference, doubled),
    }
}

pub(crate) fn which_way(larger: Larger) -> String {
    match larger {
        Larger::Two => say!("sidon-which-way-add"),
        Larger::Three => say!("sidon-which-way-take"),
    }
}

/// From the total and the difference to what the two cards add up to, as far as that can go.
pub(crate) fn halving(total: u32, report: Report) -> String {
    let Some(doubled) = report.doubled_sum(total) else {
        return say!("sidon-impossible-too-large", total);
    };
    let mut sentences = report.larger.map(which_way).into_iter().collect_vec();
    if report.diff > 0 {
        sentences.push(doubling(total, report, doubled));
    }
    sentences.push(match doubled % 2 {
        0 => say!("sidon-halve-why", doubled, sum = doubled / 2),
        _ => say!("sidon-odd-why", doubled),
    });
    sentences.join(" ")
}

pub(crate) fn tried(sum: u32, Try { card, other }: Try) -> String {
    let (value, rest) = (card.value(), sum - card.value());
    match other {
        Some(_) => say!("sidon-try-fits", sum, value, rest),
        None => say!("sidon-try-fails", sum, value, rest),
    }
}

/// Each card that is tried for a sum, from the highest below it down.
pub(crate) fn finding(cards: &[Card], sum: u32) -> String {
    let tries = tries(cards, sum);
    let first = tries.first().map(|first| say!("sidon-first-try-why", card = first.card, sum));
    first.into_iter().chain(tries.iter().map(|&each| tried(sum, each))).join(" ")
}

pub(crate) fn two_cards([low, high]: [Card; 2]) -> String {
    say!("sidon-name-why", low, high)
}

pub fn reveal(hands: &Hands) -> Vec<String> {
    let cards = [&hands.pair[..], &hands.rest].concat();
    let sum = engine::total(&hands.pair);
    vec![halving(engine::total(&cards), hands.report()), finding(&cards, sum)]
}

/// How a performer finds that what the spectators said cannot be true.
pub(crate) fn mistake_found(cards: &[Card], report: Report) -> Vec<String> {
    let total = engine::total(cards);
    let mut working = vec![halving(total, report)];
    if let Ok((sum, _)) = report.sums_by_hand(total) {
        working.push(say!("sidon-impossible-no-fit", sum));
    }
    working
}

/// The solver's error message.
pub fn impossible(cards: &[Card], diff: u32, why: &Impossible) -> String {
    let total = engine::total(cards);
    match why {
        Impossible::NotARun => match flaw(&engine::values(cards)) {
            Some(flaw) => format!("these cards are no good: {flaw}"),
            None => "the trick takes four cards or five".into(),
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
            splits[0].pair.iter().join(" "),
            splits[1].pair.iter().join(" ")
        ),
    }
}

/// Where a deck's good cards start.
pub fn runs_found(size: usize, starts: &[usize]) -> String {
    let places = listed(starts.iter().map(|start| start + 1));
    say!("sidon-good-places", count = starts.len(), size = how_many(size), places)
}

/// Where the cards to perform with start: five good ones or, failing that, four.
pub(crate) fn best_runs(deck: &[Card]) -> String {
    let (size, starts) = engine::best_runs(deck);
    let no_fives = (size < 5).then(|| runs_found(5, &[]));
    no_fives.into_iter().chain([runs_found(size, &starts)]).join(" ")
}
