//! Find a run in a spread of faces.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{CHECKING, Dice, LevelSpec, SCANNING, engine, rule};
use crate::cards::{Card, Table, deck};
use crate::drill::dealing::{draw, first_that_suits, skills};
use crate::drill::{Design, Guide, Info, Level, LevelSpecs, Step, secs};
use crate::tricks::sidon::scanning;
use crate::tricks::sidon::terms::{
    NO_ACE_OR_TWO, ONLY_ONE_RUN, RUN_WITH_A_TWO, RUN_WITH_AN_ACE, SPOT,
};

pub struct Spot;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
}

/// How many cards are spread.
pub fn width(level: Level) -> usize {
    match level {
        Level::One => 10,
        Level::Two => 17,
        Level::Three => 26,
        Level::Four | Level::Five => 52,
    }
}

/// So many cards off a shuffled deck, holding a number of runs within `runs`.
pub fn spread(size: usize, runs: RangeInclusive<usize>, dice: &mut Dice) -> Vec<Card> {
    first_that_suits(dice, |dice| {
        Some(draw(deck(), size, dice)).filter(|cards| runs.contains(&engine::runs(cards, 5).len()))
    })
}

/// The lowest value in any run.
fn lowest_in_a_run(cards: &[Card]) -> Option<u32> {
    cards.windows(5).filter(|five| engine::is_run(five)).flatten().map(|card| card.value()).min()
}

pub fn scan(judge: scanning::Spot, level: Level) -> Option<Step> {
    (judge.cards.len() <= 52 && !judge.runs().is_empty()).then_some(())?;
    let ask =
        Step::ask(SPOT, Table::spread(&judge.cards), "A run's first card, or its position", judge);
    Some(ask.aided(level, [SCANNING, CHECKING[0], CHECKING[1]]))
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Ten cards, with an ace in a run, and tips",
        think: secs(20),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "Seventeen cards, with tips", think: secs(25), keys: 1, ..LevelSpec::PLAIN },
    LevelSpec { about: "Half a deck, and no tips", think: secs(25), keys: 1, ..LevelSpec::PLAIN },
    LevelSpec { about: "A whole shuffled deck", think: secs(20), keys: 1, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "A whole deck with three runs at most",
        think: secs(25),
        keys: 2,
        ..LevelSpec::PLAIN
    },
];

impl Design for Spot {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-spot",
        title: "Spot",
        task: "Find a run: five cards in a row, where every pair has its own sum. Type its first card or position. There is always one, and any passes.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        first_that_suits(dice, |dice| {
            let most_runs = match level {
                Level::One => 2,
                Level::Five => 3,
                _ => 52,
            };
            let cards = spread(width(level), 1..=most_runs, dice);
            (level > Level::One || lowest_in_a_run(&cards) == Some(1)).then_some(Deal { cards })
        })
    }

    fn skills(Deal { cards }: &Deal) -> Vec<String> {
        let lowest = lowest_in_a_run(cards);
        skills([
            (lowest == Some(1), RUN_WITH_AN_ACE),
            (lowest == Some(2), RUN_WITH_A_TWO),
            (lowest > Some(2), NO_ACE_OR_TWO),
            (engine::runs(cards, 5).len() == 1, ONLY_ONE_RUN),
        ])
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        Some(vec![scan(scanning::Spot::of(&deal.cards), level)?])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        super::search::spotting(guide, scanning::Spot::of(&deal.cards), None)?;
        Some(())
    }

    fn rule(_: &()) -> Vec<String> {
        rule(&[&CHECKING, &[SCANNING]])
    }
}
