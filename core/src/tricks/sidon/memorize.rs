//! Study a run, then give its total and its cards.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Dice, LevelSpec, any_run, card_skills, engine, is_playable, method, patter, remembering, rules,
    tops, unsorted,
};
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::skills;
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpecs, Step, secs};
use crate::tricks::sidon::scoring::{RecallJudge, TotalJudge};
use crate::tricks::sidon::terms::{ALL_FOUR_SUITS, FEW_SUITS, RECALL};

/// The drill in which five cards are learnt and added up, and then turned face down.
pub struct Memorize;

/// The cards, as they lie.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    #[serde(default)]
    total: u32,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-memorize-level-1"),
        think: secs(18),
        keys: 12,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-memorize-level-2"),
        think: secs(18),
        keys: 12,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-memorize-level-3"),
        think: secs(18),
        keys: 12,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-memorize-level-4"),
        think: secs(6),
        keys: 12,
        glimpse: Some(secs(8)),
        patter: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-memorize-level-5"),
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
        title: "Remember five cards",
        task: message!("sidon-memorize-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] =
        &[|deal| deal.cards.iter().map(|card| card.suit).unique().count() == 4];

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
        let look = Step::look(Table::row(cards), 5, glimpse, &say!("sidon-learn-and-add"));
        let mut steps =
            look.into_iter().map(|step| step.aided(level, rules::remembering())).collect_vec();
        steps.extend(patter(LEVELS[level]));
        let recall = RecallJudge { run: cards.clone(), wanted: cards.clone(), visible: false };
        steps.push(Step::ask(
            RECALL,
            Table::backs(5),
            &say!("sidon-memorize-total-ask"),
            TotalJudge(cards.clone()),
        ));
        steps.push(Step::ask(RECALL, Table::backs(5), &say!("sidon-memorize-cards-ask"), recall));
        Some(steps)
    }

    fn guide(Deal { cards, .. }: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        method::adding(guide.hear(say!("sidon-learn-and-add")), cards);
        remembering::holding(guide.hear(""), cards, say!("sidon-memorize-cards-ask"));
        Some(())
    }

    fn aloud(Deal { cards, .. }: &Deal) -> Option<Aloud> {
        let answer = Speech::of("the total is")
            .then(engine::total(cards))
            .list(&cards.iter().copied().sorted().collect_vec());
        Some(Aloud::about(cards, Speech::of(secs(3)).then("name the total and the cards"), answer))
    }

    fn rule(_: &()) -> Vec<String> {
        [rules::remembering(), rules::adding()].concat()
    }
}
