//! Takes over the terminal, writes frames to it, and always gives it back.

use std::cell::Cell;
use std::io;
use std::io::Write;
use std::rc::Rc;

use crossterm::cursor::{Hide, Show};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Position, Rect};
use ratatui::{TerminalOptions, Viewport};

use crate::tui::App;

const NUMERIC_KEYPAD: &str = "\x1b>";
/// Most terminals turn the wheel into arrow keys, which would change a level or repeat a call.
const WHEEL_IS_NO_ARROW: &str = "\x1b[?1007l";
const WHEEL_IS_AN_ARROW: &str = "\x1b[?1007h";

/// Writes each frame in one piece. It notes a failure and reports none, because ratatui panics
/// if it is dropped on a dead terminal.
#[derive(Default)]
struct Output {
    frame: Vec<u8>,

    has_failed: Rc<Cell<bool>>,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if out.write_all(&self.frame).and_then(|()| out.flush()).is_err() {
            self.has_failed.set(true);
        }
        self.frame.clear();
        Ok(())
    }
}

type Canvas = ratatui::Terminal<CrosstermBackend<Output>>;

pub struct Terminal {
    is_ours: bool,
    canvas: Option<Canvas>,
    has_failed: Rc<Cell<bool>>,
}

/// A terminal that does not know its size is taken to be the usual one.
pub fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24))
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        // The theme honours NO_COLOR. crossterm's way would wipe bold and reverse too.
        crossterm::style::force_color_output(true);
        let mut terminal = Self { is_ours: false, canvas: None, has_failed: Rc::default() };
        terminal.reenter()?;
        Ok(terminal)
    }

    pub fn reenter(&mut self) -> io::Result<()> {
        self.leave();
        self.is_ours = true;
        terminal::enable_raw_mode()?;
        queue!(io::stdout(), EnterAlternateScreen, Hide)?;
        #[cfg(unix)]
        queue!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
        queue!(io::stdout(), Print(NUMERIC_KEYPAD), Print(WHEEL_IS_NO_ARROW))?;
        Ok(())
    }

    /// Each step is tried, whatever became of the one before.
    pub fn leave(&mut self) {
        self.canvas = None;
        if std::mem::take(&mut self.is_ours) {
            #[cfg(unix)]
            let _ = queue!(io::stdout(), crossterm::event::DisableBracketedPaste);
            let _ = queue!(io::stdout(), Print(WHEEL_IS_AN_ARROW));
            let _ =
                execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
            let _ = terminal::disable_raw_mode();
        }
    }

    pub fn show(&mut self, app: &App) -> io::Result<()> {
        if !self.is_ours {
            return Ok(());
        }
        let window = Rect::from((Position::ORIGIN, app.size()));
        self.canvas.take_if(|canvas| canvas.get_frame().area() != window);
        let canvas = match &mut self.canvas {
            Some(canvas) => canvas,
            None => {
                let mut output =
                    Output { frame: Vec::new(), has_failed: Rc::clone(&self.has_failed) };
                queue!(output, Clear(ClearType::All))?;
                // A fixed viewport spares each frame the question of the window's size.
                let options = TerminalOptions { viewport: Viewport::Fixed(window) };
                self.canvas.insert(Canvas::with_options(CrosstermBackend::new(output), options)?)
            }
        };
        canvas.draw(|frame| app.draw(frame.buffer_mut()))?;
        if self.has_failed.get() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
