//! How a key of the settings file is declared. The file and the settings screen both read these.

use std::ops::RangeInclusive;

use crate::base::text::quoted;
use crate::cards::Table;

/// One key, which reads and writes a `T`.
pub struct Setting<T> {
    pub about: About,
    pub get: fn(&T) -> String,
    pub set: fn(&mut T, &str) -> Result<(), String>,
    pub preview: fn(&T) -> Preview,
}

/// A key's name in the file, and how the settings screen offers it.
pub struct About {
    pub section: &'static str,
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// What the arrow keys step through.
    pub choices: &'static [&'static str],
    pub entry: WayToSet,
}

/// What a value may be.
#[derive(Clone, Copy, PartialEq)]
pub enum WayToSet {
    /// One of the choices.
    Choice,
    /// On or off.
    Switch,
    Typed,
    /// Typed, or a deck file.
    Deck,
    /// Set on a screen of its own.
    Elsewhere,
}

impl About {
    pub(crate) const fn elsewhere(section: &'static str, name: &'static str) -> Self {
        Self { section, name, label: "", help: "", choices: &[], entry: WayToSet::Elsewhere }
    }
}

/// Cards that show a setting's effect, and a line about them.
pub struct Preview {
    pub table: Table,
    pub words: String,
}

pub fn one_of(text: &str, names: &[&str]) -> Result<usize, String> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("{} is not one of {}", quoted(text), names.join(", ")))
}

pub fn number_in(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{} is not a whole number from {} to {}", quoted(text), range.start(), range.end())
    })
}
