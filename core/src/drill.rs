//! What a drill is. A drill only describes; `session` plays it.

pub(crate) mod dealing;
mod design;
mod guide;
mod level;
mod level_spec;
mod reply;
mod round;
mod setting;
mod step;
pub mod terms;

pub use dealing::Dice;
pub use design::{Aloud, Deal, Design, Info, Script, Variant};
pub use guide::{Backdrop, Guide, GuideStep, Hint, Method, Question, hints};
pub use level::{Level, LevelChoice};
pub use level_spec::{LevelSpec, LevelSpecs, Pace, Targets, millis, secs};
pub use reply::Reply;
pub use round::{Marks, Round, StepTime, Use};
pub use setting::{About, Preview, Setting, WayToSet, number_in, one_of};
pub use step::{Ask, ByEar, Paper, Scene, Step, Task};
