//! What each drill deals and asks. A drill only describes; `session` plays it.

mod blue;
mod cheney;
mod dealing;
mod poker;
mod sidon;
mod step;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use step::{Ask, Scene, Step, Task};

use crate::engine::Dice;
use crate::level::Level;
use crate::settings::{Pace, Settings};
use crate::text::quoted;

/// Every trick, each with its drills in the order to learn them.
pub static TRICKS: [&Trick; 4] = [&sidon::TRICK, &poker::TRICK, &blue::TRICK, &cheney::TRICK];

pub struct Trick {
    pub id: &'static str,
    pub title: &'static str,
    pub credit: &'static str,
    /// The effect, in a sentence or two.
    pub effect: &'static str,
    pub drills: &'static [Drill],
}

pub struct Info {
    /// The trick's id, a hyphen and a word.
    pub id: &'static str,
    pub title: &'static str,
    /// What to do, for the start page.
    pub task: &'static str,
    /// The role that this drill rehearses whole. Readiness is judged on such drills.
    pub role: Option<&'static str>,
    pub has_worksheet: bool,
    pub levels: [Rung; 5],
}

/// What a level changes, the seconds allowed for thought, and the characters in the shortest
/// right answer of a usual round.
pub struct Rung(pub &'static str, pub u32, pub u32);

/// The settings that bear on a drill.
#[derive(Default)]
pub struct Variant {
    /// Stored with each round. It names only what differs from the defaults, so it stays the
    /// same when a release adds a setting.
    pub key: String,
    /// Shown on screen.
    pub label: String,
    /// What each level changes, where the drill's usual words no longer hold.
    pub levels: Option<[&'static str; 5]>,
}

/// One drill's rules, in terms of its own kind of deal.
pub trait Design {
    /// Holds all chance, and every convention that the steps need. Stored as `question`.
    type Deal: Serialize + DeserializeOwned;

    const INFO: Info;

    fn deal(level: Level, settings: &Settings, dice: &mut Dice) -> Self::Deal;

    fn skills(deal: &Self::Deal) -> Vec<String>;

    /// `None` for a deal that this version cannot have dealt, such as an odd imported one.
    fn steps(deal: &Self::Deal, level: Level) -> Option<Vec<Step>>;

    fn rule(settings: &Settings) -> Vec<String>;

    /// Writes into the deal what the right answers so far have chosen.
    fn settle(_deal: &mut Self::Deal, _answers: &[String]) {}

    fn variant(_settings: &Settings) -> Variant {
        Variant::default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub question: Value,
    pub skills: Vec<String>,
}

/// A round as far as its answers have shaped it.
pub struct Script {
    pub deal: Deal,
    pub steps: Vec<Step>,
}

/// A [`Design`] with its deal's type hidden, so that all drills can be handled alike.
pub struct Drill {
    pub info: Info,
    pub deal: fn(Level, &Settings, &mut Dice) -> Deal,
    /// A pure function of the deal and the right answers so far.
    pub script: fn(&Value, Level, &[String]) -> Option<Script>,
    pub rule: fn(&Settings) -> Vec<String>,
    pub variant: fn(&Settings) -> Variant,
}

fn erased<D: Design>(deal: &D::Deal) -> Deal {
    Deal { question: serde_json::to_value(deal).unwrap_or_default(), skills: D::skills(deal) }
}

impl Drill {
    pub const fn of<D: Design>() -> Self {
        Self {
            info: D::INFO,
            deal: |level, settings, dice| erased::<D>(&D::deal(level, settings, dice)),
            script: |question, level, answers| {
                let mut deal = serde::Deserialize::deserialize(question).ok()?;
                D::settle(&mut deal, answers);
                let steps = D::steps(&deal, level)?;
                Some(Script { deal: erased::<D>(&deal), steps })
            },
            rule: D::rule,
            variant: D::variant,
        }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        TRICKS.iter().flat_map(|trick| trick.drills)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|drill| drill.info.id == id)
    }

    pub fn trick(&self) -> Option<&'static Trick> {
        Trick::find(self.info.id.split('-').next()?)
    }

    /// "Two Summers › Reveal".
    pub fn full_title(&self) -> String {
        let title = self.info.title;
        self.trick().map_or_else(|| title.into(), |trick| format!("{} › {title}", trick.title))
    }

    /// The full title for a stored id, or the id of a drill that this version does not know.
    pub fn title_of(id: &str) -> String {
        Self::find(id).map_or_else(|| id.into(), Self::full_title)
    }

    pub fn about(&self, level: Level, settings: &Settings) -> &'static str {
        let own_words = (self.variant)(settings).levels;
        own_words.map_or(self.info.levels[level as usize].0, |levels| level.pick(levels))
    }

    pub fn target_ms(&self, level: Level, pace: Pace) -> u32 {
        let Rung(_, seconds, characters) = self.info.levels[level as usize];
        seconds * 10 * pace.thinking_percent + characters * pace.typing_ms
    }

    /// The round that results from giving the model answer to each question.
    pub fn model_round(&self, deal: &Deal, level: Level) -> Option<(Script, Vec<String>)> {
        let mut answers = Vec::new();
        loop {
            let script = (self.script)(&deal.question, level, &answers)?;
            let Some(ask) = script.steps.iter().filter_map(Step::question).nth(answers.len())
            else {
                return Some((script, answers));
            };
            answers.push(ask.judge.solution().reply);
        }
    }
}

impl Trick {
    pub fn find(id: &str) -> Option<&'static Self> {
        TRICKS.into_iter().find(|trick| trick.id == id)
    }
}

/// The drill with this id, or a message that lists the ids.
pub fn named(id: &str) -> Result<&'static Drill, String> {
    Drill::find(&id.to_lowercase()).ok_or_else(|| {
        let ids: Vec<_> = Drill::all().map(|drill| drill.info.id).collect();
        format!("{} is not a drill; choose from {}", quoted(id), ids.join(", "))
    })
}

#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod tests;
