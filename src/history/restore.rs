//! Notices that rounds have gone missing, and brings them back.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::backup::{DAILY, day_of, wanted_in};
use super::copy::{self, BEFORE_FORMAT};
use super::intake::Intake;
use super::register::{self, Origin, Register, is_damage};
use super::soundness::journal_of;
use super::source::{Search, Source};
use super::{HistoryError, HistoryFile, ImportError, Imported, Store};
use crate::base::files::{listing, name_of, patiently, unused_name};
use crate::base::json::json_line;
use crate::base::ordering::OrderedBy;
use crate::base::text::counted;
use crate::base::time::Day;

const DAMAGED: &str = "damaged-";
const SET_ASIDE: &str = "set-aside";

/// What came of a restore.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub rounds: usize,
    /// Rounds that the user had, and that no copy still holds.
    pub unrecovered: usize,
    /// Rounds that were left out because the user had deleted them or given them up.
    pub deleted: usize,
    /// Whether damage may have taken rounds of which no trace is left.
    pub may_lack_more: bool,
}

impl Restored {
    /// What the user must know beyond the count.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if self.unrecovered > 0 {
            caveats.push(format!(
                "{} could not be got back: no copy has them. If you have an export, import it.",
                counted(self.unrecovered, "round")
            ));
        }
        if self.may_lack_more {
            caveats.push(
                "Part of the damaged file could not be read, so rounds since the last backup may be missing."
                    .into(),
            );
        }
        if self.deleted > 0 {
            caveats.push(format!(
                "Left out {} that you had deleted or given up. To undo that, import an older backup.",
                counted(self.deleted, "round")
            ));
        }
        caveats
    }
}

/// Every history in a folder. The likeliest to fill the gaps come first.
fn histories_in(folder: &Path) -> Vec<PathBuf> {
    listing(folder)
        .filter(|path| name_of(path).ends_with(".db"))
        .ordered_by(|path| (name_of(path).starts_with(DAMAGED), Reverse(day_of(path))))
        .collect()
}

/// The backups that cardwit made of a sound history, with the daily ones last.
fn routine_backups(history: &Path) -> Vec<PathBuf> {
    let all = histories_in(&copy::folder(history));
    let named = |prefix| all.iter().filter(move |path| name_of(path).starts_with(prefix));
    named(BEFORE_FORMAT).chain(named(DAILY)).cloned().collect()
}

/// Moves a history and its journal together: neither is whole alone.
fn put_history_away(file: &Path, folder: &Path, stem: &str) -> Result<(), HistoryError> {
    let move_both = || {
        fs::create_dir_all(folder)?;
        let target = unused_name(folder, stem, "db");
        let has_journal = journal_of(file).exists();
        if has_journal {
            fs::copy(journal_of(file), journal_of(&target))?;
        }
        patiently(|| fs::rename(file, &target))?;
        if has_journal {
            fs::remove_file(journal_of(file))?;
        }
        Ok::<_, std::io::Error>(())
    };
    move_both()
        .map_err(|error| HistoryError::Unavailable { path: file.into(), cause: error.to_string() })
}

impl HistoryFile {
    /// The register, brought up to date with the history and its routine backups.
    pub(super) fn register(&self) -> Result<Register, HistoryError> {
        let backups = routine_backups(&self.path);
        let on_disk = || self.updated(Register::open(&self.path, self.patience)?, &backups);
        let register = match on_disk() {
            Err(error) if is_damage(&error) => {
                Register::discard(&self.path);
                on_disk()
            }
            outcome => outcome,
        };
        // In a folder that cannot be written to, the copies still say what they can.
        register
            .or_else(|_| self.updated(Register::temporary()?, &backups))
            .map_err(|error| self.register_error(error))
    }

    fn updated(&self, register: Register, backups: &[PathBuf]) -> rusqlite::Result<Register> {
        if !register.has_read(&self.path, Origin::History)? {
            match Source::open_in_use(self) {
                // A history that is busy has lost nothing, and is read next time.
                Err(ImportError::HistoryFile(_)) => return Ok(register),
                source => register.read(&self.path, Origin::History, || source.ok())?,
            }
        }
        for backup in backups {
            let origin = Origin::Backup { day: day_of(backup) };
            if !register.has_read(backup, origin)? {
                register.read(backup, origin, || Source::open(backup).ok())?;
            }
        }
        register.revive_what_the_history_holds()?;
        Ok(register)
    }

    fn register_error(&self, error: rusqlite::Error) -> HistoryError {
        let path = register::path_beside(&self.path);
        HistoryError::Unavailable { path, cause: error.to_string() }
    }

