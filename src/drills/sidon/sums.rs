//! From the total and the report to both sums.

use serde::{Deserialize, Serialize};

use super::{HALVING, any_run, any_split, report_skills, rule};
use crate::cards::Card;
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::Dice;
use crate::engine::sidon::{self, Report};
use crate::level::Level;
use crate::scoring;
use crate::settings::Settings;
use crate::table::{Face, Table};
use crate::working::sidon::spoken;

pub struct Sums;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 5],
    total: u32,
    #[serde(flatten)]
    report: Report,
}

impl Design for Sums {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-sums",
        title: "Sums",
        task: "You know the total of five cards, and hear how far apart the two hands are. Give \
               the two-card hand's sum, then the three-card hand's, like 17 9.",
        role: None,
        has_worksheet: true,
        levels: [
            Rung("Small totals, with the formula in sight", 6, 5),
            Rung("All totals, with the formula in sight", 6, 5),
            Rung("No formula", 5, 5),
            Rung("The total is gone before the report comes", 4, 5),
            Rung("Court cards, and only a flash of the total", 3, 5),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        let run = any_run(5, level.pick([1, 1, 1, 1, 12])..=level.pick([10, 13, 13, 13, 13]), dice);
        let cards = std::array::from_fn(|at| run[at]);
        Deal { cards, total: sidon::total(&run), report: any_split(&run, dice).report() }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        report_skills(&deal.cards, deal.report)
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::sidon::Sums(sidon::reveal(&deal.cards, deal.report).ok()?);
        let total = |face: Face| Table::row(&[face]).captioned(["total"]);
        let mut table = total(sidon::total(&deal.cards).into());
        let mut steps = Vec::new();
        if level.is_performance() {
            steps =
                Step::look(table, 1, level.pick([0.0, 0.0, 0.0, 3.0, 1.5]), "Remember the total.");
            table = total(Face::Back);
        }
        let ask = Step::ask("sums", table, "Two-card sum, then three-card sum", judge);
        steps.push(ask.saying(spoken(deal.report)).aided(level, HALVING));
        Some(steps)
    }

    fn rule(_: &Settings) -> Vec<String> {
        rule(&[&HALVING, &["The three cards have the rest of the total."]])
    }
}
