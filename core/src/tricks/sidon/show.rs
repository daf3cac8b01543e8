//! The whole trick: spot, memorize, hold, reveal.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::{Hands, Larger};
use super::spectators::Spectators;
use super::{Convention, Dice, LevelSpec, engine, method, own, pictures, rules, search, spot};
use crate::cards::Card;
use crate::drill::{
    Aloud, Design, Guide, Info, Level, LevelSpecs, Paper, Step, Task, Variant, secs,
};
use crate::tricks::sidon::own::OwnVersion;
use crate::tricks::sidon::scanning::SpotJudge;
use crate::tricks::sidon::{CardSource, MEMORIZE, first_that_suits, is_playable};

/// The whole trick, on the screen.
pub struct Show;

/// The cards that the performer starts from, and what the spectators will do.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    /// The spread, or the planted cards.
    cards: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<OwnVersion>,
    #[serde(flatten)]
    spectators: Spectators,
}

impl Deal {
    /// Planted cards, which the spectators share into these hands.
    pub fn planted(hands: &Hands) -> Self {
        let cards = super::working::ascending(&[&hands.pair[..], &hands.rest].concat());
        let spectators = Spectators::taking(hands, &cards);
        Self { cards, version: Some(OwnVersion::Planted), spectators }
    }

    /// A spread. The spectator with two cards takes the second and fourth of the good five.
    pub fn shuffled(cards: Vec<Card>) -> Self {
        let spectators = match cards.windows(5).find(|five| engine::is_run(five)) {
            Some(run) => Spectators::taking(&Hands::split(run, [run[1], run[3]]), run),
            None => Spectators::default(),
        };
        Self { cards, version: None, spectators }
    }

    /// Whether this hand has more, after a search that is short enough to learn from.
    fn is_soon_won_by(&self, larger: Option<Larger>) -> bool {
        let is_short = self.spread().is_none_or(|spread| spread.starts_worth_checking().len() <= 2);
        is_short && self.spectators.report().is_some_and(|report| report.larger == larger)
    }

    /// `None` with planted cards, where there is nothing to find.
    fn spread(&self) -> Option<SpotJudge> {
        let is_cycle = self.version == Some(OwnVersion::Stack) && self.cards.len() == 52;
        (self.version != Some(OwnVersion::Planted)).then(|| SpotJudge {
            cards: self.cards.clone(),
            size: if self.spectators.run.len() == 4 { 4 } else { 5 },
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
        about: message!("sidon-show-level-1"),
        think: secs(45),
        keys: 11,
        patter: Some(secs(6)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-show-level-2"),
        think: secs(55),
        keys: 11,
        patter: Some(secs(6)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-show-level-3"),
        think: secs(50),
        keys: 11,
        patter: Some(secs(6)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-show-level-4"),
        think: secs(45),
        keys: 11,
        patter: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-show-level-5"),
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
        title: "The whole trick",
        task: message!("sidon-show-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.is_soon_won_by(Some(Larger::Two)),
        |deal| deal.is_soon_won_by(Some(Larger::Three)),
        |deal| deal.is_soon_won_by(None),
    ];

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let version = own::version(convention);
        let (cards, size) = match version {
            None => (spot::spread(spot::width(level), 1..=52, dice), 5),
            Some(OwnVersion::Planted) => (convention.planted.clone(), convention.planted.len()),
            Some(OwnVersion::Stack) => cut_stack(&convention.stack.cards(), level, dice),
        };
        let mut spectators = Spectators::new(level, size, dice);
        // Until the performer picks a run, the first stands in for it.
        spectators.choose(cards.windows(size).find(|run| engine::is_run(run)).unwrap_or_default());
        Deal { cards, version, spectators }
    }

    fn apply_choices(deal: &mut Deal, answers: &[String]) {
        if let Some(Ok(run)) =
            deal.spread().zip(answers.first()).map(|(spread, typed)| spread.chosen(typed))
        {
            deal.spectators.choose(&run);
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.spectators.skills()
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let run = &deal.spectators.run;
        is_playable(run).then_some(())?;
        let mut steps = Vec::new();
        if let Some(spread) = deal.spread() {
            let scan = spot::scan(spread, level)?
                .on_paper(Paper::Asking(message!("sidon-spot-paper-ask")));
            let has_second_look =
                level < if deal.version.is_some() { Level::Three } else { Level::Five };
            steps.push(if has_second_look {
                scan
            } else {
                scan.with_line(say!("sidon-learn-them-now"))
            });
            let look = Step::new(MEMORIZE, Task::Study, pictures::with_values(run))
                .with_line(say!("sidon-learn-and-add"));
            steps.extend(
                has_second_look
                    .then(|| look.aided(level, rules::remembering()).on_paper(Paper::Omitted)),
            );
        }
        steps.extend(deal.spectators.steps(
            level,
            own::rehearsal_levels(deal.version, run.len(), false).unwrap_or(&LEVELS)[level],
        ));
        if deal.version == Some(OwnVersion::Planted) {
            own::remind_of_planted_cards(&mut steps, level, run);
        }
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let mut spectators = deal.spectators.clone();
        if let Some(spread) = deal.spread() {
            let chosen_before = deal
                .cards
                .iter()
                .position(|card| spectators.run.first() == Some(card))
                .filter(|start| spread.runs().contains(start));
            let run = search::spotting(guide, &spread, chosen_before)?;
            spectators.choose(&run);
            method::total(guide, &run);
        }
        spectators.guide(level, deal.version == Some(OwnVersion::Planted), guide)
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        (deal.version == Some(OwnVersion::Planted)).then_some(())?;
        Some(own::aloud(&deal.cards, Some(own::Known::Planted), deal.spectators.aloud()?))
    }

    fn rule(convention: &Convention) -> Vec<String> {
        let parts = match convention.source {
            _ if convention.is_sum_only() => vec![rules::finding()],
            CardSource::Planted => vec![rules::revealing(5)],
            CardSource::Shuffled | CardSource::Stack => {
                vec![rules::searching(5), rules::halving(5)]
            }
        };
        parts.concat()
    }

    fn variant(convention: &Convention) -> Variant {
        own::rehearsal_variant(convention, false)
    }
}
