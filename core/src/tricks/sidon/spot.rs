//! Find five good cards in a spread of faces.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Dice, LevelSpec, engine, rules, search};
use crate::cards::{Card, Table, deck};
use crate::drill::dealing::{draw, first_that_suits, skills};
use crate::drill::{Design, Guide, Info, Level, LevelSpecs, Step, secs};
use crate::tricks::sidon::scanning;
use crate::tricks::sidon::terms::{
    NO_ACE_OR_TWO, ONLY_ONE_RUN, RUN_WITH_A_TWO, RUN_WITH_AN_ACE, SPOT,
};

/// The drill that asks for five good cards in a spread.
pub struct Spot;

/// The spread, from the left.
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

pub fn scan(judge: scanning::SpotJudge, level: Level) -> Option<Step> {
    (judge.cards.len() <= 52 && !judge.runs().is_empty()).then_some(())?;
    let rule = rules::searching(judge.size);
    Some(Step::ask(SPOT, Table::spread(&judge.cards), &judge.question(), judge).aided(level, rule))
}

impl Deal {
    /// How many fives have their gaps checked in a search from the left.
    fn fives_checked(&self) -> usize {
        scanning::SpotJudge::of(&self.cards).starts_worth_checking().len()
    }

    fn starts_with_a_repeat(&self) -> bool {
        scanning::SpotJudge::of(&self.cards).starts_worth_checking().first() != Some(&0)
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-spot-level-1"),
        think: secs(20),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-spot-level-2"),
        think: secs(25),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-spot-level-3"),
        think: secs(25),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-spot-level-4"),
        think: secs(20),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-spot-level-5"),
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
        title: "Find five good cards",
        task: message!("sidon-spot-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.starts_with_a_repeat() && deal.fives_checked() == 2,
        |deal| deal.starts_with_a_repeat() && deal.fives_checked() == 1,
        |deal| deal.fives_checked() == 2,
    ];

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
        Some(vec![scan(scanning::SpotJudge::of(&deal.cards), level)?])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        search::spotting(guide, &scanning::SpotJudge::of(&deal.cards), None)?;
        Some(())
    }

    fn rule(_: &()) -> Vec<String> {
        rules::searching(5)
    }
}
