//! Reads the keyboard on Unix. crossterm's reader cannot give up on a paste that never ends, and
//! spins on a closed terminal.

use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::stdio::stdin;

use super::key_decoder::{Decoder, Input};
use super::{Ending, LoopMessage, Mailbox};
use crate::tui::event::Event;

/// More bytes than this at once are no typing, and may be the first piece of many.
const FLOOD: usize = 64;
const BETWEEN_PIECES: Duration = Duration::from_millis(20);

pub fn listen(mailbox: &Mailbox) {
    let mut decoder = Decoder::default();
    loop {
        let inputs = match decoder.patience() {
            Some(patience) if !is_ready(patience) => decoder.after_silence(),
            _ => match read_burst() {
                Some(bytes) => decoder.take(&bytes),
                None => return mailbox.post(LoopMessage::End(Ending::TerminalGone)),
            },
        };
        let mut keys = Vec::new();
        for input in inputs {
            match input {
                Input::Key(key) => keys.push(key),
                Input::Paste(text) => {
                    mailbox.keys(std::mem::take(&mut keys));
                    mailbox.event(Event::Paste(text));
                }
            }
        }
        mailbox.keys(keys);
    }
}

fn is_ready(within: Duration) -> bool {
    let mut input = [pollfd { fd: rustix::stdio::raw_stdin(), events: POLLIN, revents: 0 }];
    poll(&mut input, Some(within)).is_ok_and(|ready| ready > 0)
}

/// Waits for input, and takes all that comes together. `None` once the terminal has gone.
fn read_burst() -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut piece = [0; 4096];
    loop {
        match rustix::io::read(stdin(), &mut piece) {
            Err(Errno::INTR) => continue,
            Err(Errno::AGAIN) => {
                is_ready(Duration::from_secs(3600));
                continue;
            }
            Ok(0) | Err(_) => return None,
            Ok(count) => bytes.extend(&piece[..count]),
        }
        if bytes.len() < FLOOD || !is_ready(BETWEEN_PIECES) {
            return Some(bytes);
        }
    }
}
