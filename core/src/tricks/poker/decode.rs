//! Find the new card in a row that is in sight.

use rand::RngExt;

use super::{Convention, Deal, settings};
use crate::cards::Table;
use crate::drill::terms::DECODE;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};
use crate::script::paragraphs;
use crate::tricks::poker::{crib, mirroring, naming, scoring};

/// The drill in which the partner finds the new card in a row that is in sight.
pub struct Decode;

/// The one level that is played by Mirror. No test needs it.
pub const WITHOUT_THE_CRIB: Level = Level::Five;

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("poker-decode-level-1"),
        think: secs(6),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-decode-level-2"),
        think: secs(10),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-decode-level-3"),
        think: secs(8),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-decode-level-4"),
        think: secs(6),
        keys: 1,
        deadline: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-decode-level-5"),
        think: secs(4),
        keys: 1,
        deadline: Some(secs(8)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Decode {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "poker-decode",
        title: "Find the new card",
        task: message!("poker-decode-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] =
        &[Deal::needs_a_comparison, |deal| !deal.needs_a_comparison(), Deal::needs_a_comparison];

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        let (hard, fancy) = match level {
            Level::One => (0.0, 0.0),
            Level::Two | Level::Three => (0.5, 0.0),
            Level::Four => (0.5, 0.8),
            Level::Five => (0.85, 0.5),
        };
        Deal::switched(dice.random_bool(hard), fancy, convention, dice)
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.decoding_skills()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let table = match level.shows_rule() {
            true => deal.heard().lettered(),
            false => Table::row(&deal.cards).numbered(),
        };
        let mut ask = Step::ask(DECODE, table, &judge(deal).prompt(), judge(deal));
        if level != WITHOUT_THE_CRIB {
            ask.aid = Self::rule(&deal.convention);
        }
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        match level {
            WITHOUT_THE_CRIB => mirroring::teach(guide, judge(deal)),
            _ => naming::teach(guide, judge(deal)),
        }
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(deal.decoding_aloud())
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        paragraphs(&crib::rule(convention))
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}

fn judge(deal: &Deal) -> scoring::DecodeJudge {
    scoring::DecodeJudge { heard: deal.heard(), visible: true, may_be_mistaken: false }
}
