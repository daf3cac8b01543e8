//! Reads the keyboard on Windows, where a paste is a burst of keys.

use std::io;
use std::time::Duration;

use crossterm::event::{self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{Ending, Mailbox, Message};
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
    mailbox.post(Message::End(Ending::TerminalGone));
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

#[derive(Default)]
struct Keyboard {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Keyboard {
    /// A character typed by Alt code comes as a release that has had no press.
    fn typed(&mut self, event: KeyEvent) -> Option<Key> {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(c) = event.code else { return key(event).filter(|_| !is_release) };
        let place = self.held.iter().position(|held| held.to_lowercase().eq(c.to_lowercase()));
        match (is_release, place) {
            (false, None) => self.held.push(c),
            (false, Some(_)) => {}
            (true, Some(place)) => _ = self.held.remove(place),
            (true, None) if self.held.is_empty() || !c.is_ascii() && !c.is_alphabetic() => {
                return Some(Key::Char(c));
            }
            // Shift was let go first, so the key has changed its character.
            (true, None) => _ = self.held.pop(),
        }
        key(event).filter(|_| !is_release)
    }
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|modifier| modifiers.contains(modifier));
    Some(match code {
        // AltGr is Control and Alt together.
        KeyCode::Char(c) if control && !alt => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Backspace if control || alt => Key::Ctrl('w'),
        KeyCode::Left if control || alt => Key::WordLeft,
        KeyCode::Right if control || alt => Key::WordRight,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
    .map(|key| if matches!(key, Key::Ctrl('j' | 'm')) { Key::Enter } else { key })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_a_key_only_if_it_had_no_press() {
        let mut keyboard = Keyboard::default();
        // Two keys that overlap, Shift let go early, and two Alt codes.
        let events = "+a +b -a -b +! -1 -♠ -x".split(' ').map(|event| {
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent::new_with_kind(
                KeyCode::Char(event.chars().last().unwrap()),
                KeyModifiers::NONE,
                kind,
            )
        });
        let typed: Vec<Key> = events.filter_map(|event| keyboard.typed(event)).collect();
        assert_eq!(typed, ['a', 'b', '!', '♠', 'x'].map(Key::Char));
    }
}
