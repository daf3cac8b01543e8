//! Are these values sum-rich?

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{CHECKING, Dice, LevelSpec, any_run, card_skills, engine, rule, suited, unsorted};
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::{any, first_that_suits};
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpecs, Step, secs};
use crate::tricks::sidon::scanning;
use crate::tricks::sidon::terms::{CHECK, NEAR_MISS, REPEATED_VALUE, SUM_RICH};

pub struct Check;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
}

/// A sum-rich set with one value moved: so little that it makes a single clash, or a repeat.
fn spoiled(size: usize, dice: &mut Dice) -> Vec<u64> {
    let repeat = dice.random_bool(0.1);
    first_that_suits(dice, |dice| {
        let mut values = any(engine::sets(size), dice).clone();
        values[dice.random_range(0..size)] = dice.random_range(1..=13);
        values.sort_unstable();
        let repeats = engine::repeated(&values).is_some();
        (repeats == repeat && (repeat || engine::clashes(&values).len() == 1)).then_some(values)
    })
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Four sorted cards, with the rule in sight",
        think: secs(6),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Five sorted cards, with the rule in sight",
        think: secs(9),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Five sorted cards, and no rule",
        think: secs(7),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Unsorted, as they lie in a deck",
        think: secs(7),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Unsorted, and turned over after {glimpse}",
        think: secs(6),
        keys: 1,
        glimpse: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Check {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-check",
        title: "Check",
        task: "Are the values sum-rich, so that every pair has its own sum? Type y or n.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let size = if level == Level::One { 4 } else { 5 };
        let rich = dice.random();
        let cards =
            if rich { any_run(size, 1..=13, dice) } else { suited(&spoiled(size, dice), dice) };
        Deal { cards: if level.is_performance() { unsorted(cards, dice) } else { cards } }
    }

    fn skills(Deal { cards }: &Deal) -> Vec<String> {
        let kind = match engine::repeated(&engine::values(cards)) {
            Some(_) => REPEATED_VALUE,
            None if engine::is_run(cards) => SUM_RICH,
            None => NEAR_MISS,
        };
        [vec![kind.into()], card_skills(cards)].concat()
    }

    fn steps(Deal { cards }: &Deal, level: Level) -> Option<Vec<Step>> {
        (4..=5).contains(&cards.len()).then_some(())?;
        let judge = scanning::Check(cards.clone());
        let ask = Step::ask(CHECK, Table::row(cards), "Sum-rich? y or n", judge);
        Some(ask.aided(level, CHECKING).glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        super::search::checking(guide, &deal.cards);
        Some(())
    }

    fn aloud(Deal { cards }: &Deal) -> Option<Aloud> {
        Some(Aloud::about(
            cards,
            Speech::of("is this a run?"),
            Speech::of(if engine::is_run(cards) { "yes" } else { "no" }),
        ))
    }

    fn rule(_: &()) -> Vec<String> {
        rule(&[&CHECKING])
    }
}
