//! Tricks and drills with their types hidden, so that all can be handled alike.

use std::sync::LazyLock;

use itertools::Itertools;
use rand::SeedableRng;
use serde_json::Value;

use super::{Conventions, TRICKS};
use crate::base::Term;
use crate::base::text::quoted;
use crate::cards::pegs::MemoryAids;
use crate::cards::{Card, Slot, Table};
use crate::drill::{
    Aloud, Deal, Design, Dice, Guide, GuideStep, Info, Level, LevelSpecs, Method, Script, Setting,
    Step, Variant,
};
use crate::script::Message;
use crate::tricks::Role;
use crate::tricks::duet::Duet;
use crate::tricks::lesson::Lesson;
use crate::tricks::more::More;
use crate::tricks::review::Review;
use crate::tricks::sheet::Sheet;
use crate::{drill, scoring};

/// All that the rest of cardwit knows of one trick.
pub struct Trick {
    pub id: &'static str,
    pub title: &'static str,
    pub credit: &'static str,
    /// The effect, in a sentence or two.
    pub effect: Message,
    /// The first is for a newcomer, and the rest come in the order that they are needed.
    pub lessons: &'static [Lesson],
    pub more: More,
    /// Ways to perform it that differ much in the work they take.
    pub versions: &'static [Version],
    /// In the order to learn them.
    pub drills: &'static [Drill],
    pub roles: &'static [Role],
    /// The kinds of step in its methods, with any that an earlier release stored.
    pub steps: &'static [Term],
    /// Its own skills, slips and phases.
    pub terms: &'static [Term],
    pub settings: &'static [Setting<Conventions>],
    /// The page that a partner keeps at hand.
    pub crib: Option<fn(&Conventions) -> Sheet>,
    pub duet: Option<Duet>,
    pub extras: &'static [Extra],
    /// The line to say while the spectators are busy, given how many rounds have been played.
    pub patter: Option<fn(&Conventions, usize) -> String>,
    /// Words that help this person to remember a card, given its place in the trick's order.
    pub reminder: Option<fn(Card, usize, &MemoryAids) -> String>,
}

/// One way to perform a trick, as the goal offers it.
pub struct Version {
    pub title: Message,
    /// Our rough guess of the time that it takes to learn.
    pub work: Message,
    /// What it is, for someone who has never heard of it.
    pub about: Message,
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
    /// Whether a deal is the case with this index in [`Design::FIRST_CASES`], if there is such a case.
    pub is_first_case: fn(usize, &Value) -> Option<bool>,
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

impl Trick {
    /// The version that these conventions give, if the trick has several.
    pub fn version(&self, conventions: &Conventions) -> Option<&'static Version> {
        let changes_nothing =
            |it: &&Version| conventions.changed(it.change).as_ref() == Some(conventions);
        self.versions.iter().find(changes_nothing)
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
            is_first_case: |index, question| {
                let is_the_case = D::FIRST_CASES.get(index)?;
                Some(is_the_case(&serde::Deserialize::deserialize(question).ok()?))
            },
            aloud: |question| D::aloud(&serde::Deserialize::deserialize(question).ok()?),
            rule: |all| D::rule(&all.into()),
            variant: |all| D::variant(&all.into()),
            review: None,
        }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        static ALL: LazyLock<Vec<&Drill>> =
            LazyLock::new(|| TRICKS.iter().flat_map(|trick| trick.drills).collect());
        ALL.iter().copied()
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

    pub fn patter(&self, conventions: &Conventions, rounds_played: usize) -> String {
        self.trick().patter.map(|line| line(conventions, rounds_played)).unwrap_or_default()
    }

    /// The trick's reminder for each card that is marked and has its place written under it.
    pub fn reminders(&self, table: &Table, aids: &MemoryAids) -> Vec<String> {
        let reminder = Self::find(self.info.id).and_then(|listed| listed.trick().reminder);
        let (Some(reminder), Table::Row(slots)) = (reminder, table) else { return Vec::new() };
        let of_slot =
            |slot: &Slot| Some(reminder(slot.face.card()?, slot.caption.parse().ok()?, aids));
        slots.iter().filter(|slot| slot.marked).filter_map(of_slot).collect()
    }

    /// "Two Summers › The whole trick".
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
    pub(crate) fn known_label(&self, key: &str) -> Option<String> {
        let own = Self::find(self.info.id).map_or(&[][..], |listed| listed.trick().terms);
        // One trick may borrow another's judge.
        let borrowed = TRICKS.into_iter().map(|trick| trick.terms);
        let terms =
            [own, drill::terms::ALL, scoring::terms::ALL].into_iter().chain(borrowed).flatten();
        let steps = TRICKS.into_iter().flat_map(|trick| trick.steps);
        terms.chain(steps).find_map(|term| term.label_for(key))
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
        Some(self.method_for(question, level, replies, aids)?.steps)
    }

    /// The same, with what is in sight at the end.
    pub fn method_for(
        &self,
        question: &Value,
        level: Level,
        replies: &[String],
        aids: &MemoryAids,
    ) -> Option<Method> {
        let mut guide = Guide::new(replies, aids);
        (self.method)(question, level, &mut guide)?;
        Some(guide.into_method())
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

    /// Whether two deals put the same questions, with the same answers. They may still differ in
    /// what the player never sees, such as how the spectators mixed the cards.
    pub fn asks_the_same(&self, one: &Deal, other: &Deal, level: Level) -> bool {
        let as_played = |deal: &Deal| {
            let (script, answers) = self.model_round(deal, level)?;
            let questions = script.steps.into_iter().filter(|step| step.question().is_some());
            let scenes: Vec<_> =
                questions.map(|step| (step.scene.table, step.scene.line)).collect();
            Some((scenes, answers))
        };
        as_played(one) == as_played(other)
    }
}

impl Conventions {
    pub(crate) fn settings() -> impl Iterator<Item = &'static Setting<Self>> + Clone {
        TRICKS.iter().flat_map(|trick| trick.settings)
    }

    /// These conventions, changed as in `poker.order=one-ahead cheney.ace=high`.
    pub(crate) fn changed(&self, changes: &str) -> Option<Self> {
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
