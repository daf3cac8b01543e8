//! From the total and the report to both sums.

use serde::{Deserialize, Serialize};

use super::{HALVING, LevelSpec, any_run, any_split, rule, tops};
use crate::cards::{Card, Face, Speech, Table};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpecs, Reply, Step, millis, secs,
};
use crate::tricks::sidon::engine::Report;
use crate::tricks::sidon::terms::SUMS;
use crate::tricks::sidon::working::spoken;
use crate::tricks::sidon::{engine, halving_skills, scoring};

pub struct Sums;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 5],
    total: u32,
    #[serde(flatten)]
    report: Report,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Small totals, with the method in sight",
        think: secs(6),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "All totals, with the method in sight",
        think: secs(6),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No method", think: secs(5), keys: 5, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "The total is gone before the report comes",
        think: secs(4),
        keys: 5,
        glimpse: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Court cards, and only a flash of the total",
        think: secs(3),
        keys: 5,
        glimpse: Some(millis(1500)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Sums {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-sums",
        title: "Sums",
        task: "You know the total of five cards, and hear how far apart the two hands are. Give \
               the two-card hand's sum, then the three-card hand's, like 17 9.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let run = any_run(5, if level == Level::Five { 12..=13 } else { tops(level) }, dice);
        let cards = std::array::from_fn(|at| run[at]);
        Deal { cards, total: engine::total(&run), report: any_split(&run, dice).report() }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        halving_skills(deal.report)
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::Sums(engine::reveal(&deal.cards, deal.report).ok()?);
        let total = |face: Face| Table::row(&[face]).captioned(["total"]);
        let mut table = total(Face::Figure(engine::total(&deal.cards)));
        let mut steps = Vec::new();
        if level.is_performance() {
            steps = Step::look(table, 1, LEVELS[level].glimpse, "Remember the total.");
            table = total(Face::Back);
        }
        let ask = Step::ask(SUMS, table, "Two-card sum, then three-card sum", judge);
        steps.push(
            ask.with_line(spoken(deal.report))
                .voiced(super::report::voiced(deal.report, None))
                .aided(level, HALVING),
        );
        Some(steps)
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let total = engine::total(&deal.cards);
        guide
            .show(Table::row(&[Face::Figure(total)]).captioned(["total"]))
            .hear(spoken(deal.report));
        let two = super::method::halving(guide, total, deal.report, false)?;
        let judge = scoring::Sums(engine::reveal(&deal.cards, deal.report).ok()?);
        let why = format!("{two}, and {total} − {two} = {}.", total - two);
        guide.answer(
            super::moves::BOTH_SUMS,
            "Two-card sum, then three-card sum",
            Reply::judged(judge),
            why,
        );
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let (two, three) = deal.report.sums_by_hand(deal.total).ok()?;
        let question = Speech::of("the total is")
            .then(deal.total)
            .and(super::report::voiced(deal.report, None));
        Some(Aloud::new(
            question.and(Speech::of("name both totals")),
            Speech::default().list(&[two, three]),
        ))
    }

    fn rule(_: &()) -> Vec<String> {
        rule(&[&HALVING, &["The three cards have the rest of the total."]])
    }
}
