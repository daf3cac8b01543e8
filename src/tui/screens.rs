//! A file for each screen.

mod add_stack;
mod advice;
mod after_show;
mod deck;
mod dress;
mod duet;
mod each_once;
mod goal;
mod guided;
mod home;
mod known_trick;
mod lesson;
mod miss_walk;
mod more;
mod perform;
mod play;
mod profiles;
mod progress;
mod round;
mod settings;
mod sheet;
mod stacks;
mod standing;
mod start;
mod sticking;
mod summary;
mod today;
mod trick;
mod trouble;
mod tutor;
mod welcome;

pub use dress::Dress;
pub use duet::{DuetStart, Invitation};
pub use home::Home;
#[cfg(test)]
pub use lesson::Printout;
pub use lesson::{LessonScreen, lessons_on_paper};
pub use perform::Perform;
pub use start::{Request, Start};
pub use today::Today;
pub use trouble::{FaultScreen, HistoryFault};
pub use welcome::{TrickList, Welcome};
