//! The partner's task: name the blue number.

use serde::{Deserialize, Serialize};

use super::{
    any_signal, reading, replacements, row, shows_the_whole_method, signal_skills, working,
};
use crate::cards::{Speech, Table};
use crate::drill::terms::DECODE;
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};
use crate::script::paragraphs;
use crate::tricks::blue::engine::{Scheme, Signal};
use crate::tricks::blue::scoring;

/// The drill in which the partner names the blue number.
pub struct Decode;

/// The white cards, in the order passed.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_partner: bool,
}

impl Deal {
    fn signal(&self) -> Option<Signal> {
        Scheme::Plain.decode(&self.cards).ok()
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("blue-decode-level-1"),
        think: secs(16),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-decode-level-2"),
        think: secs(18),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-decode-level-3"),
        think: secs(15),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-decode-level-4"),
        think: secs(12),
        keys: 2,
        deadline: Some(secs(40)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-decode-level-5"),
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
        title: "Name the number",
        task: message!("blue-decode-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| shows_the_whole_method(&deal.cards),
        |deal| deal.signal().is_some_and(|signal| replacements(&signal) == 1),
        |deal| deal.signal().is_some_and(|signal| replacements(&signal) == 0),
    ];

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        Deal { cards: any_signal(level, dice).passed, from_partner: false }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.signal().as_ref().map(signal_skills).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::DecodeJudge(deal.signal()?);
        let table = row::beside_the_blue(Table::row(&deal.cards), None);
        let rule = paragraphs(&working::rule_for_the_partner(level));
        let ask = Step::ask(DECODE, table, &say!("blue-number-ask"), judge).aided(level, rule);
        let ask = if deal.from_partner {
            ask.voiced_over(super::called(&deal.cards), Table::backs(5))
        } else {
            ask
        };
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        reading::name_the_blue_number(guide, &deal.signal()?, level);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let blue = deal.signal()?.blue;
        Some(Aloud::new(
            super::called(&deal.cards).and(Speech::of("name the blue number")),
            Speech::of(blue),
        ))
    }

    fn rule(_: &()) -> Vec<String> {
        paragraphs(&working::rule_for_the_partner(Level::Two))
    }
}
