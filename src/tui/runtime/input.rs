//! Reads the keyboard on its own thread, where a half-sent escape sequence can stall no clock.

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, {self as raw},
};

use super::{Ending, Mailbox, Message, terminal};
use crate::tui::event::{Event, Key};

pub fn listen(mailbox: &Mailbox) {
    while let Ok(event) = raw::read() {
        translate(event).into_iter().for_each(|event| mailbox.event(event));
    }
    mailbox.post(Message::End(Ending::TerminalGone));
}

fn translate(event: raw::Event) -> Vec<Event> {
    match event {
        raw::Event::Key(press) if press.kind != KeyEventKind::Release => {
            // Esc and a quick second key arrive as one key with Alt.
            let esc =
                (cfg!(unix) && press.modifiers.contains(KeyModifiers::ALT)).then_some(Key::Esc);
            let esc = esc.filter(|_| matches!(press.code, KeyCode::Char(_) | KeyCode::Enter));
            esc.into_iter().chain(key(press)).map(Event::Key).collect()
        }
        raw::Event::Paste(text) => vec![Event::Paste(text)],
        raw::Event::Resize(..) => {
            let (width, height) = terminal::size();
            vec![Event::Resize(width, height)]
        }
        _ => Vec::new(),
    }
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    // Windows reports AltGr as Control and Alt together.
    let is_alt_gr = cfg!(windows) && modifiers.contains(KeyModifiers::ALT);
    let is_control = modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr;
    Some(match code {
        KeyCode::Char('j' | 'm') if is_control => Key::Enter,
        KeyCode::Char(c) if is_control => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_is_a_key_and_its_release_is_not() {
        let keys = |kind| {
            let event = KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
            translate(raw::Event::Key(event))
        };
        assert!(matches!(keys(KeyEventKind::Press)[..], [Event::Key(Key::Enter)]));
        assert!(keys(KeyEventKind::Release).is_empty());
    }
}
