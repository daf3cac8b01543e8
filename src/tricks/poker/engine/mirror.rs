//! Mirror: finding the switch with no table. Places are those of the row as pictured, from 0.

use super::{Convention, Impossible, Order, Pattern, Reading, Row, check};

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
    /// As laid, up goes with even. If that still holds, the left is whole.
    pub fn is_on_the_right(&self) -> bool {
        self.goes_up == self.reds.is_multiple_of(2)
    }
}

impl Mirror {
    pub fn of(pictured: Row, convention: Convention) -> Self {
        let Pattern(reds) = convention.pattern(pictured);
        let places = match (reds[0] == reds[4], reds[1] == reds[3]) {
            (true, true) => return Self::BothMatch,
            (false, false) => return Self::NeitherMatches,
            (true, false) => [0, 4],
            (false, true) => [1, 3],
        };
        let [left, right] = places.map(|place| convention.height(pictured[place]));
        let reds = reds[..3].iter().filter(|&&is_red| is_red).count();
        Self::OneMatches(Untouched { places, goes_up: left < right, reds })
    }

    pub fn switched(&self) -> Option<usize> {
        match self {
            Self::BothMatch => Some(2),
            Self::NeitherMatches => None,
            Self::OneMatches(pair) => {
                let [left, right] = if pair.places == [0, 4] { [1, 3] } else { [0, 4] };
                Some(if pair.is_on_the_right() { right } else { left })
            }
        }
    }
}

/// The colours with the switched card's old one given back.
pub fn restored(pictured: Row, place: usize, convention: Convention) -> Pattern {
    let mut pattern = convention.pattern(pictured);
    pattern.0[place] = !pattern.0[place];
    pattern
}

/// Whether the caller can be believed: by the colours, then the order, then the gap.
pub fn check_the_caller(
    pictured: Row,
    place: usize,
    convention: Convention,
) -> Result<(), Impossible> {
    let pattern = restored(pictured, place, convention);
    let reds = pattern.0.iter().filter(|&&is_red| is_red).count();
    if pattern != Pattern::laid(reds, Order::SYMMETRIC) {
        return Err(Impossible::Pattern);
    }
    check(
        pictured,
        Reading { reds, position: place },
        Convention { order: Order::SYMMETRIC, ..convention },
    )
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::cards::{Card, deck, hand};
    use crate::drill::Dice;
    use crate::drill::dealing::any_hand;
    use crate::tricks::poker::Deal;
    use crate::tricks::poker::engine::{Split, decode};

    fn by_mirror(row: Row, convention: Convention) -> Result<usize, Impossible> {
        let pictured = convention.order.unlay(&row);
        let place = Mirror::of(pictured, convention).switched().ok_or(Impossible::Pattern)?;
        check_the_caller(pictured, place, convention)?;
        Ok(convention.order.position(place))
    }

    fn agrees(row: Row, convention: Convention) -> bool {
        by_mirror(row, convention).ok()
            == decode(row, convention).ok().map(|reading| reading.position)
    }

    #[test]
    fn worked_rows() {
        for (row, position) in [("2C 5C 9C 4H KS", 4), ("KS 5C 9C 4H 2C", 2), ("QS AD QD QH AC", 3)]
        {
            assert_eq!(by_mirror(hand(row), Convention::default()), Ok(position - 1));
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
                assert!(agrees(any_hand(dice), convention));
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

    #[test]
    fn colours_and_order_catch_nearly_every_slip() {
        let dice = &mut Dice::seed_from_u64(2);
        let convention = Convention::default();
        let caught_by =
            |_| match by_mirror(Deal::slipped(convention, dice).cards, convention).unwrap_err() {
                Impossible::Pattern => 0,
                Impossible::OutOfOrder(..) => 1,
                Impossible::NoCardFits(_) => 2,
            };
        let counts = (0..3000).map(caught_by).counts();
        let shares = [0, 1, 2].map(|check| counts[&check] as f64 / 30.0);
        assert!(
            shares
                .iter()
                .zip([38.0, 59.0, 3.0])
                .all(|(share, stated)| (share - stated).abs() < 3.0),
            "{shares:?}"
        );
    }
}
