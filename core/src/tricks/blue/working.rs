//! The Blue Card in words: the rules, and the working for one deal.

use itertools::Itertools;

use super::engine::{Codebook, ORDERS, Signal, WayToBlue};
use super::row::{self, ScoredCard, low_to_high, number_said, with_commas};
use crate::base::text::spaced;
use crate::drill::Level;

/// Whether the blue number may be from 121 to 125 at this level.
pub(crate) fn goes_above_120(level: Level) -> bool {
    level > Level::One
}

pub(crate) fn rule_for_the_partner(level: Level) -> String {
    if goes_above_120(level) {
        say!("blue-rule-for-the-partner", cards = 5)
    } else {
        say!("blue-rule-for-reading", cards = 5)
    }
}

pub(crate) fn rule_for_the_host(level: Level) -> String {
    if goes_above_120(level) {
        say!("blue-rule-for-the-host", cards = 5)
    } else {
        say!("blue-rule-for-laying", cards = 5)
    }
}

pub(crate) fn why_scored(scored: ScoredCard) -> String {
    let ScoredCard { card, smaller, worth, .. } = scored;
    say!("blue-scored", card, smaller, worth, score = scored.score())
}

pub(crate) fn why_divided(scored: ScoredCard) -> String {
    let ScoredCard { smaller, worth, .. } = scored;
    say!(
        "blue-divided",
        worth,
        amount = scored.still_to_score(),
        times = smaller,
        score = scored.score()
    )
}

pub(crate) fn why_picked(row: &[u32], scored: ScoredCard) -> String {
    let ScoredCard { card, place, smaller, .. } = scored;
    let passed_over = with_commas(&low_to_high(&row[place..])[..smaller as usize]);
    match smaller {
        0 => say!("blue-picked-lowest", card),
        _ => say!("blue-picked", passed_over, times = smaller, card, score = scored.score()),
    }
}

pub(crate) fn why_left_over(scored: ScoredCard) -> String {
    say!(
        "blue-left-over",
        amount = scored.still_to_score(),
        score = scored.score(),
        left = scored.left_over
    )
}

/// "121, 122, 123": what is said in counting along the white cards as far as this number.
fn counted_to(high: u32) -> String {
    (ORDERS + 1..=high).join(", ")
}

pub(crate) fn why_stand_in(high: u32, white: u32) -> String {
    say!("blue-stand-in-found", counting = counted_to(high), white, high)
}

pub(crate) fn why_stands_for(white: u32, high: u32) -> String {
    say!("blue-stands-for-found", counting = counted_to(high), white, high)
}

pub(crate) fn reading(row: &[u32]) -> Vec<String> {
    let number = number_said(row);
    let sum = row::sum_of_scores(row);
    let total = say!("blue-working-total", sum, total = number - 1, number);
    row::scored(row).into_iter().map(why_scored).chain([total]).collect()
}

pub(crate) fn laying(row: &[u32]) -> Vec<String> {
    let number = number_said(row);
    let line = |scored: ScoredCard| {
        let ScoredCard { card, smaller, worth, left_over, .. } = scored;
        let amount = scored.still_to_score();
        match (worth, smaller) {
            (1, 0) => say!("blue-working-last-two-rising", card),
            (1, _) => say!("blue-working-last-two-falling", card),
            _ => say!("blue-working-lay", worth, amount, times = smaller, left = left_over, card),
        }
    };
    let first = say!("blue-working-less-one", number, total = number - 1);
    [first].into_iter().chain(row::scored(row).into_iter().map(line)).collect()
}

pub fn decoding(signal: &Signal, range: u32) -> Vec<String> {
    let Signal { passed, blue, route } = signal;
    let mut lines = reading(passed);
    let number = number_said(passed);
    match route {
        WayToBlue::Replaced(chain) => {
            let links = chain.iter().tuple_windows();
            lines.extend(links.map(|(&white, &high)| why_stands_for(white, high)));
        }
        WayToBlue::Added(member) => {
            let sum: u32 = passed.iter().sum();
            lines.push(say!("blue-codebook-four-read", number, member, sum, blue, range));
        }
        WayToBlue::Counted(struck) => {
            lines.push(say!("blue-codebook-five-read", struck = struck.len(), number, blue));
        }
    }
    lines
}

pub fn encoding(signal: &Signal, range: u32) -> Vec<String> {
    let Signal { passed, blue, route } = signal;
    let number = number_said(passed);
    let mut lines = match route {
        WayToBlue::Replaced(chain) => {
            let links = chain.iter().rev().tuple_windows();
            links.map(|(&high, &white)| why_stand_in(high, white)).collect()
        }
        WayToBlue::Added(member) => {
            let sum: u32 = passed.iter().sum();
            vec![say!("blue-codebook-four-laid", number, member, sum, blue, range)]
        }
        WayToBlue::Counted(struck) => {
            vec![say!("blue-codebook-five-laid", struck = struck.len(), number, blue)]
        }
    };
    lines.extend(laying(passed));
    lines
}

pub fn verifying(book: &Codebook) -> Vec<String> {
    let overlap = book.overlap();
    let range = book.range();
    let members = spaced(book.members());
    vec![
        match book.credit {
            Some(credit) => say!("blue-codebook-credited", range, credit, members),
            None => say!("blue-codebook-own", range, members),
        },
        say!("blue-codebook-overlap", shift = overlap.shift, shared = overlap.shared),
        say!(
            "blue-codebook-bound",
            cover = overlap.cover.iter().join(" + "),
            reach = overlap.reach
        ),
    ]
}
