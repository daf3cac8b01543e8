//! Study a run, then give its total and its cards.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::working::ascending;
use super::{
    Dice, LevelSpec, MEMORIZING, any_run, card_skills, engine, is_playable, method, moves, patter,
    rule, tops, unsorted,
};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::skills;
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpecs, Reply, Step, secs};
use crate::tricks::sidon::scoring::{Recall, Total};
use crate::tricks::sidon::terms::{ALL_FOUR_SUITS, FEW_SUITS, RECALL};

pub struct Memorize;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    #[serde(default)]
    total: u32,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Sorted low cards, in your own time, with tips",
        think: secs(18),
        keys: 12,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Sorted cards of any value, with tips",
        think: secs(18),
        keys: 12,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Unsorted cards, and no tips",
        think: secs(18),
        keys: 12,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A look of {glimpse}, then {patter} of patter",
        think: secs(6),
        keys: 12,
        glimpse: Some(secs(8)),
        patter: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A look of {glimpse}, then {patter} of patter",
        think: secs(6),
        keys: 12,
        glimpse: Some(secs(4)),
        patter: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Memorize {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-memorize",
        title: "Memorize",
        task: "Study five cards. When they are gone, give their total, then the cards in any \
               order, like ac 3d 5h 8c 9h.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let run = any_run(5, tops(level), dice);
        let cards = if level.shows_rule() { run } else { unsorted(run, dice) };
        Deal { total: engine::total(&cards), cards }
    }

    fn skills(Deal { cards, .. }: &Deal) -> Vec<String> {
        let suits = cards.iter().map(|card| card.suit).unique().count();
        [card_skills(cards), skills([(suits == 4, ALL_FOUR_SUITS), (suits <= 2, FEW_SUITS)])]
            .concat()
    }

    fn steps(Deal { cards, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        is_playable(cards).then_some(())?;
        let glimpse = LEVELS[level].glimpse;
        let look = Step::look(Table::row(cards), 5, glimpse, "Memorize the cards and their total.");
        let mut steps = look.into_iter().map(|step| step.aided(level, MEMORIZING)).collect_vec();
        steps.extend(patter(LEVELS[level]));
        let recall = Recall { run: cards.clone(), wanted: cards.clone(), visible: false };
        steps.push(Step::ask(RECALL, Table::backs(5), "Their total", Total(cards.clone())));
        steps.push(Step::ask(RECALL, Table::backs(5), "The five cards", recall));
        Some(steps)
    }

    fn guide(Deal { cards, .. }: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        method::adding(guide, cards);
        method::holding(guide, cards);
        let why = format!("They were {}.", spaced(ascending(cards)));
        guide.show(Table::backs(cards.len())).cover_the_working().answer(
            moves::FIVE,
            "All five cards",
            Reply::cards(cards),
            why,
        );
        Some(())
    }

    fn aloud(Deal { cards, .. }: &Deal) -> Option<Aloud> {
        let answer = Speech::of("the total is")
            .then(engine::total(cards))
            .list(&cards.iter().copied().sorted().collect_vec());
        Some(Aloud::about(cards, Speech::of(secs(3)).then("name the total and the cards"), answer))
    }

    fn rule(_: &()) -> Vec<String> {
        rule(&[&MEMORIZING])
    }
}
