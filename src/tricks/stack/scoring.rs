//! Judges for the memorized deck.

use super::engine::{self, Cycle, DECK};
use super::terms::{CONFUSED, CUT_REVERSED, FORGOT, LATER_RUN, NEIGHBOUR, OFF_BY_ONE};
use super::working;
use crate::cards::{Card, Table};
use crate::scoring::terms::{ARITHMETIC, DIRECTION_REVERSED, WRONG_SUIT};
use crate::scoring::{
    Judge, Solution, Typo, Verdict, exact_cards, exact_numbers, wrong, wrong_suit,
};

/// A position's card among its neighbours.
fn in_place(stack: &Cycle, position: usize) -> Table {
    let positions: Vec<usize> = stack
        .beside(position, -1)
        .into_iter()
        .chain([position])
        .chain(stack.beside(position, 1))
        .collect();
    let cards: Vec<Card> = positions.iter().filter_map(|&at| stack.card(at)).collect();
    Table::row(&cards)
        .captioned(positions)
        .marking(stack.card(position).as_slice(), &position.to_string())
}

/// One place in the stack, to be named by its card or by its position.
pub struct Place {
    pub stack: Cycle,
    pub position: usize,
    pub card: Card,
    pub wants_card: bool,
    /// Places that the user has given for this one before.
    pub confused: Vec<usize>,
    /// The place that was shown, where the one next to it is asked.
    pub from: Option<usize>,
}

impl Judge for Place {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let (card, said) = if self.wants_card {
            let card = exact_cards(typed, 1)?[0];
            (Some(card), self.stack.position(card))
        } else {
            let said = exact_numbers(typed, 1)?[0] as usize;
            if !(1..=DECK).contains(&said) {
                return Err(Typo("Positions go from 1 to 52.".into()));
            }
            (self.stack.card(said), Some(said))
        };
        let Some((card, said)) = card.zip(said) else {
            let suit = card.and_then(|card| wrong_suit(&[card], &[self.card]));
            return suit.unwrap_or_else(|| wrong(FORGOT, "That is not in this part of the stack."));
        };
        let fact = format!("{card} is at {said}");
        if said == self.position {
            Ok(Verdict::Right)
        } else if self.confused.contains(&said) {
            wrong(
                CONFUSED,
                format!(
                    "{fact}. You keep confusing it with {}: give each a picture of its own.",
                    self.card
                ),
            )
        } else if self.from.is_some_and(|from| self.stack.are_neighbours(from, said)) {
            wrong(DIRECTION_REVERSED, format!("{fact}, on the other side."))
        } else if self.stack.are_neighbours(self.position, said) {
            wrong(NEIGHBOUR, format!("{fact}, next door."))
        } else if card.rank == self.card.rank {
            wrong(WRONG_SUIT, format!("Right value, wrong suit: {fact}."))
        } else {
            wrong(FORGOT, format!("{fact}."))
        }
    }

    fn solution(&self) -> Solution {
        let Self { card, position, .. } = self;
        let from = self.from.and_then(|from| {
            Some(format!("{} is at {from}, so look at {position}.", self.stack.card(from)?))
        });
        Solution {
            reply: if self.wants_card { card.code() } else { position.to_string() },
            answer: format!("{card} is at {position}."),
            working: Vec::from_iter(from),
            table: in_place(&self.stack, *position),
        }
    }
}

/// A cut that brings the card at `position` to `number`.
pub struct Cut {
    pub stack: Cycle,
    pub position: usize,
    pub number: usize,
    /// The bottom card's position, where the cut is to the next run.
    pub glimpsed: Option<usize>,
}

impl Judge for Cut {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0] as usize;
        let cut = engine::cut(self.position, self.number);
        if said > DECK {
            return Err(Typo("Cut from 0 to 51 cards.".into()));
        }
        let (said, lands) = (said % DECK, (self.position + 2 * DECK - said - 1) % DECK + 1);
        let top = self.glimpsed.map(|bottom| (bottom + said) % DECK + 1);
        let effect = top.map_or(format!("Yours puts it at {lands}."), |top| {
            format!("Yours brings number {top} to the top.")
        });
        if said == cut {
            Ok(Verdict::Right)
        } else if top.is_some_and(|top| self.stack.run_starts().contains(&top)) {
            wrong(LATER_RUN, format!("{effect} That is a run, but not the next."))
        } else if said + cut == DECK {
            wrong(CUT_REVERSED, format!("{effect} You subtracted the wrong way round."))
        } else if [1, DECK - 1].contains(&said.abs_diff(cut)) {
            wrong(OFF_BY_ONE, format!("{effect} You are one out."))
        } else {
            wrong(ARITHMETIC, effect)
        }
    }

    fn solution(&self) -> Solution {
        let cut = engine::cut(self.position, self.number);
        let working = self.glimpsed.map_or_else(
            || working::cutting(&self.stack, self.position, self.number),
            |bottom| working::to_the_run(&self.stack, bottom),
        );
        Solution {
            reply: cut.to_string(),
            answer: format!("Cut {cut}."),
            working,
            table: in_place(&self.stack, self.glimpsed.unwrap_or(self.position)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Stack, hand};
    use crate::scoring::assert_outcomes;

    #[test]
    fn each_slip_is_named() {
        let stack = Cycle(Stack::Shipped(0).cards());
        let [card] = hand("QH");
        let place = |wants_card, from| Place {
            stack: stack.clone(),
            position: 11,
            card,
            wants_card,
            confused: vec![31],
            from,
        };
        assert_outcomes(
            &place(true, None),
            &[
                ("qh", "right"),
                ("3d", "a neighbour"),
                ("qc", "wrong suit"),
                ("ks", "confused two cards"),
                ("4c", "forgot"),
                ("11", "typo"),
            ],
        );
        assert_outcomes(
            &place(false, None),
            &[
                ("11", "right"),
                ("10", "a neighbour"),
                ("13", "wrong suit"),
                ("31", "confused two cards"),
                ("53", "typo"),
            ],
        );
        assert_outcomes(&place(true, Some(10)), &[("9s", "direction reversed")]);
        let cut =
            |position, number, glimpsed| Cut { stack: stack.clone(), position, number, glimpsed };
        assert_outcomes(
            &cut(11, 30, None),
            &[
                ("33", "right"),
                ("19", "cut the wrong way round"),
                ("34", "off by one"),
                ("5", "arithmetic"),
            ],
        );
        assert_outcomes(&cut(11, 11, None), &[("0", "right"), ("52", "right")]);
        assert_outcomes(&cut(16, 11, Some(10)), &[("5", "right"), ("14", "passed a run")]);
    }
}
