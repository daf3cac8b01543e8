//! The host's task: pass five whites so that they name the blue.

use serde::{Deserialize, Serialize};

use super::{BUILDING, any_message, message_skills};
use crate::drills::dealing::draw;
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::Dice;
use crate::engine::blue::{Message, Scheme};
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::{Face, Table};

const RULE: [&str; 4] = [
    "The order number is the blue number, if that is 120 or less.",
    "For 121 to 125, signal the smallest to the largest white; repeat if need be.",
    BUILDING[0],
    BUILDING[1],
];

pub struct Encode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<u32>,
    blue: u32,
}

impl Deal {
    fn message(&self) -> Option<Message> {
        Scheme::Plain.encode(&self.cards, self.blue).ok()
    }
}

impl Design for Encode {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "blue-encode",
        title: "Encode",
        task: "You are the host. Type the five white numbers in the order that signals the blue \
               one, like 7 3 111 14 12.",
        role: Some("host"),
        has_worksheet: true,
        levels: [
            Rung("Sorted whites, blue up to 120, rule in sight", 20, 15),
            Rung("Often the replacement step, rule in sight", 22, 15),
            Rung("No rule", 18, 15),
            Rung("Unsorted whites, as they are handed over", 15, 15),
            Rung("Often repeated replacement, within 30 seconds", 13, 15),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        let message = any_message(level, dice);
        let mut cards = draw(message.passed, 5, dice);
        if !level.is_performance() {
            cards.sort_unstable();
        }
        Deal { cards, blue: message.blue }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.message().as_ref().map(message_skills).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::blue::Encode(deal.message()?);
        let table = Table::row(&deal.cards).beside(Face::Blue(Some(deal.blue)), "blue");
        let ask = Step::ask("encode", table, "Pass the whites in order", judge).aided(level, RULE);
        Some(vec![ask.within(level.pick([0.0, 0.0, 0.0, 0.0, 30.0]))])
    }

    fn rule(_: &Settings) -> Vec<String> {
        RULE.map(Into::into).into()
    }
}
