//! From a sum to its pair.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::by_head::tries;
use super::own::Known;
use super::{
    Convention, Dice, LevelSpec, any_run, card_skills, engine, is_playable, method, own, pictures,
    report, rules, unsorted,
};
use crate::cards::{Card, Rank, Speech, Suit};
use crate::drill::dealing::draw;
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpecs, Reply, Step, Variant, secs};
use crate::tricks::sidon::scoring;
use crate::tricks::sidon::terms::{PAIR, PLANTED_SIX};

/// The drill that asks which two cards add up to a number.
pub struct Pair;

/// The cards, and what two of them add up to.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    total: u32,
    sum: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    known: Option<Known>,
}

/// A 2 3 5 8 K, in CHaSeD suits.
fn planted_six() -> Vec<Card> {
    let ranks = [1, 2, 3, 5, 8, 13].into_iter().filter_map(Rank::new);
    ranks.zip(Suit::ALL.into_iter().cycle()).map(|(rank, suit)| Card { rank, suit }).collect()
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-pair-level-1"),
        think: secs(3),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-pair-level-2"),
        think: secs(4),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-pair-level-3"),
        think: secs(4),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-pair-level-4"),
        think: secs(12),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-pair-level-5"),
        think: secs(4),
        keys: 4,
        glimpse: Some(secs(5)),
        deadline: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
];

const OWN_LEVELS: LevelSpecs = own::reworded(LEVELS);

impl Design for Pair {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "sidon-pair",
        title: "Which two cards?",
        task: message!("sidon-pair-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| tries(&deal.cards, deal.sum).len() == 2,
        |deal| tries(&deal.cards, deal.sum).len() == 1,
        |deal| tries(&deal.cards, deal.sum).len() > 1,
    ];

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let (cards, known) = match own::cards(convention, dice) {
            Some((cards, known)) => (cards, Some(known)),
            None if level == Level::One || dice.random_bool(0.2) => (planted_six(), None),
            None if level.shows_rule() => (any_run(5, 1..=13, dice), None),
            None => (unsorted(any_run(5, 1..=13, dice), dice), None),
        };
        let sum = engine::total(&draw(cards.clone(), 2, dice));
        Deal { total: engine::total(&cards), sum, cards, known }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let mut skills = card_skills(
            &engine::pair_with_sum(&deal.cards, deal.sum).map_or(Vec::new(), Vec::from),
        );
        skills.extend((deal.cards.len() == 6).then(|| PLANTED_SIX.into()));
        skills.extend(deal.known.map(Known::skill));
        skills
    }

    fn steps(Deal { cards, sum, known, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        let pair = is_playable(cards).then(|| engine::pair_with_sum(cards, *sum))??;
        let judge =
            scoring::PairJudge { cards: cards.clone(), pair, is_face_up: !level.is_performance() };
        let (mut steps, table) = own::staging(cards, *known, level, LEVELS[level].glimpse);
        let ask = Step::ask(PAIR, table, &say!("sidon-pair-ask"), judge)
            .with_line(say!("sidon-pair-given", sum))
            .voiced(report::summed_aloud(*sum))
            .within(LEVELS[level].deadline);
        steps.push(ask.aided(level, rules::finding()));
        Some(steps)
    }

    fn guide(Deal { cards, sum, known, .. }: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let pair = engine::pair_with_sum(cards, *sum)?;
        if known.is_none() {
            guide.explain(say!("sidon-pair-other-cards"));
        }
        let table = pictures::in_order(cards);
        method::finding(guide.hear(say!("sidon-pair-given", sum)), &table, cards, *sum);
        let is_face_up = !level.is_performance();
        let reply = Reply::judged(scoring::PairJudge { cards: cards.clone(), pair, is_face_up });
        guide.answer(method::naming(say!("sidon-pair-ask"), reply, Some(pair), is_face_up));
        guide.if_asked_alone(table.clone()).then_show(table.marked(&pair));
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let answer = Speech::default().list(&engine::pair_with_sum(&deal.cards, deal.sum)?);
        Some(own::aloud(&deal.cards, deal.known, (report::summed_aloud(deal.sum), answer)))
    }

    fn rule(_: &Convention) -> Vec<String> {
        [rules::finding(), vec![say!("sidon-rule-values")]].concat()
    }

    fn variant(convention: &Convention) -> Variant {
        own::variant(convention, &OWN_LEVELS)
    }
}
