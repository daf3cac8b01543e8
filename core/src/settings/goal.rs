//! The act: what the user means to perform, how, with whom and when.

mod in_words;
mod typed_date;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;
pub use typed_date::show_date;

use super::Settings;
use crate::base::text::quoted;
use crate::base::time::Day;
use crate::tricks::{Easier, Role, TRICKS, Trick};

/// A show is asked about for so many days afterwards. One long past is not worth a question.
const DAYS_TO_ASK_HOW_IT_WENT: i32 = 14;
/// Practice leans to a trick that went wrong in a show for so many days.
const DAYS_OF_MENDING: i32 = 7;

/// The act as it is stored, with its date. [`Settings::act`] reads it as one list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goal {
    /// In running order.
    pub roles: Vec<&'static Role>,
    /// The ids of the roles that are performed in their easier versions.
    pub easier: BTreeSet<&'static str>,
    /// By trick id, who does the other half: a profile's name, [`Goal::CARDWIT`], or empty for
    /// someone who practises elsewhere.
    pub partners: BTreeMap<&'static str, String>,
    /// The same, for every trick for two that is not among those.
    pub usual_partner: String,
    pub date: Option<Day>,
    /// The role that went wrong in the last show, and the day on which the user said so.
    pub went_wrong: Option<(&'static Role, Day)>,
    /// Whether a newcomer has had the one offer to set a goal.
    pub was_offered: bool,
    /// How far each unfinished lesson has got, by trick.
    pub lessons: BTreeMap<String, u32>,
}

/// One item of the running order: a role, with its version and its partner.
#[derive(Clone, Debug, PartialEq)]
pub struct ActItem {
    pub role: &'static Role,
    /// `None` for the full version.
    pub easier: Option<Easier>,
    pub company: Company,
}

/// Who does the other half of a role's trick.
#[derive(Clone, Debug, PartialEq)]
pub enum Company {
    /// The trick has one performer.
    Nobody,
    Cardwit,
    /// Someone who practises on this computer.
    Profile(String),
    SomeoneElse,
}

impl Settings {
    /// The act, in running order.
    pub fn act(&self) -> Vec<ActItem> {
        let item = |&role: &&'static Role| ActItem {
            role,
            easier: self.chosen_easier(role),
            company: self.goal.company(role),
        };
        self.goal.roles.iter().map(item).collect()
    }

    /// The role's easier version, if that is the one in the act.
    pub fn chosen_easier(&self, role: &Role) -> Option<Easier> {
        (role.easier)(&self.conventions).filter(|_| self.goal.easier.contains(role.id))
    }
}

impl Goal {
    pub const CARDWIT: &str = "cardwit";

    /// Without a goal, every trick is in sight.
    pub fn includes(&self, trick: &Trick) -> bool {
        self.roles.is_empty() || self.roles.iter().any(|role| role.trick() == trick)
    }

    pub fn company(&self, role: &Role) -> Company {
        let trick = role.trick();
        match self.partners.get(trick.id).unwrap_or(&self.usual_partner).as_str() {
            _ if trick.duet.is_none() => Company::Nobody,
            // cardwit can read a row, but cannot lay one.
            Self::CARDWIT if trick.roles[0] == *role => Company::Cardwit,
            Self::CARDWIT | "" => Company::SomeoneElse,
            name => Company::Profile(name.into()),
        }
    }

    /// A role that leaves the act does not bring its easier version back with it.
    pub fn set_roles(&mut self, roles: Vec<&'static Role>) {
        self.easier.retain(|id| roles.iter().any(|role| role.id == *id));
        self.roles = roles;
    }

