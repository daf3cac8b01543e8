//! Reads the keyboard on Unix. crossterm's reader cannot give up on a paste that never ends, and
//! spins on a closed terminal.

use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::stdio::stdin;

use super::{Ending, Mailbox, Message};
use crate::tui::event::{Event, Key};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// After this silence, the rest of a sequence or a paste is not coming.
const PATIENCE: Duration = Duration::from_millis(300);
/// More bytes than this at once are no typing, and may be the first piece of many.
const FLOOD: usize = 64;
const BETWEEN_PIECES: Duration = Duration::from_millis(20);

pub fn listen(mailbox: &Mailbox) {
    let mut bytes = Vec::new();
    loop {
        let is_stale = !bytes.is_empty() && !is_ready(PATIENCE);
        if !is_stale && !read_burst(&mut bytes) {
            return mailbox.post(Message::End(Ending::TerminalGone));
        }
        let (mut keys, mut used) = (Vec::new(), 0);
        while let Some((input, length)) = first_input(&bytes[used..], is_stale) {
            used += length;
            match input {
                Input::Key(key) => keys.push(key),
                Input::Paste(text) => {
                    mailbox.keys(std::mem::take(&mut keys));
                    mailbox.event(Event::Paste(text));
                }
                Input::Nothing => {}
            }
        }
        mailbox.keys(keys);
        bytes.drain(..used);
    }
}

fn is_ready(within: Duration) -> bool {
    let mut input = [pollfd { fd: rustix::stdio::raw_stdin(), events: POLLIN, revents: 0 }];
    poll(&mut input, Some(within)).is_ok_and(|ready| ready > 0)
}

/// Waits for input, and takes all that comes together. Returns false once the terminal has gone.
fn read_burst(bytes: &mut Vec<u8>) -> bool {
    let mut piece = [0; 4096];
    loop {
        match rustix::io::read(stdin(), &mut piece) {
            Err(Errno::INTR) => continue,
            Err(Errno::AGAIN) => _ = is_ready(Duration::from_secs(3600)),
            Ok(0) | Err(_) => return false,
            Ok(count) => bytes.extend(&piece[..count]),
        }
        if bytes.len() < FLOOD || bytes.ends_with(PASTE_END) || !is_ready(BETWEEN_PIECES) {
            return true;
        }
    }
}

#[derive(Debug, PartialEq)]
enum Input {
    Key(Key),
    Paste(String),
    Nothing,
}

/// The first input and its length, unless it has not all come.
fn first_input(bytes: &[u8], is_stale: bool) -> Option<(Input, usize)> {
    let key = |key, length| Some((Input::Key(key), length));
    let unfinished = || is_stale.then_some((Input::Nothing, bytes.len()));
    if let Some(inside) = bytes.strip_prefix(PASTE_START) {
        let text = |length| Input::Paste(String::from_utf8_lossy(&inside[..length]).into());
        return match inside.windows(PASTE_END.len()).position(|window| window == PASTE_END) {
            Some(end) => Some((text(end), PASTE_START.len() + end + PASTE_END.len())),
            None if inside.contains(&CTRL_C) => key(Key::Ctrl('c'), bytes.len()),
            None => is_stale.then(|| (text(inside.len()), bytes.len())),
        };
    }
    match *bytes {
        [] => None,
        // The function keys of the Linux console.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => Some((Input::Nothing, 4)),
        [ESC, b'[' | b'O', ref rest @ ..] => {
            match rest.iter().position(|byte| !(0x20..0x40).contains(byte)) {
                Some(end) if rest[end].is_ascii_graphic() => Some((
                    sequence(&rest[..end], rest[end]).map_or(Input::Nothing, Input::Key),
                    end + 3,
                )),
                Some(end) => Some((Input::Nothing, end + 2)),
                None => unfinished(),
            }
        }
        // Option with an arrow or Backspace, as macOS's terminals send them.
        [ESC, b'b', ..] => key(Key::WordLeft, 2),
        [ESC, b'f', ..] => key(Key::WordRight, 2),
        [ESC, ESC, b'[', arrow @ b'A'..=b'D', ..] => key(sequence(b"1;3", arrow)?, 4),
        [ESC, 0x7f | 8, ..] => key(Key::Ctrl('w'), 2),
        [ESC, ..] => key(Key::Esc, 1),
        [b'\r', b'\n', ..] => key(Key::Enter, 2),
        [b'\r' | b'\n', ..] => key(Key::Enter, 1),
        [b'\t', ..] => key(Key::Tab, 1),
        [0x7f, ..] => key(Key::Backspace, 1),
        [control @ 1..=26, ..] => key(Key::Ctrl((b'a' + control - 1).into()), 1),
        _ => {
            let start = &bytes[..bytes.len().min(4)];
            match start.utf8_chunks().next()?.valid().chars().next() {
                Some(c) => key(Key::Char(c), c.len_utf8()),
                None if str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => {
                    unfinished()
                }
                None => Some((Input::Nothing, 1)),
            }
        }
    }
}

fn sequence(parameters: &[u8], last: u8) -> Option<Key> {
    let is_by_word = [b";3", b";5", b";9"].iter().any(|modifier| parameters.ends_with(*modifier));
    Some(match (parameters.split(|&byte| byte == b';').next()?, last) {
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => {
            if is_by_word {
                Key::WordRight
            } else {
                Key::Right
            }
        }
        (_, b'D') => {
            if is_by_word {
                Key::WordLeft
            } else {
                Key::Left
            }
        }
        (_, b'H') | (b"1" | b"7", b'~') => Key::Home,
        (_, b'F') | (b"4" | b"8", b'~') => Key::End,
        (_, b'Z') => Key::BackTab,
        (b"3", b'~') => Key::Delete,
        (b"5", b'~') => Key::PageUp,
        (b"6", b'~') => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn inputs(mut bytes: &[u8], is_stale: bool) -> Vec<Input> {
        std::iter::from_fn(|| {
            first_input(bytes, is_stale).map(|(input, length)| {
                bytes = &bytes[length..];
                input
            })
        })
        .collect()
    }

    #[test]
    fn keys_are_read_as_terminals_send_them() {
        use Key::*;
        let bytes = "\x1bb\x1bf\x1b\x1b[D\x1b[1;3C\x1b\x7f\x1bOA\x1b[6~\x1b[Z♠\r\n\x1bq\x1b";
        let keys = [
            WordLeft,
            WordRight,
            WordLeft,
            WordRight,
            Ctrl('w'),
            Up,
            PageDown,
            BackTab,
            Char('♠'),
            Enter,
            Esc,
            Char('q'),
            Esc,
        ];
        assert_eq!(inputs(bytes.as_bytes(), false), keys.map(Input::Key));
    }

    #[test]
    fn an_unfinished_paste_ends_in_time_and_at_ctrl_c() {
        assert_eq!(inputs(b"\x1b[200~ac", false), []);
        assert_eq!(inputs(b"\x1b[200~ac", true), [Input::Paste("ac".into())]);
        assert_eq!(inputs(b"\x1b[200~ac\x03", false), [Input::Key(Key::Ctrl('c'))]);
        assert_eq!(inputs(b"\x1b[200~q\x03\x1b[201~", false), [Input::Paste("q\x03".into())]);
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn no_bytes_hide_a_ctrl_c_that_follows(noise in prop::collection::vec(prop::sample::select(b"\x1b\x1b[[O20~;a\xe2\x99\xff".to_vec()), 0..8)) {
            prop_assert_eq!(inputs(&[&noise[..], &[CTRL_C]].concat(), false).pop(), Some(Input::Key(Key::Ctrl('c'))));
        }
    }
}
