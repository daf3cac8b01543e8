//! Unix signals, and noticing that the terminal has gone when no signal says so.

use std::io;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{Ending, Mailbox, Message};
use crate::tui::event::{Event, Key};

/// The signals that end or stop a program in ordinary use, which must restore the terminal first.
pub fn catch() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])
}

pub fn watch(mut signals: Signals, mailbox: &Mailbox) -> io::Result<()> {
    mailbox.spawn(wait_for_hangup)?;
    mailbox.spawn(move |mailbox| {
        for signal in &mut signals {
            match signal {
                SIGHUP => mailbox.post(Message::End(Ending::TerminalGone)),
                SIGTSTP => mailbox.event(Event::Key(Key::Ctrl('z'))),
                SIGCONT => mailbox.post(Message::Continued),
                // A limit on file size then shows as a failed save, like a full disk.
                SIGXFSZ => {}
                _ => mailbox.post(Message::End(Ending::Asked)),
            }
        }
    })
}

/// crossterm's reader spins on a closed terminal and never returns, so it cannot tell us.
fn wait_for_hangup(mailbox: &Mailbox) {
    let mut terminal = [PollFd::from_borrowed_fd(rustix::stdio::stdin(), PollFlags::empty())];
    while poll(&mut terminal, None) == Err(Errno::INTR) {}
    if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
        mailbox.post(Message::End(Ending::TerminalGone));
    }
}

pub fn stop_until_continued() {
    let _ = signal_hook::low_level::raise(SIGSTOP);
}
