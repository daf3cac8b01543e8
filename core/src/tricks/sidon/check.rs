//! Are these cards good?

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::by_head::gap_checks;
use super::{Dice, LevelSpec, any_run, card_skills, engine, pictures, rules, suited, unsorted};
use crate::cards::{Card, Speech};
use crate::drill::dealing::{any, first_that_suits};
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpecs, Step, secs};
use crate::tricks::sidon::scanning;
use crate::tricks::sidon::terms::{CHECK, NEAR_MISS, REPEATED_VALUE, SUM_RICH};

/// The drill that asks whether some cards are good.
pub struct Check;

/// Four cards or five, as they lie.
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

impl Deal {
    fn has_a_repeat(&self) -> bool {
        engine::repeated(&engine::values(&self.cards)).is_some()
    }

    /// Whether every check has to be made, and the last of them finds two equal gaps.
    fn fails_only_the_last_check(&self) -> bool {
        let checks = gap_checks(&engine::values(&self.cards));
        let first_failure = checks.iter().position(|check| check.equal_gap().is_some());
        !self.has_a_repeat() && first_failure.is_some_and(|at| at + 1 == checks.len())
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-check-level-1"),
        think: secs(6),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-check-level-2"),
        think: secs(9),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-check-level-3"),
        think: secs(7),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-check-level-4"),
        think: secs(7),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-check-level-5"),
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
        title: "Are these cards good?",
        task: message!("sidon-check-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        Deal::fails_only_the_last_check,
        |deal| engine::is_run(&deal.cards),
        Deal::has_a_repeat,
        |deal| !deal.has_a_repeat() && !engine::is_run(&deal.cards),
    ];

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
        let judge = scanning::CheckJudge(cards.clone());
        let ask =
            Step::ask(CHECK, pictures::at_level(cards, level), &say!("sidon-check-ask"), judge);
        Some(ask.aided(level, rules::checking(cards.len())).glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        super::search::checking(guide, &deal.cards);
        Some(())
    }

    fn aloud(Deal { cards }: &Deal) -> Option<Aloud> {
        Some(Aloud::about(
            cards,
            Speech::of("are these cards good?"),
            Speech::of(if engine::is_run(cards) { "yes" } else { "no" }),
        ))
    }

    fn rule(_: &()) -> Vec<String> {
        [rules::checking(5), rules::checking(4)].concat()
    }
}
