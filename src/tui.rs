//! The trainer's screens. `App` turns events into state and effects; only `runtime` touches the
//! terminal, the clock and the disk.

mod app;
mod event;
mod frame;

mod runtime;
mod screen;
mod screens;
mod theme;
mod view;
mod widgets;

pub use app::{App, Opening};
pub use runtime::{run, wants_colour};
pub use screens::Request;

#[cfg(test)]
mod tests;
