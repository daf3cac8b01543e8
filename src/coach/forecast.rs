//! When each role will be ready or, if it is not on course, what stands in the way.

use itertools::Itertools;

use super::Verdict;
use super::course::Course;
use super::odds::{Accuracy, Road, TRIALS, days_to_ready};
use super::review_queue::new_a_day;
use crate::base::time::Day;
use crate::drill::{Level, Use};
use crate::settings::Settings;
use crate::stats::{Points, Readiness};
use crate::tricks::{Easier, Role};

/// Fewer rehearsals than this say nothing.
const FEWEST_ROUNDS: usize = 4;
/// The range leaves out this share of the trials at each end.
const TAIL: f64 = 0.12;
/// About here, half of the right rounds earn no point.
const TOO_SLOW: f64 = 1.9;

const LONGER_DAYS: [u32; 5] = [15, 20, 30, 45, 60];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Ready,
    Between { early: Day, likely: Day, late: Day },
    TooEarly,
    NoDate,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Accuracy {
        right: f64,
    },
    /// With the time over the target, and the key of the longest phase.
    Pace {
        times_target: f64,
        phase: Option<String>,
    },
    Days,
    Unlearnt,
}

/// What one key can do about an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    Minutes(u32),
    ThinkingPercent(u32),
    Version(Easier),
}

/// Why a range has moved later since the last practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    Misses(usize),
    DaysOff(i32),
}

pub struct Forecast {
    pub role: &'static Role,
    pub outlook: Outlook,
    /// Whether it is Ready and needs only upkeep.
    pub is_firm: bool,
    pub ready_between: Option<[Day; 2]>,
    pub ready_on: Option<Day>,
    /// Whether that is before the show.
    pub on_track: Option<bool>,
    pub obstacle: Option<Obstacle>,
    pub fallback: Option<Easier>,
    pub remedy: Option<Remedy>,
    pub setback: Option<Setback>,
    pub verdict: Option<Verdict>,
}

/// The forecasts, and the daily minutes that would do if these will not.
pub fn all(courses: &[Course], minutes: u32) -> (Vec<Forecast>, Option<u32>) {
    let Some(Course { learner, settings, .. }) = courses.first() else { return (Vec::new(), None) };
    let today = learner.today;
    let has_practised = learner.days_lately.first() == Some(&today);
    let first_day = today.plus(has_practised.into());
    // Days off stretch the way, at the rate at which the user has lately taken them.
    let span = learner.days_lately.last().map_or(1, |&first| today.since(first) + 1);
    let attendance = ((learner.days_lately.len() + usize::from(!has_practised)) as f64
        / f64::from(span))
    .min(1.0);
    let outlooks = |minutes| {
        let roads = courses.iter().map(|course| road(course, minutes)).collect_vec();
        let ends = days_to_ready(&roads, minutes, attendance);
        courses
            .iter()
            .zip(ends)
            .map(|(course, ends)| outlook(course, &ends, first_day))
            .collect_vec()
    };
    let mut forecasts = courses
        .iter()
        .zip(outlooks(minutes))
        .map(|(course, outlook)| forecast(course, outlook))
        .collect_vec();
    let show = settings.goal.show(today);
    let lacks_time = |forecast: &Forecast| {
        matches!(forecast.obstacle, Some(Obstacle::Days | Obstacle::Unlearnt))
            && forecast.on_track == Some(false)
    };
    let will_do = |&more: &u32| {
        let mut late =
            outlooks(more).into_iter().zip(&forecasts).filter(|(_, forecast)| lacks_time(forecast));
        late.all(|(outlook, _)| matches!(outlook, Outlook::Between { likely, .. } if Some(likely) <= show))
    };
    let mut minutes_needed = None;
    if forecasts.iter().any(lacks_time) {
        minutes_needed = LONGER_DAYS.into_iter().filter(|&more| more > minutes).find(will_do);
    }
    if let Some(more) = minutes_needed {
        for forecast in forecasts
            .iter_mut()
            .filter(|forecast| lacks_time(forecast) && forecast.verdict.is_none())
        {
            forecast.remedy = Some(Remedy::Minutes(more));
        }
    }
    (forecasts, minutes_needed)
}

fn accuracy(course: &Course) -> Accuracy {
    let is_under_review = course.whole().schedule.is_some();
    // Misses while facts are being learnt say nothing of how they will be known.
    let rounds = course
        .rehearsals()
        .into_iter()
        .filter(|round| !is_under_review || round.counts_for(Use::Test));
    Accuracy::from_rounds(rounds.map(|round| round.marks().passes()))
}

fn road(course: &Course, minutes: u32) -> Road {
    let whole = course.whole();
    let paces = whole.paces(course.settings).take(40).collect_vec();
    let too_slow = paces.iter().filter(|&&pace| pace > Points::SLOWEST).count();
    let promotions = match course.level() {
        _ if whole.schedule.is_some() => 0,
        Level::One | Level::Two => 2,
        Level::Three => 1,
        Level::Four | Level::Five => 0,
    };
    Road {
        accuracy: accuracy(course),
        in_time: 1.0 - too_slow as f64 / paces.len().max(1) as f64,
        round_ms: course.pricing.round_ms(whole, Level::Four).into(),
        learning_days: learning_days(course, minutes),
        promotions,
        points: course.readiness.points,
        real_rounds: course.readiness.real_rounds_wanted,
        is_ready: course.readiness.is_ready(),
    }
}

