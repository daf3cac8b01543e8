//! An arrangement to its order number, and back.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Dice, laying, order_skill, reading, shows_the_whole_method};
use crate::cards::{Face, Speech, Table};
use crate::drill::dealing::draw;
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};
use crate::script::paragraphs;
use crate::tricks::blue::scoring::{FromNumberJudge, ToNumberJudge};
use crate::tricks::blue::terms::{NUMBER_TO_ORDER, ORDER, ORDER_TO_NUMBER, SO_MANY_CARDS};
use crate::tricks::order;

/// The drill that goes from a row to its number, or from a number to its row.
pub struct Numbering;

/// Three to five cards, to be read or to be laid.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<u32>,
    /// The order number to lay the cards for. Without one, theirs is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

impl Deal {
    fn table(&self) -> Table {
        let cards = Table::row(&self.cards);
        match self.number {
            Some(number) => cards.beside(Face::Figure(number as u32), &say!("blue-caption-to-say")),
            None => cards,
        }
    }

    fn shows_the_whole_method(&self) -> bool {
        self.arrangement().is_some_and(|row| shows_the_whole_method(&row))
    }

    fn arrangement(&self) -> Option<Vec<u32>> {
        ((3..=5).contains(&self.cards.len()) && self.cards.iter().all_unique()).then_some(())?;
        self.number
            .map_or_else(|| Some(self.cards.clone()), |number| order::arrange(&self.cards, number))
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("blue-numbering-level-1"),
        think: secs(6),
        keys: 3,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-numbering-level-2"),
        think: secs(16),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-numbering-level-3"),
        think: secs(14),
        keys: 7,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-numbering-level-4"),
        think: secs(13),
        keys: 9,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-numbering-level-5"),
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
        title: "Rows and numbers",
        task: message!("blue-numbering-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.number.is_none() && deal.shows_the_whole_method(),
        |deal| deal.number.is_some() && deal.shows_the_whole_method(),
        |deal| deal.number.is_none(),
        |deal| deal.number.is_some(),
    ];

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
        let cards = arrangement.len();
        let ask = match deal.number {
            Some(number) => Step::ask(
                ORDER,
                deal.table(),
                &say!("blue-lay-ask", number),
                FromNumberJudge(arrangement),
            )
            .aided(level, paragraphs(&say!("blue-rule-for-laying", cards))),
            None => Step::ask(
                ORDER,
                deal.table(),
                &say!("blue-row-number-ask"),
                ToNumberJudge(arrangement),
            )
            .aided(level, paragraphs(&say!("blue-rule-for-reading", cards))),
        };
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let row = deal.arrangement()?;
        match deal.number {
            Some(_) => laying::lay_the_row(guide, &row, deal.table()),
            None => reading::read_the_row(guide, &row),
        }
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let (question, answer) = match deal.number {
            Some(number) => (
                Speech::of("make the row say").then(number as u32),
                Speech::default().list(&deal.arrangement()?),
            ),
            None => (
                Speech::of("what number does this row say?"),
                Speech::of(order::number(&deal.cards) as u32),
            ),
        };
        Some(Aloud::new(super::called(&deal.cards).and(question), answer))
    }

    fn rule(_: &()) -> Vec<String> {
        paragraphs(&say!("blue-rule-for-both", cards = 5))
    }
}
