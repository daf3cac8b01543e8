//! Study a run, then give its total and its cards.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{MEMORIZING, any_run, card_skills, is_playable, patter, rule, unsorted};
use crate::cards::Card;
use crate::drills::dealing::skills;
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::{Dice, sidon};
use crate::level::Level;
use crate::scoring::sidon::{Recall, Total};
use crate::settings::Settings;
use crate::table::Table;

pub struct Memorize;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    #[serde(default)]
    total: u32,
}

impl Design for Memorize {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-memorize",
        title: "Memorize",
        task: "Study five cards. When they are gone, give their total, then the cards in any \
               order, like ac 3d 5h 8c 9h.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("Sorted low cards, in your own time, with tips", 18, 12),
            Rung("Sorted cards of any value, with tips", 18, 12),
            Rung("Unsorted cards, and no tips", 18, 12),
            Rung("An 8-second look, then 10 seconds of patter", 6, 12),
            Rung("A 4-second look, then 20 seconds of patter", 6, 12),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        let run = any_run(5, 1..=level.pick([10, 13, 13, 13, 13]), dice);
        let cards = if level.shows_rule() { run } else { unsorted(run, dice) };
        Deal { total: sidon::total(&cards), cards }
    }

    fn skills(Deal { cards, .. }: &Deal) -> Vec<String> {
        let suits = cards.iter().map(|card| card.suit).unique().count();
        [card_skills(cards), skills([(suits == 4, "all four suits"), (suits <= 2, "few suits")])]
            .concat()
    }

    fn steps(Deal { cards, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        is_playable(cards).then_some(())?;
        let seconds = level.pick([0.0, 0.0, 0.0, 8.0, 4.0]);
        let look = Step::look(Table::row(cards), 5, seconds, "Memorize the cards and their total.");
        let mut steps = look.into_iter().map(|step| step.aided(level, MEMORIZING)).collect_vec();
        steps.extend(patter(cards, level.pick([0.0, 0.0, 0.0, 10.0, 20.0])));
        let recall = Recall { run: cards.clone(), wanted: cards.clone() };
        steps.push(Step::ask("recall", Table::backs(5), "Their total", Total(cards.clone())));
        steps.push(Step::ask("recall", Table::backs(5), "The five cards", recall));
        Some(steps)
    }

    fn rule(_: &Settings) -> Vec<String> {
        rule(&[&MEMORIZING])
    }
}
