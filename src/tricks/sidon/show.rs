//! The whole trick: spot, memorize, hold, reveal.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::{
    CHECKING, Convention, Dice, HALVING, LevelSpec, MEMORIZING, SCANNING, engine, own, rule, spot,
};
use crate::cards::{Card, Table};
use crate::drill::{
    Aloud, Design, Guide, Info, Level, LevelSpecs, Paper, Step, Task, Variant, secs,
};
use crate::tricks::sidon::own::Version;
use crate::tricks::sidon::scanning::Spot;
use crate::tricks::sidon::{CardSource, MEMORIZE, PAIRING, first_that_suits, is_playable};

pub struct Show;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    /// The spread, or the planted cards.
    cards: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<Version>,
    #[serde(flatten)]
    performance: Performance,
}

impl Deal {
    /// `None` with planted cards, where there is nothing to find.
    fn spread(&self) -> Option<Spot> {
        let is_cycle = self.version == Some(Version::Stack) && self.cards.len() == 52;
        (self.version != Some(Version::Planted)).then(|| Spot {
            cards: self.cards.clone(),
            size: if self.performance.run.len() == 4 { 4 } else { 5 },
            is_cycle,
        })
    }
}

/// The top of a stack that has been cut anywhere, with a run in it, and the size of its runs.
fn cut_stack(stack: &[Card], level: Level, dice: &mut Dice) -> (Vec<Card>, usize) {
    let (size, _) = engine::best_runs(stack);
    if stack.len() < 52 {
        return (stack.into(), size);
    }
    let cut =
        |dice: &mut Dice| Some(engine::around(stack, dice.random_range(0..52), spot::width(level)));
    (
        first_that_suits(dice, |dice| {
            cut(dice).filter(|cards| !engine::runs(cards, size).is_empty())
        }),
        size,
    )
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Ten cards; the run and the rules stay in sight",
        think: secs(45),
        keys: 11,
        patter: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Seventeen cards; rules in sight, run hidden",
        think: secs(55),
        keys: 11,
        patter: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Half a deck, and no rules",
        think: secs(50),
        keys: 11,
        patter: Some(secs(5)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A whole deck, patter, and spectators who may slip",
        think: secs(45),
        keys: 11,
        patter: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "No second look: memorize the run in the spread",
        think: secs(42),
        keys: 11,
        patter: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Show {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "sidon-show",
        title: "Full rehearsal",
        task: "The whole trick. Find your run and hold it, see who takes two cards, talk while \
               they add, then name both hands. From level 4, x if the report cannot be true.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let version = own::version(convention);
        let (cards, size) = match version {
            None => (spot::spread(spot::width(level), 1..=52, dice), 5),
            Some(Version::Planted) => (convention.planted.clone(), convention.planted.len()),
            Some(Version::Stack) => cut_stack(&convention.stack.cards(), level, dice),
        };
        let mut performance = Performance::new(level, size, dice);
        // Until the performer picks a run, the first stands in for it.
        performance.choose(cards.windows(size).find(|run| engine::is_run(run)).unwrap_or_default());
        Deal { cards, version, performance }
    }

    fn apply_choices(deal: &mut Deal, answers: &[String]) {
        if let Some(Ok(run)) =
            deal.spread().zip(answers.first()).map(|(spread, typed)| spread.chosen(typed))
        {
            deal.performance.choose(&run);
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.performance.skills()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let run = &deal.performance.run;
        is_playable(run).then_some(())?;
        let mut steps = Vec::new();
        if let Some(spread) = deal.spread() {
            let scan = spot::scan(spread, level)?
                .on_paper(Paper::Asking("The first run from the left starts at"));
            let has_second_look =
                level < if deal.version.is_some() { Level::Three } else { Level::Five };
            steps.push(if has_second_look {
                scan
            } else {
                scan.with_line("There is no second look.")
            });
            let look = Step::new(MEMORIZE, Task::Study, Table::row(run))
                .with_line("Memorize your run and its total.");
            steps.extend(
                has_second_look.then(|| look.aided(level, MEMORIZING).on_paper(Paper::Omitted)),
            );
        }
        steps.extend(deal.performance.steps(
            level,
            own::rehearsal_levels(deal.version, run.len(), false).unwrap_or(&LEVELS)[level],
        ));
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let mut performance = deal.performance.clone();
        if let Some(spread) = deal.spread() {
            let usual = deal
                .cards
                .iter()
                .position(|card| performance.run.first() == Some(card))
                .filter(|start| spread.runs().contains(start));
            let run = super::search::spotting(guide, spread, usual)?;
            performance.choose(&run);
            super::method::total(guide, &run);
        }
        performance.guide(level, guide)
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        (deal.version == Some(Version::Planted)).then_some(())?;
        Some(own::aloud(&deal.cards, Some(own::Known::Planted), deal.performance.aloud()?))
    }

    fn rule(convention: &Convention) -> Vec<String> {
        match convention.source {
            CardSource::Shuffled => rule(&[&CHECKING, &[SCANNING], &MEMORIZING, &HALVING]),
            _ if convention.is_sum_only() => rule(&[&[PAIRING]]),
            _ => rule(&[&HALVING, &[PAIRING]]),
        }
    }

    fn variant(convention: &Convention) -> Variant {
        own::rehearsal_variant(convention, false)
    }
}
