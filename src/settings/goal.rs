//! What the user means to perform, and when.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;

use crate::base::text::quoted;
use crate::base::time::Day;
use crate::tricks::{Role, Trick};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goal {
    pub roles: Vec<&'static Role>,
    pub date: Option<Day>,
    /// Whether a newcomer has had the one offer to set a goal.
    pub was_offered: bool,
    /// Who does the other half of a trick for two: a profile's name, [`Goal::CARDWIT`], or empty.
    pub partner: String,
    /// How far each unfinished lesson has got, by trick.
    pub lessons: BTreeMap<String, u32>,
}

impl Goal {
    pub const CARDWIT: &str = "cardwit";

    /// Without a goal, every trick is in sight.
    pub fn includes(&self, trick: &Trick) -> bool {
        self.roles.is_empty() || self.roles.iter().any(|role| role.trick() == trick)
    }

    pub fn is_partnered_by_cardwit(&self, role: &Role) -> bool {
        self.partner == Self::CARDWIT
            && role.other_half().is_some()
            && role.trick().roles[0] == *role
    }

    /// Whether a show is just over. One long past is not worth a question.
    pub fn has_just_passed(&self, today: Day) -> bool {
        self.date.is_some_and(|date| (1..=14).contains(&today.since(date)))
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

/// A date to come, in figures or with the month's name. Without a year, the next one is meant.
pub fn show_date(text: &str, today: Day) -> Result<Day, String> {
    let words = text.replace(',', " ").split_whitespace().join(" ");
    let read = |text: &str| {
        let forms = ["%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"];
        forms.into_iter().find_map(|form| Date::strptime(form, text).ok()).map(Day::of)
    };
    let in_year = |year| read(&format!("{words} {year}")).filter(|&day| day >= today);
    let year = today.date().year();
    let date = stored_date(&words)
        .ok()
        .flatten()
        .or_else(|| in_year(year))
        .or_else(|| in_year(year + 1))
        .or_else(|| read(&words));
    match date {
        Some(date) if date < today => Err(format!("{} has passed", date.date())),
        Some(date) => Ok(date),
        None => Err(format!(
            "{} is not a date such as {} or 15 March",
            quoted(text),
            today.plus(21).date()
        )),
    }
}
