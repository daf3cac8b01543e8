//! Turns a panic into a plain message, to be told once the terminal is restored.

use std::panic;
use std::panic::AssertUnwindSafe;
use std::sync::OnceLock;

static FAULT: OnceLock<String> = OnceLock::new();

pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        FAULT.get_or_init(|| format!("{} at {place}", panic.payload_as_str().unwrap_or("a fault")));
    }));
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| message())
}

/// Describes the first panic on any thread.
pub fn message() -> String {
    let fault = FAULT.get().map_or("", String::as_str);
    format!("a fault in cardwit stopped it. Please report this: {fault}")
}
