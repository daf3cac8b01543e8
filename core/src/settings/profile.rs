//! Whose settings these are, and which of them partners share.

use super::Settings;
use crate::base::text::{is_same_name, is_unprintable, looks_blank, quoted};
use crate::base::time::Moment;
use crate::tricks::Conventions;

/// The sections of the file that each person has to themselves.
pub const PERSONAL: [&str; 7] = ["goal", "levels", "notes", "pace", "pegs", "practice", "stack"];
const LONGEST_NAME: usize = 24;

/// One of the people who practise on this computer.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Names the profile's folder. The first profile has none.
    pub id: Option<u64>,
    pub name: String,
}

impl Default for Profile {
    fn default() -> Self {
        Self { id: None, name: "Player 1".into() }
    }
}

impl Profile {
    /// A new profile. Its id comes from the clock, so that a removed one's is never used again.
    pub fn after(others: &[Self], name: &str, now: Moment) -> Result<Self, String> {
        let next = others.iter().filter_map(|other| other.id).max().unwrap_or(0).saturating_add(1);
        Ok(Self {
            id: Some(next.max(now.micros.unsigned_abs())),
            name: Self::new_name(name, others.iter())?,
        })
    }

    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// The name, if none of these has it.
    pub fn new_name<'a>(
        name: &str,
        mut others: impl Iterator<Item = &'a Self>,
    ) -> Result<String, String> {
        let name = name.trim();
        if looks_blank(name) || name.chars().count() > LONGEST_NAME || name.contains(is_unprintable)
        {
            Err(format!("a name has 1 to {LONGEST_NAME} printable characters"))
        } else if others.any(|other| other.is_called(name)) {
            Err(format!("there is already a profile called {}", quoted(name)))
        } else {
            Ok(name.into())
        }
    }
}

impl Settings {
    /// These settings, with the [`PERSONAL`] ones taken from someone else's.
    pub fn for_person(&self, person: &Self) -> Self {
        let Self { profile, goal, levels, aids, pace, length, minutes, lessons_met, known, .. } =
            person.clone();
        let conventions = Conventions {
            range: person.conventions.range,
            own_stack: person.conventions.own_stack.clone(),
            ..self.conventions.clone()
        };
        Self {
            profile,
            goal,
            levels,
            aids,
            pace,
            length,
            minutes,
            lessons_met,
            known,
            conventions,
            ..self.clone()
        }
    }
}
