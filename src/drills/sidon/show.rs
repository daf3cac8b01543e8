//! The whole trick: spot, memorize, hold, reveal.

use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::{CHECKING, HALVING, MEMORIZING, SCANNING, rule, spot};
use crate::cards::Card;
use crate::drills::{Design, Info, Rung, Step};
use crate::engine::{Dice, sidon};
use crate::level::Level;
use crate::scoring::sidon_scan::Spot;
use crate::settings::Settings;
use crate::table::Table;

pub struct Show;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    #[serde(flatten)]
    performance: Performance,
}

impl Design for Show {
    type Deal = Deal;

    const INFO: Info = Info {
        id: "sidon-show",
        title: "Full rehearsal",
        task: "The whole trick. Spot a run, memorize the one you chose, talk while the \
               spectators add, then name both hands with their suits.",
        role: Some("performer"),
        has_worksheet: true,
        levels: [
            Rung("Ten cards; the run and the rules stay in sight", 45, 11),
            Rung("Seventeen cards; rules in sight, run hidden", 55, 11),
            Rung("Half a deck, and no rules", 50, 11),
            Rung("A whole deck, and 10 seconds of patter", 45, 11),
            Rung("A 4-second look, and 20 seconds of patter", 30, 11),
        ],
    };

    fn deal(level: Level, _: &Settings, dice: &mut Dice) -> Deal {
        let cards = spot::spread(level.pick([10, 17, 26, 52, 52]), 1..=52, dice);
        let mut performance = Performance::new(dice);
        // Until the performer picks a run, the first stands in for it.
        performance.choose(cards.windows(5).find(|five| sidon::is_run(five)).unwrap_or_default());
        Deal { cards, performance }
    }

    fn settle(deal: &mut Deal, answers: &[String]) {
        let spread = Spot(deal.cards.clone());
        if let Some(Ok(run)) = answers.first().map(|typed| spread.chosen(typed)) {
            deal.performance.choose(run);
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.performance.skills()
    }

    fn steps(Deal { cards, performance }: &Deal, level: Level) -> Option<Vec<Step>> {
        (performance.run.len() == 5).then_some(())?;
        let mut steps = vec![spot::scan(cards, level)?];
        let seconds = level.pick([0.0, 0.0, 0.0, 0.0, 4.0]);
        let look = Step::look(
            Table::row(&performance.run),
            5,
            seconds,
            "Memorize your run and its total.",
        );
        steps.extend(look.into_iter().map(|step| step.aided(level, MEMORIZING)));
        steps.extend(performance.steps(level));
        Some(steps)
    }

    fn rule(_: &Settings) -> Vec<String> {
        rule(&[&CHECKING, &[SCANNING], &MEMORIZING, &HALVING])
    }
}
