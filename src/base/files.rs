//! Writing a file in one step.

use std::fs::{self, File};
use std::io::{self};
use std::path::Path;
use std::time::Duration;

/// Starts the name of a file that is still being written.
pub const UNFINISHED: &str = ".unfinished-";
/// On Windows a file cannot be replaced while a virus scanner or a sync program has it open.
const RETRIES: usize = if cfg!(windows) { 40 } else { 0 };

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
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder_of(&path), create)?;
    fill(file.as_file_mut())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    let mut unfinished = file.into_temp_path();
    for wait in std::iter::repeat_n(Duration::from_millis(50), RETRIES) {
        match unfinished.persist(&path) {
            Ok(()) => return Ok(()),
            Err(refusal) => unfinished = refusal.path,
        }
        std::thread::sleep(wait);
    }
    Ok(unfinished.persist(&path).map_err(|refusal| refusal.error)?)
}

/// The same, for text, in a folder that may not exist yet.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    write_whole(path, |file| io::Write::write_all(file, text.as_bytes()))
}
