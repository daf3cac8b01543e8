//! Cuts a terminal's bytes into keys and pastes. termina says what each key means; this decides
//! where one ends and how long to wait, which termina leaves to its caller.

use std::time::Duration;

use termina::event::{KeyCode, Modifiers};

use crate::tui::event::Key;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A slow link can split an arrow after its first byte, which alone is the Esc key.
const AFTER_ESC: Duration = Duration::from_millis(40);
const WITHIN_A_KEY: Duration = Duration::from_millis(300);
const WITHIN_A_PASTE: Duration = Duration::from_secs(1);

/// One whole thing that the terminal has sent.
#[derive(Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum DecoderState {
    #[default]
    Keys,
    Pasting,
    /// The paste has fallen silent without its end mark. What comes next is more of it, unless it
    /// comes a key at a time and no end mark follows.
    Stalled {
        looks_typed: bool,
    },
}

/// Turns a terminal's bytes into keys and pastes, however they are split up on the way.
#[derive(Default)]
pub struct Decoder {
    waiting: Vec<u8>,
    mode: DecoderState,
}

fn find(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|window| window == mark)
}

fn is_one_character(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).chars().count() == 1
}

/// Whether these bytes start with a key that pasted text would not hold, such as Ctrl-U or an arrow.
fn starts_with_a_control_key(bytes: &[u8]) -> bool {
    let is_control =
        bytes.first().is_some_and(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    is_control && !PASTE_END.starts_with(bytes) && !bytes.starts_with(PASTE_END)
}

impl Decoder {
    /// How long to wait for more before [`Self::after_silence`], if anything is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match (self.mode, &self.waiting[..]) {
            (DecoderState::Keys | DecoderState::Stalled { .. }, []) => None,
            (DecoderState::Keys, [ESC] | [ESC, ESC]) => Some(AFTER_ESC),
            (DecoderState::Keys, _) => Some(WITHIN_A_KEY),
            _ => Some(WITHIN_A_PASTE),
        }
    }

    pub fn take(&mut self, bytes: &[u8]) -> Vec<Input> {
        if let DecoderState::Stalled { looks_typed } = self.mode {
            self.mode = if looks_typed && starts_with_a_control_key(bytes) {
                DecoderState::Keys
            } else {
                DecoderState::Stalled { looks_typed: looks_typed && is_one_character(bytes) }
            };
        }
        self.waiting.extend(bytes);
        self.decode(false)
    }

    pub fn after_silence(&mut self) -> Vec<Input> {
        if self.mode == (DecoderState::Stalled { looks_typed: true }) {
            self.mode = DecoderState::Keys;
        }
        self.decode(true)
    }

    fn decode(&mut self, is_silent: bool) -> Vec<Input> {
        let bytes = std::mem::take(&mut self.waiting);
        let mut rest = &bytes[..];
        let mut inputs = Vec::new();
        // The end of a paste that was given up for lost is still a paste.
        if self.mode == DecoderState::Keys
            && find(rest, PASTE_END).is_some()
            && find(rest, PASTE_START).is_none()
        {
            self.mode = DecoderState::Pasting;
        }
        loop {
            let length = if self.mode != DecoderState::Keys {
                self.paste(rest, is_silent, &mut inputs)
            } else if rest.starts_with(PASTE_START) {
                self.mode = DecoderState::Pasting;
                Some(PASTE_START.len())
            } else {
                let length = key_length(rest, is_silent);
                inputs.extend(length.and_then(|length| key(&rest[..length])).map(Input::Key));
                length
            };
            let Some(length) = length else { break };
            rest = &rest[length..];
            if rest.is_empty() {
                break;
            }
        }
        self.waiting = rest.to_vec();
        inputs
    }

    /// Takes as much of a paste as is ready, and returns its length.
    fn paste(&mut self, bytes: &[u8], is_silent: bool, inputs: &mut Vec<Input>) -> Option<usize> {
        let text = |length: usize| Input::Paste(String::from_utf8_lossy(&bytes[..length]).into());
        if let Some(end) = find(bytes, PASTE_END) {
            inputs.push(text(end));
            self.mode = DecoderState::Keys;
            return Some(end + PASTE_END.len());
        }
        if bytes.contains(&CTRL_C) {
            inputs.push(Input::Key(Key::Ctrl('c')));
            self.mode = DecoderState::Keys;
        } else if is_silent {
            inputs.push(text(bytes.len()));
            self.mode = DecoderState::Stalled { looks_typed: true };
        } else {
            return None;
        }
        Some(bytes.len())
    }
}

/// How many bytes the first key takes, unless it has not all come.
fn key_length(bytes: &[u8], is_silent: bool) -> Option<usize> {
    let unfinished = is_silent.then_some(bytes.len());
    match *bytes {
        [] => None,
        [ESC] | [ESC, ESC] | [ESC, ESC, b'['] => is_silent.then_some(1),
        // The function keys of the Linux console.
        [ESC, b'[', b'[', b'A'..=b'E', ..] | [ESC, ESC, b'[', b'A'..=b'D', ..] => Some(4),
        [ESC, b'[' | b'O', ref rest @ ..] => {
            // rxvt ends some sequences with `$`, which elsewhere never ends one.
            match rest.iter().position(|&byte| byte == b'$' || !(0x20..0x40).contains(&byte)) {
                Some(end) if rest[end].is_ascii_graphic() => Some(end + 3),
                Some(end) => Some(end + 2),
                None => unfinished,
            }
        }
        [ESC, b'b' | b'f' | b'\t' | 0x7f | 8, ..] | [b'\r', b'\n', ..] => Some(2),
        _ => {
            let start = &bytes[..bytes.len().min(4)];
            let is_cut_short =
                str::from_utf8(start).is_err_and(|error| error.error_len().is_none());
            match start.utf8_chunks().next()?.valid().chars().next() {
                Some(c) => Some(c.len_utf8()),
                None if is_cut_short => unfinished,
                None => Some(1),
            }
        }
    }
}

