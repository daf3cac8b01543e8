//! cardwit is a terminal trainer for mathematical card tricks. The library is the whole program,
//! and [`run`] is its only public item; scripts should use the commands and their JSON.
//!
//! Each module uses only those above it. `docs/architecture.md` gives the reasons.
//!
//! | module | job |
//! | --- | --- |
//! | `text`, `time`, `level`, `crash` | small shared pieces |
//! | `cards` | cards, stacks, and the one reader of typed cards |
//! | `engine` | the mathematics |
//! | `working`, `table` | the engine's working, as words and as things to draw |
//! | `settings` | conventions, own cards, display, and their file |
//! | `scoring` | an answer checked against the engine |
//! | `drills`, `lessons` | what is dealt, asked and taught |
//! | `round`, `session` | steps played against a clock, and the rounds that result |
//! | `history` | the SQLite store, backups, export and import |
//! | `stats`, `coach` | what the rounds show, and what to practise next |
//! | `tui`, `cli` | the screens and the commands |

#[macro_use]
mod macros;
mod cards;
mod cli;
mod coach;
mod crash;
mod drills;
mod engine;
mod history;
mod lessons;
mod level;
mod round;
mod scoring;
mod session;
mod settings;
mod stats;
mod table;
mod text;
mod time;
mod tui;
mod working;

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
