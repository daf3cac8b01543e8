//! The Blue Card in words.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::tricks::blue::engine::{Codebook, Message, Route};
use crate::tricks::order;
use crate::tricks::order::number;

fn nth_smallest(stands_for: u32) -> &'static str {
    let names = ["smallest", "2nd smallest", "3rd smallest", "4th smallest", "largest"];
    names[(stands_for as usize).saturating_sub(121).min(4)]
}

pub fn decoding(message: &Message, range: u32) -> Vec<String> {
    let Message { passed, blue, route } = message;
    let mut lines = reading(passed);
    let k = number(passed);
    lines.push(match route {
        Route::Replaced(chain) if chain.len() == 1 => format!("{k} is not white, so it is blue."),
        Route::Replaced(chain) => (chain.iter().tuple_windows())
            .map(|(white, &next)| format!("{white} is white, the {}: read {next}.", nth_smallest(next)))
            .join(" "),
        Route::Added(member) => {
            let sum: u32 = passed.iter().sum();
            format!("Member {k} of the codebook is {member}; the four add to {sum}; {member} + {sum} is {blue}, modulo {range}.")
        }
        Route::Counted(struck) => format!(
            "Some four of the five could signal {} numbers. Strike those out, and count {k} along what is left: {blue}.",
            struck.len()
        ),
    });
    lines
}

pub fn encoding(message: &Message, range: u32) -> Vec<String> {
    let Message { passed, blue, route } = message;
    let k = number(passed);
    let choice = match route {
        Route::Replaced(chain) if chain.len() == 1 => {
            format!("{blue} is not above 120, so it is the order number.")
        }
        Route::Replaced(chain) => (chain.iter().rev().tuple_windows())
            .map(|(&high, white)| {
                format!("For {high}, signal the {} white: {white}.", nth_smallest(high))
            })
            .join(" "),
        Route::Added(member) => {
            let sum: u32 = passed.iter().sum();
            format!(
                "Four will do: they add to {sum}, and {member} more is {blue}, modulo {range}. {member} is member {k} of the codebook."
            )
        }
        Route::Counted(struck) => format!(
            "No four can signal {blue}. With the {} numbers that they can signal struck out, it stands in place {k}.",
            struck.len()
        ),
    };
    [choice].into_iter().chain(building(passed)).collect()
}

pub fn verifying(book: &Codebook) -> Vec<String> {
    let overlap = book.overlap();
    let range = book.range();
    let credit = book.credit.map(|credit| format!(" ({credit})")).unwrap_or_default();
    vec![
        format!("The set for N = {range}{credit}: {}", spaced(book.members())),
        format!(
            "Shift {} overlaps most: it shares {} of the members.",
            overlap.shift, overlap.shared
        ),
        format!(
            "Five shifts cover at least {}, so the bound reaches N = {}.",
            overlap.cover.iter().join(" + "),
            overlap.reach
        ),
    ]
}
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
