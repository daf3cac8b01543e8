//! The whole trick with a real deck; cardwit plays the spectators.

use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::show::Show;
use super::{CHECKING, SCANNING, any_run};
use crate::cards::{Card, read_cards};
use crate::drills::{Design, Info, Rung, Step, Task};
use crate::engine::Dice;
use crate::level::Level;
use crate::scoring::sidon_scan::OwnRun;
use crate::settings::Settings;
use crate::table::Table;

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

impl Design for Live {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-live",
        title: "With a real deck",
        task: "Shuffle a real deck and scan it against the clock. Put it down and type your run \
               from memory. cardwit plays both spectators, and you name their hands.",
        role: None,
        has_worksheet: false,
        levels: [
            Rung("Your run and the rules stay in sight", 70, 20),
            Rung("Rules in sight, your run hidden", 70, 20),
            Rung("No rules", 60, 20),
            Rung("10 seconds of patter before the report", 50, 20),
            Rung("Runs of five only, and 20 seconds of patter", 40, 20),
        ],
    };

    fn deal(_: Level, _: &Settings, dice: &mut Dice) -> Deal {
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
            Step::new("shuffle", Task::Prepare, shuffle),
            Step::new("scan", Task::Study, scan).aided(level, [CHECKING[0], SCANNING]),
            Step::ask("recall", Table::backs(5), prompt, judge),
        ];
        steps.extend(deal.performance.steps(level));
        Some(steps)
    }

    fn rule(settings: &Settings) -> Vec<String> {
        Show::rule(settings)
    }
}
