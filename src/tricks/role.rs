//! The parts that people play in a trick, and what each takes to learn.

use itertools::Itertools;
use serde_json::Value;

use super::cue::Cue;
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
    pub easier: fn(&Conventions) -> Option<Easier>,
    pub cue: fn(&Conventions) -> Cue,
    /// The part that mends each slip or phase of the rehearsal. The first that applies counts.
    pub causes: &'static [(Term, &'static str)],
}

/// A version for someone who will not be ready in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easier {
    pub words: &'static str,
    /// For [`Conventions::changed`]. Without one, it is the same trick with the rule in sight.
    pub change: Option<&'static str>,
}

impl Easier {
    pub const WITH_THE_CRIB: Self =
        Self { words: "the same trick, with the crib on the table", change: None };
}

/// One more drill of a test, which is played with real cards.
#[derive(Clone, Copy)]
pub struct RealDeck {
    pub drill: &'static str,
    /// Ready waits for so many right rounds, each with different cards.
    pub rounds: usize,
    /// What tells a stored round's cards from another's, if they are of the kind that counts.
    pub cards_of: fn(&Value) -> Option<String>,
}

/// A drill that puts reviewed facts to use.
pub struct Application {
    pub drill: &'static str,
    /// Given how many facts are known from the first on: the change of conventions that keeps the
    /// drill to those, or `None` if they are too few.
    pub within: fn(usize, &Conventions) -> Option<String>,
}

/// A role's drills, by id.
#[derive(Clone, Copy)]
pub struct Syllabus {
    /// In the order to learn them.
    pub parts: &'static [&'static str],
    /// Their rounds make one test.
    pub wholes: &'static [&'static str],
    pub real_deck: Option<RealDeck>,
    pub applications: &'static [Application],
}

impl Syllabus {
    pub const fn of(parts: &'static [&'static str], wholes: &'static [&'static str]) -> Self {
        Self { parts, wholes, real_deck: None, applications: &[] }
    }

    pub fn tested(self) -> impl Iterator<Item = &'static Drill> {
        self.wholes
            .iter()
            .copied()
            .chain(self.real_deck.map(|real| real.drill))
            .filter_map(Drill::find)
    }

    pub fn drills(self) -> impl Iterator<Item = &'static Drill> {
        let applied = self.applications.iter().map(|application| application.drill);
        self.parts.iter().copied().chain(applied).filter_map(Drill::find).chain(self.tested())
    }

    /// The drill that plays the whole role on screen.
    pub fn rehearsal(self) -> &'static Drill {
        self.tested().next().expect("every role has a rehearsal")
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

    /// "Poker-Faced, accomplice", or the title alone for a trick's one main role.
    pub fn title(&self) -> String {
        let trick = self.trick();
        if trick.duet.is_none() && trick.roles[0] == *self {
            trick.title.into()
        } else {
            format!("{}, {}", trick.title, self.name)
        }
    }

    /// In a trick for two, the partner's half.
    pub fn other_half(&self) -> Option<&'static Self> {
        let trick = self.trick();
        trick.duet.as_ref().and(trick.roles.iter().find(|other| *other != self))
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

    /// The part that a missed rehearsal leads to: by its wrong step, its slip or, failing that, by where it ended.
    pub fn cause_of(&self, round: &Round, conventions: &Conventions) -> Option<&'static Drill> {
        let is_rehearsal =
            (self.syllabus)(conventions).tested().any(|drill| drill.info.id == round.drill);
        if round.correct || !is_rehearsal {
            return None;
        }
        let mut clues = round
            .wrong_step
            .iter()
            .chain(&round.slip)
            .chain(round.steps.last().map(|step| &step.phase));
        clues.find_map(|clue| self.part_for(clue, conventions))
    }
}
