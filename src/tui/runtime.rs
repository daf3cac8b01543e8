//! The one loop that owns the terminal and the clock. Everything slow has a thread of its own,
//! and reports here through one channel.

mod disk_worker;
#[cfg(unix)]
#[path = "runtime/unix_input.rs"]
mod input;
#[cfg(windows)]
#[path = "runtime/windows_input.rs"]
mod input;
#[cfg(unix)]
mod key_decoder;
mod pending_writes;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(any(windows, test))]
mod windows_keys;

use std::panic::AssertUnwindSafe;
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, panic, thread};

use disk_worker::DiskWorker;
use itertools::Itertools;
use terminal::Terminal;

use super::App;
use super::event::{Event, Key};
use crate::base::time::{Moment, Now};
use crate::data_dirs::DataDirs;

use crate::tui::context::{Effect, Flow};
use crate::voice::{Speaker, SpeechProgress};

/// However fast events come, a frame is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(20);

enum LoopMessage {
    /// With the instant at which it happened.
    Event(Event, Instant),
    /// Back from being stopped.
    #[cfg(unix)]
    Continued,
    End(Ending),
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Asked,
    TerminalGone,
    Crashed,
}

#[derive(Clone)]
struct Mailbox(Sender<LoopMessage>);

impl Mailbox {
    fn post(&self, message: LoopMessage) {
        // Once the loop has ended there is nobody to tell.
        let _ = self.0.send(message);
    }

    fn event(&self, event: Event) {
        self.post(LoopMessage::Event(event, Instant::now()));
    }

    fn keys(&self, keys: Vec<Key>) {
        match keys[..] {
            [] => {}
            [key] => self.event(Event::Key(key)),
            _ => self.event(Event::Burst(keys)),
        }
    }

    fn resized(&self) {
        let (width, height) = terminal::size();
        self.event(Event::Resize(width, height));
    }

    /// Starts a thread whose panic ends the loop.
    fn spawn(&self, work: impl FnOnce(&Self) + Send + 'static) -> io::Result<()> {
        let mailbox = self.clone();
        let guarded = move || {
            if panic::catch_unwind(AssertUnwindSafe(|| work(&mailbox))).is_err() {
                mailbox.post(LoopMessage::End(Ending::Crashed));
            }
        };
        thread::Builder::new().spawn(guarded).map(drop)
    }
}

/// Runs the app until it ends. An error is what the user must be told afterwards.
pub fn run(mut app: App, data_dirs: &DataDirs) -> Result<(), String> {
    let (sender, inbox) = mpsc::channel();
    let mailbox = Mailbox(sender);
    let failed = |error| format!("cannot use the terminal: {error}");
    #[cfg(unix)]
    let signals = signals::catch().map_err(failed)?;
    let mut terminal = Terminal::enter().map_err(failed)?;
    let (width, height) = terminal::size();
    app.set_size(width, height);
    // The first frame waits for no thread, no file and no time zone.
    terminal.show(&app).map_err(failed)?;

    #[cfg(unix)]
    signals::watch(signals, &mailbox).map_err(failed)?;
    mailbox.spawn(input::listen).map_err(failed)?;
    let disk_worker = DiskWorker::start(data_dirs, &mailbox).map_err(failed)?;
    let mut running = Loop {
        app,
        terminal,
        disk_worker,
        speaker: Speaker::default(),
        mailbox,
        inbox,
        began: Instant::now(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| running.until_the_end()));
    running.carry_out_effects();
    let Loop { app, terminal, disk_worker, speaker, .. } = running;
    drop((speaker, terminal));
    for line in app.parting_words() {
        // The terminal may be gone, and then there is nobody to tell.
        _ = std::io::Write::write_all(&mut std::io::stderr(), format!("{line}\n").as_bytes());
    }
    let patience = if matches!(outcome, Ok(Ending::TerminalGone)) { 600 } else { 2000 };
    let troubles = disk_worker.finish(Duration::from_millis(patience));
    let lasting = app.lasting_trouble().map(ToString::to_string);

    let crash = matches!(outcome, Ok(Ending::Crashed) | Err(_)).then(crate::crash::message);
    let report = crash.into_iter().chain(lasting).chain(troubles).unique().join("\n");
    if report.is_empty() { Ok(()) } else { Err(report) }
}

struct Loop {
    app: App,
    terminal: Terminal,
    disk_worker: DiskWorker,
    speaker: Speaker,
    mailbox: Mailbox,
    inbox: Receiver<LoopMessage>,
    began: Instant,
}

impl Loop {
    fn until_the_end(&mut self) -> Ending {
        let mut message = LoopMessage::Event(Event::Tick, Instant::now());
        loop {
            let batch = Instant::now();
            loop {
                if let Some(ending) = self.handle(message) {
                    return ending;
                }
                match (batch.elapsed() < LONGEST_BATCH).then(|| self.inbox.try_recv()) {
                    Some(Ok(next)) => message = next,
                    _ => break,
                }
            }
            if self.terminal.show(&self.app).is_err() {
                return Ending::TerminalGone;
            }
            self.app.painted(self.now(Instant::now()));
            // Disk work starts after the frame, so that the two never compete.
            self.carry_out_effects();
            message = self.wait();
        }
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Save(profile, rounds) => self.disk_worker.save(&profile, rounds),
                Effect::Disk(job) => self.disk_worker.take(job),
                Effect::Speak { number, speech, player } => {
                    let mailbox = self.mailbox.clone();
                    self.speaker.say(speech, player, move |progress| {
                        mailbox.event(match progress {
                            SpeechProgress::Ended => Event::Spoken(number, Ok(())),
                            SpeechProgress::Restarted => Event::SpeechRestarted(number),
                            SpeechProgress::Failed(cause) => Event::Spoken(number, Err(cause)),
                        })
                    });
                }
                Effect::Hush => self.speaker.hush(),
            }
        }
    }

    fn now(&self, at: Instant) -> Now {
        Now { steady: at.saturating_duration_since(self.began), wall: Moment::now() }
    }

    fn wait(&self) -> LoopMessage {
        let patience =
            self.app.wake().map_or(Duration::MAX, |at| at.saturating_sub(self.began.elapsed()));
        match self.inbox.recv_timeout(patience) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => LoopMessage::Event(Event::Tick, Instant::now()),
            Err(RecvTimeoutError::Disconnected) => LoopMessage::End(Ending::TerminalGone),
        }
    }

    fn handle(&mut self, message: LoopMessage) -> Option<Ending> {
        let (event, at) = match message {
            LoopMessage::Event(event, at) => (event, at),
            LoopMessage::End(ending) => return Some(ending),
            #[cfg(unix)]
            LoopMessage::Continued => {
                if self.terminal.reenter().is_err() {
                    return Some(Ending::TerminalGone);
                }
                let (width, height) = terminal::size();
                (Event::Resize(width, height), Instant::now())
            }
        };
        match self.app.update(event, self.now(at)) {
            Flow::Continue => {}
            Flow::Suspend => self.suspend(),
            Flow::Quit => return Some(Ending::Asked),
        }
        None
    }

    /// Where there is no job control, this is only a pause.
    fn suspend(&mut self) {
        #[cfg(unix)]
        if signals::has_job_control() {
            self.terminal.leave();
            // A thread that stopped halfway through a save would leave the history locked.
            self.carry_out_effects();
            self.disk_worker.flush_within(Duration::from_millis(500));
            signals::stop_until_continued();
        }
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests;
