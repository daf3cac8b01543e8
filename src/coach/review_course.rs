//! What spaced review wants of today.

use itertools::Itertools;

use super::block::{Pricing, Want, working_level};
use super::countdown::is_at_hand;
use super::course::Course;
use super::review_queue::new_today;
use super::{Block, DrillHistory, LearnerState, Purpose, Reason};
use crate::drill::Level;
use crate::tricks::Drill;

const ROUNDS_FOR_THE_STUCK: usize = 6;
const ROUNDS_PUT_TO_USE: usize = 5;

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
    let is_in_the_goal = |drill: &'static Drill| {
        courses.iter().any(|course| course.syllabus.drills().contains(&drill))
    };
    let mut wants = Vec::new();
    wants.extend(
        reviewed.iter().filter_map(|history| {
            reviews(history, is_in_the_goal(history.drill), learner, pricing)
        }),
    );
    let first_ways = reviewed.iter().unique_by(|history| history.drill.trick().id);
    wants.extend(first_ways.filter_map(|history| unsticking(history, learner, pricing)));
    wants.extend(courses.iter().flat_map(applications));
    let spent_today = |history: &&DrillHistory| {
        let today =
            history.rounds.iter().filter(|round| round.at.moment.day() == learner.today).count();
        if today == 0 {
            0
        } else {
            today as u64 * u64::from(pricing.round_ms(history, Level::Three))
        }
    };
    let spent_ms: u64 = reviewed.iter().map(spent_today).sum();
    // A scrap of the day is not worth coming back for.
    if spent_ms * 10 > share_ms * 7 {
        return Vec::new();
    }
    let wanted_ms = |wants: &[Want]| {
        wants.iter().map(|want| want.needs as u64 * u64::from(want.block.round_ms)).sum::<u64>()
    };
    if spent_ms + wanted_ms(&wants) > share_ms {
        wants.retain(|want| want.block.reason != Reason::PutToUse);
    }
    let wanted_ms = wanted_ms(&wants);
    if spent_ms + wanted_ms > share_ms {
        for want in &mut wants {
            want.needs = (want.needs as u64 * (share_ms - spent_ms)).div_ceil(wanted_ms) as usize;
            want.can_use = want.needs;
        }
    }
    wants
}

fn reviews(
    history: &DrillHistory,
    is_learning: bool,
    learner: &LearnerState,
    pricing: Pricing,
) -> Option<Want> {
    let schedule = &learner.schedule;
    let drill = history.drill;
    let level = working_level(history, pricing.settings);
    let takes_on_more = is_learning && !is_at_hand(pricing.settings, learner.today);
    let unrecalled = schedule.unrecalled([drill].into_iter());
    if level.is_performance() && takes_on_more && !unrecalled.is_empty() {
        let left = unrecalled.iter().filter(|fact| !schedule.was_asked_today(&fact.key)).count();
        return (left > 0).then(|| {
            pricing
                .block(Purpose::Learn, history, level, Reason::Proving { left })
                .wanting(1, left, left)
        });
    }
    let due = schedule.due(drill).len();
    let new = if takes_on_more {
        schedule.half_met(drill).len() + new_today(schedule, drill, pricing.settings).len()
    } else {
        0
    };
    // Some rounds go to misses that come back.
    let needs = ((due + new) * 6).div_ceil(5);
    // Level 1's hint gives the answer away, and level 4 ignores the schedule.
    let level = level.clamp(Level::Two, Level::Three);
    let purpose = if new > 0 { Purpose::Learn } else { Purpose::Due };
    (needs > 0).then(|| {
        pricing
            .block(purpose, history, level, Reason::Reviews { due, new })
            .wanting(1, needs, needs)
    })
}

fn unsticking(history: &DrillHistory, learner: &LearnerState, pricing: Pricing) -> Option<Want> {
    let stuck = learner.schedule.stuck(history.drill.trick().drills.iter());
    let was_tried_today =
        history.rounds.iter().any(|round| round.focus && round.at.moment.day() == learner.today);
    if stuck.is_empty() || was_tried_today {
        return None;
    }
    Some(pricing.block(Purpose::Mend, history, Level::Three, Reason::Stuck(stuck)).wanting(
        1,
        ROUNDS_FOR_THE_STUCK,
        ROUNDS_FOR_THE_STUCK,
    ))
}

/// Drills that use the facts, as far as those are known.
fn applications(course: &Course) -> Vec<Want> {
    let Course { learner, settings, .. } = *course;
    let schedule = &learner.schedule;
    let unrecalled = schedule.unrecalled(course.syllabus.tested());
    let known = schedule
        .facts(course.whole().drill)
        .iter()
        .take_while(|fact| !unrecalled.contains(fact))
        .count();
    let mut wants = Vec::new();
    for application in course.syllabus.applications {
        let Some(history) = Drill::find(application.drill).map(|drill| learner.history_of(drill))
        else {
            continue;
        };
        let is_done =
            history.rounds.last().is_some_and(|last| last.at.moment.day() == learner.today);
        let is_too_late = history.rounds.is_empty() && is_at_hand(settings, learner.today);
        if let Some(version) = (application.within)(known, &settings.conventions)
            && !is_done
            && !is_too_late
            && settings.variant(history.drill).unfit.is_none()
        {
            let block = course.pricing.block(
                Purpose::Review,
                history,
                working_level(history, settings),
                Reason::PutToUse,
            );
            let block = if history.rounds.is_empty() {
                course.pricing.guided(block, history)
            } else {
                block
            };
            let needs = block.rounds_in(60_000).clamp(1, ROUNDS_PUT_TO_USE);
            wants.push(Block { version: Some(version), ..block }.wanting(0, needs, needs));
        }
    }
    wants
}
