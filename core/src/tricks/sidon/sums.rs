//! From the total and the report to both sums.

use serde::{Deserialize, Serialize};

use super::{LevelSpec, any_run, any_split, method, pictures, report, rules, steps, tops};
use crate::cards::{Card, Face, Speech};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpecs, Question, Reply, Step, millis, secs,
};
use crate::tricks::sidon::engine::{Larger, Report};
use crate::tricks::sidon::terms::SUMS;
use crate::tricks::sidon::{engine, halving_skills, scoring};

/// The drill that asks what each hand adds up to.
pub struct Sums;

/// Five cards, of which only the total is shown, and what the spectators say.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 5],
    total: u32,
    #[serde(flatten)]
    report: Report,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-sums-level-1"),
        think: secs(6),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-sums-level-2"),
        think: secs(6),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-sums-level-3"),
        think: secs(5),
        keys: 5,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-sums-level-4"),
        think: secs(4),
        keys: 5,
        glimpse: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-sums-level-5"),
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
        title: "Each hand's total",
        task: message!("sidon-sums-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.report.larger == Some(Larger::Two),
        |deal| deal.report.larger == Some(Larger::Three),
        |deal| deal.report.diff == 0,
    ];

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let run = any_run(5, if level == Level::Five { 12..=13 } else { tops(level) }, dice);
        let cards = std::array::from_fn(|at| run[at]);
        Deal { cards, total: engine::total(&run), report: any_split(&run, dice).report() }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        halving_skills(deal.report)
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::SumsJudge(engine::reveal(&deal.cards, deal.report).ok()?);
        let mut table = pictures::total_alone(Face::Figure(engine::total(&deal.cards)));
        let mut steps = Vec::new();
        if level.is_performance() {
            steps = Step::look(table, 1, LEVELS[level].glimpse, &say!("sidon-sums-remember"));
            table = pictures::total_alone(Face::Back);
        }
        let ask = Step::ask(SUMS, table, &say!("sidon-sums-ask"), judge);
        steps.push(
            ask.with_line(report::heard(deal.report, None))
                .voiced(report::voiced(deal.report, None))
                .aided(level, rules::both_hands()),
        );
        Some(steps)
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let total = engine::total(&deal.cards);
        guide
            .show(pictures::total_alone(Face::Figure(total)))
            .hear(report::heard(deal.report, None));
        guide.explain(say!("sidon-sums-other-cards"));
        let sum = method::halving(guide, total, deal.report, false)?;
        let judge = scoring::SumsJudge(engine::reveal(&deal.cards, deal.report).ok()?);
        let bars = judge.bars();
        guide.keep_from_hints().answer(Question {
            step: steps::BOTH_SUMS,
            how: say!("sidon-both-hands-how", total, sum),
            ask: say!("sidon-sums-ask"),
            reply: Reply::judged(judge),
            why: say!("sidon-both-hands-why", sum, other = total - sum),
        });
        guide.then_show(bars);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let (two, three) = deal.report.sums_by_hand(deal.total).ok()?;
        let question =
            Speech::of("the total is").then(deal.total).and(report::voiced(deal.report, None));
        Some(Aloud::new(
            question.and(Speech::of("name both totals")),
            Speech::default().list(&[two, three]),
        ))
    }

    fn rule(_: &()) -> Vec<String> {
        rules::both_hands()
    }
}
