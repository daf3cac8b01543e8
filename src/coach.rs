//! What to practise next, derived from recent rounds. No drill knows of the coach, and the coach
//! names no trick.

mod block;
mod countdown;
mod course;
mod dealer;
mod fading;
mod forecast;
mod last_days;
mod learner;
mod odds;
mod promotion;
mod review_course;
mod review_queue;
mod schedule;
mod skills;
mod today;

pub use block::{Block, Purpose, Reason};
pub use countdown::is_in_the_last_week;
pub use dealer::{Dealer, Steering, skills_on_offer};
pub use fading::help_for;
pub use forecast::{Forecast, Obstacle, Outlook, Remedy, Setback};
pub use last_days::Verdict;
pub use learner::{DrillHistory, LearnerState};
pub use promotion::{Advice, Grounds, advise};
pub use review_queue::Extra;
pub use schedule::{Grip, Item, ReviewAnswer, Schedule};
pub use skills::{Need, Standing, standings};
pub use today::Plan;

#[cfg(test)]
mod tests;
