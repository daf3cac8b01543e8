//! What a drill is. A drill only describes; `session` plays it.

pub mod dealing;
mod design;
mod level;
mod round;
mod rung;
mod setting;
mod step;
pub mod terms;

pub use dealing::Dice;
pub use design::{Aloud, Deal, Design, Info, Script, Variant};
pub use level::{Level, LevelChoice};
pub use round::{Round, StepTime};
pub use rung::{Ladder, Pace, Rung, Targets, millis, secs};
pub use setting::{About, Entry, Preview, Setting, number_in, one_of};
pub use step::{Ask, ByEar, Paper, Scene, Step, Task};
