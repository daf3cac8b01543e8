//! Find the switched card in a row that is in sight.

use rand::RngExt;

use super::Deal;
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::Dice;
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::Table;
use crate::working::poker::decoding_rule;

pub struct Decode;

impl Design for Decode {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "poker-decode",
        title: "Decode",
        task: "One card of the row has been switched. Type its position, or the card itself.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("The pattern alone settles it; rule in sight", 6, 1),
            Rung("All patterns, with the rule in sight", 10, 1),
            Rung("No rule", 8, 1),
            Rung("A poker fan's hands, within 20 seconds", 6, 1),
            Rung("Mostly the eight hard patterns, within 8 seconds", 4, 1),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        let hard = dice.random_bool(level.pick([0.0, 0.5, 0.5, 0.5, 0.85]));
        Deal::switched(hard, level.pick([0.0, 0.0, 0.0, 0.8, 0.5]), settings.poker, dice)
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.decoding_skills()
    }

    fn steps(&Deal { cards, convention }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge =
            scoring::poker::Decode { row: cards, convention, visible: true, may_slip: false };
        let ask = Step::ask("decode", Table::row(&cards).numbered(), "Which was switched?", judge)
            .aided(level, decoding_rule(convention, level > Level::One));
        Some(vec![ask.within(level.pick([0.0, 0.0, 0.0, 20.0, 8.0]))])
    }

    fn rule(settings: &Settings) -> Vec<String> {
        decoding_rule(settings.poker, true)
    }

    fn variant(settings: &Settings) -> Variant {
        super::variant(settings)
    }
}
