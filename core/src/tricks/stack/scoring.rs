//! Judges for the memorized deck.

use super::engine::{self, Cycle, DECK};
use super::terms::{
    CONFUSED, CUT_REVERSED, FORGOT, LATER_RUN, NEIGHBOUR, OFF_BY_ONE, WRONG_BOTTOM_CARD,
};
use super::working;
use crate::cards::{Card, Table, read_hand, read_numbers};
use crate::scoring::terms::{ARITHMETIC, DIRECTION_REVERSED, WRONG_SUIT};
use crate::scoring::{Judge, Solution, Typo, Verdict, exact_cards, wrong, wrong_suit};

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

fn one_number(typed: &str) -> Option<usize> {
    match read_numbers(typed).ok()?[..] {
        [number] => number.try_into().ok(),
        _ => None,
    }
}

/// One place in the stack, to be named by its card or by its position.
pub struct PlaceJudge {
    pub stack: Cycle,
    pub position: usize,
    pub card: Card,
    pub wants_card: bool,
    /// Places that the user has given for this one before.
    pub confused: Vec<usize>,
    /// The place that was shown, where the one next to it is asked.
    pub from: Option<usize>,
}

impl Judge for PlaceJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let (card, said) = if self.wants_card {
            let card = exact_cards(typed, 1)?[0];
            (Some(card), self.stack.position(card))
        } else {
            let said = one_number(typed).filter(|said| (1..=DECK).contains(said));
            let said = said.ok_or_else(|| Typo(say!("stack-wants-position")))?;
            (self.stack.card(said), Some(said))
        };
        let Some((card, said)) = card.zip(said) else {
            let suit = card.and_then(|card| wrong_suit(&[card], &[self.card]));
            let count = self.stack.0.len();
            return suit
                .unwrap_or_else(|| wrong(FORGOT, say!("stack-miss-not-in-the-stack", count)));
        };
        let position = said;
        if position == self.position {
            Ok(Verdict::Right)
        } else if self.confused.contains(&position) {
            wrong(CONFUSED, say!("stack-miss-confused", card, position, right = self.card))
        } else if self.from.is_some_and(|from| self.stack.are_neighbours(from, position)) {
            wrong(DIRECTION_REVERSED, say!("stack-miss-other-side", card, position))
        } else if self.stack.are_neighbours(self.position, position) {
            wrong(NEIGHBOUR, say!("stack-miss-neighbour", card, position))
        } else if card.rank == self.card.rank {
            wrong(WRONG_SUIT, say!("stack-miss-suit", card, position))
        } else {
            wrong(FORGOT, say!("stack-miss-elsewhere", card, position))
        }
    }

    fn solution(&self) -> Solution {
        let Self { card, position, .. } = self;
        let from = self.from.and_then(|from| {
            Some(say!("stack-next-working", card = self.stack.card(from)?, from, position))
        });
        Solution {
            reply: if self.wants_card { card.code() } else { position.to_string() },
            answer: say!("stack-is-at", card, position),
            working: Vec::from_iter(from),
            table: in_place(&self.stack, *position),
        }
    }
}

/// A cut that brings the card at `position` to `number`.
pub struct CutJudge {
    pub stack: Cycle,
    pub position: usize,
    pub number: usize,
    /// The bottom card's position, where the cut is to the next run.
    pub glimpsed: Option<usize>,
}

impl CutJudge {
    /// The position of the card that is on the bottom before the cut.
    fn bottom(&self) -> usize {
        self.glimpsed.unwrap_or(DECK)
    }

    /// How many cards an answer cuts. It is a count, or else the card that ends on the bottom.
    fn count_in(&self, typed: &str) -> Option<usize> {
        if let Some(count) = one_number(typed) {
            return (count <= DECK).then_some(count % DECK);
        }
        let [card] = read_hand(typed).ok()?;
        Some(engine::cut(self.stack.position(card)?, self.bottom()))
    }

