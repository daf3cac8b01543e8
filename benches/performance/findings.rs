//! How long Progress takes to show its findings in a long history, beside another build's.

use std::fs::File;
use std::io::BufWriter;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::measure::{compare, ms, wait_for_the_backup};
use crate::pty::Pty;
use crate::{CARDWIT, simulate};

const ROUNDS: usize = 300_000;

/// A build of cardwit, with its own copy of the history.
struct Build<'a> {
    binary: &'a str,
    folder: tempfile::TempDir,
    /// The keys that lead from Home to the findings.
    keys: &'a str,
    /// Words that are on the screen once the findings are.
    findings_shown: &'a str,
}

impl Build<'_> {
    fn launch(&self) -> Pty {
        Pty::spawn(&[self.binary, "--data-dir", self.folder.path().to_str().unwrap()], &[])
    }

    /// The keys are pressed while Home is still being filled, which is the slowest case.
    fn ms_to_findings(&self) -> f64 {
        let mut pty = self.launch();
        pty.wait_for("quit");
        let pressed = Instant::now();
        for key in self.keys.chars() {
            // Keys that arrive together would be taken for a paste.
            pty.press(&key.to_string()).wait_for("Weak spots");
        }
        pty.wait_for(self.findings_shown);
        ms(pressed)
    }
}

/// `earlier` is the binary of a release in which Progress opened on its findings.
pub fn compare_with(earlier: Option<&str>) {
    let rounds = tempfile::NamedTempFile::new().unwrap();
    let file = BufWriter::new(File::create(rounds.path()).unwrap());
    simulate::write_history(ROUNDS, 3650, file).unwrap();
    let mut builds = Vec::new();
    let binaries = [(CARDWIT.as_str(), "p\t", "What stands out")]
        .into_iter()
        .chain(earlier.map(|old| (old, "p", "save page")));
    for (binary, keys, findings_shown) in binaries {
        let build = Build { binary, folder: tempfile::tempdir().unwrap(), keys, findings_shown };
        let mut import = Command::new(binary);
        import.arg("--data-dir").arg(build.folder.path()).arg("import").arg(rounds.path());
        assert!(import.stdout(Stdio::null()).status().unwrap().success());
        wait_for_the_backup(&build.launch(), build.folder.path());
        builds.push(build);
    }
    println!("{:44}{:>11}{:>11}", format!("{ROUNDS} rounds"), "this build", "earlier");
    compare("progress: findings, ms", 11, &builds, Build::ms_to_findings);
}
