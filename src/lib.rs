#[macro_use]
mod macros;
mod cards;
mod drills;
mod engine;
mod level;
mod scoring;
mod settings;
mod table;
mod text;
mod working;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Config::default() }
}
