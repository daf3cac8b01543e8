//! The parts that people play in a trick, and what each takes to learn.

use itertools::Itertools;

use super::{Conventions, Drill, TRICKS, Trick};
use crate::base::Term;
use crate::base::text::quoted;
use crate::drill::Round;

pub struct Role {
    /// Its rehearsal's id. Stored in the goal, and never changed.
    pub id: &'static str,
    pub name: &'static str,
    /// What this person does, to follow "I".
    pub task: &'static str,
    /// Our rough guess of the time to Ready, at ten minutes a day.
    pub work: &'static str,
    pub syllabus: fn(&Conventions) -> Syllabus,
    /// The part that mends each slip or phase of the rehearsal. The first that applies counts.
    pub causes: &'static [(Term, &'static str)],
}

/// A role's drills, by id.
#[derive(Clone, Copy)]
pub struct Syllabus {
    /// In the order to learn them.
    pub parts: &'static [&'static str],
    /// Their rounds make one test.
    pub wholes: &'static [&'static str],
    /// One more drill of that test, which is played with real cards.
    pub real_deck: Option<&'static str>,
    /// How many test rounds must be of that drill.
    pub real_rounds: usize,
}

impl Syllabus {
    pub const fn of(parts: &'static [&'static str], wholes: &'static [&'static str]) -> Self {
        Self { parts, wholes, real_deck: None, real_rounds: 0 }
    }

    pub fn tested(self) -> impl Iterator<Item = &'static Drill> {
        self.wholes.iter().copied().chain(self.real_deck).filter_map(Drill::find)
    }

    pub fn drills(self) -> impl Iterator<Item = &'static Drill> {
        self.parts.iter().copied().filter_map(Drill::find).chain(self.tested())
    }
}

impl PartialEq for Role {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

impl Role {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        TRICKS.iter().flat_map(|trick| trick.roles)
    }

    pub fn named(id: &str) -> Result<&'static Self, String> {
        Self::all().find(|role| role.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            format!(
                "{} is not a role; choose from {}",
                quoted(id),
                Self::all().map(|role| role.id).join(", ")
            )
        })
    }

    pub fn trick(&self) -> &'static Trick {
        TRICKS
            .into_iter()
            .find(|trick| trick.roles.contains(self))
            .expect("every role belongs to a trick")
    }

    /// "Two Summers, performer".
    pub fn title(&self) -> String {
        format!("{}, {}", self.trick().title, self.name)
    }

    /// In a trick of one role, every drill serves it.
    pub fn is_served_by(&self, drill: &Drill, conventions: &Conventions) -> bool {
        let trick = self.trick();
        trick.roles.len() == 1 && trick.drills.contains(drill)
            || (self.syllabus)(conventions).drills().any(|own| own == drill)
    }

    /// The part that mends this slip or speeds up this phase.
    pub fn part_for(&self, key: &str, conventions: &Conventions) -> Option<&'static Drill> {
        let parts = (self.syllabus)(conventions).parts;
        let cause = self.causes.iter().find(|(term, part)| term.is(key) && parts.contains(part));
        Drill::find(cause?.1)
    }

    /// The part that a missed rehearsal leads to: by its slip or, failing that, by where it ended.
    pub fn cause_of(&self, round: &Round, conventions: &Conventions) -> Option<&'static Drill> {
        let is_rehearsal =
            (self.syllabus)(conventions).tested().any(|drill| drill.info.id == round.drill);
        if round.correct || !is_rehearsal {
            return None;
        }
        let mut clues = round.slip.iter().chain(round.steps.last().map(|step| &step.phase));
        clues.find_map(|clue| self.part_for(clue, conventions))
    }
}
