//! Files of rounds that the history would not take.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;

use super::HistoryFile;
use crate::base::files::{listing, name_of, write_text};
use crate::base::json::json_line;
use crate::base::text::fingerprint;
use crate::drill::Round;
use crate::history::ImportError;

const PREFIX: &str = "cardwit-unsaved-";

/// One run's unsaved rounds: beside the history or, failing that, in the temporary folder.
pub struct RescueFile {
    places: [PathBuf; 2],
}

impl HistoryFile {
    /// Starts the names of this history's rescue files, since others' share the temporary folder.
    fn rescue_prefix(&self) -> String {
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        format!("{PREFIX}{:08x}-", fingerprint(&path.to_string_lossy()))
    }

    /// Adds the rounds that earlier runs put aside, and returns how many were new.
    pub fn take_in_rescued(&self) -> Result<usize, ImportError> {
        let beside = listing(&self.path.with_file_name("."))
            .filter(|path| name_of(path).starts_with(PREFIX));
        let own_prefix = self.rescue_prefix();
        let temporary = listing(&std::env::temp_dir())
            .filter(|path| name_of(path).starts_with(&own_prefix) && is_own(path));
        let mut added = 0;
        for path in beside.chain(temporary).filter(|path| name_of(path).ends_with(".jsonl")) {
            // Another copy may have taken it in just now.
            let Ok(file) = fs::File::open(&path) else { continue };
            added += self.write()?.import(file)?.added;
            let _ = fs::remove_file(path);
        }
        Ok(added)
    }
}

#[cfg(unix)]
fn is_own(path: &std::path::Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    fs::symlink_metadata(path).is_ok_and(|file| file.uid() == rustix::process::geteuid().as_raw())
}

/// Elsewhere, each user has a temporary folder of their own.
#[cfg(not(unix))]
fn is_own(_: &std::path::Path) -> bool {
    true
}

impl RescueFile {
    pub fn new(history: &HistoryFile, run: u32) -> Self {
        let name = format!("{}{run:08x}.jsonl", history.rescue_prefix());
        Self { places: [history.path.with_file_name(&name), std::env::temp_dir().join(name)] }
    }

    /// Returns where it went.
    pub fn write(&self, rounds: &[Round]) -> Option<&PathBuf> {
        // An amended round comes twice, and the later one stands.
        let latest = rounds.iter().rev().unique_by(|round| &round.id).collect_vec();
        let lines: String = latest.into_iter().rev().map(|round| json_line(round) + "\n").collect();
        self.places.iter().find(|path| {
            path.parent().is_some_and(|folder| folder.is_dir()) && write_text(path, &lines).is_ok()
        })
    }

    pub fn remove(&self) {
        self.places.iter().for_each(|path| drop(fs::remove_file(path)));
    }
}
