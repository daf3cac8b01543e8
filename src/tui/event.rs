//! What goes into the app.

use crate::cards::DeckFile;
use crate::history::{HistoryError, Restored};
use crate::queries::Answer;
use crate::settings::Profile;

/// A key that was pressed, the same on every system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub fn in_lower_case(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            _ => self,
        }
    }

    /// Up and down a list.
    pub const VERTICAL: &[Self] = &[
        Self::Up,
        Self::Down,
        Self::Char('k'),
        Self::Char('j'),
        Self::PageUp,
        Self::PageDown,
        Self::Home,
        Self::End,
    ];
    pub const SIDEWAYS: &[Self] = &[Self::Left, Self::Right, Self::Char('h'), Self::Char('l')];

    /// The two sides of a page-turning pedal, and their stand-ins on a keyboard.
    pub const FORWARD: &[Self] =
        &[Self::PageDown, Self::Enter, Self::Char(' '), Self::Right, Self::Down];
    pub const BACKWARD: &[Self] = &[Self::PageUp, Self::Backspace, Self::Left, Self::Up];

    /// How far this key moves through a list.
    pub fn stride(self) -> isize {
        match self {
            Self::Up | Self::Left | Self::BackTab | Self::Char('k' | 'h') => -1,
            Self::PageUp => -10,
            Self::PageDown => 10,
            Self::Home => isize::MIN,
            Self::End => isize::MAX,
            _ => 1,
        }
    }

    /// Where this key leads from `at`, in a list of `count`.
    pub fn moved(self, at: usize, count: usize) -> usize {
        at.saturating_add_signed(self.stride()).min(count.saturating_sub(1))
    }

    /// The same, but round from one end to the other.
    pub fn cycled(self, at: usize, count: usize) -> usize {
        (at + if self.stride() < 0 { count.saturating_sub(1) } else { 1 }) % count.max(1)
    }
}

/// Tells which screen asked.
pub type Ticket = u64;

/// Anything that can happen to the app.
pub enum Event {
    Key(Key),
    /// Keys that arrived together: a script's, or a paste that the terminal did not mark as one.
    Burst(Vec<Key>),
    Paste(String),
    Resize(u16, u16),
    /// Time has passed.
    Tick,
    Answered(Ticket, Result<Box<Answer>, String>),
    /// `None` where there is no such file.
    DeckRead(Ticket, Option<Result<DeckFile, String>>),

    /// What came of a disk job, in words.
    Done(Ticket, Result<String, String>),
    /// The speech with this number has ended, or why it could not be made.
    Spoken(u64, Result<(), String>),
    /// The player of this speech hung, so another is saying it from the start.
    SpeechRestarted(u64),
    /// Why rounds cannot be saved, or that they can again.
    Saving(Profile, Result<(), HistoryError>),
    /// The history has lost so many rounds.
    Lost(Profile, usize),
    Restored(Ticket, Profile, Result<Restored, String>),
    /// How many rounds have been taken in from rescue files.
    Rescued(usize),
    /// Shown until the next key.
    Warning(String),
}
