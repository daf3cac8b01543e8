//! What has yet to reach the disk. The writer shares it, so that a disk that hangs cannot take the
//! rounds with it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::base::json::json_line;
use crate::base::text::counted;
use crate::drill::Round;
use crate::history::{HistoryError, RescueFile, Unwanted};
use crate::settings::{Change, Profile, SettingsError};
use crate::tui::disk_job::Disk;
use crate::tui::event::Event;

#[derive(Clone, Default)]
struct Unsaved {
    profile: Profile,
    rounds: Vec<Round>,
    trouble: Option<HistoryError>,
    /// Whether the rescue file holds just these rounds.
    is_put_aside: bool,
}

#[derive(Default)]
struct Outstanding {
    /// By profile.
    rounds: BTreeMap<Option<u64>, Unsaved>,
    settings: Vec<(Profile, Vec<Change>)>,
    settings_trouble: Option<String>,
}

/// The rounds and settings that have yet to reach the disk. The loop and the writer share it.
#[derive(Clone)]
pub struct PendingWrites {
    outstanding: Arc<Mutex<Outstanding>>,
    disk: Disk,
    /// Names this run's rescue files.
    run: u32,
}

impl PendingWrites {
    pub fn new(disk: Disk) -> Self {
        Self { outstanding: Arc::default(), disk, run: rand::random() }
    }

    fn open(&self) -> MutexGuard<'_, Outstanding> {
        self.outstanding.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, profile: &Profile, change: impl FnOnce(&mut Unsaved)) {
        let mut outstanding = self.open();
        let unsaved = outstanding.rounds.entry(profile.id).or_default();
        unsaved.profile = profile.clone();
        unsaved.is_put_aside = false;
        change(unsaved);
    }

    pub fn add(&self, profile: &Profile, rounds: Vec<Round>) {
        self.change(profile, |unsaved| unsaved.rounds.extend(rounds));
    }

    pub fn strike_out(&self, profile: &Profile, unwanted: &Unwanted) {
        self.change(profile, |unsaved| unsaved.rounds.retain(|round| !unwanted.includes(round)));
    }

    pub fn add_settings(&self, profile: Profile, changes: Vec<Change>) {
        self.open().settings.push((profile, changes));
    }

    fn waiting(&self) -> Vec<Unsaved> {
        let outstanding = self.open();
        let is_waiting =
            |unsaved: &&Unsaved| !unsaved.rounds.is_empty() || unsaved.trouble.is_some();
        outstanding.rounds.values().filter(is_waiting).cloned().collect()
    }

    fn rescue_file(&self, profile: &Profile) -> RescueFile {
        RescueFile::new(&self.disk.history(profile), self.run)
    }

    /// Tries everything once. Returns whether nothing is left.
    pub fn flush(&self, tell: impl Fn(Event)) -> bool {
        for unsaved in self.waiting() {
            tell(Event::Saving(unsaved.profile.clone(), self.save(&unsaved)));
        }
        self.save_settings(tell) && self.waiting().iter().all(|unsaved| unsaved.trouble.is_none())
    }

    /// Opens the file afresh each time, because it may have been mended or replaced.
    fn save(
        &self,
        Unsaved { profile, rounds, trouble, is_put_aside }: &Unsaved,
    ) -> Result<(), HistoryError> {
        let outcome = self.disk.history(profile).write().and_then(|mut store| store.save(rounds));
        // The rescue file is written now and not at exit, because a closed console gives no notice.
        let is_put_aside = match &outcome {
            Err(_) if !rounds.is_empty() => {
                *is_put_aside || self.rescue_file(profile).write(rounds).is_some()
            }
            _ => {
                if trouble.is_some() {
                    self.rescue_file(profile).remove();
                }
                false
            }
        };
        self.change(profile, |unsaved| {
            unsaved.is_put_aside = is_put_aside && unsaved.rounds.len() == rounds.len();
            if outcome.is_ok() {
                unsaved.rounds.drain(..rounds.len());
            }
            unsaved.trouble = outcome.clone().err();
        });
        outcome
    }

    /// In order, so that a change that had to wait never undoes a later one.
    fn save_settings(&self, tell: impl Fn(Event)) -> bool {
        loop {
            let Some((profile, changes)) = self.open().settings.first().cloned() else {
                return true;
            };
            let outcome = self.disk.data_dirs.save_settings(&profile, &changes);
            let mut outstanding = self.open();
            let trouble =
                outcome.as_ref().err().map(|error| format!("settings were not saved: {error}"));
            let was_told = std::mem::replace(&mut outstanding.settings_trouble, trouble).is_some();
            match outcome {
                Ok(()) => drop(outstanding.settings.remove(0)),
                // No retry would help, and later changes must not wait behind this one.
                Err(SettingsError::Unreadable { fault }) => {
                    outstanding.settings.remove(0);
                    tell(Event::Warning(format!("That setting was not saved: {fault}.")));
                }
                Err(error) => {
                    if !was_told {
                        tell(Event::Warning(format!(
                            "Settings are not being saved: {}.",
                            SettingsError::brief(&error)
                        )));
                    }
                    return false;
                }
            }
        }
    }

    /// Whether rounds are held up only by a lock, which is worth a wait.
    pub fn may_clear(&self) -> bool {
        self.waiting()
            .iter()
            .any(|unsaved| unsaved.trouble.as_ref().is_some_and(HistoryError::is_busy))
    }

    /// Puts aside whatever is still unsaved, and gives what the user must be told.
    pub fn close(&self) -> Vec<String> {
        let mut told = Vec::new();
        for Unsaved { profile, rounds, trouble, .. } in
            self.waiting().into_iter().filter(|unsaved| !unsaved.rounds.is_empty())
        {
            told.extend(trouble.map(|trouble| trouble.to_string()));
            let remedy = match self.rescue_file(&profile).write(&rounds) {
                Some(path) => format!("The next launch takes them in from {}", path.display()),
                None => {
                    rounds
                        .iter()
                        .for_each(|round| drop(writeln!(io::stdout(), "{}", json_line(round))));
                    "To add later, copy the lines above to a file and import it".into()
                }
            };
            told.push(format!("{} not saved. {remedy}", counted(rounds.len(), "round")));
        }
        told.extend(self.open().settings_trouble.clone());
        told
    }
}
