//! Colour patterns, and the switches that can lead to each. Positions are as laid, from 0.

use std::array;

use itertools::Itertools;

use super::{Order, Split};

/// Which way the cards of each colour go, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Ascending,
    Descending,
}

impl Direction {
    pub(crate) fn for_reds(reds: usize) -> Self {
        if matches!(reds, 0 | 3 | 4) { Self::Ascending } else { Self::Descending }
    }
}

/// The symmetric row for each number of reds.
const ROWS: [[bool; 5]; 6] = {
    const B: bool = false;
    const R: bool = true;
    [[B; 5], [B, B, R, B, B], [B, R, B, R, B], [R, B, R, B, R], [R, R, B, R, R], [R; 5]]
};

/// Which cards of a row are red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(pub [bool; 5]);

/// One account of a row: it was laid with so many reds, and this position was switched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub reds: usize,
    pub position: usize,
}

/// Two cards, left one first, whose order tells a pattern's two readings apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub positions: [usize; 2],
    pub if_lower: Reading,
    pub if_higher: Reading,
}

impl Pattern {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..32).map(|bits| Self(array::from_fn(|at| bits >> (4 - at) & 1 == 1)))
    }

    /// The pattern that the performer lays with this many reds.
    pub(crate) fn laid(reds: usize, order: Order) -> Self {
        Self(order.lay(ROWS[reds]))
    }

    /// Where the blacks go from lowest to highest, then the reds.
    pub(super) fn positions(reds: usize, order: Order) -> impl Iterator<Item = usize> {
        chain(reds, false, order).chain(chain(reds, true, order))
    }

    pub(crate) fn spelled(self, split: Split) -> String {
        self.0.iter().map(|&red| split.letter(red)).collect()
    }

    pub(crate) fn readings(self, order: Order) -> impl Iterator<Item = Reading> {
        (0..=5).filter_map(move |reds| {
            let laid = Self::laid(reds, order);
            let position = (0..5).filter(|&at| laid.0[at] != self.0[at]).exactly_one().ok()?;
            Some(Reading { reds, position })
        })
    }

    /// `None` unless the pattern has two readings.
    pub(crate) fn comparison(self, order: Order) -> Option<Comparison> {
        let (one, other) = self.readings(order).collect_tuple()?;
        let ascends = one.direction() == Direction::Ascending;
        let (up, down) = if ascends { (one, other) } else { (other, one) };
        // Of the three cards that both readings trust, the outer two always share a colour.
        let mut trusted = (0..5)
            .map(|place| order.position(place))
            .filter(|&at| at != up.position && at != down.position);
        let first = trusted.next()?;
        let last = trusted.next_back()?;
        Some(if first < last {
            Comparison { positions: [first, last], if_lower: up, if_higher: down }
        } else {
            Comparison { positions: [last, first], if_lower: down, if_higher: up }
        })
    }
}

impl Reading {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=5).cartesian_product(0..5).map(|(reds, position)| Self { reds, position })
    }

    pub(crate) fn direction(self) -> Direction {
        Direction::for_reds(self.reds)
    }

    /// The pattern after the switch.
    pub(crate) fn pattern(self, order: Order) -> Pattern {
        let mut pattern = Pattern::laid(self.reds, order);
        pattern.0[self.position] ^= true;
        pattern
    }

    pub(crate) fn is_hard(self, order: Order) -> bool {
        self.pattern(order).comparison(order).is_some()
    }

    /// Where one colour's cards were laid, lowest card first.
    pub(crate) fn chain(self, red: bool, order: Order) -> impl Iterator<Item = usize> + Clone {
        chain(self.reds, red, order)
    }
}

fn chain(reds: usize, red: bool, order: Order) -> impl Iterator<Item = usize> + Clone {
    let ascends = Direction::for_reds(reds) == Direction::Ascending;
    (0..5)
        .map(move |step| if ascends { step } else { 4 - step })
        .filter(move |&place| ROWS[reds][place] == red)
        .map(move |place| order.position(place))
}