    /// How many rounds the user had that are neither in the history nor deleted.
    pub fn lost_rounds(&self) -> usize {
        let has_a_past =
            register::path_beside(&self.path).exists() || !routine_backups(&self.path).is_empty();
        if !has_a_past {
            return 0;
        }
        self.register().map_or(0, |register| register.lost().unwrap_or(0))
    }

    /// Brings back the rounds that the history has lost. A damaged one is first moved to the backups.
    pub fn restore(&self, today: Day) -> Result<Restored, ImportError> {
        let failed = |error| self.register_error(error);
        let is_damaged = match self.read().and_then(|store| store.check()) {
            Ok(()) => false,
            Err(HistoryError::Damaged { .. }) => true,
            Err(error) => return Err(error.into()),
        };
        Register::discard_if_damaged(&self.path);
        let was_registered = Register::open(&self.path, self.patience)
            .and_then(|register| register.has_ever_read_the_history())
            .unwrap_or(false);
        let folder = copy::folder(&self.path);
        let register = self.updated(self.register()?, &histories_in(&folder)).map_err(failed)?;
        if is_damaged {
            put_history_away(&self.path, &folder, &format!("{DAMAGED}{}", today.date()))?;
        }
        let mut store = self.write()?;
        let register = self.updated(register, &[]).map_err(failed)?;

        // Backups that were set aside ask for nothing, but may hold a round that is wanted again.
        let copies = [histories_in(&folder), histories_in(&folder.join(SET_ASIDE))].concat();
        let claims = register.begin().map_err(failed)?;
        let fates = register.fates().map_err(failed)?;
        let imported = store.take_in(Default::default(), |intake| {
            for (id, fate) in &fates {
                intake.sql(|history| fate.apply(history, id))?;
            }
            intake.add_wanted(&register, &copies)
        })?;
        let unrecovered = register.lost().map_err(failed)?;
        register.stop_reporting_the_lost().map_err(failed)?;
        claims.commit().map_err(failed)?;
        self.updated(register, &[]).map_err(failed)?;
        Ok(Restored {
            rounds: imported.added,
            unrecovered,
            deleted: fates.values().filter(|fate| fate.is_deleted).count(),
            may_lack_more: is_damaged && !was_registered && unrecovered == 0,
        })
    }

    /// For a user who means to start afresh. The backups are kept for good, and never offered again.
    pub fn set_lost_rounds_aside(&self) -> Result<(), HistoryError> {
        let register = self.register()?;
        let aside = copy::folder(&self.path).join(SET_ASIDE);
        for backup in routine_backups(&self.path) {
            if wanted_in(&backup, &register).is_ok_and(|ids| !ids.is_empty()) {
                put_history_away(&backup, &aside, name_of(&backup).trim_end_matches(".db"))?;
            }
        }
        register.delete_the_lost().map_err(|error| self.register_error(error))
    }

    /// The rounds of a damaged history that can still be read, in a temporary file.
    pub fn salvaged(&self) -> Result<Store, ImportError> {
        let mut store = Store::temporary()?;
        store.import_history(&self.path)?;
        Ok(store)
    }
}

impl Intake<'_> {
    /// Adds each round that the register wants, from the first of these files that has it.
    fn add_wanted(&mut self, register: &Register, files: &[PathBuf]) -> Result<(), ImportError> {
        for (search, file) in
            [Search::WholeRounds, Search::Scraps].into_iter().cartesian_product(files)
        {
            if !self.sql(|_| register.wants_any())? {
                break;
            }
            let Ok(source) = Source::open(file) else { continue };
            self.imported.is_partial |= source.is_damaged() || search == Search::Scraps;
            source.each_round(search, |round| {
                if self.sql(|_| register.claim(&round.id))? {
                    self.add(round, &json_line(round))?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}

impl Store {
    /// Adds the rounds that another history holds, and none that it has deleted.
    pub fn import_history(&mut self, path: &Path) -> Result<Imported, ImportError> {
        let source = Source::open(path)?;
        let is_damaged = source.is_damaged();
        let theirs = Register::temporary().map_err(|error| self.error(error))?;
        theirs
            .read(path, Origin::Backup { day: None }, || Some(source))
            .map_err(|error| self.error(error))?;
        let _claims = theirs.begin().map_err(|error| self.error(error))?;
        let imported = self.take_in(self.fates()?, |intake| {
            intake.imported.is_partial = is_damaged;
            intake.add_wanted(&theirs, &[path.to_owned()])
        })?;
        self.update_register();
        Ok(imported)
    }
}
