//! Any card at any number.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::{self, Cycle, DECK};
use super::terms::{CUT, ROUND_THE_END, STRAIGHT_CUT};
use super::working::CUTTING;
use super::{Convention, band, moves, scoring, shown, timed, working};
use crate::cards::{Card, Face, Speech, Table};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Reply, Step, Variant, secs,
};

pub struct Cut;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 1],
    /// The number that is named.
    position: usize,
    stack: Cycle,
}

impl Deal {
    fn lies_at(&self) -> Option<usize> {
        if !(1..=DECK).contains(&self.position) {
            return None;
        }
        self.stack.position(self.cards[0])
    }

    fn question(&self) -> Speech {
        Speech::of("bring").then(self.cards[0]).then("to position").then(self.position as u32)
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Plain subtraction, with the position given",
        think: secs(6),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any number, with the position given",
        think: secs(8),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "From the card alone", think: secs(10), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "While the audience waits: {deadline}",
        think: secs(7),
        keys: 2,
        deadline: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Mostly round the end, and named only once",
        think: secs(6),
        keys: 2,
        glimpse: Some(secs(2)),
        deadline: Some(secs(15)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Cut {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "stack-cut",
        title: "Cut to a number",
        task: "A spectator names a card and a number. Type how many cards you cut from the top to the bottom, to bring that card to that number.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let (lies_at, card) = convention.any(dice);
        let numbers = match level {
            Level::One => 1..=lies_at,
            Level::Five if dice.random_bool(0.6) => (lies_at + 1).min(DECK)..=DECK,
            _ => 1..=DECK,
        };
        Deal {
            cards: [card],
            position: dice.random_range(numbers),
            stack: convention.cycle.clone(),
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let skills = |at| {
            vec![if at < deal.position { ROUND_THE_END } else { STRAIGHT_CUT }.into(), band(at)]
        };
        deal.lies_at().map(skills).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::Cut {
            stack: deal.stack.clone(),
            position: deal.lies_at()?,
            number: deal.position,
            glimpsed: None,
        };
        let given_position = if level.shows_rule() { deal.lies_at() } else { None };
        let table = shown(deal.cards[0], given_position)
            .beside(Face::Figure(deal.position as u32), "number");
        let ask = Step::ask(CUT, table, "How many to cut", judge)
            .voiced_over(deal.question(), Table::backs(2));
        Some(timed(ask.aided(level, [CUTTING]), LEVELS[level]))
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let [card] = deal.cards;
        let position = deal.lies_at()?;
        let number = deal.position;
        let table = |position| shown(card, position).beside(Face::Figure(number as u32), "number");
        if !level.shows_rule() {
            let why = working::pegged(card, position, guide.aids);
            guide.show(table(None)).ask(
                moves::POSITION,
                format!("Where is {card}?"),
                Reply::Number(position as u32),
                why,
            );
        }
        let from = if position < number { position + DECK } else { position };
        let why = if position < number {
            format!("{position} is less than {number}, so use {position} + 52 = {from}.")
        } else {
            format!("{position} is not less than {number}, so it stays.")
        };
        guide.show(table(Some(position))).ask(
            moves::ROUND_THE_END,
            "The position, with 52 if it needs it",
            Reply::Number(from as u32),
            why,
        );
        let judge = scoring::Cut { stack: deal.stack.clone(), position, number, glimpsed: None };
        let bottom = deal.stack.card(engine::bottom_after(from - number))?;
        let why = format!("{from} − {number} = {}. Cut {bottom} to the bottom.", from - number);
        guide.show(table(level.shows_rule().then_some(position))).answer(
            moves::CUT,
            "How many to cut",
            Reply::judged(judge),
            why,
        );
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(Aloud::new(
            deal.question(),
            Speech::of("cut").then(engine::cut(deal.lies_at()?, deal.position) as u32),
        ))
    }

    fn rule(_: &Convention) -> Vec<String> {
        vec![CUTTING.into(), "The card at that count ends on the bottom.".into()]
    }

    fn variant(convention: &Convention) -> Variant {
        convention.variant_for_cutting(false)
    }
}
