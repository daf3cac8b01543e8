//! From a sum to its pair.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::own::{self, Known};
use super::{PAIRING, any_run, card_skills, is_playable, rule, unsorted};
use crate::cards::{Card, Rank, Suit};
use crate::drills::dealing::draw;
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::{Dice, sidon};
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;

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

impl Design for Pair {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-pair",
        title: "Pair",
        task: "You hear the sum of two of the cards. Name them, like 8c 9h. Only one pair fits.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("The planted A 2 3 5 8 K, with a tip", 3, 4),
            Rung("Any sorted run too, with a tip", 4, 4),
            Rung("Unsorted cards, and no tip", 4, 4),
            Rung("The cards are memorized, then face down", 12, 4),
            Rung("A 5-second look, and 10 seconds to answer", 4, 4),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        let (cards, known) = match own::cards(settings, dice) {
            Some((cards, known)) => (cards, Some(known)),
            None if level == Level::One || dice.random_bool(0.2) => (planted_six(), None),
            None if level.shows_rule() => (any_run(5, 1..=13, dice), None),
            None => (unsorted(any_run(5, 1..=13, dice), dice), None),
        };
        let sum = sidon::total(&draw(cards.clone(), 2, dice));
        Deal { total: sidon::total(&cards), sum, cards, known }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        let mut skills =
            card_skills(&sidon::pair_with_sum(&deal.cards, deal.sum).map_or(Vec::new(), Vec::from));
        skills.extend((deal.cards.len() == 6).then(|| "the planted six".into()));
        skills.extend(deal.known.map(Known::skill));
        skills
    }

    fn steps(Deal { cards, sum, known, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        let pair = is_playable(cards).then(|| sidon::pair_with_sum(cards, *sum))??;
        let judge =
            scoring::sidon::Pair { cards: cards.clone(), pair, visible: !level.is_performance() };
        let (mut steps, table) = own::staging(cards, *known, level);
        let ask = Step::ask("pair", table, "Name the pair", judge)
            .saying(format!("The spectator: \"My two cards add to {sum}.\""))
            .within(level.pick([0.0, 0.0, 0.0, 0.0, 10.0]));
        steps.push(ask.aided(level, [PAIRING]));
        Some(steps)
    }

    fn rule(_: &Settings) -> Vec<String> {
        rule(&[&["A is 1, J 11, Q 12, K 13.", PAIRING]])
    }

    fn variant(settings: &Settings) -> Variant {
        own::variant(settings)
    }
}
