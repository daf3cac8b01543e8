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
mod mending;
mod new_facts;
mod odds;
mod pace;
mod passes;
mod played_today;
mod pricing;
mod promotion;
mod review_course;
mod review_queue;
mod routine;
mod schedule;
mod sharing;
mod skills;
mod standing;
mod suggestion;
mod today;
mod workload;

pub use block::{Block, Purpose, Reason};
pub use countdown::{is_in_the_last_week, is_time_for_a_dress_rehearsal};
pub use dealer::{Dealer, Steering, skills_on_offer};
pub use fading::help_for;
pub use forecast::{Forecast, Obstacle, Outlook};
pub use last_days::ShowVerdict;
pub use learner::{DrillHistory, LearnerState};
pub use new_facts::facts_to_teach;
pub use passes::{PassOrder, PassTotal, Passes, facts_of_a_pass};
pub use promotion::{Advice, Grounds, advise};
pub use review_queue::ReviewAim;
pub use routine::{LEVEL_WITH_A_CRIB, Routine, routines};
pub use schedule::{Grip, Item, ReviewAnswer, Schedule};
pub use skills::{Need, SkillRecord, skill_records};
pub use standing::{Count, Footing, Standing};
pub use suggestion::{Suggestion, Trend};
pub use today::Plan;

#[cfg(test)]
mod tests;
