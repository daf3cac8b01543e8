//! Every trick, each in a folder of its own.

use crate::base::text::is_same_name;
use crate::cards::{Stack, UserStacks};

mod agreement;
pub mod blue;
pub mod cheney;
pub mod cue;
pub mod duet;
pub mod lesson;
pub mod more;
mod order;
pub mod poker;
mod registry;
pub mod review;
mod role;
pub mod sheet;
pub mod sidon;
pub mod stack;

pub use registry::{Drill, Extra, Trick, Version, named};
pub use role::{Application, Easier, Easing, PacketTrick, RealDeck, Role, Syllabus};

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
    /// This person's stack, where it is not the one that partners share.
    pub own_stack: Option<Stack>,
    pub user_stacks: UserStacks,
}

impl Conventions {
    pub fn stack(&self) -> &Stack {
        self.own_stack.as_ref().unwrap_or(&self.sidon.stack)
    }

    /// Whether a setting names this stack, so that its file must stay.
    pub fn names_stack(&self, name: &str) -> bool {
        [self.stack(), &self.sidon.stack].iter().any(|stack| is_same_name(&stack.to_string(), name))
    }
}

#[cfg(test)]
mod hint_tests;
#[cfg(test)]
mod method_tests;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod shortcut_tests;
#[cfg(test)]
mod tests;
