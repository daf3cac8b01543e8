//! Order numbers, worked as a person does it.

use itertools::Itertools;

use crate::engine::order;
use crate::text::spaced;

pub fn counts(items: &[u32]) -> Vec<usize> {
    order::digits(items).map(|digit| digit.smaller_to_the_right).collect()
}

/// `1×24 + 0×6 + 2×2 + 1×1`. The last item always counts 0, so it is left out.
fn terms(items: &[u32]) -> String {
    let digits = order::digits(items).take(items.len().saturating_sub(1));
    digits.map(|digit| format!("{}×{}", digit.smaller_to_the_right, digit.weight)).join(" + ")
}

pub fn reading(items: &[u32]) -> Vec<String> {
    vec![
        format!("Count the smaller numbers to the right of each: {}.", spaced(counts(items))),
        format!("{}, and add 1: the order number is {}.", terms(items), order::number(items)),
    ]
}

pub fn building(items: &[u32]) -> Vec<String> {
    let number = order::number(items);
    vec![
        format!("Take 1 from {number} and split it: {} = {}.", number - 1, terms(items)),
        format!(
            "From the smallest still in hand, skip {} in turn.",
            counts(items).iter().join(", ")
        ),
    ]
}
