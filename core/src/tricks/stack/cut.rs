//! Any card at any number.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::{self, Cycle, DECK};
use super::terms::{CUT, ROUND_THE_END, STRAIGHT_CUT};
use super::{Convention, band, method, scoring, shown, timed};
use crate::cards::{Card, Face, Speech, Table};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};

/// The drill that brings any card to any number.
pub struct Cut;

/// The card and the number that the spectators name.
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

    fn needs_52(&self) -> bool {
        self.lies_at().is_some_and(|position| position < self.position)
    }

    fn question(&self) -> Speech {
        Speech::of("bring").then(self.cards[0]).then("to position").then(self.position as u32)
    }
}

/// The card that is named, perhaps with its position, beside the number that is named.
pub fn named(card: Card, position: Option<usize>, number: usize) -> Table {
    shown(card, position).beside(Face::Figure(number as u32), &say!("stack-label-their-number"))
}

pub fn rule() -> Vec<String> {
    vec![say!("stack-cut-rule"), say!("stack-cut-rule-bottom")]
}

const LEVELS: LevelSpecs = [
    LevelSpec { about: message!("stack-cut-level-1"), think: secs(6), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec { about: message!("stack-cut-level-2"), think: secs(8), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: message!("stack-cut-level-3"),
        think: secs(10),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-cut-level-4"),
        think: secs(7),
        keys: 2,
        deadline: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-cut-level-5"),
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
        task: message!("stack-cut-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.lies_at() > Some(deal.position),
        |deal| deal.lies_at() > Some(deal.position),
        Deal::needs_52,
    ];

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
        let judge = scoring::CutJudge {
            stack: deal.stack.clone(),
            position: deal.lies_at()?,
            number: deal.position,
            glimpsed: None,
        };
        let given_position = if level.shows_rule() { deal.lies_at() } else { None };
        let table = named(deal.cards[0], given_position, deal.position);
        let ask = Step::ask(CUT, table, &say!("stack-cut-prompt"), judge)
            .voiced_over(deal.question(), Table::backs(2))
            .aided(level, rule());
        Some(timed(ask, LEVELS[level]))
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let [card] = deal.cards;
        let position = deal.lies_at()?;
        let number = deal.position;
        if !level.shows_rule() {
            guide.show(named(card, None, number));
            method::recalling_the_position(guide, position, card);
        }
        guide.show(named(card, Some(position), number));
        method::subtracting(guide, &deal.stack, position, number)
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(Aloud::new(
            deal.question(),
            Speech::of("cut").then(engine::cut(deal.lies_at()?, deal.position) as u32),
        ))
    }

    fn rule(_: &Convention) -> Vec<String> {
        rule()
    }

    fn variant(convention: &Convention) -> Variant {
        convention.variant_for_cutting(false)
    }
}
