//! The card after another, or before it.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::Cycle;
use super::scoring::PlaceJudge;
use super::terms::{AFTER, BEFORE, RECALL};
use super::{Convention, band, shown, timed};
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::first_that_suits;
use crate::drill::terms::READY;
use crate::drill::{
    Aloud, Design, Dice, Info, Level, LevelSpec, LevelSpecs, Step, Task, Variant, secs,
};
use crate::tricks::Conventions;
use crate::tricks::registry::erased;

/// The drill that asks for a card's neighbour.
pub struct Next;

/// A card, and which way to step from it: 1 is on, and -1 is back.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 1],
    step: isize,
    stack: Cycle,
    /// In the trick itself, the first and last positions of the packet that has been cut.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    packet: Option<[usize; 2]>,
}

/// How long the bottom card is in sight.
const GLANCE: Duration = secs(2);

/// The trick itself: the cards of the range are cut anywhere, and this one lies on the bottom.
pub fn cut_and_glance(all: &Conventions, dice: &mut Dice) -> crate::drill::Deal {
    let convention = Convention::from(all);
    let (_, bottom) = convention.any(dice);
    let packet = Some(convention.positions().into_inner().into());
    erased::<Next>(&Deal { cards: [bottom], step: 1, stack: convention.cycle, packet })
}

impl Deal {
    fn judge(&self) -> Option<PlaceJudge> {
        if self.step.unsigned_abs() != 1 {
            return None;
        }
        let from = self.stack.position(self.cards[0])?;
        let position = match self.packet {
            Some([first, last]) if from == last => first,
            _ => self.stack.beside(from, self.step)?,
        };
        Some(PlaceJudge {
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
        about: message!("stack-next-level-1"),
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-next-level-2"),
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-next-level-3"),
        think: secs(6),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-next-level-4"),
        think: secs(4),
        keys: 2,
        deadline: Some(secs(12)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-next-level-5"),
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
        task: message!("stack-next-task"),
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
                packet: None,
            })
        })
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let way = if deal.step == 1 { AFTER } else { BEFORE };
        [way.into()].into_iter().chain(deal.judge().map(|place| band(place.position))).collect()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = deal.judge()?;
        if let Some([first, last]) = deal.packet {
            let count = last.checked_sub(first)?.checked_add(1)?;
            let cutting = Step::new(READY, Task::Prepare, Table::backs(1)).with_line(say!(
                "stack-glance-they-cut",
                count,
                first,
                last
            ));
            let bottom = Table::row(&deal.cards).captioned([say!("stack-glance-label")]);
            let mut ask = Step::ask(RECALL, bottom, &say!("stack-glance-prompt"), judge);
            ask.fade = Some((GLANCE, Table::backs(1)));
            return Some(vec![cutting, ask]);
        }
        let table = shown(deal.cards[0], if level.shows_rule() { judge.from } else { None });
        let prompt =
            if deal.step == 1 { say!("stack-after-prompt") } else { say!("stack-before-prompt") };
        let ask = Step::ask(RECALL, table, &prompt, judge)
            .voiced_over(deal.question(), Table::backs(1))
            .aided(level, [say!("stack-next-rule")]);
        Some(timed(ask, LEVELS[level]))
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(Aloud::new(deal.question(), Speech::of(deal.judge()?.card)))
    }

    fn rule(_: &Convention) -> Vec<String> {
        vec![say!("stack-next-rule"), say!("stack-next-rule-round")]
    }

    fn variant(convention: &Convention) -> Variant {
        convention.variant()
    }
}