    /// Puts in these roles of one trick, in their full versions. A trick that is chosen again
    /// keeps its place.
    pub fn take_on(&mut self, trick: &Trick, roles: &[&'static Role]) {
        let is_of_another_trick = |role: &&Role| role.trick() != trick;
        let place = self.roles.iter().copied().take_while(is_of_another_trick).count();
        self.set_roles(self.roles.iter().copied().filter(is_of_another_trick).collect());
        self.roles.splice(place..place, roles.iter().copied());
    }

    /// Whether a show is just over.
    pub fn has_just_passed(&self, today: Day) -> bool {
        self.date.is_some_and(|date| (1..=DAYS_TO_ASK_HOW_IT_WENT).contains(&today.since(date)))
    }

    /// Whether this role went wrong in a show so lately that practice still leans to it.
    pub fn is_mending(&self, role: &Role, today: Day) -> bool {
        self.went_wrong
            .is_some_and(|(missed, day)| missed == role && today.since(day) < DAYS_OF_MENDING)
    }

    /// Whether a newcomer is still on the way to their first trick.
    pub fn is_still_to_come(&self) -> bool {
        self.roles.is_empty() && !self.was_offered
    }

    /// The show's date, until it has passed.
    pub fn show(&self, today: Day) -> Option<Day> {
        self.date.filter(|&date| date >= today)
    }

    /// "show in 9 days".
    pub fn countdown(&self, today: Day) -> Option<String> {
        Some(match self.show(today)?.since(today) {
            0 => "show today".into(),
            1 => "show tomorrow".into(),
            days => format!("show in {days} days"),
        })
    }
}

pub fn roles(text: &str) -> Result<Vec<&'static Role>, String> {
    let ids = text.split([' ', ',']).filter(|id| !id.is_empty()).unique_by(|id| id.to_lowercase());
    ids.map(Role::named).collect()
}

/// From a line for each trick, such as "cheney=cardwit". A name may hold anything but a line end.
pub fn partners(text: &str) -> Result<BTreeMap<&'static str, String>, String> {
    let partner = |line: &str| {
        let (id, name) = line.split_once('=')?;
        let trick = TRICKS.into_iter().find(|trick| trick.id == id.trim())?;
        Some((trick.id, name.trim().to_owned()))
    };
    let fault =
        |line| format!("{} is not a trick and a name, such as cheney=cardwit", quoted(line));
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| partner(line).ok_or_else(|| fault(line))).collect()
}

/// From "sidon-show 2027-01-15".
pub fn went_wrong(text: &str) -> Result<Option<(&'static Role, Day)>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let (id, date) = text.split_once(' ').unwrap_or((text, ""));
    let role = Role::named(id)?;
    Ok(stored_date(date)?.map(|day| (role, day)))
}

/// From "sidon:3 poker:1".
pub fn lessons(text: &str) -> Result<BTreeMap<String, u32>, String> {
    let place = |word: &str| {
        let (trick, part) = word.split_once(':')?;
        Some((trick.to_owned(), part.parse().ok()?))
    };
    text.split_whitespace()
        .map(|word| {
            place(word).ok_or_else(|| {
                format!("{} is not a place in a lesson, such as sidon:3", quoted(word))
            })
        })
        .collect()
}

pub fn stored_date(text: &str) -> Result<Option<Day>, String> {
    // An earlier release wrote the last days of the year 9999 as this.
    const MISWRITTEN: &str = "1970-01-01";
    if text.is_empty() || text == MISWRITTEN {
        return Ok(None);
    }
    let date = Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() >= 2000);
    date.map(|date| Some(Day::of(date)))
        .ok_or_else(|| format!("{} is not a date such as 2027-01-15", quoted(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn companies(changes: &str) -> Vec<Company> {
        Settings::with(changes).act().into_iter().map(|item| item.company).collect()
    }

    #[test]
    fn the_one_partner_of_an_earlier_release_serves_every_trick_for_two() {
        let roles = "goal.roles=sidon-show,poker-arrange,cheney-decode";
        let named = || Company::Profile("Partner".into());
        assert_eq!(
            companies(&format!("{roles} goal.partner=Partner")),
            [Company::Nobody, named(), named()]
        );
        assert_eq!(
            companies(&format!("{roles} goal.partner=cardwit")),
            [Company::Nobody, Company::Cardwit, Company::SomeoneElse]
        );
        assert_eq!(
            companies(&format!("{roles} goal.partner=Partner goal.partners=poker=cardwit")),
            [Company::Nobody, Company::Cardwit, named()]
        );
    }
}
