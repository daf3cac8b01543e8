//! The parts that people play in a trick, and what each takes to learn.

use std::sync::LazyLock;

use itertools::Itertools;
use serde_json::Value;

use super::cue::Cue;
use super::{Conventions, Drill, TRICKS, Trick};
use crate::base::Term;
use crate::base::text::quoted;
use crate::drill::{Deal, Dice, Round};
use crate::script::Message;

/// One person's part in a trick.
/// The part that one person plays in a trick.
pub struct Role {
    /// Its rehearsal's id. Stored in the goal, and never changed.
    pub id: &'static str,
    pub name: &'static str,
    /// What this person does, as they would say it.
    pub task: Message,
    /// Our rough guess of the time to Ready, at ten minutes a day.
    pub work: Message,
    pub syllabus: fn(&Conventions) -> Syllabus,
    pub easier: fn(&Conventions) -> Option<Easier>,
    pub cue: fn(&Conventions) -> Cue,
    /// The part that mends each slip or phase of the rehearsal. The first that applies counts.
    pub causes: &'static [(Term, &'static str)],
}

/// A version for someone who will not be ready in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easier {
    pub words: Message,
    pub easing: Easing,
}

/// What makes an easier version easier. None of these alters the user's own settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Easing {
    /// With the change for [`Conventions::changed`].
    OtherCards(&'static str),
    HiddenCrib,
    /// The role's [`PacketTrick`], with only the cards that are known.
    KnownCards,
}

impl Easier {
    pub(crate) const WITH_THE_CRIB: Self =
        Self { words: message!("act-easier-hidden-crib"), easing: Easing::HiddenCrib };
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

/// The trick of a role whose test is only recalling facts. It is done with a packet of cards
/// that lie together in the stack.
#[derive(Clone, Copy)]
pub struct PacketTrick {
    /// The drill that practises it, and that can play its deals.
    pub drill: &'static str,
    pub fewest_cards: usize,
    /// The change of conventions that keeps to the cards from one position to another.
    pub keeping_to: fn(usize, usize) -> String,
    /// The trick itself, for a dress rehearsal.
    pub deal: fn(&Conventions, &mut Dice) -> Deal,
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
    pub packet_trick: Option<PacketTrick>,
}

impl Syllabus {
    pub(crate) const fn of(
        parts: &'static [&'static str],
        wholes: &'static [&'static str],
    ) -> Self {
        Self { parts, wholes, real_deck: None, applications: &[], packet_trick: None }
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
        let ids = self.parts.iter().copied().chain(applied);
        // Gathering them here keeps each caller from compiling its own copy of the loops.
        let mut drills: Vec<&Drill> = ids.filter_map(Drill::find).collect();
        drills.extend(self.tested());
        drills.into_iter()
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
        static ALL: LazyLock<Vec<&Role>> =
            LazyLock::new(|| TRICKS.iter().flat_map(|trick| trick.roles).collect());
        ALL.iter().copied()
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
