//! Takes over the terminal, writes frames to it, and always gives it back.

use std::cell::RefCell;
use std::io;
use std::io::Write;
use std::rc::Rc;

use crossterm::cursor::{Hide, MoveTo, Show};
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

/// Collects a frame, to be written in one piece. ratatui never touches the terminal itself, because
/// it panics if it is dropped on a dead one.
struct FrameBytes(Rc<RefCell<Vec<u8>>>);

impl Write for FrameBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

type Canvas = ratatui::Terminal<CrosstermBackend<FrameBytes>>;

/// The user's terminal, which is given back as it was when this is dropped.
pub struct Terminal {
    is_ours: bool,
    canvas: Option<Canvas>,
    frame: Rc<RefCell<Vec<u8>>>,
}

/// A terminal that does not know its size is taken to be the usual one.
pub fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24))
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        // The theme honours NO_COLOR. crossterm's way would wipe bold and reverse too.
        crossterm::style::force_color_output(true);
        let mut terminal = Self { is_ours: false, canvas: None, frame: Rc::default() };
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
                let mut output = FrameBytes(Rc::clone(&self.frame));
                queue!(output, Clear(ClearType::All))?;
                // A fixed viewport spares each frame the question of the window's size.
                let options = TerminalOptions { viewport: Viewport::Fixed(window) };
                self.canvas.insert(Canvas::with_options(CrosstermBackend::new(output), options)?)
            }
        };
        let mut cursor = Position::ORIGIN;
        canvas.draw(|frame| cursor = app.draw(frame.buffer_mut()).position)?;
        // The cursor's move goes out with the frame, so that it never rests on the clock.
        let mut frame = self.frame.take();
        queue!(frame, MoveTo(cursor.x, cursor.y))?;
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
