//! Gathers what the coach needs. Only answers under spaced review are read right back to the first,
//! and rounds dated after now are no part of it.

use std::sync::Arc;

use itertools::Itertools;

use super::review_answers::{schedule_at_dawn, with_todays_answers};
use super::{schedule, test_rounds};
use crate::base::ordering::OrderBy;
use crate::base::time::{Day, Moment};
use crate::coach::{DrillHistory, LearnerState, Plan, Schedule};
use crate::drill::{Level, Round};
use crate::history::{HistoryError, Store};
use crate::settings::Settings;
use crate::stats::{Calendar, Readiness, SeriesKey};
use crate::tricks::{Drill, Easier, Easing, Role};

/// No streak survives a longer gap.
const LONGEST_GAP_DAYS: i32 = 3;

pub fn learner(
    store: &Store,
    settings: &Settings,
    now: Moment,
) -> Result<LearnerState, HistoryError> {
    learner_from(store, Arc::new(schedule_at_dawn(store, settings, now)?), settings, now)
}

fn learner_from(
    store: &Store,
    schedule_at_dawn: Arc<Schedule>,
    settings: &Settings,
    now: Moment,
) -> Result<LearnerState, HistoryError> {
    let schedule = Arc::new(with_todays_answers(store, &schedule_at_dawn, settings, now)?);
    let readiness = readiness_by(store, &schedule, settings, now)?;
    let history = |drill| gather_history(store, drill, &readiness, Some(&schedule), settings, now);
    let calendar = latest_days(store, now)?;
    let lately = (0..Readiness::DAYS).map(|ago| now.day().plus(-ago));
    Ok(LearnerState {
        histories: Drill::all().map(history).try_collect()?,
        with_other_cards: with_other_cards(store, settings, now)?,
        last_played: last_played(store, now)?,
        streak: calendar.streak(now),
        days_lately: lately.filter(|&day| calendar.ms_on(day).is_some()).collect(),
        is_just_upgraded: store.is_just_upgraded(),
        readiness,
        schedule,
        schedule_at_dawn,
        today: now.day(),
    })
}

/// Takes the learner as they are `now`.
pub fn plan(
    store: &Store,
    state: &LearnerState,
    settings: &Settings,
    now: Moment,
) -> Result<Plan, HistoryError> {
    // Only the instant is taken, so that today stays the same day for someone who has travelled.
    Plan::new(state, settings, &rounds_of_today(store, now)?, |earlier| {
        let then = Moment { micros: earlier.micros.max(now.dawn().micros), ..now };
        learner_from(store, state.schedule_at_dawn.clone(), settings, then)
    })
}

/// Under any convention, since an easier version has its own.
fn rounds_of_today(store: &Store, now: Moment) -> Result<Vec<Round>, HistoryError> {
    let is_of_today = |round: &Round| round.at.moment.day() == now.day();
    let mut rounds = Vec::new();
    for key in store.series()? {
        if store.recent(&key, 1, now)?.iter().any(is_of_today) {
            let latest = store.recent(&key, DrillHistory::ROUNDS_KEPT as u32, now)?;
            rounds.extend(latest.into_iter().filter(is_of_today));
        }
    }
    rounds.order_by(|round| round.at.moment.micros);
    Ok(rounds)
}

pub fn drill_history(
    store: &Store,
    drill: &'static Drill,
    settings: &Settings,
    now: Moment,
) -> Result<DrillHistory, HistoryError> {
    let schedule =
        if drill.review.is_some() { Some(Arc::new(schedule(store, settings, now)?)) } else { None };
    let roles = Role::all().filter(|role| role.is_served_by(drill, &settings.conventions));
    let readiness: Vec<_> = roles
        .map(|role| test_rounds::readiness(store, role, schedule.as_deref(), settings, now))
        .try_collect()?;
    gather_history(store, drill, &readiness, schedule.as_ref(), settings, now)
}

pub fn readiness_of_all(
    store: &Store,
    settings: &Settings,
    now: Moment,
) -> Result<Vec<(&'static Role, Readiness)>, HistoryError> {
    readiness_by(store, &schedule(store, settings, now)?, settings, now)
}

