//! Does all disk work away from the screen, and keeps rounds until they are saved.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use super::Mailbox;
use crate::base::time::Moment;
use crate::drill::Round;
use crate::history::{HistoryError, HistoryFile, back_up_daily};
use crate::settings::SettingsFile;
use crate::tui::event::{Chore, Event, Lookup, Ticket};

/// Long enough for another copy's save, and short enough to report a lock at once.
const WRITE_PATIENCE: Duration = Duration::from_millis(150);
const READ_PATIENCE: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_millis(20);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);
/// How long a backup may hold up the exit.
const BACKUP_GRACE: Duration = Duration::from_millis(200);

/// Shared with the writer, so that a disk that hangs cannot take the rounds with it.
#[derive(Default)]
struct Outstanding {
    rounds: Vec<Round>,
    history_trouble: Option<HistoryError>,
    settings_trouble: Option<String>,
}

#[derive(Clone, Default)]
struct Ledger(Arc<Mutex<Outstanding>>);

impl Ledger {
    fn open(&self) -> MutexGuard<'_, Outstanding> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Errand {
    Do(Chore),
    /// Tries any unsaved rounds, and then answers.
    Flush(Option<Sender<()>>),
}

pub struct Keeper {
    chores: Sender<Errand>,
    ledger: Ledger,
    stop_backup: Arc<AtomicBool>,
    /// Closes when the backup ends.
    backup: Receiver<()>,
}

impl Keeper {
    pub fn start(
        history: &HistoryFile,
        settings_file: &SettingsFile,
        mailbox: &Mailbox,
    ) -> io::Result<Self> {
        let with_patience = |patience| HistoryFile { patience, ..history.clone() };
        let ((chores, queue), (jobs, reading)) =
            (mpsc::channel(), mpsc::channel::<(Ticket, Lookup)>());
        let (ledger, history) = (Ledger::default(), with_patience(READ_PATIENCE));
        let writer = Writer {
            history: with_patience(WRITE_PATIENCE),
            settings_file: settings_file.clone(),
            ledger: ledger.clone(),
            jobs,
        };
        mailbox.spawn(move |mailbox| writer.work(&queue, mailbox))?;
        let for_reading = history.clone();
        mailbox.spawn(move |mailbox| {
            for (ticket, job) in reading {
                mailbox.event(job.carry_out(ticket, &for_reading));
            }
        })?;
        let (stop_backup, (running, backup)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let stop = Arc::clone(&stop_backup);
        mailbox.spawn(move |mailbox| {
            check_and_back_up(&history, &stop, mailbox);
            drop::<Sender<()>>(running);
        })?;
        Ok(Self { chores, ledger, stop_backup, backup })
    }

    pub fn save(&self, rounds: Vec<Round>) {
        self.ledger.open().rounds.extend(rounds);
        self.send(Errand::Flush(None));
    }

    pub fn take(&self, chore: Chore) {
        self.send(Errand::Do(chore));
    }

    fn send(&self, errand: Errand) {
        // A writer that has died has already ended the loop.
        let _ = self.chores.send(errand);
    }

    /// Waits until everything asked so far has been tried. Returns whether it was in time.
    pub fn settle(&self, patience: Duration) -> bool {
        let (done, wait) = mpsc::channel();
        self.chores.send(Errand::Flush(Some(done))).is_ok() && wait.recv_timeout(patience).is_ok()
    }

    /// The rounds that could not be saved in time, and what went wrong.
    pub fn finish(self, patience: Duration) -> (Vec<Round>, Vec<String>) {
        let deadline = Instant::now() + patience;
        let may_clear = |outstanding: &Outstanding| {
            !outstanding.rounds.is_empty()
                && outstanding.history_trouble.as_ref().is_some_and(HistoryError::is_busy)
        };
        while self.settle(deadline.saturating_duration_since(Instant::now()))
            && may_clear(&self.ledger.open())
        {}
        let _ = self.backup.recv_timeout(BACKUP_GRACE.min(patience / 10));
        self.stop_backup.store(true, Ordering::Relaxed);
        let _ = self.backup.recv_timeout(BACKUP_GRACE / 2);
        let outstanding = self.ledger.open();
        let cause = outstanding.history_trouble.iter().filter(|_| !outstanding.rounds.is_empty());
        let troubles = cause.map(ToString::to_string).chain(outstanding.settings_trouble.clone());
        (outstanding.rounds.clone(), troubles.collect())
    }
}

fn check_and_back_up(history: &HistoryFile, stop: &AtomicBool, mailbox: &Mailbox) {
    let today = Moment::now().day();
    // Opening to write brings an older format up to date, while nobody waits for it.
    let opened = history
        .read()
        .and_then(|store| if store.is_outdated() { history.write() } else { Ok(store) });
    match opened.map(drop).and_then(|()| back_up_daily(history, today, stop)) {
        Err(error) if error.is_lasting() => mailbox.event(Event::Saving(Err(error))),
        Err(error) if !error.is_busy() => {
            mailbox.event(Event::Warning(format!("No backup today: {}.", error.brief())));
        }
        _ => {}
    }
}

struct Writer {
    history: HistoryFile,
    settings_file: SettingsFile,
    ledger: Ledger,
    /// Reading goes on from here, so that it sees every write that was asked for before it.
    jobs: Sender<(Ticket, Lookup)>,
}

impl Writer {
    fn work(&self, queue: &Receiver<Errand>, mailbox: &Mailbox) {
        let mut retry: Option<Duration> = None;
        loop {
            match queue.recv_timeout(retry.unwrap_or(Duration::MAX)) {
                Ok(Errand::Do(chore)) => self.carry_out(chore, mailbox),
                Err(RecvTimeoutError::Disconnected) => return,
                flush => {
                    let backed_off = retry.map_or(FIRST_RETRY, |wait| SLOWEST_RETRY.min(2 * wait));
                    retry = (!self.save_rounds(mailbox)).then_some(backed_off);
                    if let Ok(Errand::Flush(Some(done))) = flush {
                        let _ = done.send(());
                    }
                }
            }
        }
    }

