//! Takes over the terminal, writes frames to it, and always gives it back.

use std::io::{self, Write};

use crossterm::cursor::{Hide, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

/// ratatui's own `Terminal` writes on every draw and panics when dropped on a dead terminal.
pub struct Terminal {
    is_ours: bool,
    shown: Buffer,
}

/// A frame's memory grows with its area, and the app needs far less than this.
const LARGEST: u16 = 1000;

pub fn size() -> (u16, u16) {
    let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    size.map_or((80, 24), |(width, height)| (width.min(LARGEST), height.min(LARGEST)))
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        // The theme honours NO_COLOR. crossterm's way would wipe bold and reverse too.
        crossterm::style::force_color_output(true);
        let mut terminal = Self { is_ours: false, shown: Buffer::default() };
        terminal.reenter()?;
        Ok(terminal)
    }

    pub fn reenter(&mut self) -> io::Result<()> {
        self.leave();
        (self.is_ours, self.shown) = (true, Buffer::default());
        terminal::enable_raw_mode()?;
        queue!(io::stdout(), EnterAlternateScreen, Hide)?;
        #[cfg(unix)]
        queue!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
        Ok(())
    }

    /// Each step is tried, whatever became of the one before.
    pub fn leave(&mut self) {
        if std::mem::take(&mut self.is_ours) {
            #[cfg(unix)]
            let _ = queue!(io::stdout(), crossterm::event::DisableBracketedPaste);
            let _ =
                execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
            let _ = terminal::disable_raw_mode();
        }
    }

    /// Writes what has changed, in one piece, or nothing at all.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if !self.is_ours || frame == self.shown {
            return Ok(());
        }
        let mut bytes = Vec::new();
        if frame.area != self.shown.area {
            queue!(bytes, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        CrosstermBackend::new(&mut bytes).draw(self.shown.diff(&frame).into_iter())?;
        self.shown = frame;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
