//! Every key of the file: the tricks' and the rest.

use std::ops::Deref;

use super::{Settings, own};
use crate::cards::deck;
use crate::cards::pegs::Thing;
use crate::drill::{About, Preview, Setting, WayToSet};
use crate::tricks::Conventions;

/// The section of the file that remembers a level for each drill.
pub const LEVELS: &str = "levels";
/// The section with a note for any card.
pub const NOTES: &str = "notes";
/// The section with the user's own word for any number or card.
pub const PEGS: &str = "pegs";

/// A key of the settings file, whether a trick's or cardwit's own.
#[derive(Clone, Copy)]
pub enum AnySetting {
    OfTrick(&'static Setting<Conventions>),
    Own(&'static Setting<Settings>),
}

impl Deref for AnySetting {
    type Target = About;

    fn deref(&self) -> &About {
        match self {
            Self::OfTrick(setting) => &setting.about,
            Self::Own(setting) => &setting.about,
        }
    }
}

impl AnySetting {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Conventions::settings().map(Self::OfTrick).chain(own::ALL.iter().map(Self::Own))
    }

    pub(crate) fn find(section: &str, name: &str) -> Option<Self> {
        Self::all().find(|setting| setting.section == section && setting.name == name)
    }

    pub fn get(self, settings: &Settings) -> String {
        match self {
            Self::OfTrick(setting) => (setting.get)(&settings.conventions),
            Self::Own(setting) => (setting.get)(settings),
        }
    }

    /// What the arrow keys step through.
    pub fn offers(self, settings: &Settings) -> Vec<String> {
        match self.entry {
            WayToSet::Deck => {
                settings.conventions.user_stacks.stacks().iter().map(ToString::to_string).collect()
            }
            _ => self.choices.iter().map(|&choice| choice.into()).collect(),
        }
    }

    /// The value as a person would say it.
    pub fn shown(self, settings: &Settings) -> String {
        let value = self.get(settings);
        match self.entry {
            WayToSet::Switch => if value.parse() == Ok(true) { "on" } else { "off" }.into(),

            WayToSet::Deck => settings.conventions.stack().to_string(),
            _ => value,
        }
    }

    pub fn set(self, settings: &mut Settings, value: &str) -> Result<(), String> {
        match self {
            Self::OfTrick(setting) => (setting.set)(&mut settings.conventions, value),
            Self::Own(setting) => (setting.set)(settings, value),
        }
    }

    pub fn preview(self, settings: &Settings) -> Preview {
        match self {
            Self::OfTrick(setting) => (setting.preview)(&settings.conventions),
            Self::Own(setting) => (setting.preview)(settings),
        }
    }
}

/// One line to write in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub section: &'static str,
    pub name: String,
    pub value: String,
}

impl Change {
    pub fn is_personal(&self) -> bool {
        super::profile::PERSONAL.contains(&self.section)
    }
}

impl Settings {
    /// The lines that turn a file of the `old` settings into these.
    pub fn changes_from(&self, old: &Self) -> Vec<Change> {
        let change = |section, name: &str, value| Change { section, name: name.into(), value };
        let keys = AnySetting::all()
            .filter(|setting| setting.get(self) != setting.get(old))
            .map(|setting| change(setting.section, setting.name, setting.get(self)));
        let levels = (self.levels.iter())
            .filter(|&(drill, &level)| old.level(drill) != level)
            .map(|(drill, level)| change(LEVELS, drill, level.to_string()));
        let note =
            |settings: &Self, card| settings.aids.notes.get(&card).cloned().unwrap_or_default();
        let notes = deck()
            .filter(|&card| note(self, card) != note(old, card))
            .map(|card| change(NOTES, &card.code(), note(self, card)));
        let word = |settings: &Self, thing| {
            settings.aids.own_words.get(&thing).cloned().unwrap_or_default()
        };
        let things = (1..=52).map(Thing::Number).chain(deck().map(Thing::Card));
        let pegs = things
            .filter(|&thing| word(self, thing) != word(old, thing))
            .map(|thing| change(PEGS, &thing.code(), word(self, thing)));
        keys.chain(levels).chain(notes).chain(pegs).collect()
    }
}
