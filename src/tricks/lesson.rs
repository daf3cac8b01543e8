//! A lesson: see the effect, take its ideas one at a time with the tutor, and perform it whole.

use serde_json::Value;

use super::{Conventions, Drill};
use crate::cards::Table;
use crate::drill::{Deal, Dice, Level};

/// Deals to try for one with the wanted skill.
const TRIES: usize = 5000;
/// Suitable deals to try for one with new answers. Planted cards allow very few.
const TRIES_FOR_A_NEW_ONE: usize = 20;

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

    fn deal(&self, conventions: &Conventions, dice: &mut Dice) -> Deal {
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

/// Deals a lesson's parts, so that what is done alone is not what was just worked through.
#[derive(Default)]
pub struct PartDealer {
    answers_met: Vec<String>,
}

impl PartDealer {
    pub fn deal(&mut self, part: &Part, conventions: &Conventions, dice: &mut Dice) -> Deal {
        let answers_to = |deal: &Deal| {
            let model = part.drill().model_round(deal, part.level);
            model.map(|(_, answers)| answers).unwrap_or_default()
        };
        let mut deal = part.deal(conventions, dice);
        for _ in 0..TRIES_FOR_A_NEW_ONE {
            let was_met = answers_to(&deal).iter().any(|answer| self.answers_met.contains(answer));
            if part.is_stepped || !was_met {
                break;
            }
            deal = part.deal(conventions, dice);
        }
        self.answers_met.extend(answers_to(&deal));
        deal
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_newcomer_never_performs_a_deal_that_the_lesson_has_already_solved() {
        let lesson = &Drill::find("sidon-show").unwrap().trick().lesson;
        let planted = (lesson.version)(&Conventions::default());
        for seed in 0..30 {
            let dice = &mut Dice::seed_from_u64(seed);
            let mut dealer = PartDealer::default();
            let first_answer = |part: &Part| {
                let deal = dealer.deal(part, &planted, dice);
                let (_, answers) = part.drill().model_round(&deal, part.level).unwrap();
                answers[0].clone()
            };
            let answers = lesson.parts.iter().map(first_answer).collect_vec();
            assert!(answers.iter().all_unique(), "{answers:?}");
        }
    }
}
