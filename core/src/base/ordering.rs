//! Sorting by a key, with one copy of the sort for the whole program.
//!
//! The standard `sort_by_key` is compiled afresh wherever it is called, and some sixty copies of it
//! lengthen the build that a first run waits for. These give the same order, and keep ties as they were.

use std::cmp::Ordering;

/// Sorts a list where it lies.
pub trait OrderBy<Item> {
    fn order_by<Key: Ord>(&mut self, key: impl Fn(&Item) -> Key);
}

impl<Item> OrderBy<Item> for [Item] {
    fn order_by<Key: Ord>(&mut self, key: impl Fn(&Item) -> Key) {
        let compare = |one: usize, other: usize| key(&self[one]).cmp(&key(&self[other]));
        for (place, source) in swaps_that_sort(self.len(), &compare).into_iter().enumerate() {
            self.swap(place, source);
        }
    }
}

/// Sorts what an iterator gives.
pub trait OrderedBy: Iterator + Sized {
    fn ordered_by<Key: Ord>(
        self,
        key: impl Fn(&Self::Item) -> Key,
    ) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<Self::Item> = self.collect();
        items.order_by(key);
        items.into_iter()
    }
}

impl<Items: Iterator> OrderedBy for Items {}

/// For each place in turn, the place to swap it with so that the list ends up sorted.
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item that began in an earlier place has been swapped away by now, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn the_order_is_the_standard_sorts_with_ties_kept(keys in prop::collection::vec(0..12u8, 0..80)) {
            let numbered = keys.iter().copied().enumerate();
            let expected = numbered.clone().sorted_by_key(|&(_, key)| key).collect_vec();
            prop_assert_eq!(numbered.ordered_by(|&(_, key)| key).collect_vec(), expected);
        }
    }
}
