//! Mirror: finding the switch with no crib. Places are those of the symmetric row, from 0.

use super::{Convention, Pattern, Row};

pub(crate) const ENDS: [usize; 2] = [0, 4];
const INNER: [usize; 2] = [1, 3];

/// What is seen on comparing the two ends, and the two inner cards.
pub enum Mirror {
    /// The middle card was switched.
    BothMatch,
    NeitherMatches,
    OneMatches(Untouched),
}

/// The pair that still matches, and what it tells.
pub struct Untouched {
    pub places: [usize; 2],
    pub goes_up: bool,
    /// Among the first three cards.
    pub reds: usize,
}

impl Untouched {
    /// The two places that do not match, one of which was switched.
    pub(crate) fn suspects(&self) -> [usize; 2] {
        if self.places == ENDS { INNER } else { ENDS }
    }

    /// As laid, up goes with even. If that still holds, the left is whole.
    pub(crate) fn is_on_the_right(&self) -> bool {
        self.goes_up == self.reds.is_multiple_of(2)
    }
}

impl Mirror {
    pub(crate) fn of(symmetric: Row, convention: Convention) -> Self {
        let Pattern(reds) = convention.pattern(symmetric);
        let places = match (reds[0] == reds[4], reds[1] == reds[3]) {
            (true, true) => return Self::BothMatch,
            (false, false) => return Self::NeitherMatches,
            (true, false) => ENDS,
            (false, true) => INNER,
        };
        let [left, right] = places.map(|place| convention.height(symmetric[place]));
        let reds = reds[..3].iter().filter(|&&is_red| is_red).count();
        Self::OneMatches(Untouched { places, goes_up: left < right, reds })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::cards::{Card, deck, hand};
    use crate::drill::Dice;
    use crate::tricks::poker::Deal;
    use crate::tricks::poker::engine::{Order, Split, decode};

    fn by_mirror(row: Row, convention: Convention) -> Option<usize> {
        let place = match Mirror::of(convention.order.unlay(&row), convention) {
            Mirror::BothMatch => 2,
            Mirror::NeitherMatches => return None,
            Mirror::OneMatches(two) => two.suspects()[usize::from(two.is_on_the_right())],
        };
        Some(convention.order.position(place))
    }

    /// Mirror is only for rows that can occur.
    fn agrees(row: Row, convention: Convention) -> bool {
        let reading = decode(row, convention).ok();
        reading.is_none_or(|reading| by_mirror(row, convention) == Some(reading.position))
    }

    #[test]
    fn worked_rows() {
        for (row, position) in [("2C 5C 9C 4H KS", 4), ("KS 5C 9C 4H 2C", 2), ("QS AD QD QH AC", 3)]
        {
            assert_eq!(by_mirror(hand(row), Convention::default()), Some(position - 1));
        }
    }

    #[test]
    fn mirror_agrees_with_the_engine_under_every_order_and_split() {
        let dice = &mut Dice::seed_from_u64(1);
        for (order, split) in
            Order::all().cartesian_product([Split::Colour, Split::Parity, Split::Prime])
        {
            let mut convention = Convention { order, split, ..Convention::default() };
            convention.suits.0.shuffle(dice);
            for hard in [false, true].repeat(4) {
                assert!(agrees(Deal::switched(hard, 0.0, convention, dice).cards, convention));
            }
        }
    }

    /// An order only moves the places, and a suit order only renames the suits.
    #[test]
    #[ignore = "slow: run in release mode"]
    fn mirror_agrees_with_the_engine_on_every_row() {
        let orders = (0..5).permutations(5).collect_vec();
        for split in [Split::Colour, Split::Parity, Split::Prime] {
            let convention = Convention { split, ..Convention::default() };
            for hand in deck().array_combinations::<5>() {
                let row =
                    |order: &[usize]| -> [Card; 5] { std::array::from_fn(|at| hand[order[at]]) };
                assert!(orders.iter().all(|order| agrees(row(order), convention)));
            }
        }
    }
}
