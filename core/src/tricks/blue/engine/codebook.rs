//! Codebooks for ranges above 125, where the host may pass four cards or five.

use cardwit_data::CODEBOOKS;
use itertools::Itertools;

use super::{LARGEST_RANGE, ORDERS, Refusal, WayToBlue};
use crate::tricks::order;

/// Four cards have this many orders.
const MOST_MEMBERS: usize = 24;

/// The numbers that may be added to the sum of four cards.
#[derive(Clone, Debug)]
pub struct Codebook {
    range: u32,
    /// Ascending.
    members: Vec<u32>,
    pub credit: Option<&'static str>,
}

/// How far a codebook coincides with its own shifts, and what range that proves.
#[derive(Debug, PartialEq, Eq)]
pub struct Overlap {
    /// The smallest shift with the largest overlap.
    pub shift: u32,
    pub shared: u32,
    /// What each of five shifts adds to their union, at least.
    pub cover: [u32; 5],
    /// The largest range that the bound vouches for.
    pub reach: u32,
}

impl Codebook {
    pub fn new(range: u32, members: &[u32]) -> Result<Self, Refusal> {
        let fault = if !(6..=LARGEST_RANGE).contains(&range) {
            format!("the range must be 6 to {LARGEST_RANGE}, not {range}")
        } else if !(1..=MOST_MEMBERS).contains(&members.len()) {
            format!("a codebook has 1 to {MOST_MEMBERS} members, not {}", members.len())
        } else if let Some(stray) = members.iter().find(|&&member| member >= range) {
            format!("each member of the set must be below {range}, and {stray} is not")
        } else if let Some(twice) = members.iter().duplicates().next() {
            format!("{twice} is in the set twice")
        } else {
            return Ok(Self {
                range,
                members: members.iter().copied().sorted().collect(),
                credit: None,
            });
        };
        Err(Refusal::Malformed(fault))
    }

    pub fn shipped(range: u32) -> Result<Self, Refusal> {
        let file = CODEBOOKS.iter().find(|(shipped, _)| *shipped == range);
        let (credit, members) = file.and_then(|(_, text)| text.split_once('\n')).ok_or_else(|| {
            let ranges = CODEBOOKS.iter().map(|(range, _)| range).join(", ");
            Refusal::Malformed(format!(
                "cardwit has no codebook for N = {range}, only for {ranges}; give one with --set"
            ))
        })?;
        let members = members.split_whitespace().filter_map(|word| word.parse().ok()).collect_vec();
        let credit = Some(credit.trim_start_matches('#').trim());
        Ok(Self { credit, ..Self::new(range, &members)? })
    }

    pub(crate) fn range(&self) -> u32 {
        self.range
    }

    pub(crate) fn members(&self) -> &[u32] {
        &self.members
    }

    pub fn overlap(&self) -> Overlap {
        let shared_with = |shift: u32| {
            let shifted = self.members.iter().map(|member| (member + shift) % self.range);
            shifted.filter(|member| self.members.contains(member)).count() as u32
        };
        let shift = (1..self.range).rev().max_by_key(|&shift| shared_with(shift)).unwrap_or(1);
        let shared = shared_with(shift);
        let cover = [0, 1, 2, 3, 4].map(|i| (self.members.len() as u32).saturating_sub(i * shared));
        Overlap { shift, shared, cover, reach: ORDERS + cover.iter().sum::<u32>() }
    }

    /// What four cards signal, for each order number in turn. A remainder of 0 reads as N.
    fn signals(&self, four: &[u32]) -> impl Iterator<Item = u32> {
        let sum: u32 = four.iter().sum();
        self.members.iter().map(move |member| (member + sum - 1) % self.range + 1)
    }

    /// The numbers that some four of the five could signal, and the rest.
    fn struck_and_left(&self, five: &[u32]) -> (Vec<u32>, Vec<u32>) {
        let fours = five.iter().copied().combinations(4);
        let struck = fours.flat_map(|four| self.signals(&four).collect_vec()).collect_vec();
        (1..=self.range).partition(|number| struck.contains(number))
    }

    pub(super) fn encode(&self, whites: &[u32], blue: u32) -> Option<Vec<u32>> {
        let with_four = whites.iter().copied().combinations(4).find_map(|four| {
            order::arrange(&four, self.signals(&four).position(|signal| signal == blue)? + 1)
        });
        with_four.or_else(|| {
            let (_, left) = self.struck_and_left(whites);
            order::arrange(whites, left.iter().position(|&number| number == blue)? + 1)
        })
    }

    pub(super) fn decode(&self, passed: &[u32]) -> Result<(u32, WayToBlue), Refusal> {
        let number = order::number(passed);
        let beyond = |count: usize, what: &str| {
            Refusal::Impossible(format!(
                "no host would pass this order: its number is {number}, but {what} only {count}"
            ))
        };
        if passed.len() == 4 {
            let signal = self.signals(passed).zip(&self.members).nth(number - 1);
            let (blue, &member) =
                signal.ok_or_else(|| beyond(self.members.len(), "the codebook has"))?;
            return Ok((blue, WayToBlue::Added(member)));
        }
        let (struck, left) = self.struck_and_left(passed);
        let blue = left.get(number - 1).ok_or_else(|| beyond(left.len(), "the striking leaves"))?;
        Ok((*blue, WayToBlue::Counted(struck)))
    }
}
