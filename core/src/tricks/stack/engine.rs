//! Positions in a stack, from 1, and cuts round its cycle.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, codes, read_cards};
use crate::tricks::sidon::engine::{around, best_runs};

pub const DECK: usize = 52;

/// A stack's cards, top first. Each deal keeps them, so that it can be replayed for ever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cycle(pub Vec<Card>);

impl From<Cycle> for String {
    fn from(cycle: Cycle) -> Self {
        codes(&cycle.0)
    }
}

impl TryFrom<String> for Cycle {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        read_cards(&text).map(Self).map_err(|error| error.0)
    }
}

/// How many to cut from top to bottom, to bring the card at `position` to `number`.
pub fn cut(position: usize, number: usize) -> usize {
    (position + DECK - number) % DECK
}

/// The position of the card that lies on the bottom after a cut.
pub fn bottom_after(cut: usize) -> usize {
    if cut == 0 { DECK } else { cut }
}

/// The position of the top card, when the card of this position is on the bottom.
pub(crate) fn top_above(bottom: usize) -> usize {
    bottom % DECK + 1
}

/// The nearest good cards for Two Summers, and the cut that brings them to the top.
pub struct NextRun {
    pub start: usize,
    pub cut: usize,
    pub cards: Vec<Card>,
}

impl Cycle {
    pub fn is_whole(&self) -> bool {
        self.0.len() == DECK
    }

    pub fn card(&self, position: usize) -> Option<Card> {
        self.0.get(position.checked_sub(1)?).copied()
    }

    pub fn position(&self, card: Card) -> Option<usize> {
        Some(self.0.iter().position(|&other| other == card)? + 1)
    }

    /// The position one step on or back. Only a whole stack goes round.
    pub(crate) fn beside(&self, position: usize, step: isize) -> Option<usize> {
        let beside = position.checked_add_signed(step)?;
        let beside = if self.is_whole() { (beside + DECK - 1) % DECK + 1 } else { beside };
        self.card(beside).map(|_| beside)
    }

    pub(crate) fn are_neighbours(&self, one: usize, other: usize) -> bool {
        [1, -1].into_iter().any(|step| self.beside(one, step) == Some(other))
    }

    pub(crate) fn run_starts(&self) -> Vec<usize> {
        best_runs(&self.0).1.into_iter().map(|start| start + 1).collect()
    }

    /// The first run at or below the top, with the card of this position on the bottom.
    pub(crate) fn next_run(&self, bottom: usize) -> Option<NextRun> {
        let (size, starts) = best_runs(&self.0);
        let (cut, start) =
            starts.into_iter().map(|start| ((start + DECK - bottom % DECK) % DECK, start)).min()?;
        self.is_whole().then(|| NextRun {
            start: start + 1,
            cut,
            cards: around(&self.0, start, size),
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::cards::{Stack, hand};
    use crate::tricks::sidon::engine::is_run;

    #[test]
    fn cuts_and_next_runs_match_a_deck_that_is_really_cut() {
        for stack in Stack::shipped().map(|stack| Cycle(stack.cards())) {
            let after = |cut| around(&stack.0, cut, DECK);
            for (position, number) in (1..=DECK).cartesian_product(1..=DECK) {
                let count = cut(position, number);
                let deck = after(cut(position, number));
                assert_eq!(
                    (Some(deck[number - 1]), Some(deck[51])),
                    (stack.card(position), stack.card(bottom_after(count)))
                );
            }
            for bottom in 1..=DECK {
                let run = stack.next_run(bottom).unwrap();
                let top = |cut| after(bottom + cut)[..run.cards.len()].to_vec();
                assert_eq!(
                    ((0..DECK).find(|&cut| is_run(&top(cut))), top(run.cut)),
                    (Some(run.cut), run.cards.clone())
                );
            }
        }
    }

    #[test]
    fn known_answers() {
        let [mnemonica, stebbins] =
            ["mnemonica", "si-stebbins"].map(|name| Cycle(Stack::named(name).unwrap().cards()));
        let [queen, seven] = hand("QH 7S").map(|card| mnemonica.position(card).unwrap());
        assert_eq!([cut(queen, 30), cut(seven, 12)], [33, 25]);
        for (card, position) in stebbins.0.iter().zip(1..) {
            assert_eq!(
                (13 * card.suit as i32 - 4 * (card.value() as i32 - 1)).rem_euclid(52) + 1,
                position
            );
        }
    }
}
