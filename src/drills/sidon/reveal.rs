//! From the report to the two-card hand.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::own::{self, Known};
use super::{
    HALVING, PAIRING, any_run, any_split, card_skills, is_playable, patter, report_skills, rule,
    unsorted,
};
use crate::cards::Card;
use crate::drills::dealing::{any, first_that_suits};
use crate::drills::{Design, Info, Rung, Step, Variant};
use crate::engine::Dice;
use crate::engine::sidon::{self, Report};
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::working::sidon::spoken;

pub struct Reveal;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    total: u32,
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    known: Option<Known>,
}

/// A report from a spectator who added up wrongly, in a way that no split explains.
fn slipped(cards: &[Card], dice: &mut Dice) -> Report {
    first_that_suits(dice, |dice| {
        let honest = any_split(cards, dice).report();
        let diff = honest.diff.checked_add_signed(*any(&[-4, -2, -1, 1, 2, 4], dice))?;
        let report = Report { diff, ..honest };
        (honest.diff > 0 && diff > 0 && sidon::reveal(cards, report).is_err()).then_some(report)
    })
}

impl Design for Reveal {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-reveal",
        title: "Reveal",
        task: "Hear the report, and name the two-card hand, like 8c 9h. With only four cards, \
               name the larger hand. From level 4, type x if the report cannot be true.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("Low cards, their total and the rule in sight", 8, 4),
            Rung("Any run, its total and the rule in sight", 9, 4),
            Rung("You add the total; sometimes four cards", 12, 4),
            Rung("Cards memorized; spectators may slip", 22, 4),
            Rung("A 5-second look, patter, then a deadline", 8, 4),
        ],
    };

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Deal {
        let (cards, known) = match own::cards(settings, dice) {
            Some((cards, known)) => (cards, Some(known)),
            None if level.shows_rule() => {
                (any_run(5, 1..=level.pick([10, 13, 0, 0, 0]), dice), None)
            }
            None => {
                let size = if dice.random_bool(0.15) { 4 } else { 5 };
                (unsorted(any_run(size, 1..=13, dice), dice), None)
            }
        };
        let slips = level.is_performance() && dice.random_bool(0.1);
        let report = if slips { slipped(&cards, dice) } else { any_split(&cards, dice).report() };
        Deal { total: sidon::total(&cards), cards, report, known }
    }

    fn skills(Deal { cards, report, known, .. }: &Deal) -> Vec<String> {
        let mut skills = match sidon::reveal(cards, *report) {
            Ok(_) => report_skills(cards, *report),
            Err(_) => [vec!["spectator's slip".into()], card_skills(cards)].concat(),
        };
        skills.extend(known.map(Known::skill));
        skills
    }

    fn steps(Deal { cards, report, known, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        is_playable(cards).then_some(())?;
        let may_slip = level.is_performance();
        let judge = scoring::sidon::Reveal {
            cards: cards.clone(),
            report: *report,
            visible: !may_slip,
            may_slip,
        };
        let (mut steps, mut table) = own::staging(cards, *known, level);
        if level.shows_rule() {
            table = table.beside(sidon::total(cards), "total");
        }
        steps.extend(patter(cards, level.pick([0.0, 0.0, 0.0, 0.0, 8.0])));
        let hand = if cards.len() == 4 { "larger" } else { "two-card" };
        let prompt = format!("Name the {hand} hand{}", if may_slip { ", or x" } else { "" });
        let ask = Step::ask("reveal", table, &prompt, judge).saying(spoken(*report));
        steps.push(ask.aided(level, HALVING).within(level.pick([0.0, 0.0, 0.0, 0.0, 20.0])));
        Some(steps)
    }

    fn rule(_: &Settings) -> Vec<String> {
        let more = [
            PAIRING,
            "With four cards, the larger hand has (total + difference) / 2.",
            "If the halving leaves a half, or no pair fits, the spectator slipped: x.",
        ];
        rule(&[&HALVING, &more])
    }

    fn variant(settings: &Settings) -> Variant {
        own::variant(settings)
    }
}
