//! Writing a file in one step, among other programs and after crashes.

use std::fs::{self, File};
use std::io::{self};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Starts the name of a file that is still being written.
pub const UNFINISHED: &str = ".unfinished-";

/// Starts the name of each file that this run of cardwit is still writing.
pub fn unfinished_by_this_run() -> String {
    format!("{UNFINISHED}{}-", std::process::id())
}

/// Whether another program, such as a virus scanner or a sync program, has the file open. Only
/// Windows makes that an error.
pub fn is_held(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Replacing a held file gives "access denied", just as a read-only one does.
pub(crate) fn may_be_held(error: &io::Error) -> bool {
    is_held(error) || cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied
}

/// Tries again for a moment while the file may be held.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..30 {
        match attempt() {
            Err(error) if may_be_held(&error) => std::thread::sleep(Duration::from_millis(50)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// The first of `stem-1`, `stem-2` and so on that is free in a folder.
pub fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut names = (1..).map(|copy| folder.join(format!("{stem}-{copy}.{extension}")));
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// Moves a file into a folder, under an unused name.
pub(crate) fn put_away(
    file: &Path,
    folder: &Path,
    stem: &str,
    extension: &str,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let target = unused_name(folder, stem, extension);
    patiently(|| fs::rename(file, &target)).map(|()| target)
}

/// What is in a folder, or nothing if it cannot be read.
pub fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    // Gathering them here keeps each caller from compiling its own copy of the loops.
    let paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.into_iter()
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Removes what a killed save left behind. Another run's save ends or grows in the pause.
pub fn clear_unfinished(folder: &Path) {
    let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let is_left_by_another_run = |path: &PathBuf| {
        let name = name_of(path);
        name.starts_with(UNFINISHED) && !name.starts_with(&unfinished_by_this_run())
    };
    for path in listing(folder).filter(is_left_by_another_run) {
        let before = written(&path);
        if before.and_then(|at| at.elapsed().ok()).is_none_or(|age| age.as_secs() < 10) {
            std::thread::sleep(Duration::from_millis(150));
        }
        if written(&path) == before {
            let _ = fs::remove_file(path);
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives the file its name only once it is whole, so a failure leaves the old one as it was.
pub fn write_whole<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    // Following a link keeps it a link, as people who sync their files expect.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fill(&mut File::options().write(true).open(&path)?);
    }
    let create = |path: &Path| File::create_new(path);
    let prefix = unfinished_by_this_run();
    let mut file = tempfile::Builder::new().prefix(&prefix).make_in(folder_of(&path), create)?;
    fill(file.as_file_mut())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    let unfinished = file.into_temp_path();
    Ok(patiently(|| fs::rename(&unfinished, &path))?)
}

/// The same, for text, in a folder that may not exist yet.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    write_whole(path, |file| io::Write::write_all(file, text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_save_is_not_taken_for_a_killed_one() {
        let folder = tempfile::tempdir().unwrap();
        let (path, killed) = (folder.path().join("saved"), folder.path().join(".unfinished-abc"));
        fs::write(&killed, "half a save").unwrap();
        let clear_while_saving = |_: &mut File| -> io::Result<()> {
            clear_unfinished(folder.path());
            Ok(())
        };
        write_whole(&path, clear_while_saving).unwrap();
        assert!(path.exists());
        assert!(!killed.exists());
    }
}
