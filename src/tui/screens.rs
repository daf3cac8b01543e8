//! A file for each screen.

mod add_stack;
mod crib;
mod deck;
mod duet;
mod goal;
mod guided;
mod home;
mod lesson;
mod miss_walk;
mod more;
mod play;
mod profiles;
mod progress;
mod round;
mod settings;
mod stacks;
mod standing;
mod start;
mod sticking;
mod summary;
mod today;
mod trick;
mod trouble;
mod welcome;

pub use duet::{DuetStart, Invitation};
pub use home::Home;
pub use lesson::Lesson;
pub use start::{Request, Start};
pub use today::Today;
pub use trouble::{FaultScreen, HistoryFault};
pub use welcome::{TrickList, Welcome};
