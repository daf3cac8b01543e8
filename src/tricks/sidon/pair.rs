//! From a sum to its pair.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::own::Known;
use super::working::ascending;
use super::{
    Convention, Dice, LevelSpec, PAIRING, any_run, card_skills, engine, is_playable, method, moves,
    own, rule, unsorted,
};
use crate::cards::{Card, Rank, Speech, Suit, Table};
use crate::drill::dealing::draw;
use crate::drill::{Aloud, Design, Guide, Info, Level, LevelSpecs, Reply, Step, Variant, secs};
use crate::tricks::sidon::scoring;
use crate::tricks::sidon::terms::{PAIR, PLANTED_SIX};

pub struct Pair;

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
        about: "The planted A 2 3 5 8 K, with a tip",
        think: secs(3),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any sorted run too, with a tip",
        think: secs(4),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "Unsorted cards, and no tip", think: secs(4), keys: 4, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "The cards are memorized, then face down",
        think: secs(12),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A look of {glimpse}, and {deadline} to answer",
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
        title: "Pair",
        task: "You hear the sum of two of the cards. Name them, like 8c 9h. Only one pair fits.",
        has_worksheet: true,
        levels: &LEVELS,
    };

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
        let judge = scoring::Pair { cards: cards.clone(), pair, visible: !level.is_performance() };
        let (mut steps, table) = own::staging(cards, *known, level, LEVELS[level].glimpse);
        let ask = Step::ask(PAIR, table, "Name the pair", judge)
            .with_line(super::report::summed(*sum))
            .voiced(super::report::summed_aloud(*sum))
            .within(LEVELS[level].deadline);
        steps.push(ask.aided(level, [PAIRING]));
        Some(steps)
    }

    fn guide(Deal { cards, sum, .. }: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let pair = engine::pair_with_sum(cards, *sum)?;
        guide.hear(super::report::summed(*sum));
        method::finding(guide, cards, *sum);
        guide.show(Table::row(&ascending(cards)));
        guide.answer(
            moves::PAIR,
            "Name the pair",
            Reply::cards(&pair),
            super::working::only_pair(pair),
        );
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let answer = Speech::default().list(&engine::pair_with_sum(&deal.cards, deal.sum)?);
        Some(own::aloud(&deal.cards, deal.known, (super::report::summed_aloud(deal.sum), answer)))
    }

    fn rule(_: &Convention) -> Vec<String> {
        rule(&[&["A is 1, J 11, Q 12, K 13.", PAIRING]])
    }

    fn variant(convention: &Convention) -> Variant {
        own::variant(convention, &OWN_LEVELS)
    }
}