fn readiness_by(
    store: &Store,
    schedule: &Schedule,
    settings: &Settings,
    now: Moment,
) -> Result<Vec<(&'static Role, Readiness)>, HistoryError> {
    Role::all()
        .map(|role| test_rounds::readiness(store, role, Some(schedule), settings, now))
        .collect()
}

fn gather_history(
    store: &Store,
    drill: &'static Drill,
    readiness: &[(&Role, Readiness)],
    schedule: Option<&Arc<Schedule>>,
    settings: &Settings,
    now: Moment,
) -> Result<DrillHistory, HistoryError> {
    let mut history = DrillHistory::none(drill);
    history.add(latest_rounds(store, drill, settings, now)?);
    history.first_level = if settings.is_taken_as_known(drill) {
        Level::Four
    } else {
        level_carried_over(store, drill, settings, now)?
    };
    if drill.review.is_some() {
        history.schedule = schedule.cloned();
    }
    for (role, readiness) in readiness {
        history.is_ready |= readiness.is_ready() && role.is_served_by(drill, &settings.conventions);
        if (role.syllabus)(&settings.conventions).tested().contains(&drill) {
            history.tests_left = Some(readiness.tests_left_today());
        }
    }
    Ok(history)
}

fn with_other_cards(
    store: &Store,
    settings: &Settings,
    now: Moment,
) -> Result<Vec<DrillHistory>, HistoryError> {
    let mut histories = Vec::new();
    for item in settings.act() {
        if let Some(Easier { easing: Easing::OtherCards(change), .. }) = item.easier {
            let version = settings.in_version(Some(change));
            let drill = (item.role.syllabus)(&version.conventions).rehearsal();
            histories.push(gather_history(store, drill, &[], None, &version, now)?);
        }
    }
    Ok(histories)
}

fn latest_rounds(
    store: &Store,
    drill: &Drill,
    settings: &Settings,
    now: Moment,
) -> Result<Vec<Round>, HistoryError> {
    let mut rounds = Vec::new();
    for variant in settings.variant_keys(drill) {
        let key = SeriesKey { drill: drill.info.id.into(), variant };
        let latest = store.recent_without_deals(&key, DrillHistory::ROUNDS_KEPT as u32, now)?;
        if latest.len() == DrillHistory::ROUNDS_KEPT {
            let before = Moment { micros: latest[0].at.moment.micros - 1, ..now };
            rounds.extend(store.recent_fair(
                &key,
                DrillHistory::OLDER_ROUNDS_KEPT as u32,
                before,
            )?);
        }
        rounds.extend(latest);
    }
    rounds.order_by(|round| round.at.moment.micros);
    Ok(rounds)
}

/// One level below the last that was played rightly under another convention.
fn level_carried_over(
    store: &Store,
    drill: &Drill,
    settings: &Settings,
    now: Moment,
) -> Result<Level, HistoryError> {
    let own = settings.variant_keys(drill);
    let mut level = Level::One;
    for key in store
        .series()?
        .iter()
        .filter(|key| key.drill == drill.info.id && !own.contains(&key.variant))
    {
        let right = store.recent_fair(key, 5, now)?.into_iter().filter(|round| round.correct);
        level = right.filter_map(|round| round.level.down()).fold(level, Level::max);
    }
    Ok(level.min(Level::Three))
}

/// When each drill was last played, under any convention.
fn last_played(store: &Store, now: Moment) -> Result<Vec<(&'static Drill, Day)>, HistoryError> {
    let mut played = Vec::new();
    for key in store.series()? {
        let last = store.recent(&key, 1, now)?.pop().map(|round| round.at.moment.day());
        played.extend(Drill::find(&key.drill).zip(last));
    }
    Ok(played)
}

/// The first and last round of each day, back to where the streak is broken.
fn latest_days(store: &Store, now: Moment) -> Result<Calendar, HistoryError> {
    let mut calendar = Calendar::default();
    let mut until = now;
    while let Some(last) = store.last_moment_until(until.micros)? {
        if until.day().since(last.day()) > LONGEST_GAP_DAYS
            && now.day().since(last.day()) > Readiness::DAYS
        {
            break;
        }
        let first = store.first_moment_from(last.dawn().micros)?.unwrap_or(last);
        calendar.mark(first, 0);
        calendar.mark(last, 0);
        until = Moment { micros: first.micros - 1, ..first };
    }
    Ok(calendar)
}