/// To meet what is new, and then to recall it each way.
fn learning_days(course: &Course, minutes: u32) -> u32 {
    let schedule = &course.learner.schedule;
    let Some(drill) = course.syllabus.drills().find(|drill| drill.review.is_some()) else {
        return 0;
    };
    let a_day = new_a_day(schedule, drill, &Settings { minutes, ..course.settings.clone() });
    match (course.facts_to_learn(), schedule.unmet(drill).len()) {
        (0, _) => 0,
        (unrecalled, unmet) => unmet.max(unrecalled / 2).div_ceil(a_day.max(1)) as u32 + 2,
    }
}

fn outlook(course: &Course, ends: &[i32], first_day: Day) -> Outlook {
    let rehearsals = course.rehearsals();
    let is_one_day = rehearsals.iter().map(|round| round.at.moment.day()).all_equal();
    let day =
        |share: f64| ends.get((share * TRIALS as f64) as usize).map(|&days| first_day.plus(days));
    if course.readiness.is_ready() {
        return Outlook::Ready;
    }
    if course.pace() >= TOO_SLOW || !course.readiness.stuck.is_empty() || !course.is_playable() {
        return Outlook::NoDate;
    }
    let is_learning_facts = course.whole().schedule.is_some() && course.facts_to_learn() > 0;
    if is_learning_facts {
        // Nothing is known yet of how the test will go, so only the better half of the trials is asked for.
        return match (day(0.05), day(0.25), day(0.5)) {
            (Some(early), Some(likely), Some(late)) => Outlook::Between { early, likely, late },
            _ => Outlook::NoDate,
        };
    }
    if rehearsals.len() < FEWEST_ROUNDS || is_one_day {
        return Outlook::TooEarly;
    }
    match (day(TAIL), day(0.5), day(1.0 - TAIL).or(day(0.75))) {
        (Some(early), Some(likely), Some(late))
            if accuracy(course).mean() >= Points::BREAK_EVEN =>
        {
            Outlook::Between { early, likely, late }
        }
        _ if accuracy(course).mean() > 0.85 && rehearsals.len() < 3 * FEWEST_ROUNDS => {
            Outlook::TooEarly
        }
        _ => Outlook::NoDate,
    }
}

fn obstacle(course: &Course, outlook: Outlook, is_late: bool) -> Option<Obstacle> {
    match outlook {
        Outlook::Ready => None,
        Outlook::TooEarly | Outlook::Between { .. } if !is_late => None,
        _ if course.facts_to_learn() > 0
            || !course.readiness.stuck.is_empty()
            || !course.is_playable() =>
        {
            Some(Obstacle::Unlearnt)
        }
        Outlook::NoDate if course.pace() >= TOO_SLOW => {
            Some(Obstacle::Pace { times_target: course.pace(), phase: course.costliest_phase() })
        }
        Outlook::NoDate if accuracy(course).mean() < 0.96 => {
            let latest = course
                .rehearsals()
                .into_iter()
                .take(100)
                .map(|round| round.marks().passes())
                .collect_vec();
            Some(Obstacle::Accuracy {
                right: latest.iter().filter(|&&passes| passes).count() as f64
                    / latest.len().max(1) as f64,
            })
        }
        _ => Some(Obstacle::Days),
    }
}

fn setback(course: &Course) -> Option<Setback> {
    let rehearsals = course.rehearsals();
    let last_day = rehearsals.first()?.at.moment.day();
    let misses = rehearsals
        .iter()
        .filter(|round| round.at.moment.day() == last_day && !round.marks().passes())
        .count();
    match course.learner.today.since(last_day) - 1 {
        days_off @ 2.. => Some(Setback::DaysOff(days_off)),
        _ if misses > 0 && course.facts_to_learn() == 0 => Some(Setback::Misses(misses)),
        _ => None,
    }
}

fn forecast(course: &Course, outlook: Outlook) -> Forecast {
    let today = course.learner.today;
    let (ready_between, ready_on) = match outlook {
        Outlook::Ready => (Some([today, today]), Some(today)),
        Outlook::Between { early, likely, late } => (Some([early, late]), Some(likely)),
        Outlook::TooEarly | Outlook::NoDate => (None, None),
    };
    // Forty points take three days of tests, whoever one is.
    let days_of_tests = Points::READY
        .saturating_sub(course.readiness.points.count)
        .div_ceil(Readiness::DAILY as u32);
    let fewest_days = (learning_days(course, course.settings.minutes) + days_of_tests) as i32;
    let on_track = match course.settings.goal.show(today) {
        Some(show) if outlook != Outlook::TooEarly => Some(ready_on.is_some_and(|day| day <= show)),
        Some(show) if show.since(today) < fewest_days => Some(false),
        _ => None,
    };
    let obstacle = obstacle(course, outlook, on_track == Some(false));
    let verdict = course.verdict();
    let fallback = match verdict {
        Some(Verdict::Easier(easier)) => Some(easier),
        None if course.readiness.is_near() && on_track.is_none() => None,
        None if obstacle.is_some() => (course.role.easier)(&course.settings.conventions),
        _ => None,
    };
    let remedy = match obstacle {
        Some(Obstacle::Pace { times_target, .. }) if verdict.is_none() => {
            let percent = f64::from(course.settings.pace.thinking_percent) * times_target;
            Some(Remedy::ThinkingPercent(((percent / 25.0).round() as u32 * 25).min(1000)))
        }
        // The last days rehearse that version already, and a change of settings would leave it untested.
        _ if verdict.is_some() => {
            fallback.filter(|easier| easier.change.is_none()).map(Remedy::Version)
        }
        _ => fallback.map(Remedy::Version),
    };
    Forecast {
        role: course.role,
        outlook,
        is_firm: course.readiness.is_firm(),
        ready_between,
        ready_on,
        on_track,
        obstacle,
        fallback,
        remedy,
        setback: setback(course),
        verdict,
    }
}
