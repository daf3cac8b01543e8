//! `export`, `import` and `restore`.

use std::fs::File;
use std::io;
use std::io::Read;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tempfile::NamedTempFile;

use super::{Failure, Invocation, Outcome};
use crate::base::text::{counted, quoted};
use crate::base::time::Moment;
use crate::cli::failure::tell;
use crate::cli::output::{Output, is_a_database, refuse_own_files};
use crate::history::{ExportForm, HistoryError, Imported, Store};

// The options of `cardwit export`.
#[derive(clap::Args)]
pub struct ExportArgs {
    /// JSON lines, or CSV for a spreadsheet; `import` reads both
    #[arg(long, default_value = "jsonl", value_parser = ["jsonl", "csv"])]
    format: String,
    #[command(flatten)]
    output: Output,
}

// The file that `cardwit import` is to read.
#[derive(clap::Args)]
pub struct ImportArgs {
    /// An export or another history.db, or - for standard input
    file: PathBuf,
}

/// Drawn on standard error, if that is a terminal and the work is long.
fn progress_bar(length: u64, long_from: u64) -> ProgressBar {
    let bar = if length < long_from { ProgressBar::hidden() } else { ProgressBar::new(length) };
    let style = ProgressStyle::with_template("{bar:40} {percent}%, {eta} to go")
        .unwrap_or(ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

impl ExportArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let store = match invocation.history.read() {
            // What can be read is still printed, but it never replaces a file.
            Err(damage @ HistoryError::Damaged { .. }) if self.output.file().is_none() => {
                if let Ok(salvaged) = invocation.history.salvaged() {
                    self.write(&salvaged, invocation)?;
                }
                return Err(damage.into());
            }
            opened => opened?,
        };
        match invocation.loss() {
            Some(loss) if store.is_empty()? => return Err(Failure::Failed(loss)),
            Some(loss) => tell(&loss),
            None => {}
        }
        if let Some(file) = self.output.file() {
            refuse_own_files(file, &invocation.data_dirs)?;
            refuse_to_lose_rounds(file, &store)?;
        }
        self.write(&store, invocation)
    }

    fn write(&self, store: &Store, invocation: &Invocation) -> Outcome {
        let form = if self.format == "csv" { ExportForm::Csv } else { ExportForm::JsonLines };
        // Rounds that scroll up the terminal show their own progress.
        let rounds = if self.output.is_terminal() { 0 } else { store.rough_count()? };
        let bar = progress_bar(rounds, 10_000);
        self.output
            .write(&invocation.data_dirs, |out| store.export(form, out, |rounds| bar.inc(rounds)))
    }
}

/// An older export may be the last copy of rounds that the history has lost.
fn refuse_to_lose_rounds(old_export: &Path, store: &Store) -> Outcome {
    if !old_export.is_file() {
        return Ok(());
    }
    let lacking = File::open(old_export).map_or(Ok(0), |file| store.count_lacking(file))?;
    if lacking == 0 {
        return Ok(());
    }
    Err(Failure::Failed(format!(
        "{} holds {} that your history lacks, so it has been left as it is. \
         Import it first with `cardwit import`, or export under another name",
        old_export.display(),
        counted(lacking, "round")
    )))
}

impl ImportArgs {
    /// A pipe is first copied to a file, so that the history is never locked while waiting on it.
    fn spooled(&self) -> io::Result<Option<NamedTempFile>> {
        let mut source: Box<dyn Read> = if self.file.as_os_str() == "-" {
            Box::new(io::stdin())
        } else if self.file.is_file() {
            return Ok(None);
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut copy = NamedTempFile::new()?;
        io::copy(&mut source, &mut copy)?;
        Ok(Some(copy))
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let unreadable =
            |error| Failure::Usage(format!("cannot read {}: {error}", self.file.display()));
        let spooled = self.spooled().map_err(unreadable)?;
        let path = spooled.as_ref().map_or(self.file.as_path(), NamedTempFile::path);
        let file = io::BufReader::new(File::open(path).map_err(unreadable)?);
        let length = path.metadata().map_err(unreadable)?.len();
        crate::interrupt::catch();
        let mut store = invocation.history.write()?;
        let imported = match is_a_database(path) {
            true => store.import_history(path)?,
            false => store.import(progress_bar(length, 2_000_000).wrap_read(file))?,
        };
        report(imported, invocation)
    }
}

fn report(
    Imported { added, already_there, conflicting, first_conflict, is_partial }: Imported,
    invocation: &Invocation,
) -> Outcome {
    let mut json = json!({"added": added, "already_there": already_there});
    let mut lines =
        vec![format!("Added {}; {already_there} already there.", counted(added, "round"))];
    if let Some(id) = first_conflict {
        json["conflicting"] = conflicting.into();
        lines.push(format!(
            "Left out {}: yours has a different round with the same id, such as {}.",
            counted(conflicting, "round"),
            quoted(&id)
        ));
    }
    if is_partial {
        json["damaged"] = true.into();
        lines.push("That history is damaged. Every round that could be read was taken.".into());
    }
    invocation.answer(json, lines)
}

pub fn restore(invocation: &Invocation) -> Outcome {
    crate::interrupt::catch();
    let restored = invocation.history.restore(Moment::now().day())?;
    let rounds = restored.rounds + invocation.history.take_in_rescued()?;
    let mut json = json!({"restored": rounds});
    if restored.unrecovered > 0 {
        json["unrecovered"] = restored.unrecovered.into();
    }
    if restored.deleted > 0 {
        json["left_out"] = restored.deleted.into();
    }
    let mut lines = vec![format!("Restored {}.", counted(rounds, "round"))];
    if invocation.json {
        restored.caveats().iter().for_each(|caveat| tell(caveat));
    } else {
        lines.extend(restored.caveats());
    }
    invocation.answer(json, lines)
}
