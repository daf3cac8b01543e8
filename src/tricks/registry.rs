//! Tricks and drills with their types hidden, so that all can be handled alike.

use itertools::Itertools;
use rand::SeedableRng;
use serde_json::Value;

use super::{Conventions, TRICKS};
use crate::base::Term;
use crate::base::text::quoted;
use crate::cards::pegs::MemoryAids;
use crate::drill::{
    Aloud, Deal, Design, Dice, Guide, GuideStep, Info, Level, LevelSpecs, Move, Script, Setting,
    Step, Variant,
};
use crate::tricks::Role;
use crate::tricks::crib::Crib;
use crate::tricks::duet::Duet;
use crate::tricks::lesson::Lesson;
use crate::tricks::more::More;
use crate::tricks::review::Review;
use crate::{drill, scoring};

pub struct Trick {
    pub id: &'static str,
    pub title: &'static str,
    pub credit: &'static str,
    /// The effect, in a sentence or two.
    pub effect: &'static str,
    pub lesson: Lesson,
    pub more: More,
    /// Ways to perform it that differ much in the work they take.
    pub versions: &'static [Version],
    /// In the order to learn them.
    pub drills: &'static [Drill],
    pub roles: &'static [Role],
    /// The kinds of step in its methods.
    pub moves: &'static [Move],
    /// Its own skills, slips and phases.
    pub terms: &'static [Term],
    pub settings: &'static [Setting<Conventions>],
    /// The page that a partner keeps at hand.
    pub crib: Option<fn(&Conventions) -> Crib>,
    pub duet: Option<Duet>,
    pub extras: &'static [Extra],
}

pub struct Version {
    pub title: &'static str,
    pub work: &'static str,
    /// For [`Conventions::changed`].
    pub change: &'static str,
}

/// A screen that belongs under a trick without being a drill.
#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    DeckPicture,
    StickingPoints,
    Stacks,
}

/// A [`Design`] with its types hidden.
pub struct Drill {
    pub info: Info,
    pub deal: fn(Level, &Conventions, &mut Dice) -> Deal,
    /// A pure function of the deal and the right answers so far.
    pub script: fn(&Value, Level, &[String]) -> Option<Script>,
    pub method: fn(&Value, Level, &mut Guide) -> Option<()>,
    pub aloud: fn(&Value) -> Option<Aloud>,
    pub rule: fn(&Conventions) -> Vec<String>,
    pub variant: fn(&Conventions) -> Variant,
    pub review: Option<Review>,
}

impl PartialEq for Drill {
    fn eq(&self, other: &Self) -> bool {
        self.info.id == other.info.id
    }
}

impl PartialEq for Trick {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// For drills that no setting bears on.
impl From<&Conventions> for () {
    fn from(_: &Conventions) {}
}

pub(super) fn erased<D: Design>(deal: &D::Deal) -> Deal {
    Deal {
        question: serde_json::to_value(deal).expect("a deal is plain data"),
        skills: D::skills(deal),
        is_retry: false,
    }
}

impl Drill {
    pub const fn of<D: Design<Convention: for<'a> From<&'a Conventions>>>() -> Self {
        Self {
            info: D::INFO,
            deal: |level, all, dice| erased::<D>(&D::deal(level, &all.into(), dice)),
            script: |question, level, answers| {
                let mut deal = serde::Deserialize::deserialize(question).ok()?;
                D::apply_choices(&mut deal, answers);
                let steps = D::steps(&deal, level)?;
                Some(Script { deal: erased::<D>(&deal), steps })
            },
            method: |question, level, guide| {
                let deal = serde::Deserialize::deserialize(question).ok()?;
                D::steps(&deal, level)?;
                D::guide(&deal, level, guide)
            },
            aloud: |question| D::aloud(&serde::Deserialize::deserialize(question).ok()?),
            rule: |all| D::rule(&all.into()),
            variant: |all| D::variant(&all.into()),
            review: None,
        }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        TRICKS.iter().flat_map(|trick| trick.drills)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|drill| drill.info.id == id)
    }

