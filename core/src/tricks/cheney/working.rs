//! Fitch Cheney's trick in words: each role's rule, and the working for one deal.

use itertools::Itertools;

use super::engine::{Convention, MOST_STEPS, Signal};
use super::orders;
use crate::base::text::spaced;
use crate::cards::Card;

pub(crate) fn rule_for_hiding(convention: Convention) -> String {
    let ranking = orders::how_to_rank(convention);
    say!("cheney-rule-for-hiding", place = convention.key.name(), ranking, table = orders::table())
}

pub(crate) fn rule_for_naming(convention: Convention) -> String {
    let ranking = orders::how_to_rank(convention);
    say!("cheney-rule-for-naming", place = convention.key.name(), ranking, table = orders::table())
}

/// "J, Q, K": the values that are said in counting from one card to another.
fn values_counted(from: Card, to: Card) -> String {
    (1..=from.rank.steps_to(to.rank)).map(|step| from.rank.after(step).label()).join(", ")
}

pub(crate) fn counting_between(from: Card, to: Card) -> String {
    let steps = from.rank.steps_to(to.rank);
    let values = values_counted(from, to);
    if steps > MOST_STEPS {
        say!("cheney-counted-too-many", from, to, steps)
    } else {
        say!("cheney-counted", from, values, steps)
    }
}

pub(crate) fn counting_on(Signal { key, steps, hidden, .. }: Signal) -> String {
    say!("cheney-counted-on", steps, start = key, values = values_counted(key, hidden), hidden)
}

pub(crate) fn order_read(Signal { others, steps, .. }: Signal, convention: Convention) -> String {
    let order = say!("cheney-order-read", three = spaced(others), order = orders::order_for(steps));
    orders::with_reasons(order, others, convention)
}

pub(crate) fn steps_looked_up(steps: u32) -> String {
    say!("cheney-steps-looked-up", steps, order = orders::order_for(steps))
}

pub(crate) fn three_laid(Signal { others, steps, .. }: Signal) -> String {
    say!("cheney-three-laid", steps, order = orders::order_for(steps), three = spaced(others))
}

pub fn decoding(signal: Signal) -> Vec<String> {
    let Signal { others, steps, .. } = signal;
    let order = orders::order_for(steps);
    vec![say!("cheney-working-read", three = spaced(others), order, steps), counting_on(signal)]
}

pub fn encoding(signal: Signal, convention: Convention) -> Vec<String> {
    let Signal { key, steps, hidden, .. } = signal;
    let place = convention.key.name();
    vec![say!("cheney-working-hide", start = key, hidden, steps, place), three_laid(signal)]
}
