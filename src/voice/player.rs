//! Hands speech to the system's player, and stops it when asked.

use std::io::ErrorKind;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Splicer;
use crate::base::text::quoted;
use crate::cards::Speech;

/// How long a player may overrun before it is taken to have hung. PowerShell is slow to start.
const GRACE: Duration = Duration::from_secs(if cfg!(windows) { 8 } else { 3 });
const POLL: Duration = Duration::from_millis(4);

/// Says one thing at a time. Dropping it leaves no process and no file.
#[derive(Default)]
pub struct Speaker {
    speaking: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Speaker {
    /// Calls `ended` unless it is hushed first. An empty `player` means the system's own.
    pub fn say(
        &mut self,
        speech: Speech,
        player: String,
        ended: impl FnOnce(Result<(), String>) + Send + 'static,
    ) {
        self.hush();
        let (keep_going, hushed) = mpsc::channel();
        let thread = thread::spawn(move || {
            if let Some(outcome) = speak(speech, &player, &hushed).transpose() {
                ended(outcome);
            }
        });
        self.speaking = Some((keep_going, thread));
    }

    pub fn hush(&mut self) {
        if let Some((keep_going, thread)) = self.speaking.take() {
            drop(keep_going);
            let _ = thread.join();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.hush();
    }
}

/// Splits at spaces outside quotes. A backslash is only a backslash, as in a Windows path.
pub(super) fn words(command: &str) -> Vec<String> {
    let mut quote = None;
    let splits = |c: char| {
        match quote {
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(open) if c == open => quote = None,
            _ => {}
        }
        c.is_whitespace() && quote.is_none()
    };
    command
        .split(splits)
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_matches(['"', '\'']).into())
        .collect()
}

fn commands(player: &str, wav: &Path) -> Vec<Command> {
    let command = |line: &str| {
        let words = words(line);
        let mut command = Command::new(words.first().map_or("", String::as_str));
        command.args(words.iter().skip(1));
        command
    };
    if cfg!(windows) && player.is_empty() {
        // The path goes by the environment, so that nothing in it is read as code.
        let mut powershell = command("powershell -NoProfile -NonInteractive -Command");
        powershell
            .arg("(New-Object Media.SoundPlayer $env:CARDWIT_WAV).PlaySync()")
            .env("CARDWIT_WAV", wav);
        return vec![powershell];
    }
    let lines: &[&str] = match player {
        "" if cfg!(target_os = "macos") => &["afplay"],
        "" => &["pw-play", "paplay", "aplay -q"],
        _ => &[player],
    };
    lines
        .iter()
        .map(|line| {
            let mut command = command(line);
            command.arg(wav);
            command
        })
        .collect()
}

/// `None` if hushed. An error names the cause and its mend.
fn speak(speech: Speech, player: &str, hushed: &Receiver<()>) -> Result<Option<()>, String> {
    let unwritten =
        |error| format!("its file cannot be made ({error}). Check the temporary folder");
    let mut file = tempfile::Builder::new()
        .prefix("cardwit-voice-")
        .suffix(".wav")
        .tempfile()
        .map_err(unwritten)?;
    let length = Splicer::new()
        .and_then(|mut splicer| splicer.write(speech.0, &mut file))
        .map_err(unwritten)?;
    let wav = file.into_temp_path();
    let mut trouble = match player {
        "" => "no player was found. Install alsa-utils, or name a player in Settings".into(),
        _ => format!("the player {} was not found. Change it in Settings", quoted(player)),
    };
    for mut command in commands(player, &wav) {
        let name = quoted(&command.get_program().to_string_lossy());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = match command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
        {
            Ok(child) => Playing(child),
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            Err(error) => {
                return Err(format!(
                    "{name} cannot be run ({}). Name another player in Settings",
                    error.kind()
                ));
            }
        };
        let deadline = Instant::now() + length + GRACE;
        let status = loop {
            if let Some(status) = child.0.try_wait().transpose() {
                break status;
            }
            if hushed.recv_timeout(POLL) != Err(RecvTimeoutError::Timeout) {
                return Ok(None);
            }
            if Instant::now() > deadline {
                return Err(format!(
                    "{name} hung. Check your sound device, or name another player in Settings"
                ));
            }
        };
        if status.is_ok_and(|status| status.success()) {
            return Ok(Some(()));
        }
        trouble =
            format!("{name} failed. Check your sound device, or name another player in Settings");
    }
    Err(trouble)
}

struct Playing(Child);

impl Drop for Playing {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // A player may be a script, with children of its own.
            #[cfg(unix)]
            let _ = rustix::process::kill_process_group(
                rustix::process::Pid::from_child(&self.0),
                rustix::process::Signal::KILL,
            );
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
