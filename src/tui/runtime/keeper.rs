//! Does all disk work away from the screen, and tries each save again until it is done.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Mailbox;
use super::ledger::Ledger;
use crate::drill::Round;
use crate::household::Household;
use crate::settings::Profile;
use crate::tui::chore::{Chore, Disk};

/// Long enough for another copy's save, and short enough to report a lock at once.
const WRITE_PATIENCE: Duration = Duration::from_millis(150);
const READ_PATIENCE: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_millis(20);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);
/// How long a backup may hold up the exit.
const BACKUP_GRACE: Duration = Duration::from_millis(200);

enum Errand {
    Do(Chore),
    /// Tries whatever is unsaved, and then answers.
    Flush(Option<Sender<()>>),
}

pub struct Keeper {
    errands: Sender<Errand>,
    ledger: Ledger,
    backups: Worker,
    stop_backup: Arc<AtomicBool>,
}

/// A thread that does chores in turn.
struct Worker {
    chores: Sender<Chore>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

impl Worker {
    fn start(disk: Disk, mailbox: &Mailbox) -> io::Result<Self> {
        let ((chores, queue), (running, ended)) = (mpsc::channel(), mpsc::channel());
        mailbox.spawn(move |mailbox| {
            queue.iter().for_each(|chore| disk.carry_out(chore, |event| mailbox.event(event)));
            drop::<Sender<()>>(running);
        })?;
        Ok(Self { chores, ended })
    }
}

impl Keeper {
    pub fn start(household: &Household, mailbox: &Mailbox) -> io::Result<Self> {
        let stop_backup = Arc::default();
        let disk = |patience| Disk {
            household: household.clone(),
            patience,
            stop: Arc::clone(&stop_backup),
        };
        let (reader, backups) = (
            Worker::start(disk(READ_PATIENCE), mailbox)?,
            Worker::start(disk(READ_PATIENCE), mailbox)?,
        );
        let (ledger, (errands, queue)) = (Ledger::new(disk(WRITE_PATIENCE)), mpsc::channel());
        let writer = Writer { disk: disk(READ_PATIENCE), ledger: ledger.clone(), reader };
        mailbox.spawn(move |mailbox| writer.work(&queue, mailbox))?;
        Ok(Self { errands, ledger, backups, stop_backup })
    }

    pub fn save(&self, profile: &Profile, rounds: Vec<Round>) {
        self.ledger.add(profile, rounds);
        // A thread that has died has already ended the loop.
        let _ = self.errands.send(Errand::Flush(None));
    }

    pub fn take(&self, chore: Chore) {
        match chore {
            Chore::LookAfter(..) => drop(self.backups.chores.send(chore)),
            _ => drop(self.errands.send(Errand::Do(chore))),
        }
    }

    /// Waits until everything asked so far has been tried. Returns whether it was in time.
    pub fn settle(&self, patience: Duration) -> bool {
        let (done, wait) = mpsc::channel();
        self.errands.send(Errand::Flush(Some(done))).is_ok() && wait.recv_timeout(patience).is_ok()
    }

    /// What could not be saved in time, in words.
    pub fn finish(self, patience: Duration) -> Vec<String> {
        let deadline = Instant::now() + patience;
        while self.settle(deadline.saturating_duration_since(Instant::now()))
            && self.ledger.may_clear()
        {}
        drop(self.backups.chores);
        let _ = self.backups.ended.recv_timeout(BACKUP_GRACE.min(patience / 10));
        self.stop_backup.store(true, Ordering::Relaxed);
        let _ = self.backups.ended.recv_timeout(BACKUP_GRACE / 2);
        self.ledger.close()
    }
}

struct Writer {
    disk: Disk,
    ledger: Ledger,
    /// Reading goes on from here, so that it sees every write that was asked for before it.
    reader: Worker,
}

impl Writer {
    fn work(&self, queue: &Receiver<Errand>, mailbox: &Mailbox) {
        let mut retry: Option<Duration> = None;
        loop {
            let mut waiter = None;
            match queue.recv_timeout(retry.unwrap_or(Duration::MAX)) {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Errand::Flush(done)) => waiter = done,
                Ok(Errand::Do(chore @ (Chore::Ask { .. } | Chore::ReadDeck(..)))) => {
                    let _ = self.reader.chores.send(chore);
                    continue;
                }
                Ok(Errand::Do(Chore::SaveSettings(profile, changes))) => {
                    self.ledger.add_settings(profile, changes)
                }
                Ok(Errand::Do(chore)) => {
                    if let Chore::Delete(profile, unwanted) = &chore {
                        self.ledger.strike_out(profile, unwanted);
                    }
                    self.disk.carry_out(chore, |event| mailbox.event(event));
                }
            }
            let backed_off = retry.map_or(FIRST_RETRY, |wait| SLOWEST_RETRY.min(2 * wait));
            retry = (!self.ledger.flush(|event| mailbox.event(event))).then_some(backed_off);
            waiter.inspect(|done| _ = done.send(()));
        }
    }
}
