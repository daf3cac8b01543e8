//! Keeps a drill that only uses a stack's cards from springing one that has never been taught.

use crate::coach::{DrillHistory, facts_to_teach, skills_on_offer};
use crate::drill::Level;
use crate::settings::Settings;
use crate::tricks::Drill;

/// The drill that teaches the cards which this one only uses.
pub fn teacher_of(drill: &Drill) -> Option<&'static Drill> {
    if drill.review.is_some() {
        return None;
    }
    Drill::find(drill.info.id)?.trick().drills.iter().find(|other| other.review.is_some())
}

/// What becomes of a drill while some of its cards have not been taught.
pub struct UntaughtCards {
    /// The change of conventions that leaves them out, where the drill can do without them.
    pub version: Option<String>,
    /// What the start page says of them.
    pub notice: String,
}

impl UntaughtCards {
    /// `None` once every card has been taught, or is taken on trust. `teaching` is the history of
    /// the drill's teacher.
    pub fn of(
        drill: &Drill,
        level: Level,
        focus: Option<&String>,
        teaching: &DrillHistory,
        settings: &Settings,
    ) -> Option<Self> {
        // Trust is only ever given at the level of the test.
        let untaught = facts_to_teach(teaching, Level::Four, settings);
        let facts = teaching.schedule.as_ref()?.facts(teaching.drill);
        let taught_from_the_first = facts.iter().position(|fact| untaught.contains(&fact.key))?;
        let serves_the_focus = |version: &String| {
            let offered = || skills_on_offer(drill, level, &settings.in_version(Some(version)));
            focus.is_none_or(|skill| offered().contains(skill))
        };
        let version =
            version_within(drill, taught_from_the_first, settings).filter(serves_the_focus);
        let notice = if version.is_some() {
            say!("stack-start-keeps-to-taught", count = taught_from_the_first)
        } else {
            let teacher = teaching.drill.info.title;
            say!(
                "stack-start-asks-untaught",
                count = untaught.len(),
                teacher,
                drill = drill.info.id
            )
        };
        Some(Self { version, notice })
    }
}

fn version_within(drill: &Drill, known: usize, settings: &Settings) -> Option<String> {
    let all = &settings.conventions;
    let roles = drill.trick().roles.iter();
    let mut applications = roles.flat_map(|role| (role.syllabus)(all).applications);
    let application = applications.find(|application| application.drill == drill.info.id)?;
    (application.within)(known, all)
}
