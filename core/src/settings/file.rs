//! `config.toml`: read strictly, and edited in place so that the user's comments stay.

use std::fs::File;
use std::io;
use std::io::Read;
use std::path::PathBuf;

use itertools::Itertools;
use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use super::keys::LEVELS;
use super::{AnySetting, Change, Settings};
use crate::base::files::{may_be_held, patiently, write_text};
use crate::base::text::{printable, quoted};
use crate::cards::pegs::Thing;
use crate::cards::{DeckFile, Stack, codes, decode_text, read_hand};
use crate::drill::WayToSet;
use crate::settings::keys::{NOTES, PEGS};
use crate::tricks::{Conventions, Drill};

const LARGEST_FILE: u64 = 1_000_000;

/// Why the settings file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("{}, line {line}: {fault}. Mend or remove that line; the file is unchanged", .path.display())]
    Faulty { path: PathBuf, line: usize, fault: String },
    #[error("{}: {cause}", .path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("that was not saved, since it could not be read back: {fault}")]
    Unreadable { fault: String },
}

impl SettingsError {
    /// The cause in a few words.
    pub fn brief(&self) -> String {
        match self {
            Self::Faulty { line, .. } => format!("config.toml has a fault in line {line}"),
            Self::Unreadable { fault } => fault.clone(),
            Self::Io { cause, .. } if may_be_held(cause) => {
                "the file is in use, or read-only".into()
            }
            Self::Io { cause, .. } => cause.kind().to_string(),
        }
    }
}

/// The file `config.toml`, and the stacks that lie beside it.
#[derive(Clone)]
pub struct SettingsFile {
    pub path: PathBuf,
    /// The user's own stacks, which all profiles share.
    pub stacks_folder: PathBuf,
}

impl SettingsFile {
    pub fn load(&self) -> Result<Settings, SettingsError> {
        self.parse(&self.text()?)
    }

