//! Does all disk work away from the screen, and tries each save again until it is done.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Mailbox;
use super::pending_writes::PendingWrites;
use crate::data_dirs::DataDirs;
use crate::drill::Round;
use crate::settings::Profile;
use crate::tui::disk_job::{Disk, DiskJob};

/// Long enough for another copy's save, and short enough to report a lock at once.
const WRITE_PATIENCE: Duration = Duration::from_millis(150);
const READ_PATIENCE: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_millis(20);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);
/// How long a backup may hold up the exit.
const BACKUP_GRACE: Duration = Duration::from_millis(200);

enum WriterMessage {
    Do(DiskJob),
    /// Tries whatever is unsaved, and then answers.
    Flush(Option<Sender<()>>),
}

/// The loop's handle on the threads that write, read and back up.
pub struct DiskWorker {
    writer: Sender<WriterMessage>,
    pending_writes: PendingWrites,
    backups: Worker,
    stop_backup: Arc<AtomicBool>,
}

/// A thread that does disk jobs in turn.
struct Worker {
    jobs: Sender<DiskJob>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

impl Worker {
    fn start(disk: Disk, mailbox: &Mailbox) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        mailbox.spawn(move |mailbox| {
            queue.iter().for_each(|job| disk.carry_out(job, |event| mailbox.event(event)));
            drop::<Sender<()>>(running);
        })?;
        Ok(Self { jobs, ended })
    }
}

impl DiskWorker {
    pub fn start(data_dirs: &DataDirs, mailbox: &Mailbox) -> io::Result<Self> {
        let stop_backup = Arc::default();
        let disk = |patience| Disk {
            data_dirs: data_dirs.clone(),
            patience,
            stop: Arc::clone(&stop_backup),
        };
        let reader = Worker::start(disk(READ_PATIENCE), mailbox)?;
        let progress_reader = Worker::start(disk(READ_PATIENCE), mailbox)?;
        let backups = Worker::start(disk(READ_PATIENCE), mailbox)?;
        let pending_writes = PendingWrites::new(disk(WRITE_PATIENCE));
        let (to_writer, queue) = mpsc::channel();
        let writer = Writer {
            disk: disk(READ_PATIENCE),
            pending_writes: pending_writes.clone(),
            reader,
            progress_reader,
        };
        mailbox.spawn(move |mailbox| writer.work(&queue, mailbox))?;
        Ok(Self { writer: to_writer, pending_writes, backups, stop_backup })
    }

    pub fn save(&self, profile: &Profile, rounds: Vec<Round>) {
        self.pending_writes.add(profile, rounds);
        // A thread that has died has already ended the loop.
        let _ = self.writer.send(WriterMessage::Flush(None));
    }

    pub fn take(&self, job: DiskJob) {
        match job {
            DiskJob::LookAfter(..) => drop(self.backups.jobs.send(job)),
            _ => drop(self.writer.send(WriterMessage::Do(job))),
        }
    }

    /// Waits until everything asked so far has been tried. Returns whether it was in time.
    pub fn flush_within(&self, patience: Duration) -> bool {
        let (done, wait) = mpsc::channel();
        self.writer.send(WriterMessage::Flush(Some(done))).is_ok()
            && wait.recv_timeout(patience).is_ok()
    }

    /// What could not be saved in time, in words.
    pub fn finish(self, patience: Duration) -> Vec<String> {
        let deadline = Instant::now() + patience;
        while self.flush_within(deadline.saturating_duration_since(Instant::now()))
            && self.pending_writes.may_clear()
        {}
        drop(self.backups.jobs);
        let _ = self.backups.ended.recv_timeout(BACKUP_GRACE.min(patience / 10));
        self.stop_backup.store(true, Ordering::Relaxed);
        let _ = self.backups.ended.recv_timeout(BACKUP_GRACE / 2);
        self.pending_writes.close()
    }
}

struct Writer {
    disk: Disk,
    pending_writes: PendingWrites,
    /// Reading goes on from here, so that it sees every write that was asked for before it.
    reader: Worker,
    /// A second reader, so that the findings and the day's plan do not wait for each other.
    progress_reader: Worker,
}

impl Writer {
    fn work(&self, queue: &Receiver<WriterMessage>, mailbox: &Mailbox) {
        let mut retry: Option<Duration> = None;
        loop {
            let mut waiter = None;
            match queue.recv_timeout(retry.unwrap_or(Duration::MAX)) {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
                Ok(WriterMessage::Flush(done)) => waiter = done,
                Ok(WriterMessage::Do(job @ (DiskJob::Ask { .. } | DiskJob::ReadDeck(..)))) => {
                    let looks_back =
                        matches!(&job, DiskJob::Ask { query, .. } if query.looks_back());
                    let reader = if looks_back { &self.progress_reader } else { &self.reader };
                    let _ = reader.jobs.send(job);
                    continue;
                }
                Ok(WriterMessage::Do(DiskJob::SaveSettings(profile, changes))) => {
                    self.pending_writes.add_settings(profile, changes)
                }
                Ok(WriterMessage::Do(job)) => {
                    if let DiskJob::Delete(profile, unwanted) = &job {
                        self.pending_writes.strike_out(profile, unwanted);
                    }
                    self.disk.carry_out(job, |event| mailbox.event(event));
                }
            }
            let is_all_saved = self.pending_writes.flush(|event| mailbox.event(event));
            retry = match retry {
                _ if is_all_saved => None,
                None => Some(FIRST_RETRY),
                Some(wait) => Some(SLOWEST_RETRY.min(2 * wait)),
            };
            if let Some(done) = waiter {
                let _ = done.send(());
            }
        }
    }
}
