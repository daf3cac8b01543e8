//! The accomplice's task: the row arrives in words, a card at a time.

use std::time::Duration;

use rand::RngExt;

use super::Deal;
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::Dice;
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::Table;
use crate::working::poker::decoding_rule;

pub struct Phone;

impl Design for Phone {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "poker-phone",
        title: "On the phone",
        task: "Five cards are read out, one at a time. Name the switched one. Use a pen and your \
               crib, except at level 5. From level 4, type x if the row cannot be true.",
        role: Some("accomplice"),
        has_worksheet: true,
        levels: [
            Rung("Read slowly; easy patterns, rule in sight", 9, 2),
            Rung("Read slowly; all patterns, rule in sight", 13, 2),
            Rung("Only your own pen and crib", 12, 2),
            Rung("At speaking pace; the caller may slip", 12, 2),
            Rung("No pen and no crib; mostly hard patterns", 8, 2),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        if level.is_performance() && dice.random_bool(0.1) {
            return Deal::slipped(settings.poker, dice);
        }
        Deal::switched(
            dice.random_bool(level.pick([0.0, 0.5, 0.5, 0.5, 0.75])),
            0.5,
            settings.poker,
            dice,
        )
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.decoding_skills()
    }

    fn steps(&Deal { cards, convention }: &Deal, level: Level) -> Option<Vec<Step>> {
        let seconds = level.pick([3.0, 3.0, 2.5, 2.0, 2.0]);
        let heard = |at: usize| {
            Table::speech(
                &format!("The caller, card {} of 5", at + 1),
                &format!("The {}.", cards[at].in_words()),
            )
        };
        let ring =
            Step::hold("ready", Table::speech("The phone rings", "Here are my five cards."), 1.0);
        let listening = (0..4).filter_map(|at| Step::hold("listen", heard(at), seconds));
        let may_slip = level.is_performance();
        let judge = scoring::poker::Decode { row: cards, convention, visible: false, may_slip };
        let prompt =
            if may_slip { "Name the switched card, or x" } else { "Name the switched card" };
        let mut ask = Step::ask("decode", heard(4), prompt, judge);
        ask.fade = Some((
            Duration::from_secs_f32(seconds),
            Table::speech("The caller", "So which did I switch?"),
        ));
        let aided = |step: Step| step.aided(level, decoding_rule(convention, level > Level::One));
        Some(ring.into_iter().chain(listening).chain([ask]).map(aided).collect())
    }

    fn rule(settings: &Settings) -> Vec<String> {
        let mut rule = decoding_rule(settings.poker, true);
        rule.push("If no row is one change away, or the other cards are out of order: x.".into());
        rule
    }

    fn variant(settings: &Settings) -> Variant {
        super::variant(settings)
    }
}
