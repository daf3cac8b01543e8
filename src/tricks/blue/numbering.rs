//! An arrangement to its order number, and back.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{BUILDING, Dice, READING, WEIGHING, method, moves, order_skill};
use crate::cards::{Face, Speech, Table};
use crate::drill::dealing::draw;
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpec, LevelSpecs, Reply, Step, secs};
use crate::tricks::blue::scoring::{FromNumber, ToNumber};
use crate::tricks::blue::terms::{NUMBER_TO_ORDER, ORDER, ORDER_TO_NUMBER, SO_MANY_CARDS};
use crate::tricks::order;

pub struct Numbering;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<u32>,
    /// The order number to lay the cards for. Without one, theirs is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

impl Deal {
    fn arrangement(&self) -> Option<Vec<u32>> {
        ((3..=5).contains(&self.cards.len()) && self.cards.iter().all_unique()).then_some(())?;
        self.number
            .map_or_else(|| Some(self.cards.clone()), |number| order::arrange(&self.cards, number))
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Three cards, with the method in sight",
        think: secs(6),
        keys: 3,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Four or five cards, with the method in sight",
        think: secs(16),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Four or five cards, and no method",
        think: secs(14),
        keys: 7,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Five numbers up to 125, unsorted",
        think: secs(13),
        keys: 9,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Five look-alike numbers, within {deadline}",
        think: secs(10),
        keys: 11,
        deadline: Some(secs(25)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Numbering {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "blue-order",
        title: "Order numbers",
        task: "Give the order number of the cards as they lie; or, given a number, type the \
               cards in that order, like 7 3 14.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let (sizes, numbers) = match level {
            Level::One => (3..=3, 1..=9),
            Level::Two => (4..=5, 1..=9),
            Level::Three => (4..=5, 1..=40),
            Level::Four => (5..=5, 1..=125),
            Level::Five => (5..=5, 101..=125),
        };
        let size = dice.random_range(sizes);
        let mut cards = draw(numbers, size, dice);
        let number =
            dice.random_bool(0.5).then(|| dice.random_range(1..=order::arrangements(size)));
        if number.is_some() && !level.is_performance() {
            cards.sort_unstable();
        }
        Deal { cards, number }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let way = if deal.number.is_some() { NUMBER_TO_ORDER } else { ORDER_TO_NUMBER };
        let size = match deal.arrangement() {
            Some(five) if five.len() == 5 => order_skill(&five),
            _ => SO_MANY_CARDS.with(deal.cards.len()),
        };
        vec![way.into(), size]
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let arrangement = deal.arrangement()?;
        let table = Table::row(&deal.cards);
        let weights = (1..arrangement.len()).rev().map(order::arrangements).join(", ");
        let ask = match deal.number {
            Some(number) => {
                let table = table.beside(Face::Figure(number as u32), "order");
                let split =
                    format!("Take 1 off the order number, and split it by the weights {weights}.");
                Step::ask(
                    ORDER,
                    table,
                    &format!("Lay them in order {number}"),
                    FromNumber(arrangement),
                )
                .aided(level, [&split, BUILDING[1]])
            }
            None => Step::ask(ORDER, table, "Their order number", ToNumber(arrangement)).aided(
                level,
                [READING, &format!("Weigh the counts {weights}, add them up, and add 1.")],
            ),
        };
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let table = Table::row(&deal.cards);
        if let Some(number) = deal.number {
            method::building(
                guide,
                &deal.arrangement()?,
                table.beside(Face::Figure(number as u32), "order"),
            );
        } else {
            let number = order::number(&deal.cards) as u32;
            method::reading(guide, &deal.cards);
            guide.show(table).answer(
                moves::ADD_ONE,
                "Their order number",
                Reply::Number(number),
                method::added_one(number),
            );
        }
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let (question, answer) = match deal.number {
            Some(number) => (
                Speech::of("put them in order number").then(number as u32),
                Speech::default().list(&deal.arrangement()?),
            ),
            None => {
                (Speech::of("name the order number"), Speech::of(order::number(&deal.cards) as u32))
            }
        };
        Some(Aloud::new(super::called(&deal.cards).and(question), answer))
    }

    fn rule(_: &()) -> Vec<String> {
        let fewer = "With four cards the weights are 6, 2, 1; with three, 2, 1.";
        [READING, WEIGHING, "", BUILDING[0], BUILDING[1], "", fewer].map(Into::into).into()
    }
}
