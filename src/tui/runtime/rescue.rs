//! The last resort for rounds that the history would not take.

use std::io;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::json::json_line;
use crate::base::text::counted;
use crate::drill::Round;

/// Writes the rounds wherever it can, and says where.
pub fn put_aside(rounds: &[Round], history: &Path) -> String {
    let lines: String = rounds.iter().map(|round| json_line(round) + "\n").collect();
    let write_in = |folder: PathBuf| -> io::Result<PathBuf> {
        let mut file = tempfile::Builder::new()
            .prefix("cardwit-unsaved-")
            .suffix(".jsonl")
            .tempfile_in(folder)?;
        file.write_all(lines.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(file.keep()?.1)
    };
    let mut folders = history.parent().map(PathBuf::from).into_iter().chain([std::env::temp_dir()]);
    let count = counted(rounds.len(), "round");
    match folders.find_map(|folder| write_in(folder).ok()) {
        Some(path) => {
            format!("{count} not saved. To add later, run: cardwit import \"{}\"", path.display())
        }
        None => {
            let _ = io::stdout().write_all(lines.as_bytes());
            format!("{count} not saved. To add later, copy the lines above to a file and import it")
        }
    }
}
