//! Poker-Faced, by Colm Mulcahy after Earnest Hammingway: one switched card in a row of five.

mod convention;
pub(crate) mod mirror;
mod pattern;

pub use convention::{Convention, Order, Split};
use itertools::Itertools;
pub use pattern::{Comparison, Direction, Pattern, Reading};

use crate::base::ordering::OrderBy;
use crate::cards::{Card, deck};

/// Five cards, from left to right.
pub type Row = [Card; 5];

/// The row that the performer lays.
pub fn arrange(hand: Row, convention: Convention) -> Row {
    let reds = convention.reds(hand);
    let mut sorted = hand;
    sorted.order_by(|&card| (convention.is_red(card), convention.height(card)));
    let mut row = hand;
    for (card, position) in sorted.into_iter().zip(Pattern::positions(reds, convention.order)) {
        row[position] = card;
    }
    row
}

/// Why no true switch can give a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// No row of the table is one colour change away.
    Pattern,
    /// Under this reading, the cards at these two positions are the wrong way round.
    OutOfOrder(Reading, [usize; 2]),
    /// Under this reading, no real card fits where the switched one lies.
    NoCardFits(Reading),
}

/// What the crib says, before any check. `None` for a pattern that is not on it.
pub(crate) fn look_up(row: Row, convention: Convention) -> Option<Reading> {
    let pattern = convention.pattern(row);
    match pattern.comparison(convention.order) {
        Some(Comparison { positions: [a, b], if_lower, if_higher }) => {
            let is_lower = convention.height(row[a]) < convention.height(row[b]);
            Some(if is_lower { if_lower } else { if_higher })
        }
        None => pattern.readings(convention.order).next(),
    }
}

/// Finds the switch.
pub fn decode(row: Row, convention: Convention) -> Result<Reading, Impossible> {
    let reading = look_up(row, convention).ok_or(Impossible::Pattern)?;
    check(row, reading, convention).map(|()| reading)
}

/// Whether some real card, put back, gives a row that the performer would lay.
fn check(row: Row, reading: Reading, convention: Convention) -> Result<(), Impossible> {
    let height = |position: usize| convention.height(row[position]);
    let was_red = !convention.is_red(row[reading.position]);
    let mut floor = None;
    let mut ceiling = None;
    for red in [false, true] {
        let chain = reading.chain(red, convention.order);
        let kept = chain.clone().filter(|&position| position != reading.position);
        if let Some((a, b)) = kept.tuple_windows().find(|&(a, b)| height(a) > height(b)) {
            return Err(Impossible::OutOfOrder(reading, [a, b]));
        }
        if red == was_red {
            floor = chain.clone().take_while(|&at| at != reading.position).last().map(height);
            ceiling = chain.skip_while(|&at| at != reading.position).nth(1).map(height);
        }
    }
    let fits = |card: Card| {
        let height = convention.height(card);
        floor.is_none_or(|floor| floor < height) && ceiling.is_none_or(|top| height < top)
    };
    let any_fits = deck().any(|card| convention.is_red(card) == was_red && fits(card));
    if any_fits { Ok(()) } else { Err(Impossible::NoCardFits(reading)) }
}

#[cfg(test)]
mod tests;
