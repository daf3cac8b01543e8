//! What can go wrong in a command, and the exit status of each.

use std::io;
use std::io::Write;
use std::process::ExitCode;

use crate::base::text::printable;
use crate::cards::ReadError;
use crate::history::{HistoryError, ImportError};
use crate::settings::SettingsError;
use crate::tricks::blue::engine::Refusal;

/// What a command comes to.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command failed, which decides its exit status.
pub enum Failure {
    /// Also a request for help or the version.
    Grammar(clap::Error),
    /// Bad usage or malformed input.
    Usage(String),
    /// Well-formed input has no answer, or the work failed.
    Failed(String),
    /// The reader has all that it wants.
    ClosedPipe,
}

pub fn tell(message: &str) {
    for line in message.lines() {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "cardwit: {}", printable(line));
    }
}

pub fn confirm(question: &str) -> io::Result<bool> {
    tell(&format!("{question} Type y or n"));
    let reply = io::stdin().lines().next().transpose()?;
    Ok(reply.is_some_and(|reply| reply.trim().to_lowercase().starts_with('y')))
}

/// Windows closes a double-clicked program's window as it ends. cmd, which does not, sets `PROMPT`.
pub fn keep_the_window_open() {
    use std::io::IsTerminal;
    if cfg!(windows)
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && std::env::var_os("PROMPT").is_none()
    {
        tell("press Enter to close");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Grammar(error) if error.use_stderr() => {
                // The message quotes the arguments, whatever they hold.
                for line in error.to_string().lines() {
                    let _ = writeln!(io::stderr(), "{}", printable(line));
                }
                return ExitCode::from(2);
            }
            Self::Grammar(help) => {
                let _ = help.print();
                return ExitCode::SUCCESS;
            }
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Usage(message) => (2, message),
            Self::Failed(message) => (1, message),
        };
        tell(&message);
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Usage(error.0)
    }
}

impl From<&SettingsError> for Failure {
    fn from(error: &SettingsError) -> Self {
        match error {
            SettingsError::Faulty { .. } | SettingsError::Unreadable { .. } => {
                Self::Usage(error.to_string())
            }
            SettingsError::Io { .. } => Self::Failed(error.to_string()),
        }
    }
}

impl From<HistoryError> for Failure {
    fn from(error: HistoryError) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::HistoryFile(error) => error.into(),
            ImportError::Interrupted => Self::Failed(error.to_string()),
            _ => Self::Usage(error.to_string()),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Malformed(why) => Self::Usage(why),
            Refusal::Impossible(why) => Self::Failed(why),
        }
    }
}
