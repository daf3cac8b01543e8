//! The whole trick with a real deck; cardwit plays the spectators.

use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::show::Show;
use super::{CHECKING, Rung, SCANNING, any_run};
use crate::cards::{Card, Table, read_cards};
use crate::drill::{Design, Dice, Info, Ladder, Level, Step, Task, secs};
use crate::tricks::sidon::scanning::OwnRun;
use crate::tricks::sidon::terms::{RECALL, SCAN, SHUFFLE};

pub struct Live;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    /// The run that the user typed.
    cards: Vec<Card>,
    /// Shown to a user who gives up.
    example: [Card; 5],
    #[serde(flatten)]
    performance: Performance,
}

const LEVELS: Ladder = [
    Rung {
        about: "Your run and the rules stay in sight",
        think: secs(70),
        keys: 20,
        patter: Some(secs(3)),
        ..Rung::PLAIN
    },
    Rung {
        about: "Rules in sight, your run hidden",
        think: secs(70),
        keys: 20,
        patter: Some(secs(3)),
        ..Rung::PLAIN
    },
    Rung { about: "No rules", think: secs(60), keys: 20, patter: Some(secs(5)), ..Rung::PLAIN },
    Rung {
        about: "{patter} of patter before the report",
        think: secs(50),
        keys: 20,
        patter: Some(secs(10)),
        ..Rung::PLAIN
    },
    Rung {
        about: "Runs of five only, and {patter} of patter",
        think: secs(40),
        keys: 20,
        patter: Some(secs(20)),
        ..Rung::PLAIN
    },
];

impl Design for Live {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-live",
        title: "With a real deck",
        task: "Shuffle a real deck and scan it against the clock. Put it down and type your run \
               from memory. cardwit plays both spectators, and you name their hands.",
        has_worksheet: false,
        levels: &LEVELS,
    };

    fn deal(_: Level, _: &(), dice: &mut Dice) -> Deal {
        let run = any_run(5, 1..=13, dice);
        Deal {
            cards: Vec::new(),
            example: std::array::from_fn(|at| run[at]),
            performance: Performance::new(dice),
        }
    }

    fn settle(deal: &mut Deal, answers: &[String]) {
        if let Some(Ok(run)) = answers.first().map(|typed| read_cards(typed)) {
            deal.performance.choose(&run);
            deal.cards = run;
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.performance.skills()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = OwnRun { four_will_do: level < Level::Five, example: deal.example.into() };
        let shuffle =
            Table::speech("With your deck", "Shuffle well. The clock starts when you press Enter.");
        let scan =
            Table::speech("With your deck", "Find a run and memorize it. Then put the cards down.");
        let prompt =
            if judge.four_will_do { "Your run, five cards or four" } else { "Your run of five" };
        let mut steps = vec![
            Step::new(SHUFFLE, Task::Prepare, shuffle),
            Step::new(SCAN, Task::Study, scan).aided(level, [CHECKING[0], SCANNING]),
            Step::ask(RECALL, Table::backs(5), prompt, judge),
        ];
        steps.extend(deal.performance.steps(level, LEVELS[level]));
        Some(steps)
    }

    fn rule(convention: &()) -> Vec<String> {
        Show::rule(convention)
    }
}
