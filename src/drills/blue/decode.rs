//! The partner's task: name the blue number.

use serde::{Deserialize, Serialize};

use super::{READING, WEIGHING, any_message, message_skills};
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::Dice;
use crate::engine::blue::Scheme;
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::{Face, Table};

const RULE: [&str; 4] = [
    READING,
    WEIGHING,
    "If that is a white number, read 120 plus its place in ascending order.",
    "If that is white too, do it again.",
];

pub struct Decode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<u32>,
}

impl Design for Decode {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "blue-decode",
        title: "Decode",
        task: "You are the partner. Five white cards arrive in order. Name the blue number.",
        role: Some("partner"),
        has_worksheet: true,
        levels: [
            Rung("No replacement step, rule in sight", 16, 2),
            Rung("Often the replacement step, rule in sight", 18, 2),
            Rung("No rule", 15, 2),
            Rung("Any deal, within 40 seconds", 12, 2),
            Rung("Often repeated replacement, within 20 seconds", 10, 3),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        Deal { cards: any_message(level, dice).passed }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        Scheme::Plain.decode(&deal.cards).as_ref().map(message_skills).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::blue::Decode(Scheme::Plain.decode(&deal.cards).ok()?);
        let table = Table::row(&deal.cards).beside(Face::Blue(None), "blue");
        let ask = Step::ask("decode", table, "The blue number", judge).aided(level, RULE);
        Some(vec![ask.within(level.pick([0.0, 0.0, 0.0, 40.0, 20.0]))])
    }

    fn rule(_: &Settings) -> Vec<String> {
        RULE.map(Into::into).into()
    }
}
