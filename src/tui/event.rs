//! What goes into the app, and what comes out.

use crate::drill::Round;
use crate::history::{HistoryError, HistoryFile};
use crate::settings::Change;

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
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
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

#[derive(Clone, Debug)]
pub enum Event {
    Key(Key),
    Paste(String),
    Resize(u16, u16),
    /// Time has passed, or a reply has come.
    Tick,

    /// Why rounds cannot be saved, or that they can again.
    Saving(Result<(), HistoryError>),
    /// Shown until the next key.
    Warning(String),
}

/// Slow reading, to be done away from the screen.
pub type Job = Box<dyn FnOnce(&HistoryFile) + Send>;

/// Work for the disk, done in the order asked.
pub enum Effect {
    Save(Vec<Round>),
    DeleteSession(String),
    SaveSettings(Vec<Change>),
    Read(Job),
}
