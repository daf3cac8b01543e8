//! Hands speech to the system's player, and stops it when asked.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempPath;

use super::Splicer;
use crate::base::ordering::OrderBy;
use crate::base::text::quoted;
use crate::cards::Speech;

/// How long a player may overrun before it is taken to have hung. PowerShell is slow to start.
const GRACE: Duration = Duration::from_secs(if cfg!(windows) { 8 } else { 3 });
/// How long a player takes to make its first sound. PowerShell's time varies too much to guess,
/// but it exits as its sound ends, so on Windows the exit is waited for.
const START_UP: Duration = if cfg!(windows) { GRACE } else { Duration::from_millis(120) };
const POLL: Duration = Duration::from_millis(4);
const MEND: &str = "Check your sound device, or name another player in Settings";

/// How far the system's player has got with a speech.
pub enum SpeechProgress {
    /// The last word has been said, though the player may linger.
    Ended,
    /// The player turned out to have played nothing, so an `Ended` before this was false.
    Restarted,
    /// The cause and its mend.
    Failed(String),
}

/// Says one thing at a time. Dropping it leaves no process and no file.
#[derive(Default)]
pub struct Speaker {
    /// The thread gives back the programs that have hung.
    speaking: Option<(Sender<()>, JoinHandle<Vec<OsString>>)>,
    hung: Vec<OsString>,
}

impl Speaker {
    /// Tells nothing more once it is hushed. An empty `player` means the system's own.
    pub fn say(
        &mut self,
        speech: Speech,
        player: String,
        tell: impl Fn(SpeechProgress) + Send + 'static,
    ) {
        self.hush();
        let (keep_going, hushed) = mpsc::channel();
        let mut playback = Playback { hushed, hung: self.hung.clone(), tell };
        let thread = thread::spawn(move || {
            if let Err(cause) = playback.speak(speech, &player) {
                (playback.tell)(SpeechProgress::Failed(cause));
            }
            playback.hung
        });
        self.speaking = Some((keep_going, thread));
    }

    pub fn hush(&mut self) {
        if let Some((keep_going, thread)) = self.speaking.take() {
            drop(keep_going);
            self.hung = thread.join().unwrap_or_default();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.hush();
    }
}

/// Splits a command as a shell would, and expands nothing. In a Windows path, `\` is no escape.
pub(super) fn words(command: &str, is_windows: bool) -> Option<Vec<String>> {
    shlex::split(&if is_windows { command.replace('\\', r"\\") } else { command.into() })
}

fn command(line: &str) -> Result<Command, String> {
    let words = words(line, cfg!(windows)).unwrap_or_default();
    let (program, arguments) = words.split_first().ok_or_else(|| {
        format!("the player {} has an unclosed quote. Change it in Settings", quoted(line))
    })?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        // Without this, PowerShell would share our console and could change its font and modes.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    Ok(command)
}

/// The players to try, in order.
fn commands(player: &str, wav: &Path) -> Result<Vec<Command>, String> {
    if cfg!(windows) && player.is_empty() {
        // The path goes by the environment, so that nothing in it is read as code.
        let mut powershell = command("powershell -NoProfile -NonInteractive -Command")?;
        powershell
            .arg("(New-Object Media.SoundPlayer $env:CARDWIT_WAV).PlaySync()")
            .env("CARDWIT_WAV", wav);
        return Ok(vec![powershell]);
    }
    let lines: &[&str] = match player {
        "" if cfg!(target_os = "macos") => &["afplay"],
        "" => &["pw-play", "paplay", "aplay -q"],
        _ => &[player],
    };
    let mut commands = Vec::new();
    for line in lines {
        let mut command = command(line)?;
        command.arg(wav);
        commands.push(command);
    }
    Ok(commands)
}

/// The speech in a temporary file, and how long it plays.
fn record(speech: Speech) -> std::io::Result<(TempPath, Duration)> {
    let mut file = tempfile::Builder::new().prefix("cardwit-voice-").suffix(".wav").tempfile()?;
    let length = Splicer::new()?.write(speech.0, &mut file)?;
    Ok((file.into_temp_path(), length))
}

struct Playback<Tell> {
    hushed: Receiver<()>,
    hung: Vec<OsString>,
    tell: Tell,
}

enum PlayerEnding {
    Played,
    Hushed,
    Failed,
    Hung,
}

impl<Tell: Fn(SpeechProgress)> Playback<Tell> {
    fn speak(&mut self, speech: Speech, player: &str) -> Result<(), String> {
        let (wav, length) = record(speech).map_err(|error| {
            format!("its file cannot be made ({error}). Check the temporary folder")
        })?;
        let mut trouble = match player {
            "" => "no player was found. Install alsa-utils, or name a player in Settings".into(),
            _ => format!("the player {} was not found. Change it in Settings", quoted(player)),
        };
        let mut commands = commands(player, &wav)?;
        // A player that has hung goes last, so that it costs its wait only once.
        commands.order_by(|command| self.hung.iter().any(|hung| hung == command.get_program()));
        for mut command in commands {
            let name = quoted(&command.get_program().to_string_lossy());
            let playing = match command.spawn() {
                Ok(child) => Playing(child),
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => {
                    let cause = error.kind();
                    trouble =
                        format!("{name} cannot be run ({cause}). Name another player in Settings");
                    continue;
                }
            };
            trouble = match self.follow(playing, length) {
                PlayerEnding::Played | PlayerEnding::Hushed => return Ok(()),
                PlayerEnding::Failed => format!("{name} failed. {MEND}"),
                PlayerEnding::Hung => {
                    self.hung.push(command.get_program().into());
                    format!("{name} hung. {MEND}")
                }
            };
        }
        Err(trouble)
    }

    /// Watches a player to its end, and tells when its speech is over.
    fn follow(&self, mut playing: Playing, length: Duration) -> PlayerEnding {
        let started = Instant::now();
        let mut has_told = false;
        let ending = loop {
            match playing.0.try_wait() {
                Ok(Some(status)) if status.success() => break PlayerEnding::Played,
                Ok(Some(_)) | Err(_) => break PlayerEnding::Failed,
                Ok(None) => {}
            }
            if self.hushed.recv_timeout(POLL) != Err(RecvTimeoutError::Timeout) {
                break PlayerEnding::Hushed;
            }
            if started.elapsed() > length + GRACE {
                break PlayerEnding::Hung;
            }
            if !has_told && started.elapsed() > length + START_UP {
                (self.tell)(SpeechProgress::Ended);
                has_told = true;
            }
        };
        match ending {
            PlayerEnding::Played if !has_told => (self.tell)(SpeechProgress::Ended),
            PlayerEnding::Failed | PlayerEnding::Hung if has_told => {
                (self.tell)(SpeechProgress::Restarted)
            }
            _ => {}
        }
        ending
    }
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
