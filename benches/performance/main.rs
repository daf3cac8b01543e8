//! Measures the real binary; `docs/performance.md` gives the method. It needs Linux.
//!
//! - `cargo bench` prints the figures, beside thokr's if `THOKR` names its binary.
//! - `cargo bench -- thokr` makes that comparison alone.
//! - `cargo bench -- findings [EARLIER]` times the findings alone, beside an earlier binary's.
//! - `cargo bench -- simulate DIR` fills a data folder with an invented year of practice.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot measure should stop")]

#[cfg(target_os = "linux")]
mod findings;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/program/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
mod simulate;

use std::io::BufWriter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The binary that is measured: the one that `CARDWIT` names, such as a download, or else this build's.
static CARDWIT: LazyLock<String> =
    LazyLock::new(|| std::env::var("CARDWIT").unwrap_or(env!("CARGO_BIN_EXE_cardwit").into()));

fn cardwit(folder: impl AsRef<Path>, args: &[&str]) -> Command {
    let mut command = Command::new(&*CARDWIT);
    command.arg("--data-dir").arg(folder.as_ref()).args(args);
    command
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match &args[..] {
        [word, folder] if word == "simulate" => {
            let mut import =
                cardwit(folder, &["import", "-"]).stdin(Stdio::piped()).spawn().unwrap();
            simulate::write_history(14_000, 365, BufWriter::new(import.stdin.take().unwrap()))
                .unwrap();
            assert!(import.wait().unwrap().success());
        }
        #[cfg(target_os = "linux")]
        [] => measure::everything(),
        #[cfg(target_os = "linux")]
        [word] if word == "thokr" => measure::beside_thokr(tempfile::tempdir().unwrap().path()),
        #[cfg(target_os = "linux")]
        [word, earlier @ ..] if word == "findings" => {
            findings::compare_with(earlier.first().map(String::as_str))
        }
        _ => eprintln!(
            "usage: cargo bench [-- thokr | -- findings [EARLIER] | -- simulate DIR]; measuring needs Linux"
        ),
    }
}
