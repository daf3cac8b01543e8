//! The user's own stacks: a plain file for each, in a folder beside the settings.

use std::io;
use std::path::PathBuf;

use itertools::Itertools;

use super::SettingsFile;
use crate::base::files::{listing, put_away, write_text};
use crate::base::text::is_same_name;
use crate::cards::{Card, DeckFile, UserStacks, codes};

impl SettingsFile {
    pub fn at(path: PathBuf) -> Self {
        Self { stacks_folder: path.with_file_name("stacks"), path }
    }

    /// A name is only ever compared with this listing, and never joined to a path.
    fn stack_files(&self) -> Vec<(String, PathBuf)> {
        let paths = listing(&self.stacks_folder);
        let named = paths
            .filter(|path| path.is_file())
            .filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), path)));
        named
            .filter(|(name, path)| !name.starts_with('.') && !path.to_string_lossy().ends_with('~'))
            .sorted()
            .unique_by(|(name, _)| name.to_lowercase())
            .collect()
    }

    pub fn user_stacks(&self) -> UserStacks {
        let read = |path: &PathBuf| match DeckFile::open(path) {
            Ok(deck) if deck.cards.len() < 2 => {
                Err(format!("{} has only one card", path.display()))
            }
            deck => deck.map(|deck| deck.cards).map_err(|error| error.0),
        };
        UserStacks(self.stack_files().into_iter().map(|(name, path)| (name, read(&path))).collect())
    }

    /// Never replaces a stack.
    pub fn add_stack(&self, name: &str, cards: &[Card]) -> io::Result<()> {
        let name = self.user_stacks().new_name(name).map_err(io::Error::other)?;
        let rows = cards.chunks(13).map(codes).join("\n");
        write_text(
            &self.stacks_folder.join(format!("{name}.txt")),
            &format!("# Top card first.\n{rows}\n"),
        )
    }

    /// Moves the file to `stacks/removed`, since a stack may be years of work.
    pub fn remove_stack(&self, name: &str) -> io::Result<()> {
        let found = self.stack_files().into_iter().find(|(known, _)| is_same_name(known, name));
        let (name, path) = found.ok_or(io::ErrorKind::NotFound)?;
        put_away(&path, &self.stacks_folder.join("removed"), &name, "txt").map(drop)
    }
}
