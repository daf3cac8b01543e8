//! Turns the presses and releases that Windows reports into keys. Its tests run on every system.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::tui::event::Key;

/// What the keys from A to Z are called on the usual Cyrillic and Greek layouts.
const OTHER_ALPHABETS: [&str; 2] = ["фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπqρστθωςχυζ"];
/// The signs in Windows Terminal's own shortcuts, such as Ctrl+= for larger text.
const SHORTCUT_SIGNS: &str = "=+-_,.<>";
const LAST_LATIN_LETTER: char = '\u{24f}';

/// Remembers which keys are down, so as to tell what each release means.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<char>,
}

impl Keyboard {
    /// The key that this event amounts to, if any.
    pub fn typed(&mut self, event: KeyEvent) -> Option<Key> {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(c) = event.code else { return key(event).filter(|_| !is_release) };
        let place = self.held.iter().position(|held| held.to_lowercase().eq(c.to_lowercase()));
        match (is_release, place) {
            (false, None) => self.held.push(c),
            (false, Some(_)) => {}
            (true, Some(place)) => _ = self.held.remove(place),
            (true, None) if self.is_alt_code(c, event.modifiers) => return Some(Key::Char(c)),
            // Shift may have been let go first, so that the key has changed its character.
            (true, None) => _ = self.held.pop(),
        }
        key(event).filter(|_| !is_release)
    }

    /// A character typed by Alt code comes as a release that has had no press. So does the key of one
    /// of the terminal's shortcuts, and if Ctrl was let go first only its character gives it away.
    fn is_alt_code(&self, released: char, modifiers: KeyModifiers) -> bool {
        let may_be_a_shortcut = modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)
            || released.is_ascii_alphanumeric()
            || released.is_alphabetic() && released > LAST_LATIN_LETTER
            || SHORTCUT_SIGNS.contains(released);
        let may_be_a_held_key =
            !self.held.is_empty() && (released.is_ascii() || released.is_alphabetic());
        !may_be_a_shortcut && !may_be_a_held_key
    }
}

/// With Ctrl, Windows reports the layout's own letter. This is the Latin one on the same key.
fn latin_letter(letter: char) -> char {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = OTHER_ALPHABETS.iter().flat_map(|alphabet| alphabet.chars().zip('a'..='z'));
    keys.find(|&(other, _)| other == letter).map_or(letter, |(_, latin)| latin)
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|modifier| modifiers.contains(modifier));
    Some(match code {
        // AltGr is Control and Alt together.
        KeyCode::Char(c) if control && !alt => Key::Ctrl(latin_letter(c)),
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

    /// In each event "↓" is a press, "↑" a release, and "^" says that Ctrl is down.
    fn typed(events: &str) -> Vec<Key> {
        let mut keyboard = Keyboard::default();
        let events = events.split(' ').map(|event| {
            KeyEvent::new_with_kind(
                KeyCode::Char(event.chars().last().unwrap()),
                if event.contains('^') { KeyModifiers::CONTROL } else { KeyModifiers::NONE },
                if event.starts_with('↓') { KeyEventKind::Press } else { KeyEventKind::Release },
            )
        });
        events.filter_map(|event| keyboard.typed(event)).collect()
    }

    #[test]
    fn keys_count_once_when_they_overlap_or_shift_is_let_go_first() {
        assert_eq!(typed("↓a ↓b ↑a ↑b ↓! ↑1 ↓? ↑/"), ['a', 'b', '!', '?'].map(Key::Char));
    }

    #[test]
    fn an_alt_code_is_typed() {
        assert_eq!(typed("↑♠ ↑é ↑~"), ['♠', 'é', '~'].map(Key::Char));
    }

    #[test]
    fn the_release_of_a_terminals_shortcut_types_nothing() {
        assert_eq!(typed("↑^v ↑^= ↑^м ↑^é ↑v ↑= ↑0 ↑м"), []);
        assert_eq!(typed("↓7 ↑7 ↓h ↑h ↑^v"), ['7', 'h'].map(Key::Char));
    }

    #[test]
    fn ctrl_keys_work_on_cyrillic_and_greek_layouts() {
        assert_eq!(typed("↓^с ↓^С ↓^ψ ↓^C"), [Key::Ctrl('c'); 4]);
        assert_eq!(typed("↓^я ↓^ζ ↓^ц ↓^г"), ['z', 'z', 'w', 'u'].map(Key::Ctrl));
        assert_eq!(typed("↓с"), [Key::Char('с')]);
    }
}
