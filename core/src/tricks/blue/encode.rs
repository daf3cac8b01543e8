//! The host's task: pass five whites so that they name the blue.

use serde::{Deserialize, Serialize};

use super::{
    any_signal, laying, replacements, row, shows_the_whole_method, signal_skills, working,
};
use crate::cards::{Speech, Table};
use crate::drill::dealing::draw;
use crate::drill::terms::ENCODE;
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, secs};
use crate::script::paragraphs;
use crate::tricks::blue::engine::{Scheme, Signal};
use crate::tricks::blue::scoring;

/// The drill in which the host sends the blue number.
pub struct Encode;

/// The white cards as they are handed over, and the blue number.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Vec<u32>,
    pub blue: u32,
}

impl Deal {
    fn table(&self) -> Table {
        row::beside_the_blue(Table::row(&self.cards), Some(self.blue))
    }

    fn signal(&self) -> Option<Signal> {
        Scheme::Plain.encode(&self.cards, self.blue).ok()
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("blue-encode-level-1"),
        think: secs(20),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-encode-level-2"),
        think: secs(22),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-encode-level-3"),
        think: secs(18),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-encode-level-4"),
        think: secs(15),
        keys: 15,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("blue-encode-level-5"),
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
        title: "Send the number",
        task: message!("blue-encode-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.signal().is_some_and(|signal| shows_the_whole_method(&signal.passed)),
        |deal| deal.signal().is_some_and(|signal| replacements(&signal) == 1),
        |deal| deal.signal().is_some_and(|signal| replacements(&signal) == 0),
    ];

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let signal = any_signal(level, dice);
        let mut cards = draw(signal.passed, 5, dice);
        if !level.is_performance() {
            cards.sort_unstable();
        }
        Deal { cards, blue: signal.blue }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.signal().as_ref().map(signal_skills).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::EncodeJudge(deal.signal()?);
        let rule = paragraphs(&working::rule_for_the_host(level));
        let ask = Step::ask(ENCODE, deal.table(), &say!("blue-pass-ask"), judge).aided(level, rule);
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        laying::send_the_blue_number(guide, &deal.signal()?, deal.table());
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let question =
            super::called(&deal.cards).and(Speech::of("the blue number is").then(deal.blue));
        Some(Aloud::new(question, Speech::default().list(&deal.signal()?.passed)))
    }

    fn rule(_: &()) -> Vec<String> {
        paragraphs(&working::rule_for_the_host(Level::Two))
    }
}
