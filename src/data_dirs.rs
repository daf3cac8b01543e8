//! The people who practise on one computer, and where each one's files are.
//!
//! The first profile's files lie at the top of the folders. Each other has a numbered folder in
//! `profiles`, so a name is never part of a path.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use itertools::Itertools;

use crate::base::files::{UNFINISHED, listing, name_of, patiently, write_text};
use crate::base::text::{fingerprint, looks_blank, printable, quoted};
use crate::cards::decode_text;
use crate::history::HistoryFile;
use crate::settings::{Change, Profile, Settings, SettingsError, SettingsFile};

const NAME_FILE: &str = "name.txt";

/// The folders that hold the histories, the settings and any saved pages.
#[derive(Clone)]
pub struct DataDirs {
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where a page goes that is saved from a screen.
    pub documents: PathBuf,
}

/// A folder that a sync program or a person has renamed is still a profile, and goes after the rest.
fn id_of(folder: &Path) -> Option<u64> {
    const RENAMED: u64 = 1 << 62;
    let name = folder.file_name()?.to_string_lossy();
    match name.parse::<u64>() {
        Ok(id) if id.to_string() == name => Some(id),
        _ if [NAME_FILE, "history.db"].iter().any(|file| folder.join(file).exists()) => {
            Some(RENAMED + u64::from(fingerprint(&name)))
        }
        _ => None,
    }
}

/// An attempt to add a profile that failed, as on a full disk, leaves a folder with no finished file.
fn holds_anything(folder: &Path) -> bool {
    listing(folder).any(|file| !name_of(&file).starts_with(UNFINISHED))
}

impl DataDirs {
    pub fn within(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self { config: data.clone(), documents: data.clone(), data }
    }

    fn folder(&self, id: Option<u64>) -> PathBuf {
        let Some(id) = id else { return self.data.clone() };
        let profiles = self.data.join("profiles");
        let renamed = listing(&profiles).find(|folder| id_of(folder) == Some(id));
        renamed.unwrap_or_else(|| profiles.join(id.to_string()))
    }

    /// Oldest first. A profile that has lost its name goes by its place, and one whose name is
    /// taken, as in a copied folder, is numbered.
    pub fn profiles(&self) -> Vec<Profile> {
        let folders = listing(&self.data.join("profiles")).filter(|folder| holds_anything(folder));
        let ids = folders.filter_map(|folder| id_of(&folder)).sorted();
        let mut profiles: Vec<Profile> = Vec::new();
        for id in [None].into_iter().chain(ids.map(Some)) {
            let written = fs::read(self.folder(id).join(NAME_FILE)).unwrap_or_default();
            let mut given = printable(decode_text(&written).trim());
            if looks_blank(&given) {
                given = format!("Player {}", profiles.len() + 1);
            }
            let mut name = given.clone();
            for copy in 2.. {
                if !profiles.iter().any(|other| other.is_called(&name)) {
                    break;
                }
                name = format!("{given} ({copy})");
            }
            profiles.push(Profile { id, name });
        }
        profiles
    }

    /// The profile of this name. The error lists those that there are.
    pub fn profile_called(&self, name: &str) -> Result<Profile, String> {
        let profiles = self.profiles();
        profiles.iter().find(|profile| profile.is_called(name)).cloned().ok_or_else(|| {
            let names = profiles.iter().map(|profile| quoted(&profile.name)).join(", ");
            format!(
                "{} is not a profile; choose from {names}, or use `cardwit profiles add`",
                quoted(name)
            )
        })
    }

    /// Adds the profile, or renames it.
    pub fn keep(&self, profile: &Profile) -> io::Result<()> {
        write_text(&self.folder(profile.id).join(NAME_FILE), &format!("{}\n", profile.name))
    }

    /// Moves the profile's whole folder into the backups.
    pub fn remove(&self, id: u64) -> io::Result<()> {
        let backups = self.data.join("backups");
        fs::create_dir_all(&backups)?;
        patiently(|| {
            fs::rename(self.folder(Some(id)), backups.join(format!("removed-profile-{id}")))
        })
    }

    pub fn clear_unfinished(&self, profile: &Profile) {
        [self.folder(profile.id), self.config.clone(), self.settings_file().stacks_folder]
            .iter()
            .unique()
            .for_each(|folder| crate::base::files::clear_unfinished(folder));
    }

    pub fn history(&self, profile: &Profile, patience: Duration) -> HistoryFile {
        HistoryFile { path: self.folder(profile.id).join("history.db"), patience }
    }

    /// The shared settings, and the first profile's own.
    pub fn settings_file(&self) -> SettingsFile {
        SettingsFile::at(self.config.join("config.toml"))
    }

    fn personal_file(&self, profile: &Profile) -> Option<SettingsFile> {
        profile.id.map(|id| SettingsFile {
            path: self.folder(Some(id)).join("config.toml"),
            ..self.settings_file()
        })
    }

    pub fn settings(&self, profile: &Profile) -> Result<Settings, SettingsError> {
        let mut settings = self.settings_file().load()?;
        if let Some(file) = self.personal_file(profile) {
            settings = settings.for_person(&file.load()?);
        }
        Ok(Settings { profile: profile.clone(), ..settings })
    }

    pub fn save_settings(
        &self,
        profile: &Profile,
        changes: &[Change],
    ) -> Result<(), SettingsError> {
        let Some(personal_file) = self.personal_file(profile) else {
            return self.settings_file().save(changes);
        };
        let (personal, shared): (Vec<_>, Vec<_>) =
            changes.iter().cloned().partition(Change::is_personal);
        personal_file.save(&personal).and(self.settings_file().save(&shared))
    }
}
