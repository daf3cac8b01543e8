//! The accomplice's crib sheet for Poker-Faced.

use itertools::Itertools;

use super::TRICK;
use super::engine::{Convention, Pattern, Reading, Split};
use super::working::card_order;
use crate::tricks::Conventions;
use crate::tricks::crib::{Crib, Section};

pub fn sheet(convention: Convention) -> Crib {
    Crib {
        title: format!("Poker-Faced crib: {convention}"),
        credit: TRICK.credit,
        agreement: Conventions { poker: convention, ..Conventions::default() }.stated(&TRICK),
        sections: vec![answering(convention), checking(convention)],
    }
}

fn answering(convention: Convention) -> Section {
    let Convention { order, split, .. } = convention;
    let [red, black] =
        [true, false].map(|red| format!("{} for {}", split.letter(red), split.name(red)));
    let values = match split {
        Split::Colour => "",
        Split::Parity => " (A, J and K are odd)",
        Split::Prime => " (the primes are 2 3 5 7 J K)",
    };
    let row = |pattern: Pattern| {
        let says = match pattern.comparison(order) {
            Some(comparison) => {
                let [a, b] = comparison.positions.map(|at| at + 1);
                format!(
                    "{a} below {b}? yes →{} no →{}",
                    comparison.if_lower.position + 1,
                    comparison.if_higher.position + 1
                )
            }
            None => format!("→{}", pattern.readings(order).next()?.position + 1),
        };
        Some([pattern.spelled(split), says])
    };
    let half = |red| Pattern::all().filter(|pattern| pattern.0[0] == red).filter_map(row).collect();
    Section {
        heading: "Name the card",
        words: vec![
            format!(
                "Write the cards as 1 to 5, with {red} and {black}{values}. Find the row, and name the card after the arrow."
            ),
            format!(
                "\"1 below 5?\" asks whether card 1 is lower than card 5. {}",
                card_order(convention)
            ),
        ],
        tables: vec![half(false), half(true)],
    }
}

fn checking(Convention { order, split, .. }: Convention) -> Section {
    let row = |reds| {
        let rise = |red| {
            let places =
                Reading { reds, position: 0 }.chain(red, order).map(|at| at + 1).collect_vec();
            (places.len() > 1)
                .then(|| format!("{} cards {}", split.name(red), places.iter().join(", then ")))
        };
        [
            Pattern::laid(reds, order).spelled(split),
            [false, true].into_iter().filter_map(rise).join("; "),
        ]
    };
    Section {
        heading: "Did someone slip?",
        words: vec![
            "Yes, if the row was not in the table. Otherwise change the letter of the card that you would name, and find \
             that row here. Its cards were laid from low to high as shown.".into(),
            "Leave out the card that you would name. If the others are out of order, or no real card fits the gap, ask \
             to hear the cards again.".into(),
        ],
        tables: vec![(0..=5).map(row).collect()],
    }
}

#[cfg(test)]
mod tests;
