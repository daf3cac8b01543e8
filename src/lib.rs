//! cardwit is a terminal trainer for mathematical card tricks. The library is the whole program,
//! and [`run`] is its only public item; scripts should use the commands and their JSON.
//!
//! The cards, the tricks and their words are in the private crate in `core/`. Each module here uses
//! only that crate and the modules above it. `docs/architecture.md` gives the reasons.
//!
//! | module | job |
//! | --- | --- |
//! | `crash`, `interrupt` | what happens on a panic, and on Ctrl-C in a long command |
//! | `stats` | functions of rounds |
//! | `history` | the SQLite store of rounds |
//! | `insights` | what can soundly be said of someone's progress |
//! | `coach` | what to practise next |
//! | `wording` | the sentences about what `stats`, `insights` and `coach` find |
//! | `sheets` | the cue card and the report, as text and as pages |
//! | `queries` | what screens and commands ask about a history, and the answers |
//! | `data_dirs` | the profiles, and where each one's files are |
//! | `voice` | clips, splicing, and the system's player |
//! | `tui`, `cli` | the screens and the commands |

#[macro_use]
extern crate cardwit_core;

mod cli;
mod coach;
mod crash;
mod data_dirs;
mod history;
mod insights;
mod interrupt;
#[cfg(test)]
mod invented;
mod queries;
mod sheets;
mod stats;
mod tui;
mod voice;
mod wording;

use cardwit_core::{base, cards, drill, script, session, settings, tricks};

/// Runs cardwit with this process's arguments, and gives its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Config::default() }
}
