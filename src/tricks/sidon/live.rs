//! The whole trick with a real deck; cardwit plays the spectators.

use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::show::Show;
use super::{CHECKING, Convention, LevelSpec, SCANNING, any_run, own};
use crate::cards::{Card, Table, read_cards};
use crate::drill::{Aloud, Design, Dice, Info, Level, LevelSpecs, Step, Task, Variant, secs};
use crate::tricks::sidon::own::Version;
use crate::tricks::sidon::scanning::OwnRun;
use crate::tricks::sidon::terms::{RECALL, SCAN, SHUFFLE};

pub struct Live;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    /// The run that the user typed.
    cards: Vec<Card>,
    /// Shown to a user who gives up.
    example: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<Version>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stack: Vec<Card>,
    #[serde(flatten)]
    performance: Performance,
}

/// The performer's own run, in any order.
pub fn run_of_five(question: &serde_json::Value) -> Option<String> {
    let mut cards = <[Card; 5]>::deserialize(question.get("cards")?).ok()?;
    cards.sort_unstable();
    Some(crate::cards::codes(&cards))
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Your run and the rules stay in sight",
        think: secs(70),
        keys: 20,
        patter: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Rules in sight, your run hidden",
        think: secs(70),
        keys: 20,
        patter: Some(secs(3)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "No rules",
        think: secs(60),
        keys: 20,
        patter: Some(secs(5)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "{patter} of patter; a spectator may slip",
        think: secs(50),
        keys: 20,
        patter: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Runs of five only, and {patter} of patter",
        think: secs(40),
        keys: 20,
        patter: Some(secs(20)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Live {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "sidon-live",
        title: "With a real deck",
        task: "Do it with real cards, in your own version. Find your run, put the deck down and \
               type the run from memory. cardwit plays the spectators, and you name their hands.",
        has_worksheet: false,
        levels: &LEVELS,
    };

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let version = own::version(convention);
        let example = own::cards(convention, dice)
            .map_or_else(|| any_run(5, 1..=13, dice), |(cards, _)| cards);
        let mut deal = Deal {
            cards: Vec::new(),
            performance: Performance::new(level, example.len(), dice),
            example,
            version,
            stack: Vec::new(),
        };
        match version {
            Some(Version::Planted) => {
                deal.cards = deal.example.clone();
                deal.performance.choose(&deal.cards);
            }
            Some(Version::Stack) => deal.stack = convention.stack.cards(),
            None => {}
        }
        deal
    }

    fn apply_choices(deal: &mut Deal, answers: &[String]) {
        if deal.version == Some(Version::Planted) {
            return;
        }
        if let Some(Ok(run)) = answers.first().map(|typed| read_cards(typed)) {
            deal.performance.choose(&run);
            deal.cards = run;
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.performance.skills()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let to_do = |words| Table::speech("With your deck", words);
        let (shuffle, scan) = match deal.version {
            None => (
                "Shuffle well. The clock starts when you press Enter.",
                "Find a run and memorize it. Then put the cards down.",
            ),
            Some(Version::Stack) => (
                "False shuffle your stack, and cut it anywhere. The clock starts when you press Enter.",
                "Cut a run to the top. Then put the cards down.",
            ),
            Some(Version::Planted) => (
                "Put your planted cards on top, keep them there as you shuffle, and deal them face down.",
                "",
            ),
        };
        let mut steps = vec![Step::new(SHUFFLE, Task::Prepare, to_do(shuffle))];
        if deal.version != Some(Version::Planted) {
            let four_will_do = level < Level::Five || deal.example.len() == 4;
            let judge =
                OwnRun { four_will_do, example: deal.example.clone(), stack: deal.stack.clone() };
            let prompt =
                if four_will_do { "Your run, five cards or four" } else { "Your run of five" };
            steps.push(
                Step::new(SCAN, Task::Study, to_do(scan))
                    .aided(level, [SCANNING, CHECKING[0], CHECKING[1]]),
            );
            steps.push(Step::ask(RECALL, Table::backs(5), prompt, judge));
        }
        let levels =
            own::rehearsal_levels(deal.version, deal.example.len(), true).unwrap_or(&LEVELS);
        steps.extend(deal.performance.steps(level, levels[level]));
        Some(steps)
    }

    /// With no way to hear the performer's run, cardwit calls one.
    fn aloud(deal: &Deal) -> Option<Aloud> {
        let mut performance = deal.performance.clone();
        performance.choose(&deal.example);
        let (question, answer) = performance.aloud()?;
        let known = match deal.version {
            None => {
                return Some(Aloud { pull: deal.example.clone(), ..Aloud::new(question, answer) });
            }
            Some(Version::Planted) => own::Known::Planted,
            Some(Version::Stack) => own::Known::Position(
                1 + deal.stack.iter().position(|card| deal.example.first() == Some(card))?,
            ),
        };
        Some(own::aloud(&deal.example, Some(known), (question, answer)))
    }

    fn rule(convention: &Convention) -> Vec<String> {
        Show::rule(convention)
    }

    fn variant(convention: &Convention) -> Variant {
        own::rehearsal_variant(convention, true)
    }
}
