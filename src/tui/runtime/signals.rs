//! Unix signals.

use std::io;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{Ending, LoopMessage, Mailbox};
use crate::tui::event::{Event, Key};

/// The signals that end or stop a program in ordinary use, which must restore the terminal first, and a change of size.
pub fn catch() -> io::Result<Signals> {
    Signals::new([
        SIGHUP,
        SIGINT,
        SIGQUIT,
        SIGTERM,
        SIGTSTP,
        SIGCONT,
        SIGXFSZ,
        signal_hook::consts::SIGWINCH,
    ])
}

pub fn watch(mut signals: Signals, mailbox: &Mailbox) -> io::Result<()> {
    mailbox.spawn(move |mailbox| {
        for signal in &mut signals {
            match signal {
                SIGHUP => mailbox.post(LoopMessage::End(Ending::TerminalGone)),
                SIGTSTP => mailbox.event(Event::Key(Key::Ctrl('z'))),
                signal_hook::consts::SIGWINCH => mailbox.resized(),
                SIGCONT => mailbox.post(LoopMessage::Continued),
                // A limit on file size then shows as a failed save, like a full disk.
                SIGXFSZ => {}
                _ => mailbox.post(LoopMessage::End(Ending::Asked)),
            }
        }
    })
}

/// A shell that can bring a stopped program back gives it a process group of its own. Under `ssh -t`
/// or a desktop launcher it shares the group of whoever leads the session, and would stop for good.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// The whole group stops, or a script that started cardwit would keep the shell waiting.
pub fn stop_until_continued() {
    let _ = kill_current_process_group(Signal::STOP);
}
