//! The footer as a menu, so that every action can be reached with the arrows, Enter and Esc.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::App;
use crate::tui::burst::Listening;
use crate::tui::event::Key;
use crate::tui::frame::Banner;
use crate::tui::offer::footer_keys;

const AS_A_MENU: &str = "← → choose an action, and Enter does it. ↑ goes back.";

impl App {
    /// Takes a key for the footer, or else for the screen.
    pub(super) fn take_key(&mut self, key: Key) {
        let keys = self.front().map(|screen| footer_keys(&screen.offers())).unwrap_or_default();
        self.notice = None;
        match (self.in_footer.take().filter(|&at| at < keys.len()), key) {
            (Some(at), Key::Left | Key::Right) => self.enter_the_footer(key.cycled(at, keys.len())),
            (Some(at), Key::Down) => self.enter_the_footer(at),
            (Some(at), Key::Enter) => self.press(keys[at]),
            (Some(_), Key::Up) => {}
            (_, Key::Down) => self.press_down(&keys),
            (_, Key::Char(letter)) if letter.is_alphabetic() && letter > '\u{24f}' => {
                self.take_foreign_letter(letter, &keys)
            }
            _ => self.press(key),
        }
    }

    fn enter_the_footer(&mut self, at: usize) {
        self.in_footer = Some(at);
        self.notice = Some(Banner::News(AS_A_MENU.into()));
    }

    fn as_drawn(&self) -> (Buffer, bool) {
        let mut buffer = Buffer::empty((Position::ORIGIN, self.size).into());
        let is_typing = self.draw(&mut buffer).is_in_focus;
        (buffer, is_typing)
    }

    /// Where ↓ can go no further, it goes on into the footer.
    fn press_down(&mut self, keys: &[Key]) {
        let before = self.as_drawn();
        self.press(Key::Down);
        let has_letters = keys.iter().any(|key| matches!(key, Key::Char(_) | Key::Tab));
        let is_typing = before.1;
        if has_letters && !is_typing && self.context.route.is_none() && self.as_drawn() == before {
            self.enter_the_footer(usual_choice(keys));
        }
    }

    fn take_foreign_letter(&mut self, letter: char, keys: &[Key]) {
        let (_, is_typing) = self.as_drawn();
        if !is_typing {
            self.in_footer = Some(usual_choice(keys));
            self.notice = Some(Banner::News(
                "Letter keys need a Latin keyboard layout. Switch, or use ← → and Enter.".into(),
            ));
            return;
        }
        self.press(Key::Char(letter));
        if self.front().is_some_and(|screen| screen.listens_for() == Listening::Answers) {
            self.notice = Some(Banner::News(
                "Answers are in Latin letters: switch your keyboard's layout.".into(),
            ));
        }
    }
}

/// Enter keeps its meaning for someone who has only gone too far down.
fn usual_choice(keys: &[Key]) -> usize {
    keys.iter().position(|&key| key == Key::Enter).unwrap_or(0)
}
