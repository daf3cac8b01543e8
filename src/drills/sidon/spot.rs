//! Find a run in a spread of faces.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{CHECKING, SCANNING, rule};
use crate::cards::{Card, deck};
use crate::drills::dealing::{draw, first_that_suits, skills};
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::{Dice, sidon};
use crate::level::Level;
use crate::scoring::sidon_scan;
use crate::settings::Settings;
use crate::table::Table;

pub struct Spot;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
}

/// So many cards off a shuffled deck, holding a number of runs within `runs`.
pub fn spread(size: usize, runs: RangeInclusive<usize>, dice: &mut Dice) -> Vec<Card> {
    first_that_suits(dice, |dice| {
        Some(draw(deck(), size, dice)).filter(|cards| runs.contains(&sidon::runs(cards, 5).len()))
    })
}

/// The lowest value in any run.
fn lowest_in_a_run(cards: &[Card]) -> Option<u32> {
    cards.windows(5).filter(|five| sidon::is_run(five)).flatten().map(|card| card.value()).min()
}

pub fn scan(cards: &[Card], level: Level) -> Option<Step> {
    lowest_in_a_run(cards).filter(|_| cards.len() <= 52)?;
    let judge = sidon_scan::Spot(cards.to_vec());
    let ask = Step::ask("spot", Table::spread(cards), "A run's first card, or its position", judge);
    Some(ask.aided(level, [CHECKING[0], SCANNING]))
}

impl Design for Spot {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-spot",
        title: "Spot",
        task: "Find five cards side by side with sum-rich values. Type the first one, or its \
               position. There is always a run, and any run passes.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("Ten cards, with an ace in a run, and tips", 20, 1),
            Rung("Seventeen cards, with tips", 25, 1),
            Rung("Half a deck, and no tips", 25, 1),
            Rung("A whole shuffled deck", 20, 1),
            Rung("A whole deck with three runs at most", 25, 2),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        first_that_suits(dice, |dice| {
            let most_runs = level.pick([2, 52, 52, 52, 3]);
            let cards = spread(level.pick([10, 17, 26, 52, 52]), 1..=most_runs, dice);
            (level > Level::One || lowest_in_a_run(&cards) == Some(1)).then_some(Deal { cards })
        })
    }

    fn skills(Deal { cards }: &Deal) -> Vec<String> {
        let lowest = lowest_in_a_run(cards);
        skills([
            (lowest == Some(1), "run with an ace"),
            (lowest == Some(2), "run with a two"),
            (lowest > Some(2), "no ace or two"),
            (sidon::runs(cards, 5).len() == 1, "only one run"),
        ])
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        Some(vec![scan(&deal.cards, level)?])
    }

    fn rule(_: &Settings) -> Vec<String> {
        rule(&[&CHECKING, &[SCANNING]])
    }
}
