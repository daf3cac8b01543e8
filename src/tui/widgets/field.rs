//! A line that is being typed.

use ratatui::text::Span;
use tui_input::{Input, InputRequest};

use unicode_width::UnicodeWidthStr;

use super::{Column, chips};
use crate::base::text::{is_unprintable, printable};
use crate::tui::event::Key;
use crate::tui::theme::Theme;

/// Enough for a whole deck in words, and little enough that no paste is slow.
const LONGEST: usize = 1200;

/// A line that is being typed.
#[derive(Default)]
pub struct Field {
    input: Input,
    /// Whether the text could not be read, and no key has been pressed since.
    is_refused: bool,
}

impl Field {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Most people retype a refused answer without rubbing it out, so the next letter or digit
    /// starts afresh. After any other key, such as Backspace or a space, it can be mended instead.
    pub fn refuse(&mut self) {
        self.is_refused = true;
    }

    /// Returns whether the key was one for editing.
    pub fn edit(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) if !is_unprintable(c) && self.text().len() < LONGEST => {
                InputRequest::InsertChar(c)
            }
            Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::WordLeft => InputRequest::GoToPrevWord,
            Key::WordRight => InputRequest::GoToNextWord,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return false,
        };
        let is_retyping = matches!(key, Key::Char(c) if c.is_alphanumeric());
        if std::mem::take(&mut self.is_refused) && is_retyping {
            self.input.reset();
        }
        self.input.handle(request);
        true
    }

    pub fn paste(&mut self, text: &str) {
        for c in text.trim_end_matches(['\r', '\n']).chars().take(LONGEST) {
            self.edit(Key::Char(if c.is_whitespace() { ' ' } else { c }));
        }
    }

    /// At most `width` characters, with the cursor in sight.
    pub fn spans(&self, width: usize, theme: Theme) -> Vec<Span<'static>> {
        let cursor = self.input.cursor();
        let text = printable(self.text()) + " ";
        let first = (cursor + 1).saturating_sub(width.max(1));
        let part = |from, count| text.chars().skip(from).take(count).collect::<String>();
        let style = if self.is_refused { theme.dim } else { theme.strong };
        vec![
            Span::styled(part(first, cursor - first), style),
            Span::styled(
                part(cursor, 1),
                theme.plain.reversed().add_modifier(crate::tui::cursor::IN_FOCUS),
            ),
            Span::styled(part(cursor + 1, (first + width).saturating_sub(cursor + 1)), style),
        ]
    }
}

impl Column {
    /// A question with its answer field, which goes on a line of its own if the question is long.
    pub fn prompt(&mut self, question: &str, field: &Field) -> &mut Self {
        let theme = self.theme;
        let mut question = printable(question);
        if question.width() + 16 > self.width {
            self.say(&std::mem::take(&mut question), theme.heading);
        }
        let room = self.width - question.width() - 3;
        self.push(
            [chips(&format!("{question} › "), theme.heading, theme), field.spans(room, theme)]
                .concat(),
        )
    }
}
