//! The assistant's task: hide one card and lay out four.

use serde::{Deserialize, Serialize};

use super::{any_deal, signal_skills};
use crate::cards::Card;
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::Dice;
use crate::engine::cheney::{self, Convention, Shown};
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::Table;
use crate::working::cheney::rule;

pub struct Encode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 5],
    /// The card that the model answer hides. Any right arrangement passes.
    hidden: Card,
    #[serde(flatten)]
    convention: Convention,
}

impl Deal {
    fn model(&self) -> Option<Shown> {
        cheney::encodings(self.cards, self.convention).find(|shown| !shown.contains(&self.hidden))
    }
}

impl Design for Encode {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "cheney-encode",
        title: "Encode",
        task: "You are handed five cards. Keep one back, and type the other four in the order \
               that names it. Any right arrangement passes.",
        role: Some("assistant"),
        has_worksheet: true,
        levels: [
            Rung("No need to count past the king; rule in sight", 12, 8),
            Rung("Any hand, with the rule in sight", 14, 8),
            Rung("No rule", 11, 8),
            Rung("While the audience waits: 30 seconds", 8, 8),
            Rung("Awkward hands, turned over after 6 seconds", 8, 8),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        let convention = settings.cheney;
        let (cards, shown) = any_deal(level, convention, dice);
        Deal { cards, hidden: cheney::read(shown, convention).hidden, convention }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.model().map(|shown| signal_skills(shown, deal.convention)).unwrap_or_default()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let (hand, convention) = (deal.cards, deal.convention);
        let judge = scoring::cheney::Encode {
            hand,
            model: deal.model()?,
            convention,
            visible: level < Level::Five,
        };
        let ask = Step::ask("encode", Table::row(&hand), "Show four, in order", judge)
            .aided(level, rule(convention))
            .within(level.pick([0.0, 0.0, 0.0, 30.0, 30.0]));
        Some(ask.glimpsed(5, level.pick([0.0, 0.0, 0.0, 0.0, 6.0])))
    }

    fn rule(settings: &Settings) -> Vec<String> {
        rule(settings.cheney)
    }

    fn variant(settings: &Settings) -> Variant {
        super::variant(settings)
    }
}
