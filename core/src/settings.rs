//! Conventions, own cards, pace and display, and the file that keeps them.

mod file;
mod goal;
mod keys;
mod own;
mod profile;
mod user_stacks;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use file::{SettingsError, SettingsFile};
pub use goal::{ActItem, Company, Goal, show_date};
pub use keys::{AnySetting, Change};
pub use profile::Profile;

use crate::base::text::{counted, fingerprint, quoted};
use crate::cards::pegs::MemoryAids;
use crate::drill::{Level, LevelChoice, Pace, Targets, Variant, number_in};
use crate::tricks::{Conventions, Drill, Role};

/// One person's settings, with the conventions that everyone here shares.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub profile: Profile,
    pub conventions: Conventions,
    pub goal: Goal,
    pub pace: Pace,
    pub four_colour: bool,
    pub ascii: bool,
    pub hide_clock: bool,
    pub mode: Mode,
    /// Empty for the system's own.
    pub player: String,
    pub length: Length,
    /// The length of today's practice.
    pub minutes: u32,
    /// By drill id.
    pub levels: BTreeMap<String, LevelChoice>,
    pub aids: MemoryAids,
    /// The ids of the lessons that have been finished or declined, which are not offered again.
    pub lessons_met: BTreeSet<String>,
    /// What the user has said that they know already: each role, under the conventions of the time.
    pub known: BTreeSet<String>,
}

/// How long a session lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Rounds(u32),
    Seconds(u32),
}

/// How questions come, and how they are answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Read,
    Heard,
    /// Heard, answered aloud and marked by the user. It lasts for one run.
    Aloud,
}

impl Settings {
    pub const MINUTES: RangeInclusive<u32> = 1..=120;

    pub fn variant(&self, drill: &Drill) -> Variant {
        (drill.variant)(&self.conventions)
    }

    /// The variant's key, and those of others whose rounds are as good.
    pub fn variant_keys(&self, drill: &Drill) -> Vec<String> {
        let Variant { key, mut alike, .. } = self.variant(drill);
        alike.push(key);
        alike
    }

    /// These settings, with conventions changed as [`Conventions::changed`] takes it.
    pub fn in_version(&self, change: Option<&str>) -> Self {
        let changed = change.and_then(|change| self.conventions.changed(change));
        Self { conventions: changed.unwrap_or_else(|| self.conventions.clone()), ..self.clone() }
    }

    /// Knowing one stack, or one way to do a trick, is not knowing another.
    fn key_for_knowing(&self, role: &Role) -> String {
        let variant = self.variant((role.syllabus)(&self.conventions).rehearsal());
        format!("{}:{:08x}", role.id, fingerprint(&variant.key))
    }

    /// Believes the user, so that the role begins with its test and no lesson is offered.
    pub fn take_as_known(&mut self, role: &Role) {
        self.known.insert(self.key_for_knowing(role));
        self.lessons_met.extend(role.trick().lessons.iter().map(|lesson| lesson.id.into()));
    }

    pub fn is_taken_as_known(&self, drill: &Drill) -> bool {
        let is_known = |role: &&Role| self.known.contains(&self.key_for_knowing(role));
        !self.known.is_empty()
            && drill
                .trick()
                .roles
                .iter()
                .filter(is_known)
                .any(|role| role.is_served_by(drill, &self.conventions))
    }

    pub fn targets(&self, drill: &Drill) -> Targets {
        Targets::new(drill.level_specs(&self.conventions), self.pace)
    }

    /// What a drill asks of someone with these conventions.
    pub fn task(&self, drill: &Drill) -> String {
        self.variant(drill).task.unwrap_or(drill.info.task).text()
    }

    /// What a level of a drill changes.
    pub fn about(&self, drill: &Drill, level: Level) -> String {
        drill.level_specs(&self.conventions)[level].described(self.pace)
    }

    pub fn level(&self, drill: &str) -> LevelChoice {
        self.levels.get(drill).copied().unwrap_or_default()
    }

    /// The level asked for, or else the remembered one. A seed must give the same deals for
    /// everyone, so it means level 1.
    pub fn level_for(&self, drill: &str, asked: Option<LevelChoice>, seeded: bool) -> LevelChoice {
        asked.unwrap_or(if seeded { LevelChoice::Fixed(Level::One) } else { self.level(drill) })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            profile: Profile::default(),
            conventions: Conventions::default(),
            goal: Goal::default(),
            pace: Pace::USUAL,
            four_colour: false,
            ascii: false,
            hide_clock: false,
            mode: Mode::Read,
            player: String::new(),
            length: Length::USUAL,
            minutes: 10,
            levels: BTreeMap::new(),
            aids: MemoryAids::default(),
            lessons_met: BTreeSet::new(),
            known: BTreeSet::new(),
        }
    }
}

impl Length {
    pub const USUAL: Self = Self::Rounds(10);
    pub const ROUNDS: RangeInclusive<u32> = 1..=5000;
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;

    /// The next of the lengths on offer.
    pub fn next(self) -> Self {
        use Length::{Rounds, Seconds};
        let offered = [Rounds(10), Rounds(20), Seconds(60), Seconds(120), Seconds(300), Rounds(5)];
        offered.into_iter().skip_while(|&length| length != self).nth(1).unwrap_or(Self::USUAL)
    }
}

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Rounds(rounds) => counted(rounds as usize, "round"),
            Self::Seconds(seconds) => counted(seconds as usize, "second"),
        })
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (count, unit) = text.split_once(' ').unwrap_or((text, "rounds"));
        match unit.trim().to_lowercase().trim_end_matches('s') {
            "round" => number_in(count, Self::ROUNDS).map(Self::Rounds),
            "second" => number_in(count, Self::SECONDS).map(Self::Seconds),
            _ => Err(format!("{} is not a length such as 10 rounds or 60 seconds", quoted(text))),
        }
    }
}

#[cfg(test)]
mod tests;
