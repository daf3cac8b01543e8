//! The Blue Card in words.

use itertools::Itertools;

use super::order;
use crate::engine::blue::{Codebook, Message, Route};
use crate::engine::order::number;
use crate::text::spaced;

fn nth_smallest(stands_for: u32) -> &'static str {
    let names = ["smallest", "2nd smallest", "3rd smallest", "4th smallest", "largest"];
    names[(stands_for as usize).saturating_sub(121).min(4)]
}

pub fn decoding(message: &Message, range: u32) -> Vec<String> {
    let Message { passed, blue, route } = message;
    let (mut lines, k) = (order::reading(passed), number(passed));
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
    [choice].into_iter().chain(order::building(passed)).collect()
}

pub fn verifying(book: &Codebook) -> Vec<String> {
    let (overlap, range) = (book.overlap(), book.range());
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
