//! Lets long work finish tidily when it is told to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C and its kin only make [`has_come`] true.
pub fn catch() {
    let signals = signal_hook::consts::TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain([signal_hook::consts::SIGHUP]);
    for signal in signals {
        // An uncaught signal ends the program, and SQLite rolls back at the next launch.
        let _ = signal_hook::flag::register(signal, Arc::clone(&HAS_COME));
    }
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