    /// The card that was named, beside the one to cut to the bottom.
    fn named_and_bottom_cards(&self, cut: usize) -> Table {
        let positions = [self.position, engine::bottom_after(cut)];
        let cards: Vec<Card> = positions.iter().filter_map(|&at| self.stack.card(at)).collect();
        Table::row(&cards).captioned(positions.map(|position| say!("stack-label-at", position)))
    }

    /// A sentence on what a cut of so many cards would do.
    fn effect_of(&self, count: usize) -> String {
        match (self.glimpsed, self.stack.card(self.position)) {
            (None, Some(card)) => {
                let number = (self.position + DECK - count - 1) % DECK + 1;
                say!("stack-miss-lands", card, number)
            }
            _ => say!("stack-miss-tops", top = engine::top_above(self.bottom() + count)),
        }
    }
}

impl Judge for CutJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = self.count_in(typed).ok_or_else(|| Typo(say!("stack-wants-cut")))?;
        let cut = engine::cut(self.position, self.number);
        let effect = self.effect_of(said);
        let effect_and = |remark: String| format!("{effect} {remark}");
        let top = engine::top_above(self.bottom() + said);
        if said == cut {
            Ok(Verdict::Right)
        } else if self.glimpsed.is_some() && self.stack.run_starts().contains(&top) {
            wrong(LATER_RUN, effect_and(say!("stack-miss-later")))
        } else if said + cut == DECK {
            wrong(CUT_REVERSED, effect_and(say!("stack-miss-reversed")))
        } else if [1, DECK - 1].contains(&said.abs_diff(cut)) {
            wrong(OFF_BY_ONE, effect_and(say!("stack-miss-one-out")))
        } else if one_number(typed).is_some() {
            wrong(ARITHMETIC, effect)
        } else {
            // The sum may have been right, and only its card forgotten.
            wrong(WRONG_BOTTOM_CARD, effect)
        }
    }

    fn solution(&self) -> Solution {
        let cut = engine::cut(self.position, self.number);
        let working = self.glimpsed.map_or_else(
            || working::cutting(&self.stack, self.position, self.number),
            |bottom| working::to_the_run(bottom, self.position),
        );
        Solution {
            reply: cut.to_string(),
            answer: working::cut_as_a_sentence(&self.stack, self.bottom(), cut),
            working,
            table: match self.glimpsed {
                Some(bottom) => in_place(&self.stack, bottom),
                None => self.named_and_bottom_cards(cut),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Stack, hand};
    use crate::scoring::assert_outcomes;

    #[test]
    fn each_mistake_is_named() {
        let stack = Cycle(Stack::Shipped(0).cards());
        let [card] = hand("QH");
        let place = |wants_card, from| PlaceJudge {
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
        let cut = |position, number, glimpsed| CutJudge {
            stack: stack.clone(),
            position,
            number,
            glimpsed,
        };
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

    #[test]
    fn a_cut_may_be_given_as_the_card_that_a_real_cut_leaves_on_the_bottom() {
        let stack = Cycle(Stack::Shipped(0).cards());
        for (position, number) in [(11, 30), (37, 12), (11, 11), (52, 1), (7, 52)] {
            let judge = CutJudge { stack: stack.clone(), position, number, glimpsed: None };
            let mut deck = stack.0.clone();
            for _ in 0..DECK {
                deck.rotate_left(1);
                let has_arrived = stack.card(position) == Some(deck[number - 1]);
                assert_eq!(judge.judge(&deck[51].code()) == Ok(Verdict::Right), has_arrived);
            }
        }
        let queen_to_30 =
            CutJudge { stack: stack.clone(), position: 11, number: 30, glimpsed: None };
        assert_outcomes(
            &queen_to_30,
            &[("eight of clubs", "right"), ("10s", "off by one"), ("4c", "wrong bottom card")],
        );
        assert_outcomes(&queen_to_30, &[("", "typo"), ("53", "typo"), ("8c 4c", "typo")]);
        let to_a_run = CutJudge { stack, position: 16, number: 11, glimpsed: Some(10) };
        assert_outcomes(&to_a_run, &[("6s", "right"), ("qh", "wrong bottom card")]);
    }
}