    pub fn trick(&self) -> &'static Trick {
        TRICKS
            .into_iter()
            .find(|trick| trick.drills.contains(self))
            .expect("every drill belongs to a trick")
    }

    /// "Two Summers › Reveal".
    pub fn full_title(&self) -> String {
        match Self::find(self.info.id) {
            Some(listed) => format!("{} › {}", listed.trick().title, self.info.title),
            None => self.info.title.into(),
        }
    }

    /// The full title for a stored id, or the id of a drill that this version does not know.
    pub fn title_of(id: &str) -> String {
        Self::find(id).map_or_else(|| id.into(), Self::full_title)
    }

    /// The label of a stored skill, slip or phase, if this version knows it.
    pub fn known_label(&self, key: &str) -> Option<String> {
        let own = Self::find(self.info.id).map_or(&[][..], |listed| listed.trick().terms);
        // One trick may borrow another's judge.
        let borrowed = TRICKS.into_iter().map(|trick| trick.terms);
        let terms =
            [own, drill::terms::ALL, scoring::terms::ALL].into_iter().chain(borrowed).flatten();
        let moves = TRICKS.into_iter().flat_map(|trick| trick.moves).map(|kind| &kind.term);
        terms.chain(moves).find_map(|term| term.label_for(key))
    }

    pub fn label(&self, key: &str) -> String {
        self.known_label(key).unwrap_or_else(|| key.into())
    }

    /// The same, for a stored drill's id.
    pub fn label_in(id: &str, key: &str) -> String {
        Self::find(id).map_or_else(|| key.into(), |drill| drill.label(key))
    }

    pub fn level_specs(&self, conventions: &Conventions) -> &'static LevelSpecs {
        (self.variant)(conventions).levels.unwrap_or(self.info.levels)
    }

    /// A deal to judge the drill's form by.
    pub fn sample(&self, level: Level, conventions: &Conventions) -> Deal {
        (self.deal)(level, conventions, &mut Dice::seed_from_u64(5))
    }

    /// The steps of the method for a deal, following these right replies and then the models.
    pub fn guide(
        &self,
        question: &Value,
        level: Level,
        replies: &[String],
        aids: &MemoryAids,
    ) -> Option<Vec<GuideStep>> {
        let mut guide = Guide::new(replies, aids);
        (self.method)(question, level, &mut guide)?;
        Some(guide.into_steps())
    }

    pub fn has_guide(&self, conventions: &Conventions) -> bool {
        let deal = self.sample(Level::One, conventions);
        self.guide(&deal.question, Level::One, &[], &MemoryAids::default()).is_some()
    }

    pub fn can_be_aloud(&self, conventions: &Conventions) -> bool {
        (self.aloud)(&self.sample(Level::One, conventions).question).is_some()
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

impl Conventions {
    pub fn settings() -> impl Iterator<Item = &'static Setting<Self>> + Clone {
        TRICKS.iter().flat_map(|trick| trick.settings)
    }

    /// These conventions, changed as in `poker.order=one-ahead cheney.ace=high`.
    pub fn changed(&self, changes: &str) -> Option<Self> {
        let mut conventions = self.clone();
        for change in changes.split_whitespace() {
            let (key, value) = change.split_once('=')?;
            let key = key.split_once('.')?;
            let setting = Self::settings().find(|s| (s.about.section, s.about.name) == key)?;
            (setting.set)(&mut conventions, value).ok()?;
        }
        Some(conventions)
    }
}

/// The drill with this id, or a message that lists the ids.
pub fn named(id: &str) -> Result<&'static Drill, String> {
    Drill::find(&id.to_lowercase()).ok_or_else(|| {
        let ids = Drill::all().map(|drill| drill.info.id).join(", ");
        format!("{} is not a drill; choose from {ids}", quoted(id))
    })
}
