//! cardwit is a terminal trainer for mathematical card tricks. The library is the whole program,
//! and [`run`] is its only public item; scripts should use the commands and their JSON.
//!
//! Each module uses only those above it. `docs/architecture.md` gives the reasons.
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
mod script;
#[macro_use]
mod base;
mod cards;
mod cli;
mod coach;
mod data_dirs;
mod drill;
mod history;
mod insights;
#[cfg(test)]
mod invented;
mod queries;
mod scoring;
mod session;
mod settings;
mod sheets;
mod stats;
mod tricks;
mod tui;
mod voice;
mod wording;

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
