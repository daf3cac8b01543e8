//! The host's task: pass five whites so that they name the blue.

use serde::{Deserialize, Serialize};

use super::{BUILDING, any_message, message_skills};
use crate::cards::{Face, Speech, Table};
use crate::drill::dealing::draw;
use crate::drill::terms::ENCODE;
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};
use crate::tricks::blue::engine::{Message, Scheme};
use crate::tricks::blue::scoring;

pub const RULE: [&str; 4] = [
    "The order number is the blue number, if that is 120 or less.",
    "For 121 to 125, signal the smallest to the largest white; repeat if need be.",
    BUILDING[0],
    BUILDING[1],
];

pub struct Encode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<u32>,
    pub blue: u32,
}

impl Deal {
    fn message(&self) -> Option<Message> {
        Scheme::Plain.encode(&self.cards, self.blue).ok()
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Sorted whites, blue up to 120, rule in sight",
        think: secs(20),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Often the replacement step, rule in sight",
        think: secs(22),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No rule", think: secs(18), keys: 15, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "Unsorted whites, as they are handed over",
        think: secs(15),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Often repeated replacement, within {deadline}",
        think: secs(13),
        keys: 15,
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Encode {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "blue-encode",
        title: "Encode",
        task: "You are the host. Type the five white numbers in the order that signals the blue \
               one, like 7 3 111 14 12.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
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
        let judge = scoring::Encode(deal.message()?);
        let table = Table::row(&deal.cards).beside(Face::Blue(Some(deal.blue)), "blue");
        let ask = Step::ask(ENCODE, table, "Pass the whites in order", judge).aided(level, RULE);
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let table = Table::row(&deal.cards).beside(Face::Blue(Some(deal.blue)), "blue");
        super::method::encoding(guide, &deal.message()?, table);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let question =
            super::called(&deal.cards).and(Speech::of("the blue number is").then(deal.blue));
        Some(Aloud::new(question, Speech::default().list(&deal.message()?.passed)))
    }

    fn rule(_: &()) -> Vec<String> {
        RULE.map(Into::into).into()
    }
}
