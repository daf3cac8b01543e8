//! A program in a pseudo-terminal, and the screen that it has drawn.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::sync::mpsc::{RecvTimeoutError, Sender};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a hang takes this long. It is no measure of speed.
const WATCHDOG: Duration = Duration::from_secs(60);

pub struct Pty {
    pub pid: Pid,

    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    ends: Option<Ends>,
    original_modes: String,
    _watchdog: Sender<()>,
}

struct Ends {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

impl Pty {
    pub fn spawn(argv: &[&str], env: &[(&str, &str)]) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command.env("LC_ALL", "C.UTF-8");
        env.iter().for_each(|(name, value)| command.env(name, value));
        let original_modes = format!("{:?}", pair.master.get_termios());
        let reader = pair.master.try_clone_reader().unwrap();
        let writer = pair.master.take_writer().unwrap();
        let child = pair.slave.spawn_command(command).unwrap();

        let pid = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
        let (_watchdog, dropped) = mpsc::channel();
        std::thread::spawn(move || {
            if dropped.recv_timeout(WATCHDOG) == Err(RecvTimeoutError::Timeout) {
                let _ = kill_process(pid, Signal::KILL);
            }
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let ends = Some(Ends { master: pair.master, reader, writer });
        Self { pid, parser, child, ends, original_modes, _watchdog }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.ends.as_mut().unwrap().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for output. Returns false once the program has closed the terminal.
    pub fn read(&mut self) -> bool {
        let mut bytes = [0; 1 << 14];
        let count =
            self.ends.as_mut().and_then(|ends| ends.reader.read(&mut bytes).ok()).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        count > 0
    }

    pub fn wait_until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.screen()) {
            assert!(self.read(), "the program ended on:\n{}", self.screen().contents());
        }
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid, signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    /// Waits for the end. `None` means that a signal killed it.
    pub fn status(&mut self) -> Option<u32> {
        while self.read() {}
        let status = self.child.wait().unwrap();
        status.signal().is_none().then(|| status.exit_code())
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let modes = self.ends.as_ref().unwrap().master.get_termios();
        let is_taken =
            screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !is_taken && format!("{modes:?}") == self.original_modes
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process(self.pid, Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
