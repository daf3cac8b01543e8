//! A lesson: see the effect, take its ideas one at a time with the tutor, and perform it whole.

use serde_json::Value;

use super::{Conventions, Drill};
use crate::cards::Table;
use crate::drill::{Deal, Dice, Level};

/// Deals to try for one with the wanted skill.
const TRIES: usize = 5000;

pub struct Lesson {
    /// The user's conventions, changed to the version that is taught first.
    pub version: fn(&Conventions) -> Conventions,
    /// cardwit performs for the user, given what they have replied so far.
    pub effect: fn(&[String], &Conventions) -> Turn,
    pub parts: &'static [Part],
    /// What to do with real cards, and what comes next.
    pub closing: fn(&Conventions) -> Vec<Tableau>,
}

/// Something on the table, and a few lines about it.
pub struct Tableau {
    pub table: Table,
    pub words: Vec<String>,
}

pub enum Turn {
    Asks(Tableau, &'static str),
    /// The last reply will not do, and is asked for again.
    Again(String),
    /// The replies cannot all be true, so the questions start over.
    Recovers(&'static str),
    Ends(Tableau),
}

/// One idea, and a deal on which to try it.
pub struct Part {
    pub idea: &'static str,
    pub drill: &'static str,
    pub level: Level,
    /// Whether each step is asked, or only the answer.
    pub is_stepped: bool,
    pub dealing: Dealing,
}

pub enum Dealing {
    Any,
    WithSkill(&'static str),
    Given(fn(&Conventions) -> Value),
}

impl Tableau {
    pub fn new<const N: usize>(table: Table, words: [&str; N]) -> Self {
        Self { table, words: words.map(Into::into).into() }
    }
}

impl Part {
    pub const fn stepped(drill: &'static str, level: Level, idea: &'static str) -> Self {
        Self { idea, drill, level, is_stepped: true, dealing: Dealing::Any }
    }

    pub const fn alone(drill: &'static str, level: Level, idea: &'static str) -> Self {
        Self { is_stepped: false, ..Self::stepped(drill, level, idea) }
    }

    pub const fn with(self, dealing: Dealing) -> Self {
        Self { dealing, ..self }
    }

    pub fn drill(&self) -> &'static Drill {
        Drill::find(self.drill).expect("a lesson names real drills")
    }

    pub fn deal(&self, conventions: &Conventions, dice: &mut Dice) -> Deal {
        let mut any = || (self.drill().deal)(self.level, conventions, dice);
        match self.dealing {
            Dealing::Any => any(),
            Dealing::Given(question) => {
                Deal { question: question(conventions), skills: Vec::new(), is_retry: false }
            }
            Dealing::WithSkill(skill) => {
                let suits = |deal: &Deal| deal.skills.iter().any(|own| own == skill);
                // Under some conventions no deal has the skill.
                std::iter::repeat_with(&mut any).take(TRIES).find(suits).unwrap_or_else(any)
            }
        }
    }
}
