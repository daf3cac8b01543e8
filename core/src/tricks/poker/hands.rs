//! Hands that a poker fan would pick.

use std::array;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::base::Term;
use crate::cards::{Card, Rank, Suit};
use crate::drill::Dice;
use crate::drill::dealing::{any, any_hand, draw, first_that_suits};
use crate::tricks::poker::engine::{Convention, Row};
use crate::tricks::poker::terms::{FLUSH, FULL_HOUSE, TWO_PAIRS};

/// A hand with so many reds: a fan's choice with chance `fancy`, or else any.
pub fn with_reds(reds: usize, fancy: f64, convention: Convention, dice: &mut Dice) -> Row {
    let deal = if dice.random_bool(fancy) { fancied } else { any_hand };

    first_that_suits(dice, |dice| Some(deal(dice)).filter(|&hand| convention.reds(hand) == reds))
}

fn fancied(dice: &mut Dice) -> Row {
    let ranks = draw(Rank::all(), 5, dice);
    let mut cards = match *any(&[&[2, 2, 1][..], &[3, 2], &[]], dice) {
        [] => {
            let suit = *any(&Suit::ALL, dice);
            ranks.into_iter().map(|rank| Card { rank, suit }).collect_vec()
        }
        groups => (ranks.into_iter().zip(groups))
            .flat_map(|(rank, &count)| {
                draw(Suit::ALL, count, dice).into_iter().map(move |suit| Card { rank, suit })
            })
            .collect(),
    };
    cards.shuffle(dice);
    array::from_fn(|at| cards[at])
}

pub fn name(hand: Row) -> Option<Term> {
    match hand.iter().map(|card| card.rank).counts().into_values().sorted().collect_vec()[..] {
        [1, 2, 2] => Some(TWO_PAIRS),
        [2, 3] => Some(FULL_HOUSE),
        _ => hand.iter().map(|card| card.suit).all_equal().then_some(FLUSH),
    }
}
