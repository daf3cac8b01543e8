//! Add five cards.

use serde::{Deserialize, Serialize};

use super::terms::ADD;
use super::{
    any_run, card_skills, engine, is_playable, method, pictures, rules, scoring, tops, unsorted,
};
use crate::cards::{Card, Speech};
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};

/// The drill that asks for the total of five cards.
pub struct Total;

/// The cards, as they lie.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Vec<Card>,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-total-level-1"),
        think: secs(7),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-total-level-2"),
        think: secs(9),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-total-level-3"),
        think: secs(8),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-total-level-4"),
        think: secs(6),
        keys: 2,
        deadline: Some(secs(25)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-total-level-5"),
        think: secs(5),
        keys: 2,
        glimpse: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Total {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-total",
        title: "Add up five cards",
        task: message!("sidon-total-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] =
        &[|deal| deal.cards.iter().any(|card| card.is_court())];

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let run = any_run(5, tops(level), dice);
        Deal { cards: if level.shows_rule() { run } else { unsorted(run, dice) } }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        card_skills(&deal.cards)
    }

    fn steps(Deal { cards }: &Deal, level: Level) -> Option<Vec<Step>> {
        if !is_playable(cards) {
            return None;
        }
        let ask = Step::ask(
            ADD,
            pictures::at_level(cards, level),
            &say!("sidon-total-ask"),
            scoring::TotalJudge(cards.clone()),
        );
        Some(
            ask.aided(level, rules::adding())
                .within(LEVELS[level].deadline)
                .glimpsed(5, LEVELS[level].glimpse),
        )
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        method::adding(guide, &deal.cards);
        Some(())
    }

    fn aloud(Deal { cards }: &Deal) -> Option<Aloud> {
        Some(Aloud::about(cards, Speech::of("the total is"), Speech::of(engine::total(cards))))
    }

    fn rule(_: &()) -> Vec<String> {
        rules::adding()
    }
}
