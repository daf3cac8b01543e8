//! The magician's task: name the hidden card.

use serde::{Deserialize, Serialize};

use super::{any_deal, signal_skills};
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::Dice;
use crate::engine::cheney::{Convention, Shown};
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::{Face, Table};
use crate::working::cheney::rule;

pub struct Decode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Shown,
    #[serde(flatten)]
    convention: Convention,
}

impl Design for Decode {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "cheney-decode",
        title: "Decode",
        task: "Your assistant has laid out four cards. Name the fifth, like kh.",
        role: Some("magician"),
        has_worksheet: true,
        levels: [
            Rung("No counting past the king; rule in sight", 7, 2),
            Rung("Any four cards, with the rule in sight", 8, 2),
            Rung("No rule", 6, 2),
            Rung("While the audience waits: 15 seconds", 5, 2),
            Rung("Awkward cards, turned over after 2 seconds", 4, 2),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        Deal { cards: any_deal(level, settings.cheney, dice).1, convention: settings.cheney }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        signal_skills(deal.cards, deal.convention)
    }

    fn steps(&Deal { cards, convention }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::cheney::Decode { shown: cards, convention };
        let table = Table::row(&cards).beside(Face::Back, "hidden");
        let ask = Step::ask("decode", table, "The hidden card", judge)
            .aided(level, rule(convention))
            .within(level.pick([0.0, 0.0, 0.0, 15.0, 15.0]));
        Some(ask.glimpsed(5, level.pick([0.0, 0.0, 0.0, 0.0, 2.0])))
    }

    fn rule(settings: &Settings) -> Vec<String> {
        rule(settings.cheney)
    }

    fn variant(settings: &Settings) -> Variant {
        super::variant(settings)
    }
}
