//! What every command has at hand: the user's files, and a way to answer.

use std::io;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use directories::ProjectDirs;
use serde::Serialize;

use super::failure::{Failure, Outcome, tell};
use crate::base::json::json_line;
use crate::base::text::{ascii_for, counted, printable};
use crate::cards::{Stack, UserStacks};
use crate::cli::output::Output;
use crate::data_dirs::DataDirs;
use crate::history::{HistoryFile, Store};
use crate::settings::{Profile, Settings, SettingsError};
use crate::tui::TerminalCaps;

/// How long a command waits for another program to finish with the history.
const PATIENCE: Duration = Duration::from_secs(10);

/// One run of a command: whose it is, where their files are, and whether they want JSON.
pub struct Invocation {
    pub history: HistoryFile,
    pub data_dirs: DataDirs,
    pub profile: Profile,
    pub json: bool,
    loaded: Result<Settings, SettingsError>,
}

fn usual_folders() -> Option<DataDirs> {
    let own = ProjectDirs::from("", "", "cardwit")?;
    let users = directories::UserDirs::new()?;
    Some(DataDirs {
        data: own.data_local_dir().into(),
        config: own.config_dir().into(),
        documents: users.document_dir().unwrap_or(users.home_dir()).into(),
    })
}

impl Invocation {
    pub fn new(data_dir: Option<PathBuf>, profile: Option<String>, json: bool) -> Outcome<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let data_dirs = match data_dir.or(variable("CARDWIT_DATA_DIR").map(PathBuf::from)) {
            Some(folder) => DataDirs::within(folder),
            None => usual_folders()
                .ok_or_else(|| Failure::Usage("there is no home folder; use --data-dir".into()))?,
        };
        let profile = match profile
            .or(variable("CARDWIT_PROFILE").map(|name| name.to_string_lossy().into()))
        {
            Some(name) => data_dirs.profile_called(&name).map_err(Failure::Usage)?,
            None => data_dirs.profiles().swap_remove(0),
        };
        let history = data_dirs.history(&profile, PATIENCE);
        let loaded = data_dirs.settings(&profile);
        Ok(Self { history, data_dirs, profile, json, loaded })
    }

    /// For commands whose answers depend on the settings, and so must not guess at them.
    pub fn settings(&self) -> Outcome<Settings> {
        self.loaded.as_ref().cloned().map_err(Failure::from)
    }

    /// The user's stacks, even if the settings have a fault.
    pub fn user_stacks(&self) -> UserStacks {
        self.settings().map_or_else(
            |_| self.data_dirs.settings_file().user_stacks(),
            |settings| settings.conventions.user_stacks,
        )
    }

    /// The stack of this name, or else the chosen one.
    pub fn stack(&self, name: Option<&str>) -> Outcome<Stack> {
        name.map_or_else(
            || Ok(self.settings()?.conventions.stack().clone()),
            |name| self.user_stacks().find(name).map_err(Failure::Usage),
        )
    }

    /// Saves what `edit` changes, and gives the settings as they now are.
    pub fn change_settings(&self, edit: impl FnOnce(&mut Settings)) -> Outcome<Settings> {
        let old = self.settings()?;
        let mut new = old.clone();
        edit(&mut new);
        self.data_dirs
            .save_settings(&self.profile, &new.changes_from(&old))
            .map_err(|error| Failure::from(&error))?;
        Ok(new)
    }

    /// Prints the JSON or the lines, whichever was asked for.
    pub fn answer(&self, json: impl Serialize, lines: impl IntoIterator<Item = String>) -> Outcome {
        self.answer_to(&Output::default(), json, lines)
    }

    pub fn answer_to(
        &self,
        output: &Output,
        json: impl Serialize,
        lines: impl IntoIterator<Item = String>,
    ) -> Outcome {
        if let Err(error) = &self.loaded {
            tell(&error.to_string());
        }
        let mut text: String = match self.json {
            true => json_line(&json) + "\n",
            false => lines.into_iter().map(|line| printable(line.trim_end()) + "\n").collect(),
        };
        if self.loaded.as_ref().is_ok_and(|settings| settings.ascii)
            || output.is_terminal() && TerminalCaps::detect().needs_ascii
        {
            text = text.chars().map(ascii_for).collect();
        }
        output.write(&self.data_dirs, |out| Ok(out.write_all(text.as_bytes())?))
    }

    /// The history, to read. If rounds are missing the user is told, and one that has been emptied is refused.
    pub fn store(&self) -> Outcome<Store> {
        let store = self.history.read()?;
        if let Some(loss) = self.loss() {
            if self.history.path.exists() && store.is_empty()? {
                return Err(Failure::Failed(loss));
            }
            tell(&loss);
        }
        Ok(store)
    }

    /// What to tell the user, if the history has lost any rounds.
    pub fn loss(&self) -> Option<String> {
        let lost = self.history.lost_rounds();
        (lost > 0).then(|| {
            format!(
                "{} has lost {}. To bring back all that the backups hold, run `cardwit restore`",
                self.history.path.display(),
                counted(lost, "round")
            )
        })
    }
}

pub fn print(bytes: &[u8]) -> Outcome {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}