    /// Writes only the changed lines, over what the file holds now, and never over a faulty file.
    pub fn save(&self, changes: &[Change]) -> Result<(), SettingsError> {
        if changes.is_empty() {
            return Ok(());
        }
        let text = self.text()?;
        let old = self.parse(&text)?.conventions.sidon.stack;
        let replaces_stack = changes
            .iter()
            .any(|change| (change.section, change.name.as_str()) == ("sidon", "stack"));
        if let Stack::Named(name, cards) = &old
            && replaces_stack
            && !self.user_stacks().has(name)
        {
            self.add_stack(name, cards).map_err(|cause| self.io_error(cause))?;
        }
        let mut document = self.document(&text)?.into_mut();
        for change in changes {
            apply(&mut document, change);
        }
        let mut edited = document.to_string();
        if text.contains("\r\n") {
            edited = edited.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        self.refuse_unreadable(&edited)?;
        write_text(&self.path, &edited).map_err(|cause| self.io_error(cause))
    }

    fn refuse_unreadable(&self, text: &str) -> Result<(), SettingsError> {
        let fault = match self.parse(text) {
            _ if text.len() as u64 > LARGEST_FILE => "the file would be over 1 MB".into(),
            Err(SettingsError::Faulty { fault, .. }) => fault,
            outcome => return outcome.map(drop),
        };
        Err(SettingsError::Unreadable { fault })
    }

    fn text(&self) -> Result<String, SettingsError> {
        let mut bytes = Vec::new();
        let absent = [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory];
        match patiently(|| File::open(&self.path))
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        {
            Err(cause) if !absent.contains(&cause.kind()) => Err(self.io_error(cause)),
            Ok(size) if size as u64 > LARGEST_FILE => {
                Err(self.io_error(io::Error::other("the file is over 1 MB")))
            }
            // TOML knows neither old Mac line ends nor the no-break spaces of pasted text.
            _ => {
                let text = decode_text(&bytes).replace('\u{a0}', " ");
                Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
            }
        }
    }

    fn document<'a>(&self, text: &'a str) -> Result<Document<&'a str>, SettingsError> {
        Document::parse(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            self.fault(text, at, printable(&error.message().lines().join("; ")))
        })
    }

    pub(super) fn parse(&self, text: &str) -> Result<Settings, SettingsError> {
        let document = self.document(text)?;
        let fault_at = |table: &dyn TableLike, name: &str, fault| {
            let span = table.key(name).and_then(|key| key.span());
            self.fault(text, span.map_or(0, |span| span.start), fault)
        };
        let sections = AnySetting::all()
            .map(|key| key.section)
            .chain([LEVELS, NOTES, PEGS])
            .unique()
            .collect_vec();
        let mut settings = Settings::default();
        settings.conventions.user_stacks = self.user_stacks();
        for (section, item) in document.iter() {
            let table = item.as_table_like().filter(|_| sections.contains(&section));
            let table = table.ok_or_else(|| {
                let known = sections.iter().map(|section| format!("[{section}]")).join(", ");
                let fault = format!("unknown key {}; settings go under {known}", quoted(section));
                fault_at(document.as_table(), section, fault)
            })?;
            for (name, item) in table.iter() {
                self.set(&mut settings, section, name, item)
                    .map_err(|f| fault_at(table, name, f))?;
            }
        }
        name_the_stack(&mut settings.conventions);
        Ok(settings)
    }

    fn set(
        &self,
        settings: &mut Settings,
        section: &str,
        name: &str,
        item: &Item,
    ) -> Result<(), String> {
        if section == NOTES {
            let [card] = read_hand(name).map_err(|error| error.0)?;
            let note = item.as_value().and_then(text_of).filter(|note| !note.is_empty());
            settings.aids.notes.extend(note.map(|note| (card, note)));
            return Ok(());
        }
        if section == PEGS {
            let thing = match (name.parse(), read_hand(name)) {
                (Ok(number @ 1..=52), _) => Thing::Number(number),
                (_, Ok([card])) => Thing::Card(card),
                _ => {
                    return Err(format!(
                        "{} is not a number from 1 to 52, or a card",
                        quoted(name)
                    ));
                }
            };
            let word = item.as_value().and_then(text_of).filter(|word| !word.is_empty());
            settings.aids.own_words.extend(word.map(|word| (thing, word)));
            return Ok(());
        }
        let key = AnySetting::find(section, name);
        let is_level = section == LEVELS && Drill::find(name).is_some();
        if key.is_none() && !is_level {
            let keys = AnySetting::all().filter(|key| key.section == section).map(|key| key.name);
            let drills = Drill::all().map(|drill| drill.info.id);
            let known = if section == LEVELS { drills.collect_vec() } else { keys.collect() };
            return Err(format!(
                "unknown key {}; [{section}] has {}",
                quoted(name),
                known.join(", ")
            ));
        }
        let text = item.as_value().and_then(text_of);
        let text =
            text.ok_or_else(|| format!("{name} needs a word, a whole number, true or false"))?;
        let Some(key) = key else {
            settings.levels.insert(name.into(), text.parse()?);
            return Ok(());
        };
        let beside = self.path.with_file_name(&text);
        if key.entry == WayToSet::Deck
            && !settings.conventions.user_stacks.has(&text)
            && beside.is_file()
        {
            let deck = DeckFile::open(&beside).map_err(|error| error.0)?;
            return key.set(settings, &codes(&deck.cards));
        }
        key.set(settings, &text).map_err(|fault| format!("{name}: {fault}"))
    }

    fn fault(&self, text: &str, at: usize, fault: String) -> SettingsError {
        let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        SettingsError::Faulty { path: self.path.clone(), line, fault }
    }

    fn io_error(&self, cause: io::Error) -> SettingsError {
        SettingsError::Io { path: self.path.clone(), cause }
    }
}

/// A stack written out in the file goes by a name, and gets its own file before that line changes.
fn name_the_stack(Conventions { sidon, user_stacks, .. }: &mut Conventions) {
    let Stack::Own(cards) = &sidon.stack else { return };
    let name = user_stacks.name_for(cards);
    if !user_stacks.has(&name) {
        user_stacks.0.push((name.clone(), Ok(cards.clone())));
    }
    sidon.stack = Stack::Named(name, cards.clone());
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().trim().into()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(on) => Some(on.value().to_string()),
        Value::Datetime(date) => Some(date.value().to_string()),
        Value::Array(items) => {
            Some(items.iter().map(text_of).collect::<Option<Vec<_>>>()?.join(" "))
        }
        Value::InlineTable(_) => None,
    }
}

fn apply(document: &mut DocumentMut, Change { section, name, value }: &Change) {
    let number = value.parse::<i64>().ok().filter(|number| number.to_string() == *value);
    let mut new = value
        .parse::<bool>()
        .ok()
        .map(Value::from)
        .or(number.map(Value::from))
        .unwrap_or_else(|| value.into());
    if !document.contains_key(section) {
        // Comments that end the file stay above the new section.
        let mut table = Table::new();
        let comments = document.trailing().as_str().unwrap_or_default().to_owned();
        if !comments.is_empty() {
            table.decor_mut().set_prefix(comments + "\n");
            document.set_trailing("");
        }
        document.insert(section, Item::Table(table));
    }
    let item = &mut document[*section][name];
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(new);
}