    /// Opens the file afresh each time, because it may have been mended or replaced.
    fn save_rounds(&self, mailbox: &Mailbox) -> bool {
        let rounds = self.ledger.open().rounds.clone();
        if rounds.is_empty() {
            return true;
        }
        let outcome = self.history.write().and_then(|mut store| store.save(&rounds));
        let mut outstanding = self.ledger.open();
        if outcome.is_ok() {
            outstanding.rounds.drain(..rounds.len());
        }
        outstanding.history_trouble = outcome.clone().err();
        mailbox.event(Event::Saving(outcome));
        outstanding.history_trouble.is_none()
    }

    fn carry_out(&self, chore: Chore, mailbox: &Mailbox) {
        let warn = |words| mailbox.event(Event::Warning(words));
        match chore {
            Chore::Read(ticket, job) => drop(self.jobs.send((ticket, job))),
            Chore::Delete(unwanted) => {
                self.ledger.open().rounds.retain(|round| !unwanted.includes(round));
                if let Err(error) =
                    self.history.write().and_then(|mut store| store.delete(&unwanted))
                {
                    warn(format!("That was not deleted: {}.", error.brief()));
                }
            }
            Chore::AddStack(name, cards) => {
                if let Err(error) = self.settings_file.add_stack(&name, &cards) {
                    warn(format!("The stack was not saved: {error}."));
                }
            }
            Chore::RemoveStack(name) => {
                if let Err(error) = self.settings_file.remove_stack(&name) {
                    warn(format!("The stack was not removed: {error}."));
                }
            }
            Chore::SaveSettings(changes) => {
                if let Err(error) = self.settings_file.save(&changes) {
                    warn(format!("Settings are not being saved: {}.", error.brief()));
                    self.ledger.open().settings_trouble =
                        Some(format!("settings were not saved: {error}"));
                }
            }
        }
    }
}
