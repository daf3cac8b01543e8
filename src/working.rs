//! The engines' working put into words, once, for misses, solvers, lessons and the crib.

pub mod blue;
pub mod cheney;
pub mod crib;
pub mod order;
pub mod poker;
pub mod sidon;
