//! The whole trick: spot, memorize, hold, reveal.

use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::{CHECKING, Dice, HALVING, MEMORIZING, Rung, SCANNING, engine, rule, spot};
use crate::cards::{Card, Table};
use crate::drill::{Design, Info, Ladder, Level, Step, secs};
use crate::tricks::sidon::scanning::Spot;

pub struct Show;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    #[serde(flatten)]
    performance: Performance,
}

const LEVELS: Ladder = [
    Rung {
        about: "Ten cards; the run and the rules stay in sight",
        think: secs(45),
        keys: 11,
        patter: Some(secs(3)),
        ..Rung::PLAIN
    },
    Rung {
        about: "Seventeen cards; rules in sight, run hidden",
        think: secs(55),
        keys: 11,
        patter: Some(secs(3)),
        ..Rung::PLAIN
    },
    Rung {
        about: "Half a deck, and no rules",
        think: secs(50),
        keys: 11,
        patter: Some(secs(5)),
        ..Rung::PLAIN
    },
    Rung {
        about: "A whole deck, and {patter} of patter",
        think: secs(45),
        keys: 11,
        patter: Some(secs(10)),
        ..Rung::PLAIN
    },
    Rung {
        about: "A look of {glimpse}, and {patter} of patter",
        think: secs(30),
        keys: 11,
        glimpse: Some(secs(4)),
        patter: Some(secs(20)),
        ..Rung::PLAIN
    },
];

impl Design for Show {
    type Deal = Deal;
    type Convention = ();

    const INFO: Info = Info {
        id: "sidon-show",
        title: "Full rehearsal",
        task: "The whole trick. Spot a run, memorize the one you chose, talk while the \
               spectators add, then name both hands with their suits.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, _: &(), dice: &mut Dice) -> Deal {
        let cards = spot::spread(spot::width(level), 1..=52, dice);
        let mut performance = Performance::new(dice);
        // Until the performer picks a run, the first stands in for it.
        performance.choose(cards.windows(5).find(|five| engine::is_run(five)).unwrap_or_default());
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

        let look = Step::look(
            Table::row(&performance.run),
            5,
            LEVELS[level].glimpse,
            "Memorize your run and its total.",
        );
        steps.extend(look.into_iter().map(|step| step.aided(level, MEMORIZING)));
        steps.extend(performance.steps(level, LEVELS[level]));
        Some(steps)
    }

    fn rule(_: &()) -> Vec<String> {
        rule(&[&CHECKING, &[SCANNING], &MEMORIZING, &HALVING])
    }
}
