//! Every trick, each in a folder of its own.

use crate::cards::UserStacks;

mod agreement;
pub mod blue;
pub mod cheney;
pub mod crib;
pub mod duet;
pub mod lesson;
pub mod more;
mod order;
pub mod poker;
mod registry;
mod role;
pub mod sidon;
pub mod stack;

pub use registry::{Drill, Extra, Trick, Version, named};
pub use role::{Role, Syllabus};

/// In the order of the home screen.
pub static TRICKS: [&Trick; 5] =
    [&sidon::TRICK, &poker::TRICK, &blue::TRICK, &cheney::TRICK, &stack::TRICK];

/// Each trick's settings. A drill is handed only its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conventions {
    pub sidon: sidon::Convention,
    pub poker: poker::engine::Convention,
    pub cheney: cheney::engine::Convention,
    pub range: stack::Range,
    pub user_stacks: UserStacks,
}

#[cfg(test)]
mod method_tests;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod shortcut_tests;
#[cfg(test)]
mod tests;
