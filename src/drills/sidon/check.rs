//! Are these values sum-rich?

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{CHECKING, any_run, card_skills, rule, suited, unsorted};
use crate::cards::Card;
use crate::drills::dealing::{any, first_that_suits};
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::{Dice, sidon};
use crate::level::Level;
use crate::scoring::sidon_scan;
use crate::settings::Settings;
use crate::table::Table;

pub struct Check;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
}

/// A sum-rich set with one value moved: so little that it makes a single clash, or a repeat.
fn spoiled(size: usize, dice: &mut Dice) -> Vec<u64> {
    let repeat = dice.random_bool(0.1);
    first_that_suits(dice, |dice| {
        let mut values = any(sidon::sets(size), dice).clone();
        values[dice.random_range(0..size)] = dice.random_range(1..=13);
        values.sort_unstable();
        let repeats = sidon::repeated(&values).is_some();
        (repeats == repeat && (repeat || sidon::clashes(&values).len() == 1)).then_some(values)
    })
}

impl Design for Check {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-check",
        title: "Check",
        task: "Are the values sum-rich, so that every pair has its own sum? Type y or n.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("Four sorted cards, with the rule in sight", 6, 1),
            Rung("Five sorted cards, with the rule in sight", 9, 1),
            Rung("Five sorted cards, and no rule", 7, 1),
            Rung("Unsorted, as they lie in a deck", 7, 1),
            Rung("Unsorted, and turned over after 3 seconds", 6, 1),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        let size = level.pick([4, 5, 5, 5, 5]);
        let rich = dice.random();
        let cards =
            if rich { any_run(size, 1..=13, dice) } else { suited(&spoiled(size, dice), dice) };
        Deal { cards: if level.is_performance() { unsorted(cards, dice) } else { cards } }
    }

    fn skills(Deal { cards }: &Deal) -> Vec<String> {
        let kind = match sidon::repeated(&sidon::values(cards)) {
            Some(_) => "repeated value",
            None if sidon::is_run(cards) => "sum-rich set",
            None => "near miss",
        };
        [vec![kind.into()], card_skills(cards)].concat()
    }

    fn steps(Deal { cards }: &Deal, level: Level) -> Option<Vec<Step>> {
        (4..=5).contains(&cards.len()).then_some(())?;
        let judge = sidon_scan::Check(cards.clone());
        let ask = Step::ask("check", Table::row(cards), "Sum-rich? y or n", judge);
        Some(ask.aided(level, CHECKING).glimpsed(5, level.pick([0.0, 0.0, 0.0, 0.0, 3.0])))
    }

    fn rule(_: &Settings) -> Vec<String> {
        rule(&[&CHECKING])
    }
}
