//! Reads the keyboard on Windows, where a paste is a burst of keys.

use std::io;
use std::time::Duration;

use crossterm::event as raw;

use super::windows_keys::Keyboard;
use super::{Ending, LoopMessage, Mailbox};
use crate::tui::event::Key;

/// No hand types two keys this close together.
const BETWEEN_KEYS: Duration = Duration::from_millis(2);
/// A long paste comes in pieces.
const BETWEEN_PIECES: Duration = Duration::from_millis(40);

pub fn listen(mailbox: &Mailbox) {
    let mut keyboard = Keyboard::default();
    while let Ok(keys) = read_burst(&mut keyboard, mailbox) {
        mailbox.keys(keys);
    }
    mailbox.post(LoopMessage::End(Ending::TerminalGone));
}

fn read_burst(keyboard: &mut Keyboard, mailbox: &Mailbox) -> io::Result<Vec<Key>> {
    // Once the screen has closed, the next Enter is for "press Enter to close".
    while !raw::poll(Duration::from_millis(500))? {
        if !crossterm::terminal::is_raw_mode_enabled()? {
            return Err(io::ErrorKind::NotConnected.into());
        }
    }
    let mut keys = Vec::new();
    while raw::poll(if keys.len() < 2 { BETWEEN_KEYS } else { BETWEEN_PIECES })? {
        match raw::read()? {
            raw::Event::Key(event) => keys.extend(keyboard.typed(event)),
            raw::Event::Resize(..) => mailbox.resized(),
            _ => {}
        }
        // A key that is held down repeats without end, and is no paste.
        if matches!(keys[..], [a, b, c] if a == b && b == c) {
            break;
        }
    }
    Ok(keys)
}
