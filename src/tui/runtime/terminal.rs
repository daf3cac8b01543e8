//! Takes over the terminal, writes frames to it, and always gives it back.

use std::io;
use std::io::Write;

use crossterm::cursor::{Hide, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue, terminal};
use ratatui::backend::{Backend, CrosstermBackend};

use crate::tui::picture::Picture;

/// ratatui's own `Terminal` writes on every draw and panics when dropped on a dead terminal.
pub struct Terminal {
    is_ours: bool,
    shown: Option<Picture>,
}

/// A terminal that does not know its size is taken to be the usual one.
pub fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24))
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        // The theme honours NO_COLOR. crossterm's way would wipe bold and reverse too.
        crossterm::style::force_color_output(true);
        let mut terminal = Self { is_ours: false, shown: None };
        terminal.reenter()?;
        Ok(terminal)
    }

    pub fn reenter(&mut self) -> io::Result<()> {
        self.leave();
        (self.is_ours, self.shown) = (true, None);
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
    pub fn show(&mut self, picture: Picture) -> io::Result<()> {
        if !self.is_ours {
            return Ok(());
        }
        let mut bytes = Vec::new();
        let shown = self.shown.take().filter(|shown| shown.is_laid_out_like(&picture));
        if shown.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let rows: Vec<_> = picture.changes_from(shown.as_ref()).collect();
        let mut cells = rows.iter().flat_map(|(was, is)| was.diff(is)).peekable();
        if cells.peek().is_some() {
            CrosstermBackend::new(&mut bytes).draw(cells)?;
        }
        self.shown = Some(picture);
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
