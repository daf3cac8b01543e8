//! `export` and `import`.

use std::fs::File;
use std::io;
use std::io::{BufWriter, IsTerminal, Read};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::{Failure, Invocation, Outcome};
use crate::base::text::counted;
use crate::history::Format;

#[derive(clap::Args)]
pub struct Export {
    /// JSON lines, or CSV for a spreadsheet; `import` reads both
    #[arg(long, default_value = "jsonl", value_parser = ["jsonl", "csv"])]
    format: String,
}

#[derive(clap::Args)]
pub struct Import {
    /// An export, or - for standard input
    file: PathBuf,
}

/// Drawn on standard error, if that is a terminal and the work is long.
fn progress_bar(length: Option<u64>, long_from: u64) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) if length < long_from => return ProgressBar::hidden(),
        Some(length) => (ProgressBar::new(length), "{bar:40} {percent}%, {eta} to go"),
        None => (ProgressBar::no_length(), "{bytes} read"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

impl Export {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let store = invocation.history.read()?;
        let format = if self.format == "csv" { Format::Csv } else { Format::JsonLines };
        // Rounds that scroll up the terminal show their own progress.
        let rounds = if io::stdout().is_terminal() { 0 } else { store.rough_count()? };
        let bar = progress_bar(Some(rounds), 10_000);
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        store.export(format, out, |rounds| bar.inc(rounds))
    }
}

impl Import {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let (source, length): (Box<dyn Read>, _) = if self.file.as_os_str() == "-" {
            (Box::new(io::stdin()), io::stdin().is_terminal().then_some(0))
        } else {
            let unreadable =
                |error| Failure::Usage(format!("cannot read {}: {error}", self.file.display()));
            let file = File::open(&self.file).map_err(unreadable)?;
            let length = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
            (Box::new(file), length)
        };
        let source = progress_bar(length, 2_000_000).wrap_read(source);
        let imported = invocation.history.write()?.import(source)?;
        let (added, already_there) = (imported.added, imported.already_there);
        let told = format!("Added {}; {already_there} already there.", counted(added, "round"));
        invocation.answer(json!({"added": added, "already_there": already_there}), [told])
    }
}
