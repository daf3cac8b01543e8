//! Order numbers: an arrangement's place, from 1, in lexicographic order.

/// One item's part in an order number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digit {
    pub smaller_to_the_right: usize,
    pub weight: usize,
}

pub fn arrangements(items: usize) -> usize {
    (1..=items).product()
}

pub fn digits<T: Ord>(items: &[T]) -> impl Iterator<Item = Digit> {
    items.iter().enumerate().map(|(at, item)| {
        let right = &items[at + 1..];
        let smaller_to_the_right = right.iter().filter(|other| *other < item).count();
        Digit { smaller_to_the_right, weight: arrangements(right.len()) }
    })
}

pub fn number<T: Ord>(items: &[T]) -> usize {
    1 + digits(items).map(|digit| digit.smaller_to_the_right * digit.weight).sum::<usize>()
}

/// The arrangement with this order number, if there is one.
pub fn arrange<T: Ord + Copy>(items: &[T], number: usize) -> Option<Vec<T>> {
    let mut rest = number.checked_sub(1).filter(|&rest| rest < arrangements(items.len()))?;
    let mut left = items.to_vec();
    left.sort_unstable();
    let next = |remaining| {
        let weight = arrangements(remaining);
        let item = left.remove(rest / weight);
        rest %= weight;
        item
    };
    Some((0..items.len()).rev().map(next).collect())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn numbers_follow_lexicographic_order() {
        for size in 1..=5 {
            for (index, items) in (0..size).permutations(size).sorted().enumerate() {
                assert_eq!(number(&items), index + 1);
                assert_eq!(arrange(&items, index + 1), Some(items));
            }
        }
    }

    #[test]
    fn known_numbers() {
        assert_eq!(number(&[7, 3, 111, 14, 12]), 30);
        assert_eq!(number(&[5, 4, 3, 2, 1]), 120);
        assert_eq!((arrange(&[1, 2, 3], 0), arrange(&[1, 2, 3], 7)), (None, None));
    }
}
