//! The partner's task: name the blue number.

use serde::{Deserialize, Serialize};

use super::{READING, WEIGHING, any_message, message_skills};
use crate::cards::{Face, Speech, Table};
use crate::drill::terms::DECODE;
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};
use crate::tricks::blue::engine::Scheme;
use crate::tricks::blue::scoring;

const RULE: [&str; 4] = [
    READING,
    WEIGHING,
    "If that is a white number, read 120 plus its place in ascending order.",
    "If that is white too, do it again.",
];

pub struct Decode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_partner: bool,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "No replacement step, rule in sight",
        think: secs(16),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Often the replacement step, rule in sight",
        think: secs(18),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No rule", think: secs(15), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "Any deal, within {deadline}",
        think: secs(12),
        keys: 2,
        deadline: Some(secs(40)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Often repeated replacement, within {deadline}",
        think: secs(10),
        keys: 3,
        deadline: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Decode {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "blue-decode",
        title: "Decode",
        task: "You are the partner. Five white cards arrive in order. Name the blue number.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        Deal { cards: any_message(level, dice).passed, from_partner: false }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        Scheme::Plain.decode(&deal.cards).as_ref().map(message_skills).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::Decode(Scheme::Plain.decode(&deal.cards).ok()?);
        let table = Table::row(&deal.cards).beside(Face::Blue(None), "blue");
        let ask = Step::ask(DECODE, table, "The blue number", judge).aided(level, RULE);
        let ask = if deal.from_partner {
            ask.voiced_over(super::called(&deal.cards), Table::backs(5))
        } else {
            ask
        };
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        super::method::decoding(guide, &Scheme::Plain.decode(&deal.cards).ok()?);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let blue = Scheme::Plain.decode(&deal.cards).ok()?.blue;
        Some(Aloud::new(
            super::called(&deal.cards).and(Speech::of("name the blue number")),
            Speech::of(blue),
        ))
    }

    fn rule(_: &()) -> Vec<String> {
        RULE.map(Into::into).into()
    }
}
