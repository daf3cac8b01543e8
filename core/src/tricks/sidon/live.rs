//! The whole trick with a real deck; cardwit plays the spectators.

use serde::{Deserialize, Serialize};

use super::show::Show;
use super::spectators::Spectators;
use super::{Convention, LevelSpec, any_run, own, rules};
use crate::cards::{Card, Table, read_cards};
use crate::drill::{Aloud, Design, Dice, Info, Level, LevelSpecs, Step, Task, Variant, secs};
use crate::tricks::sidon::own::OwnVersion;
use crate::tricks::sidon::scanning::OwnRunJudge;
use crate::tricks::sidon::terms::{RECALL, SCAN, SHUFFLE};

/// The whole trick, with a real deck.
pub struct Live;

/// The cards that the performer found, and what the spectators will do.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    /// The run that the user typed.
    cards: Vec<Card>,
    /// Shown to a user who gives up.
    example: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<OwnVersion>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stack: Vec<Card>,
    #[serde(flatten)]
    spectators: Spectators,
}

/// The performer's own run, in any order.
pub fn run_of_five(question: &serde_json::Value) -> Option<String> {
    let mut cards = <[Card; 5]>::deserialize(question.get("cards")?).ok()?;
    cards.sort_unstable();
    Some(crate::cards::codes(&cards))
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-live-level-1"),
        think: secs(70),
        keys: 20,
        patter: Some(secs(6)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-live-level-2"),
        think: secs(70),
        keys: 20,
        patter: Some(secs(6)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-live-level-3"),
        think: secs(60),
        keys: 20,
        patter: Some(secs(6)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-live-level-4"),
        think: secs(50),
        keys: 20,
        patter: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-live-level-5"),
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
        task: message!("sidon-live-task"),
        has_worksheet: false,
        levels: &LEVELS,
    };

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let version = own::version(convention);
        let example = own::cards(convention, dice)
            .map_or_else(|| any_run(5, 1..=13, dice), |(cards, _)| cards);
        let mut deal = Deal {
            cards: Vec::new(),
            spectators: Spectators::new(level, example.len(), dice),
            example,
            version,
            stack: Vec::new(),
        };
        match version {
            Some(OwnVersion::Planted) => {
                deal.cards = deal.example.clone();
                deal.spectators.choose(&deal.cards);
            }
            Some(OwnVersion::Stack) => deal.stack = convention.stack.cards(),
            None => {}
        }
        deal
    }

    fn apply_choices(deal: &mut Deal, answers: &[String]) {
        if deal.version == Some(OwnVersion::Planted) {
            return;
        }
        if let Some(Ok(run)) = answers.first().map(|typed| read_cards(typed)) {
            deal.spectators.choose(&run);
            deal.cards = run;
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.spectators.skills()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let to_do = |words: String| Table::speech(&say!("sidon-live-heading"), &words);
        let (shuffle, scan) = match deal.version {
            None => (say!("sidon-live-shuffle"), say!("sidon-live-find")),
            Some(OwnVersion::Stack) => {
                (say!("sidon-live-stack-shuffle"), say!("sidon-live-stack-find"))
            }
            Some(OwnVersion::Planted) => (say!("sidon-live-planted"), String::new()),
        };
        let mut steps = vec![Step::new(SHUFFLE, Task::Prepare, to_do(shuffle))];
        if deal.version != Some(OwnVersion::Planted) {
            let four_will_do = level < Level::Five || deal.example.len() == 4;
            let judge = OwnRunJudge {
                four_will_do,
                example: deal.example.clone(),
                stack: deal.stack.clone(),
            };
            let prompt =
                if four_will_do { say!("sidon-live-or-four-ask") } else { say!("sidon-live-ask") };
            steps.push(Step::new(SCAN, Task::Study, to_do(scan)).aided(level, rules::searching(5)));
            steps.push(Step::ask(RECALL, Table::backs(5), &prompt, judge));
        }
        let levels =
            own::rehearsal_levels(deal.version, deal.example.len(), true).unwrap_or(&LEVELS);
        steps.extend(deal.spectators.steps(level, levels[level]));
        if deal.version == Some(OwnVersion::Planted) {
            own::remind_of_planted_cards(&mut steps, level, &deal.cards);
        }
        Some(steps)
    }

    /// With no way to hear the performer's run, cardwit calls one.
    fn aloud(deal: &Deal) -> Option<Aloud> {
        let mut spectators = deal.spectators.clone();
        spectators.choose(&deal.example);
        let (question, answer) = spectators.aloud()?;
        let known = match deal.version {
            None => {
                return Some(Aloud { pull: deal.example.clone(), ..Aloud::new(question, answer) });
            }
            Some(OwnVersion::Planted) => own::Known::Planted,
            Some(OwnVersion::Stack) => own::Known::Position(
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
