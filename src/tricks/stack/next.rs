//! The card after another, or before it.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::Cycle;
use super::scoring::Place;
use super::terms::{AFTER, BEFORE, RECALL};
use super::working::STEPPING;
use super::{Convention, band, shown, timed};
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::first_that_suits;
use crate::drill::{Aloud, Design, Dice, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs};

pub struct Next;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 1],
    step: isize,
    stack: Cycle,
}

impl Deal {
    fn judge(&self) -> Option<Place> {
        if self.step.unsigned_abs() != 1 {
            return None;
        }
        let from = self.stack.position(self.cards[0])?;
        let position = self.stack.beside(from, self.step)?;
        Some(Place {
            stack: self.stack.clone(),
            position,
            card: self.stack.card(position)?,
            wants_card: true,
            confused: Vec::new(),
            from: Some(from),
        })
    }

    fn question(&self) -> Speech {
        Speech::of(if self.step == 1 { "what comes after" } else { "what comes before" })
            .then(self.cards[0])
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "The card after, with the position given",
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "After or before, with the position given",
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "From the card alone", think: secs(6), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "Round the end of the stack too, within {deadline}",
        think: secs(4),
        keys: 2,
        deadline: Some(secs(12)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Mostly backwards, from a mere glimpse",
        think: secs(3),
        keys: 2,
        glimpse: Some(secs(1)),
        deadline: Some(secs(8)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Next {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "stack-next",
        title: "Next card",
        task: "You see one card of your stack. Name the one after it, or before it.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let backwards = match level {
            Level::One => 0.0,
            Level::Five => 0.7,
            _ => 0.4,
        };
        let range = convention.positions();
        let is_lone = range.start() == range.end();
        first_that_suits(dice, |dice| {
            let (from, card) = convention.any(dice);
            let step = if dice.random_bool(if is_lone { 0.5 } else { backwards }) { -1 } else { 1 };
            let asked = convention.cycle.beside(from, step)?;
            let suits =
                range.contains(&asked) && (level.is_performance() || asked.abs_diff(from) == 1);
            (suits || is_lone).then(|| Deal {
                cards: [card],
                step,
                stack: convention.cycle.clone(),
            })
        })
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let way = if deal.step == 1 { AFTER } else { BEFORE };
        [way.into()].into_iter().chain(deal.judge().map(|place| band(place.position))).collect()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = deal.judge()?;
        let table = shown(deal.cards[0], if level.shows_rule() { judge.from } else { None });
        let ask = Step::ask(
            RECALL,
            table,
            if deal.step == 1 { "The card after it" } else { "The card before it" },
            judge,
        );
        Some(timed(
            ask.voiced_over(deal.question(), Table::backs(1)).aided(level, [STEPPING]),
            LEVELS[level],
        ))
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(Aloud::new(deal.question(), Speech::of(deal.judge()?.card)))
    }

    fn rule(_: &Convention) -> Vec<String> {
        vec![STEPPING.into(), "In a whole stack, 1 comes after 52.".into()]
    }

    fn variant(convention: &Convention) -> Variant {
        convention.variant()
    }
}
