//! The result of slow reading, which a screen holds while it is on its way.

use std::sync::{Arc, OnceLock};

use super::event::Effect;
use super::screen::Context;
use crate::history::{HistoryError, HistoryFile, Store};
use crate::settings::Settings;

type Slot<T> = Arc<OnceLock<Result<T, String>>>;

pub struct Reply<T> {
    latest: Slot<T>,
    /// Shown until the latest comes, so that a refresh does not flicker.
    earlier: Slot<T>,
}

impl<T> Default for Reply<T> {
    fn default() -> Self {
        Self { latest: Slot::default(), earlier: Slot::default() }
    }
}

impl<T: Send + Sync + 'static> Reply<T> {
    /// Asks the history, once all rounds so far are saved.
    pub fn query(
        &mut self,
        context: &mut Context,
        query: impl FnOnce(&Store, &Settings) -> Result<T, HistoryError> + Send + 'static,
    ) {
        let settings = context.settings.clone();
        self.fetch(context, move |history| {
            history.read().and_then(|store| query(&store, &settings)).map_err(|e| e.to_string())
        });
    }

    pub fn fetch(
        &mut self,
        context: &mut Context,
        read: impl FnOnce(&HistoryFile) -> Result<T, String> + Send + 'static,
    ) {
        let previous = std::mem::take(&mut self.latest);
        if previous.get().is_some() {
            self.earlier = previous;
        }
        // Work that nobody waits for any more is skipped.
        let wanted = Arc::downgrade(&self.latest);
        context.effects.push(Effect::Read(Box::new(move |history| {
            if let Some(slot) = wanted.upgrade() {
                slot.get_or_init(|| read(history));
            }
        })));
    }

    pub fn has_come(&self) -> bool {
        self.latest.get().is_some()
    }

    pub fn result(&self) -> Option<&Result<T, String>> {
        self.latest.get().or(self.earlier.get())
    }

    pub fn get(&self) -> Option<&T> {
        self.result()?.as_ref().ok()
    }
}
