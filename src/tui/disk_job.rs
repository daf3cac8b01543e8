//! The disk work that screens ask for, as data, and the doing of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::event::{Event, Ticket};
use crate::base::files::write_text;
use crate::base::time::{Day, Moment};
use crate::cards::{Card, DeckFile};
use crate::data_dirs::DataDirs;
use crate::history::{HistoryError, HistoryFile, ImportError, Unwanted, back_up_daily};
use crate::queries::{self, Query};
use crate::settings::{Change, Profile, Settings};

/// One piece of disk work, to be done away from the screen's thread.
pub enum DiskJob {
    Ask {
        ticket: Ticket,
        query: Query,
        settings: Box<Settings>,
        now: Moment,
    },
    ReadDeck(Ticket, PathBuf),
    /// Checks a history, takes in rescued rounds, and makes the day's backup.
    LookAfter(Profile, Day),
    Restore(Ticket, Profile, Day),
    SetLostRoundsAside(Profile),
    NoteUpgradeTold(Profile),
    Delete(Profile, Unwanted),
    SaveSettings(Profile, Vec<Change>),
    /// Adds it, or renames it.
    KeepProfile(Profile),
    RemoveProfile(u64),
    AddStack(String, Vec<Card>),
    RemoveStack(String),
    SavePage {
        ticket: Ticket,
        name: String,
        html: String,
    },
}

/// What disk jobs are done with.
#[derive(Clone)]
pub struct Disk {
    pub data_dirs: DataDirs,
    /// How long to wait for a locked history.
    pub patience: Duration,
    /// Set to cut a backup short.
    pub stop: Arc<AtomicBool>,
}

fn warning(failure: &str, outcome: Result<(), impl ToString>) -> Option<Event> {
    outcome.err().map(|cause| Event::Warning(format!("{failure}: {}.", cause.to_string())))
}

impl Disk {
    pub fn history(&self, profile: &Profile) -> HistoryFile {
        self.data_dirs.history(profile, self.patience)
    }

    pub fn carry_out(&self, job: DiskJob, mut tell: impl FnMut(Event)) {
        let data_dirs = &self.data_dirs;
        let outcome = match job {
            DiskJob::Ask { ticket, query, settings, now } => {
                let answer =
                    queries::answer(&self.history(&settings.profile), query, &settings, now);
                Some(Event::Answered(
                    ticket,
                    answer.map(Box::new).map_err(|error| error.to_string()),
                ))
            }
            DiskJob::ReadDeck(ticket, path) => Some(Event::DeckRead(
                ticket,
                path.is_file().then(|| DeckFile::open(&path).map_err(|error| error.0)),
            )),
            DiskJob::LookAfter(profile, today) => match self.look_after(&profile, today, &mut tell)
            {
                Err(error) if error.is_lasting() => Some(Event::Saving(profile, Err(error))),
                Err(error) if !error.is_busy() => warning("No backup today", Err(error.brief())),
                _ => None,
            },
            DiskJob::Restore(ticket, profile, today) => {
                let restored =
                    self.history(&profile).restore(today).map_err(|error| error.to_string());
                Some(Event::Restored(ticket, profile, restored))
            }
            DiskJob::SetLostRoundsAside(profile) => warning(
                "The backups were not moved",
                self.history(&profile).set_lost_rounds_aside(),
            ),
            DiskJob::NoteUpgradeTold(profile) => {
                let history = self.history(&profile);
                // The note is written by the migration, so that must be over first.
                let _ = history.write();
                history.note_upgrade_told();
                None
            }
            DiskJob::Delete(profile, unwanted) => {
                let deleted =
                    self.history(&profile).write().and_then(|mut store| store.delete(&unwanted));
                warning("That was not deleted", deleted.map_err(|error| error.brief().to_owned()))
            }
            DiskJob::SaveSettings(profile, changes) => warning(
                "Settings are not being saved",
                data_dirs.save_settings(&profile, &changes).map_err(|error| error.brief()),
            ),
            DiskJob::SavePage { ticket, name, html } => {
                let path = data_dirs.documents.join(name);
                let saved = write_text(&path, &html).map(|()| {
                    format!(
                        "Saved as {}. Open it to print it, or send it to your partner.",
                        path.display()
                    )
                });
                Some(Event::Done(
                    ticket,
                    saved.map_err(|cause| format!("{} was not saved: {cause}.", path.display())),
                ))
            }
            DiskJob::KeepProfile(profile) => {
                warning("The profile was not saved", data_dirs.keep(&profile))
            }
            DiskJob::RemoveProfile(id) => {
                warning("The profile was not removed", data_dirs.remove(id))
            }
            DiskJob::AddStack(name, cards) => warning(
                "The stack was not saved",
                data_dirs.settings_file().add_stack(&name, &cards),
            ),
            DiskJob::RemoveStack(name) => {
                warning("The stack was not removed", data_dirs.settings_file().remove_stack(&name))
            }
        };
        outcome.into_iter().for_each(tell);
    }

    fn look_after(
        &self,
        profile: &Profile,
        today: Day,
        mut tell: impl FnMut(Event),
    ) -> Result<(), HistoryError> {
        let history = self.history(profile);
        match history.take_in_rescued() {
            Ok(0) | Err(ImportError::HistoryFile(_)) => {}
            Ok(rounds) => tell(Event::Rescued(rounds)),
            Err(error) => {
                tell(Event::Warning(format!("A cardwit-unsaved file has a fault: {error}.")))
            }
        }
        let store = history.read()?;
        if let lost @ 1.. = history.lost_rounds() {
            tell(Event::Lost(profile.clone(), lost));
        }
        if store.is_outdated() {
            // Opening to write brings an older format up to date, while nobody waits for it.
            history.write()?;
        }
        drop(store);
        self.data_dirs.clear_unfinished(profile);
        back_up_daily(&history, today, &self.stop)
    }
}
