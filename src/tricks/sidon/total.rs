//! Add five cards.

use serde::{Deserialize, Serialize};

use super::terms::ADD;
use super::{
    ADDING, any_run, card_skills, engine, is_playable, method, rule, scoring, tops, unsorted,
};
use crate::cards::{Card, Speech, Table};
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};

pub struct Total;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Vec<Card>,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Low cards in order, with the method in sight",
        think: secs(7),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Court cards too, with the method in sight",
        think: secs(9),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "Unsorted, and no method", think: secs(8), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "While you spread the cards: {deadline}",
        think: secs(6),
        keys: 2,
        deadline: Some(secs(25)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Turned over after {glimpse}",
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
        title: "Total",
        task: "Add up five cards. Ace is 1, jack 11, queen 12 and king 13.",
        has_worksheet: true,
        levels: &LEVELS,
    };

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
        let ask = Step::ask(ADD, Table::row(cards), "Their total", scoring::Total(cards.clone()));
        Some(
            ask.aided(level, ADDING)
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
        rule(&[&ADDING])
    }
}
