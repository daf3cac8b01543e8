//! How many new facts a day takes on, and whether they are taught or taken on trust.

use super::countdown::{days_to_go, is_in_the_last_days};
use super::{DrillHistory, Schedule};
use crate::drill::Level;
use crate::settings::Settings;
use crate::tricks::Drill;

/// A new fact takes about so many seconds: a look, both ways, and a miss.
pub const NEW_FACT_SECONDS: usize = 25;
pub const REVIEW_SECONDS: usize = 8;
/// Each new fact brings days of reviews after it, so new facts usually get one part in so many.
const PARTS_OF_THE_TIME: usize = 3;
/// After the last new fact: a day to recall it each way, and three of tests.
const DAYS_TO_SETTLE: i32 = 5;
/// Someone who is taken to know the facts is taught one after missing it on so many days running.
const MISSES_BEFORE_TEACHING: u32 = 2;

/// How many new facts a day the show's date calls for. They are spread over half of the days that
/// could take them, so that a few days off do no harm.
pub fn new_a_day_for_the_show(
    schedule: &Schedule,
    drill: &Drill,
    settings: &Settings,
) -> Option<usize> {
    let to_meet = schedule.unmet(drill).len() + schedule.met_today(drill);
    let days_to_spare = (days_to_go(settings, schedule.today)? - DAYS_TO_SETTLE).max(0) as usize;
    Some(to_meet.div_ceil(days_to_spare / 2 + 1))
}

/// How many new facts a day the minutes and the show's date call for, and allow.
pub fn new_a_day(schedule: &Schedule, drill: &Drill, settings: &Settings) -> usize {
    let seconds = settings.minutes as usize * 60;
    let usual = seconds.div_ceil(NEW_FACT_SECONDS * PARTS_OF_THE_TIME);
    let for_the_show = new_a_day_for_the_show(schedule, drill, settings).unwrap_or(0);
    usual.max(for_the_show).min(seconds / NEW_FACT_SECONDS)
}

/// The new facts that today still has room for. A backlog holds them back, and so does a show.
pub fn new_today(schedule: &Schedule, drill: &Drill, settings: &Settings) -> Vec<String> {
    if is_in_the_last_days(settings, schedule.today) {
        return Vec::new();
    }
    let facts = schedule.facts(drill);
    let due: usize = drill.trick().drills.iter().map(|drill| schedule.due(drill).len()).sum();
    let met_today = schedule.met_today(drill);
    let reviewed = facts
        .iter()
        .filter(|fact| schedule.was_asked_today(&fact.key))
        .count()
        .saturating_sub(met_today);
    let spare_seconds =
        (settings.minutes as usize * 60).saturating_sub((due + reviewed) * REVIEW_SECONDS);
    let room = new_a_day(schedule, drill, settings).min(spare_seconds / NEW_FACT_SECONDS);
    schedule.unmet(drill).into_iter().take(room.saturating_sub(met_today)).collect()
}

/// Whether facts are asked without being taught first. That is for someone who has said that they know
/// them, or has chosen the level of the test from the very start, until their answers say otherwise.
pub fn is_taken_on_trust(history: &DrillHistory, level: Level, settings: &Settings) -> bool {
    let Some(schedule) = &history.schedule else { return false };
    let chosen_level = settings.level(history.drill.info.id).fixed();
    let began_with_the_test =
        chosen_level.is_some_and(Level::is_performance) && !schedule.has_taught_any();
    let has_claimed_to_know = settings.is_taken_as_known(history.drill) || began_with_the_test;
    level.is_performance() && has_claimed_to_know && !schedule.untaught_tries.are_going_badly()
}

/// The facts that must be taught before they are asked, in the order to learn them.
pub fn facts_to_teach(history: &DrillHistory, level: Level, settings: &Settings) -> Vec<String> {
    let Some(schedule) = &history.schedule else { return Vec::new() };
    let mut unknown = schedule.unmet(history.drill);
    if is_taken_on_trust(history, level, settings) {
        unknown.retain(|fact| schedule.misses(fact) >= MISSES_BEFORE_TEACHING);
    }
    unknown
}
