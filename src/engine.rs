//! The mathematics of each trick. No clock, no I/O; working is returned as plain data.

pub mod blue;
pub mod cheney;
pub mod order;
pub mod poker;
pub mod sidon;

/// The generator behind every deal. Unlike `StdRng`, its stream is fixed across releases of rand.
pub type Dice = rand::rngs::ChaCha8Rng;
