//! The performer's task: lay out five cards.

use super::{Deal, hands};
use crate::drills::dealing::any;
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::Dice;
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::Table;
use crate::text::counted;
use crate::working::poker::arranging_rule;

pub struct Arrange;

impl Design for Arrange {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "poker-arrange",
        title: "Arrange",
        task: "You are handed five cards. Type them in the order that you would lay them, like \
               qs ad 10c qh ac.",
        role: Some("performer"),
        has_worksheet: true,
        levels: [
            Rung("The three ascending cases, with the rule", 10, 10),
            Rung("All six cases, with the rule", 12, 10),
            Rung("No rule", 10, 10),
            Rung("Mostly a poker fan's hands, within 30 seconds", 7, 10),
            Rung("The hand is turned over after 5 seconds", 7, 10),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        let cases: &[usize] = if level == Level::One { &[0, 3, 4] } else { &[0, 1, 2, 3, 4, 5] };
        let (reds, fancy) = (*any(cases, dice), level.pick([0.5, 0.5, 0.5, 0.8, 0.8]));
        Deal {
            cards: hands::with_reds(reds, fancy, settings.poker, dice),
            convention: settings.poker,
        }
    }

    fn skills(&Deal { cards, convention }: &Deal) -> Vec<String> {
        let reds = convention.reds(cards);
        let case = counted(reds, &format!("{} card", convention.split.name(true)));
        [case].into_iter().chain(hands::name(cards).map(Into::into)).collect()
    }

    fn steps(&Deal { cards, convention }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge =
            scoring::poker::Arrange { hand: cards, convention, visible: level < Level::Five };
        let ask = Step::ask("arrange", Table::row(&cards), "Lay them out", judge)
            .aided(level, arranging_rule(convention))
            .within(level.pick([0.0, 0.0, 0.0, 30.0, 30.0]));
        Some(ask.glimpsed(5, level.pick([0.0, 0.0, 0.0, 0.0, 5.0])))
    }

    fn rule(settings: &Settings) -> Vec<String> {
        arranging_rule(settings.poker)
    }

    fn variant(settings: &Settings) -> Variant {
        super::variant(settings)
    }
}
