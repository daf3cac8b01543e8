//! The cards, the tricks and their words. Nothing here knows of a history or a terminal.
//!
//! This crate is an internal part of cardwit, and any release may change any of it. It is apart
//! only so that a build can work on both crates at once.
//!
//! Each module uses only those above it.
//!
//! | module | job |
//! | --- | --- |
//! | `script` | every teaching sentence, read from `data/script` |
//! | `base` | text, time, and other small shared pieces |
//! | `cards` | cards, stacks, the table, and the one reader of typed cards and deck files |
//! | `scoring` | how any answer is checked against an engine |
//! | `drill` | what a drill is: its levels, steps and rounds |
//! | `tricks` | the registry, and a folder for each trick |
//! | `settings` | the file, and the keys that belong to no trick |
//! | `session` | steps played against a given clock, alone or in a duet |

#[macro_use]
pub mod script;
#[macro_use]
pub mod base;
pub mod cards;
pub mod drill;
pub mod scoring;
pub mod session;
pub mod settings;
#[cfg(any(test, feature = "testing"))]
mod testing;
pub mod tricks;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Config::default() }
}
