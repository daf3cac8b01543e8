//! `--output`: an answer written to a file, where a shell's `>` might garble it.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Outcome};
use crate::base::files::write_whole;
use crate::data_dirs::DataDirs;

// Where an answer is written.
#[derive(clap::Args, Default)]
pub struct Output {
    /// Write to this file, in one step
    #[arg(long = "output", value_name = "FILE", id = "output")]
    path: Option<PathBuf>,
}

impl Output {
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    pub fn write(
        &self,
        data_dirs: &DataDirs,
        fill: impl FnOnce(&mut dyn Write) -> Outcome,
    ) -> Outcome {
        let buffered = |out: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, out);
            fill(&mut out)?;
            Ok(out.flush()?)
        };
        let Some(path) = self.file() else { return buffered(&mut io::stdout().lock()) };
        refuse_own_files(path, data_dirs)?;
        write_whole(path, |file| buffered(file)).map_err(|failure| match failure {
            Failure::Failed(cause) => {
                Failure::Failed(format!("{} was not written: {cause}", path.display()))
            }
            other => other,
        })
    }
}

pub fn refuse_own_files(path: &Path, data_dirs: &DataDirs) -> Outcome {
    // A journal is seldom there, so files are compared by their folders and names.
    let resolved = |path: &Path| {
        let absolute = std::path::absolute(path).ok()?;
        let by_folder = || Some(absolute.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(by_folder)
    };
    let mut own_files = vec![data_dirs.settings_file().path];
    for profile in data_dirs.profiles() {
        let history = data_dirs.history(&profile, Default::default()).path;
        own_files.extend(["db", "db-journal", "db.ids"].map(|end| history.with_extension(end)));
    }
    let target = resolved(path);
    if target.is_some() && own_files.iter().any(|own| resolved(own) == target) {
        let refusal = format!("{} is cardwit's own file; choose another name", path.display());
        return Err(Failure::Usage(refusal));
    }
    if is_a_database(path) {
        return Err(Failure::Usage(format!(
            "{} is a database, such as a backup or a copy of a history, so it has been left as it is; choose another name",
            path.display()
        )));
    }
    Ok(())
}

/// Only a plain file is looked into, since reading a pipe would wait or take what is in it.
pub fn is_a_database(path: &Path) -> bool {
    let mut start = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"SQLite format 3\0"
}
