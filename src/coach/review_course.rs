//! What spaced review wants of today.

use std::collections::HashSet;

use itertools::Itertools;

use super::block::Want;
use super::countdown::is_in_the_last_days;
use super::course::Course;
use super::new_facts::{is_taken_on_trust, new_today};
use super::pricing::{Pricing, working_level};
use super::workload::whole_minutes;
use super::{Block, DrillHistory, LearnerState, Purpose, Reason, ShowVerdict};
use crate::drill::Level;
use crate::settings::Settings;
use crate::tricks::Drill;

const ROUNDS_FOR_THE_STUCK: usize = 6;
/// A drill that uses the facts gets so many rounds, or as many as fit in this time.
const ROUNDS_PUT_TO_USE: usize = 5;
const MS_PUT_TO_USE: u64 = 60_000;
/// A missed fact comes back, so a review allows one more round for every so many facts.
const FACTS_TO_A_COMEBACK: usize = 5;
/// Once this much of review's share has been spent, the rest is not worth coming back for.
const AS_GOOD_AS_SPENT: f64 = 0.7;

/// Reviews for whatever has been met, and new facts for the roles of the goal. All of it fits in
/// `share_ms` with what has been reviewed already today, so that done means done.
pub fn wants(
    courses: &[Course],
    learner: &LearnerState,
    pricing: Pricing,
    share_ms: u64,
) -> Vec<Want> {
    let reviewed =
        learner.histories.iter().filter(|history| history.schedule.is_some()).collect_vec();
    let spent_ms: u64 =
        reviewed.iter().map(|history| ms_spent_today(history, learner, pricing)).sum();
    if spent_ms as f64 > share_ms as f64 * AS_GOOD_AS_SPENT {
        return Vec::new();
    }
    let settings = Settings { minutes: whole_minutes(share_ms), ..pricing.settings.clone() };
    let pricing = Pricing { settings: &settings, ..pricing };
    let role_served_by = |drill: &'static Drill| {
        let served = courses.iter().find(|course| course.syllabus.drills().contains(&drill));
        served.map(|course| course.role)
    };
    let mut wants = Vec::new();
    for history in &reviewed {
        wants.extend(reviews(history, role_served_by(history.drill).is_some(), learner, pricing));
    }
    for history in reviewed.iter().unique_by(|history| history.drill.trick().id) {
        wants.extend(unsticking(history, learner, pricing));
    }
    wants.extend(courses.iter().flat_map(applications));
    count_new_facts_once(&mut wants);
    for Want { block, .. } in &mut wants {
        block.role = role_served_by(block.drill);
        block.review_minutes = Some(settings.minutes);
    }
    cut_to_fit(&mut wants, share_ms - spent_ms);
    wants
}

fn ms_spent_today(history: &DrillHistory, learner: &LearnerState, pricing: Pricing) -> u64 {
    let today = history.rounds.iter().filter(|round| round.at.moment.day() == learner.today);
    let reviews = today.filter(|round| !round.recited);
    reviews.count() as u64 * u64::from(pricing.round_ms(history, Level::Three))
}

/// The first block teaches the day's new facts, so a later one only goes over them the other way.
fn count_new_facts_once(wants: &mut [Want]) {
    let mut tricks_taught = HashSet::new();
    for Want { block, .. } in wants {
        if let Reason::Reviews { due, new: new @ 1.. } = block.reason
            && !tricks_taught.insert(block.drill.trick().id)
        {
            block.reason = Reason::Reviews { due: due + new, new: 0 };
        }
    }
}

/// Drills that only use the facts go first, and then every block is shortened alike.
fn cut_to_fit(wants: &mut Vec<Want>, left_ms: u64) {
    let wanted_ms = |wants: &[Want]| -> u64 {
        wants.iter().map(|want| want.needs as u64 * u64::from(want.block.round_ms)).sum()
    };
    if wanted_ms(wants) > left_ms {
        wants.retain(|want| want.block.reason != Reason::PutToUse);
    }
    let wanted_ms = wanted_ms(wants);
    if wanted_ms > left_ms {
        for want in wants {
            want.needs = (want.needs as u64 * left_ms).div_ceil(wanted_ms) as usize;
            want.can_use = want.needs;
        }
    }
}

