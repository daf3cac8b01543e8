//! Find the switched card in a row that is in sight.

use rand::RngExt;

use super::{Convention, Deal, settings};
use crate::cards::Table;
use crate::drill::terms::DECODE;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};
use crate::tricks::poker::scoring;
use crate::tricks::poker::working::decoding_rule;

pub struct Decode;

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "The pattern alone settles it; rule in sight",
        think: secs(6),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "All patterns, with the rule in sight",
        think: secs(10),
        keys: 1,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No rule", think: secs(8), keys: 1, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "A poker fan's hands, within {deadline}",
        think: secs(6),
        keys: 1,
        deadline: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Mostly the eight hard patterns, within {deadline}",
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
        title: "Decode",
        task: "One card of the row has been switched. Type its position, or the card itself.",
        has_worksheet: true,
        levels: &LEVELS,
    };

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

    fn steps(&Deal { cards, convention, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::Decode { row: cards, convention, visible: true, may_slip: false };
        let ask = Step::ask(DECODE, Table::row(&cards).numbered(), "Which was switched?", judge)
            .aided(level, decoding_rule(convention));
        Some(vec![ask.within(LEVELS[level].deadline)])
    }

    fn guide(&Deal { cards, convention, .. }: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        super::method::decoding(
            guide,
            scoring::Decode { row: cards, convention, visible: true, may_slip: false },
        );
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(deal.decoding_aloud())
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        decoding_rule(convention)
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
