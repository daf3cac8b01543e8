//! Small pieces that every layer shares.

#[macro_use]
mod macros;
pub mod figures;
pub mod files;
pub mod html;
pub mod json;
pub mod ordering;
pub mod passage;
mod term;
pub mod text;
pub mod time;

pub use term::Term;
