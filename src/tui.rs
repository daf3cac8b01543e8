//! The trainer's screens. `App` turns events into state and effects; only `runtime` touches the
//! terminal, the clock and the disk.

mod app;
mod burst;
mod context;
mod cursor;
mod disk_job;
mod event;
mod exit;
mod frame;
mod offer;
mod terminal_caps;

mod runtime;
mod screen;
mod screens;
mod theme;
mod view;
mod widgets;

pub use app::{App, Opening};
pub use runtime::run;
pub use screens::{Invitation, Request, lessons_on_paper};
pub use terminal_caps::TerminalCaps;

#[cfg(test)]
mod tests;
