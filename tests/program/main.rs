//! The real binary, on the command line and in a pseudo-terminal.
#![cfg(test)]

mod commands;
mod fixtures;
#[cfg(unix)]
mod keeping;
mod partners;
#[cfg(unix)]
mod pty;
mod sheets;
mod solvers;
#[cfg(unix)]
mod sound;
#[cfg(unix)]
mod terminal;
mod worksheets;

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const CARDWIT: &str = env!("CARGO_BIN_EXE_cardwit");

/// Someone with a data folder of their own.
struct User(TempDir);

struct Output {
    status: i32,
    out: String,
    err: String,
}

impl User {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn piping(&self, input: &str, line: &str) -> Output {
        let mut command = Command::new(CARDWIT);
        command.env("CARDWIT_DATA_DIR", self.0.path()).current_dir(self.0.path());
        let output = command.args(line.split(' ')).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn run(&self, line: &str) -> Output {
        self.piping("", line)
    }

    #[track_caller]
    fn text(&self, line: &str) -> String {
        let output = self.run(line);
        assert_eq!(output.status, 0, "{line}: {}", output.err);
        output.out
    }

    #[track_caller]
    fn json_lines(&self, line: &str) -> Vec<Value> {
        let text = self.text(&format!("{line} --json"));
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        self.json_lines(line).remove(0)
    }

    #[track_caller]
    fn is_refused(&self, line: &str, status: i32, cause: &str) {
        let output = self.run(line);
        assert_eq!(output.status, status, "{line}: {}", output.err);
        assert!(output.err.contains(cause), "{line}: {}", output.err);
    }
}

#[cfg(unix)]
impl User {
    const DRILL: &str = "sidon-sums --level 3 --rounds 20 --seed 7";

    /// Starts cardwit from a shell, after `prelude`, which ends in `exec` or a wrapper.
    fn open_after(&self, prelude: &str, args: &str) -> pty::Pty {
        let folder = self.0.path().to_str().unwrap();
        let script = format!("{prelude} \"$0\" {args}");
        pty::Pty::spawn(
            &["sh", "-c", &script, CARDWIT],
            &[("CARDWIT_DATA_DIR", folder), ("TMPDIR", folder)],
        )
    }

    fn start_drill_after(&self, prelude: &str) -> pty::Pty {
        let mut pty = self.open_after(prelude, &format!("drill {}", Self::DRILL));
        pty.wait_for("start").press("\r").wait_for("round 1/");
        pty
    }

    fn start_drill(&self) -> pty::Pty {
        self.start_drill_after("exec")
    }

    fn rounds_saved(&self) -> usize {
        self.json_lines("export").len()
    }

    fn wait_until_saved(&self, rounds: usize) {
        until(|| self.rounds_saved() >= rounds);
    }
}

/// Gives the worksheet's answers to these rounds, counted from 0.
#[cfg(unix)]
fn answer(pty: &mut pty::Pty, rounds: std::ops::Range<usize>) {
    let sheet = User::new().json_lines(&format!("worksheet {}", User::DRILL));
    for round in rounds {
        pty.press(sheet[round]["answers"][0].as_str().unwrap()).press("\r");
        pty.wait_for(&if round == 19 {
            "20 of 20".into()
        } else {
            format!("round {}/", round + 2)
        });
    }
}

/// Polls for another process to get somewhere.
#[cfg(unix)]
#[track_caller]
fn until(holds: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..3000).any(|_| holds() || (pause(), false).1), "it never happened");
}
