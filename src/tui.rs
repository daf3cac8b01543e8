//! The trainer's screens. `App` turns events into state and effects; only `runtime` touches the
//! terminal, the clock and the disk.

mod abilities;
mod app;
mod burst;
mod chore;
mod context;
mod event;
mod frame;

mod runtime;
mod screen;
mod screens;
mod theme;
mod view;
mod widgets;

pub use abilities::{Abilities, Colours};
pub use app::{App, Opening};
pub use runtime::run;
pub use screens::{Invitation, Request};

#[cfg(test)]
mod tests;
