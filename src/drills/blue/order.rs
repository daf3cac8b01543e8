//! An arrangement to its order number, and back.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{BUILDING, READING, WEIGHING, order_skill};
use crate::drills::dealing::draw;
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::{Dice, order};
use crate::level::Level;
use crate::scoring::blue::{FromNumber, ToNumber};
use crate::settings::Settings;
use crate::table::{Face, Table};

pub struct Order;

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

impl Design for Order {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "blue-order",
        title: "Order numbers",
        task: "Give the order number of the cards as they lie; or, given a number, type the \
               cards in that order, like 7 3 14.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("Three cards, with the method in sight", 6, 3),
            Rung("Four or five cards, with the method in sight", 16, 5),
            Rung("Four or five cards, and no method", 14, 7),
            Rung("Five numbers up to 125, unsorted", 13, 9),
            Rung("Five look-alike numbers, within 25 seconds", 10, 11),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        let size = dice.random_range(level.pick([3, 4, 4, 5, 5])..=level.pick([3, 5, 5, 5, 5]));
        let mut cards =
            draw(level.pick([1, 1, 1, 1, 101])..=level.pick([9, 9, 40, 125, 125]), size, dice);
        let number =
            dice.random_bool(0.5).then(|| dice.random_range(1..=order::arrangements(size)));
        if number.is_some() && !level.is_performance() {
            cards.sort_unstable();
        }
        Deal { cards, number }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let way = if deal.number.is_some() { "number to order" } else { "order to number" };
        let size = match deal.arrangement() {
            Some(five) if five.len() == 5 => order_skill(&five),
            _ => format!("{} cards", deal.cards.len()),
        };
        vec![way.into(), size]
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let (arrangement, table) = (deal.arrangement()?, Table::row(&deal.cards));
        let weights = (1..arrangement.len()).rev().map(order::arrangements).join(", ");
        let ask = match deal.number {
            Some(number) => {
                let table = table.beside(Face::Blue(Some(number as u32)), "order");
                let split =
                    format!("Take 1 off the order number, and split it by the weights {weights}.");
                Step::ask(
                    "order",
                    table,
                    &format!("Lay them in order {number}"),
                    FromNumber(arrangement),
                )
                .aided(level, [&split, BUILDING[1]])
            }
            None => Step::ask("order", table, "Their order number", ToNumber(arrangement)).aided(
                level,
                [READING, &format!("Weigh the counts {weights}, add them up, and add 1.")],
            ),
        };
        Some(vec![ask.within(level.pick([0.0, 0.0, 0.0, 0.0, 25.0]))])
    }

    fn rule(_: &Settings) -> Vec<String> {
        let fewer = "With four cards the weights are 6, 2, 1; with three, 2, 1.";
        [READING, WEIGHING, "", BUILDING[0], BUILDING[1], "", fewer].map(Into::into).into()
    }
}