fn reviews(
    history: &DrillHistory,
    is_in_the_goal: bool,
    learner: &LearnerState,
    pricing: Pricing,
) -> Option<Want> {
    let schedule = &learner.schedule;
    let drill = history.drill;
    let level = working_level(history, pricing.settings);
    let takes_on_more = is_in_the_goal && !is_in_the_last_days(pricing.settings, learner.today);
    let unrecalled = schedule.unrecalled([drill].into_iter());
    let is_proving = is_taken_on_trust(history, level, pricing.settings);
    if is_proving && takes_on_more && !unrecalled.is_empty() {
        let left = unrecalled.iter().filter(|fact| !schedule.was_asked_today(&fact.key)).count();
        let block = pricing.block(Purpose::Learn, history, level, Reason::Proving { left });
        return (left > 0).then(|| Want::rounds_of(block, left).essential());
    }
    let (met_another_way, new) = if takes_on_more {
        (schedule.half_met(drill).len(), new_today(schedule, drill, pricing.settings).len())
    } else {
        (0, 0)
    };
    let due = schedule.due(drill).len() + met_another_way;
    let rounds = due + new + (due + new).div_ceil(FACTS_TO_A_COMEBACK);
    // Level 1's hint gives the answer away, and level 4 ignores the schedule.
    let level = level.clamp(Level::Two, Level::Three);
    let purpose = if new + met_another_way > 0 { Purpose::Learn } else { Purpose::Due };
    let block = pricing.block(purpose, history, level, Reason::Reviews { due, new });
    (rounds > 0).then(|| Want::rounds_of(block, rounds).essential())
}

fn unsticking(history: &DrillHistory, learner: &LearnerState, pricing: Pricing) -> Option<Want> {
    let mut stuck = learner.schedule.stuck(history.drill.trick().drills.iter());
    // A fact that was never taught needs teaching, and not a new picture.
    stuck.retain(|fact| learner.schedule.is_met(&fact.key));
    let was_tried_today =
        history.rounds.iter().any(|round| round.focus && round.at.moment.day() == learner.today);
    if stuck.is_empty() || was_tried_today {
        return None;
    }
    let block = pricing.block(Purpose::Mend, history, Level::Three, Reason::Stuck(stuck));
    Some(Want::rounds_of(block, ROUNDS_FOR_THE_STUCK).essential())
}

/// Drills that use the facts, as far as those are known.
fn applications(course: &Course) -> Vec<Want> {
    let Course { learner, settings, pricing, .. } = *course;
    let schedule = &learner.schedule;
    let unrecalled = schedule.unrecalled(course.syllabus.tested());
    let facts = schedule.facts(course.whole().drill).iter();
    let known_from_the_first = facts.take_while(|fact| !unrecalled.contains(fact)).count();
    let mut wants = Vec::new();
    for application in course.syllabus.applications {
        let Some(drill) = Drill::find(application.drill) else { continue };
        let Some(version) = (application.within)(known_from_the_first, &settings.conventions)
        else {
            continue;
        };
        let history = learner.history_of(drill);
        let is_done =
            history.rounds.last().is_some_and(|last| last.at.moment.day() == learner.today);
        let is_too_late = history.rounds.is_empty() && is_in_the_last_days(settings, learner.today);
        let is_rehearsed_anyway = matches!(course.verdict(), Some(ShowVerdict::Easier(_)));
        if is_done || is_too_late || is_rehearsed_anyway || settings.variant(drill).unfit.is_some()
        {
            continue;
        }
        let mut block = pricing.block(
            Purpose::Review,
            history,
            working_level(history, settings),
            Reason::PutToUse,
        );
        if learner.is_new(drill) {
            block = pricing.step_by_step(block, history);
        }
        let rounds = block.rounds_in(MS_PUT_TO_USE).clamp(1, ROUNDS_PUT_TO_USE);
        wants.push(Want::rounds_of(Block { version: Some(version), ..block }, rounds));
    }
    wants
}