/// The meaning of one whole key. The first cases are those that termina does not know.
fn key(bytes: &[u8]) -> Option<Key> {
    match *bytes {
        [b'\n'] | [b'\r', b'\n'] | [ESC, b'O', b'M'] => Some(Key::Enter),
        [ESC, b'\t'] => Some(Key::BackTab),
        [ESC, 8] => Some(Key::Ctrl('w')),
        // Option with an arrow, as some of macOS's terminals send it.
        [ESC, ESC, b'[', arrow] => known_to_termina(&[ESC, b'[', b'1', b';', b'3', arrow]),
        // A keypad in application mode sends each of `*+,-./` and the digits 64 higher.
        [ESC, b'O', code @ b'j'..=b'y'] => Some(Key::Char(char::from(code - 64))),
        // The mouse is never asked for, and termina trusts its coordinates.
        [ESC, b'[', .., b'M' | b'm' | b'R'] => None,
        _ => known_to_termina(bytes),
    }
}

fn known_to_termina(bytes: &[u8]) -> Option<Key> {
    let mut parser = termina::Parser::default();
    parser.parse(bytes, false);
    let termina::Event::Key(event) = parser.pop()? else { return None };
    let has_control = event.modifiers.contains(Modifiers::CONTROL);
    let has_alt = event.modifiers.intersects(Modifiers::ALT | Modifiers::META | Modifiers::SUPER);
    Some(match event.code {
        KeyCode::Char('b') if has_alt => Key::WordLeft,
        KeyCode::Char('f') if has_alt => Key::WordRight,
        KeyCode::Char(c) if has_control => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Backspace if has_alt => Key::Ctrl('w'),
        KeyCode::Left if has_alt || has_control => Key::WordLeft,
        KeyCode::Right if has_alt || has_control => Key::WordRight,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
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
    use proptest::prelude::*;

    use super::*;

    /// Each piece comes at once. An empty piece is a silence.
    fn inputs(pieces: &[&str]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let decode = |piece: &&str| match *piece {
            "" => decoder.after_silence(),
            piece => decoder.take(piece.as_bytes()),
        };
        pieces.iter().flat_map(decode).collect()
    }

    fn paste(text: &str) -> Input {
        Input::Paste(text.into())
    }

    #[test]
    fn keys_are_read_as_terminals_send_them_however_they_are_split() {
        use Key::*;
        for (bytes, keys) in [
            ("\x1bb\x1bf\x1b\x1b[D\x1b[1;3C", &[WordLeft, WordRight, WordLeft, WordRight][..]),
            ("\x1b\x7f\x1bOA\x1b[6~\x1b[Z\x1b\t", &[Ctrl('w'), Up, PageDown, BackTab, BackTab]),
            ("\x1bq\x1b", &[Esc, Char('q'), Esc]),
            ("\x1b[3$17", &[Char('1'), Char('7')]),
            ("\x1bOq\x1bOy\x1bOM", &[Char('1'), Char('9'), Enter]),
        ] {
            let expected: Vec<Input> = keys.iter().copied().map(Input::Key).collect();
            for split in 1..bytes.len() {
                assert_eq!(inputs(&[&bytes[..split], &bytes[split..], ""]), expected, "{bytes:?}");
            }
        }
        assert_eq!(inputs(&["♠\r\n"]), [Char('♠'), Enter].map(Input::Key));
    }

    #[test]
    fn a_paste_that_stalls_is_never_taken_for_keys() {
        assert_eq!(inputs(&["\x1b[200~an", "dy\x1b[201~"]), [paste("andy")]);
        assert_eq!(inputs(&["\x1b[200~an", "", "dy\x1b[201~"]), [paste("an"), paste("dy")]);
        assert_eq!(
            inputs(&["\x1b[200~an", "", "dy", "", "d", "y", "\x1b[201~", "q"]),
            [paste("an"), paste("dy"), paste("dy"), Input::Key(Key::Char('q'))]
        );
    }

    #[test]
    fn a_paste_that_never_ends_gives_the_keyboard_back() {
        let then = |key| [paste("ac"), Input::Key(key)];
        assert_eq!(inputs(&["\x1b[200~ac", "", "q", ""]), then(Key::Char('q')));
        assert_eq!(inputs(&["\x1b[200~ac", "", "\x1b[A"]), then(Key::Up));
        assert_eq!(inputs(&["\x1b[200~ac\x03"]), [Input::Key(Key::Ctrl('c'))]);
        assert_eq!(inputs(&["\x1b[200~q\x03\x1b[201~"]), [paste("q\x03")]);
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn no_bytes_hide_a_ctrl_c_that_follows(noise in prop::collection::vec(prop::sample::select(b"\x1b\x1b[[O20~;a$u<>?MR]P\xe2\x99\xff".to_vec()), 0..8)) {
            let last = Decoder::default().take(&[&noise[..], &[CTRL_C]].concat()).pop();
            prop_assert_eq!(last, Some(Input::Key(Key::Ctrl('c'))));
        }
    }
}
