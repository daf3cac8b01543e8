//! What every command has at hand: the user's files, and a way to answer.

use crate::cards::{Shelf, Stack};
use std::io;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use directories::ProjectDirs;
use serde::Serialize;

use super::failure::{Failure, Outcome, tell};
use crate::base::json::json_line;
use crate::base::text::{ascii_for, printable};
use crate::history::HistoryFile;
use crate::settings::{Settings, SettingsError, SettingsFile};

/// How long a command waits for another program to finish with the history.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Invocation {
    pub history: HistoryFile,
    pub settings_file: SettingsFile,
    pub json: bool,
    loaded: Result<Settings, SettingsError>,
}

impl Invocation {
    pub fn new(data_dir: Option<PathBuf>, json: bool) -> Outcome<Self> {
        let from_environment = std::env::var_os("CARDWIT_DATA_DIR").filter(|dir| !dir.is_empty());
        let (data, config) = match data_dir.or(from_environment.map(PathBuf::from)) {
            Some(folder) => (folder.clone(), folder),
            None => ProjectDirs::from("", "", "cardwit")
                .map(|folders| (folders.data_local_dir().into(), folders.config_dir().into()))
                .ok_or_else(|| Failure::Usage("there is no home folder; use --data-dir".into()))?,
        };
        let settings_file = SettingsFile { path: config.join("config.toml") };
        let history = HistoryFile { path: data.join("history.db"), patience: PATIENCE };
        Ok(Self { history, loaded: settings_file.load(), settings_file, json })
    }

    /// For commands whose answers depend on the settings, and so must not guess at them.
    pub fn settings(&self) -> Outcome<Settings> {
        match &self.loaded {
            Ok(settings) => Ok(settings.clone()),
            Err(error @ SettingsError::Faulty { .. }) => Err(Failure::Usage(error.to_string())),
            Err(error) => Err(Failure::Failed(error.to_string())),
        }
    }

    /// The user's stacks, even if the settings have a fault.
    pub fn shelf(&self) -> Shelf {
        self.settings()
            .map_or_else(|_| self.settings_file.shelf(), |settings| settings.conventions.shelf)
    }

    /// The stack of this name, or else the chosen one.
    pub fn stack(&self, name: Option<&str>) -> Outcome<Stack> {
        name.map_or_else(
            || Ok(self.settings()?.conventions.sidon.stack),
            |name| self.shelf().find(name).map_err(Failure::Usage),
        )
    }

    /// Saves what `edit` changes, and gives the settings as they now are.
    pub fn change_settings(&self, edit: impl FnOnce(&mut Settings)) -> Outcome<Settings> {
        let old = self.settings()?;
        let mut new = old.clone();
        edit(&mut new);
        let changes = new.changes_from(&old);
        if !changes.is_empty() {
            self.settings_file
                .save(&changes)
                .map_err(|error| Failure::Failed(error.to_string()))?;
        }
        Ok(new)
    }

    /// Prints the JSON or the lines, whichever was asked for.
    pub fn answer(&self, json: impl Serialize, lines: impl IntoIterator<Item = String>) -> Outcome {
        if let Err(error) = &self.loaded {
            tell(&error.to_string());
        }
        if self.json {
            return print((json_line(&json) + "\n").as_bytes());
        }
        let mut text: String =
            lines.into_iter().map(|line| printable(line.trim_end()) + "\n").collect();
        if self.loaded.as_ref().is_ok_and(|settings| settings.ascii) {
            text = text.chars().map(ascii_for).collect();
        }
        print(text.as_bytes())
    }
}

pub fn print(bytes: &[u8]) -> Outcome {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}
