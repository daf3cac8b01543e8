//! When each role will be ready, if the user goes on at their own rate.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::block::round_ms;
use super::course::{Course, UPKEEP};
use super::promotion::FLAWLESS;
use crate::base::figures::{divide, percent, seconds};
use crate::base::time::Day;
use crate::coach::Memory;
use crate::drill::{Dice, Level, Round};
use crate::settings::Settings;
use crate::stats::{Readiness, Shortfall};
use crate::tricks::Role;

/// Fewer rounds than this show no rate.
const FEWEST_ROUNDS: usize = 20;
const FURTHEST_DAY: i32 = 365;
/// A test that would usually take longer than this is not in sight.
const LONGEST_TEST: usize = 600;
const TRIALS: usize = 41;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Ready,
    Today,
    On(Day),
    TooEarly,
    TooManyMisses { right: usize, rounds: usize },
    TooSlow { over_ms: u32 },
    TooLittleTime,
}

pub struct Forecast {
    pub role: &'static Role,
    pub outlook: Outlook,
    pub ready_on: Option<Day>,
    /// Whether that is before the show.
    pub on_track: Option<bool>,
}

impl Forecast {
    pub fn in_words(&self) -> String {
        match self.outlook {
            Outlook::Ready => "a few rounds a day keep it so".into(),
            Outlook::Today => "today's test could do it".into(),
            Outlook::On(day) => format!("ready about {}", day.in_words()),
            Outlook::TooEarly => "too early to tell when".into(),
            Outlook::TooManyMisses { right, rounds } => {
                format!("no date yet, at {} right", percent(right as u64, rounds as u64))
            }
            Outlook::TooSlow { over_ms } => {
                format!("no date until you are {} quicker", seconds(over_ms.max(100)))
            }
            Outlook::TooLittleTime => "no date yet, at so few minutes a day".into(),
        }
    }
}

/// The work between a role and Ready.
#[derive(Clone, Copy)]
pub struct Road {
    pub climb_ms: u64,
    /// A drill moves up only between one day's plan and the next.
    pub climb_days: u32,
    pub tests: usize,
    pub test_ms: u64,
    /// Test rounds that are still in the window.
    pub banked: usize,
}

/// The forecasts, and the daily minutes that would do if these will not.
pub fn all(courses: &[Course], minutes: u32) -> (Vec<Forecast>, Option<u32>) {
    let Some(Course { learner, settings, .. }) = courses.first() else { return (Vec::new(), None) };
    let today = learner.today;
    let show = settings.goal.show(learner.today);
    let roads = courses.iter().map(road).collect_vec();
    // Days off stretch the way, at the rate at which the user has lately taken them.
    let span = learner.days_lately.last().map_or(1, |&first| today.since(first) + 1);
    let has_practised = learner.days_lately.first() == Some(&today);
    let attended = (learner.days_lately.len() as i32 + i32::from(!has_practised)).min(span);
    let dates = |minutes| {
        let date = |days: i32| today.plus(i32::from(has_practised) + days * span / attended.max(1));
        practice_days(&roads, minutes).into_iter().map(|days| days.map(date)).collect_vec()
    };
    let forecast = |(course, road, date): (&Course, &Result<Road, Outlook>, Option<Day>)| {
        let outlook = match road {
            _ if course.readiness.is_ready() => Outlook::Ready,
            Ok(_) if date == Some(today) => Outlook::Today,
            Ok(_) => date.map_or(Outlook::TooLittleTime, Outlook::On),
            Err(outlook) => *outlook,
        };
        let ready_on = match outlook {
            Outlook::Ready | Outlook::Today => Some(today),
            Outlook::On(day) => Some(day),
            _ => None,
        };
        let on_track = show
            .filter(|_| outlook != Outlook::TooEarly)
            .map(|show| ready_on.is_some_and(|day| day <= show));
        Forecast { role: course.role, outlook, ready_on, on_track }
    };
    let forecasts = itertools::izip!(courses, &roads, dates(minutes)).map(forecast).collect_vec();
    let will_do = |minutes: &u32| {
        let mut known = dates(*minutes)
            .into_iter()
            .zip(&roads)
            .filter(|(_, road)| road.is_ok_and(|road| road.tests > 0));
        known.all(|(date, _)| date.is_some() && date <= show)
    };
    let is_late = show.is_some() && !will_do(&minutes);
    (forecasts, (minutes..=*Settings::MINUTES.end()).filter(|_| is_late).find(will_do))
}

fn road(course: &Course) -> Result<Road, Outlook> {
    let Course { syllabus, readiness, settings, learner, .. } = course;
    let wholes = course.histories(syllabus.wholes).collect_vec();
    let test_ms = wholes
        .iter()
        .map(|history| round_ms(history, Level::Four, settings))
        .max()
        .unwrap_or(1)
        .into();
    let mut road =
        Road { climb_ms: 0, climb_days: 0, tests: 0, test_ms, banked: readiness.tested() };
    if readiness.is_ready() {
        return Ok(road);
    }

    let played = syllabus
        .drills()
        .flat_map(|drill| learner.history_of(drill).fair())
        .sorted_by_key(|round| round.at.moment.micros)
        .collect_vec();
    if played.len() < FEWEST_ROUNDS || played.iter().map(|round| round.at.moment.day()).all_equal()
    {
        return Err(Outlook::TooEarly);
    }
    if let Some(over_ms) = readiness.over_ms().filter(|_| readiness.tested() >= FEWEST_ROUNDS / 2) {
        return Err(Outlook::TooSlow { over_ms });
    }
    let marks = if readiness.tested() >= FEWEST_ROUNDS {
        readiness.window.iter().map(|round| round.correct).collect_vec()
    } else {
        played.iter().rev().take(Readiness::WINDOW).map(|round| round.correct).collect()
    };
    let right = marks.iter().filter(|&&right| right).count();
    let rounds = marks.len();
    let for_real_deck = match readiness.shortfall {
        Some(Shortfall::RealDeck(more)) => more,
        _ => 1,
    };
    let tests = usual_test_length(readiness, right as f64 / rounds as f64)
        .ok_or(Outlook::TooManyMisses { right, rounds })?;
    road.tests = tests.max(for_real_deck);
    if let Some(Shortfall::Unlearnt(cards)) = readiness.shortfall {
        // Each card is asked about three times each way before the test begins.
        road.climb_ms = 6 * cards as u64 * test_ms;
        road.climb_days = cards.div_ceil(Memory::NEW_A_DAY) as u32;
    } else if !course.is_testing() {
        (road.climb_ms, road.climb_days) = climb(course, &played).ok_or(Outlook::TooEarly)?;
    }
    Ok(road)
}

/// The time and the days to bring every drill to level 4, at the user's own rounds for a level.
fn climb(course: &Course, played: &[&Round]) -> Option<(u64, u32)> {
    let histories = course
        .histories(course.syllabus.parts)
        .chain(course.histories(course.syllabus.wholes))
        .collect_vec();
    let gained: u32 =
        histories.iter().map(|history| u32::from(course.level(history).min(Level::Four)) - 1).sum();
    let climbing = played.iter().filter(|round| !round.level.is_performance()).collect_vec();
    let is_flawless = climbing.iter().rev().take(Readiness::WINDOW).all(|round| round.correct);
    let own_rate = (climbing.len() as u64).checked_div(gained.into())?;
    let rounds_a_step =
        if is_flawless && own_rate <= 10 { FLAWLESS as u64 } else { own_rate.max(10) };
    let mut ms = 0;
    let mut days = 0;
    for history in histories {
        let steps = Level::ALL
            .into_iter()
            .filter(|&level| level >= course.level(history) && !level.is_performance());
        let steps = steps
            .filter(|&level| !is_flawless || level != Level::Two || level == course.level(history))
            .collect_vec();
        ms += steps
            .iter()
            .map(|&level| rounds_a_step * u64::from(round_ms(history, level, course.settings)))
            .sum::<u64>();
        days = days.max(steps.len() as u32);
    }
    Some((ms, days))
}

/// The median number of further test rounds until 39 of 40 are right, at this accuracy.
fn usual_test_length(readiness: &Readiness, accuracy: f64) -> Option<usize> {
    let dice = &mut Dice::seed_from_u64(0);
    let trial = |_| {
        let mut marks = readiness.window.iter().map(|round| round.correct).collect_vec();
        let has_passed = |_: &usize| {
            marks.push(dice.random_bool(accuracy));
            let right = marks.iter().rev().take(Readiness::WINDOW).filter(|&&right| right).count();
            marks.len() >= Readiness::WINDOW && right >= Readiness::RIGHT_NEEDED
        };
        (1..=LONGEST_TEST).find(has_passed).unwrap_or(usize::MAX)
    };
    (0..TRIALS).map(trial).sorted().nth(TRIALS / 2).filter(|&rounds| rounds <= LONGEST_TEST)
}

/// Plays the plan forward, a day at a time. Gives the practice day, from 0, on which each ends.
fn practice_days(roads: &[Result<Road, Outlook>], minutes: u32) -> Vec<Option<i32>> {
    let mut roads = roads.iter().map(|road| road.ok()).collect_vec();
    let mut ends = vec![None; roads.len()];
    // A role with no forecast takes its full share.
    let demand = |road: &Option<Road>| match road {
        None => u64::MAX,
        Some(road) if road.climb_days > 0 => road.climb_ms.div_ceil(road.climb_days.into()),
        Some(road) if road.tests == 0 => UPKEEP as u64 * road.test_ms,
        Some(road) => Readiness::DAILY as u64 * road.test_ms,
    };
    for day in 0..FURTHEST_DAY {
        let mut left_ms = u64::from(minutes) * 60_000;
        let order = (0..roads.len()).sorted_by_key(|&at| demand(&roads[at])).collect_vec();
        for (served, &at) in order.iter().enumerate() {
            let share = demand(&roads[at]).min(left_ms / (order.len() - served) as u64);
            left_ms -= share;
            if roads[at].as_mut().is_some_and(|road| road.travel(share)) {
                ends[at] = Some(day);
            }
        }
    }
    ends
}

impl Road {
    /// Returns whether this day's share brings the role to Ready.
    fn travel(&mut self, share_ms: u64) -> bool {
        if self.climb_days > 0 {
            self.climb_ms = self.climb_ms.saturating_sub(share_ms);
            self.climb_days -= u32::from(self.climb_days > 1 || self.climb_ms == 0);
            return false;
        }
        let rounds = divide(share_ms, self.test_ms) as usize;
        // Too few a day, and the first have left the window before the last are played.
        let can_fill_window = rounds * Readiness::DAYS as usize >= Readiness::WINDOW
            || self.banked + rounds >= Readiness::WINDOW;
        let was_short = self.tests > 0;
        self.tests = self.tests.saturating_sub(if can_fill_window { rounds } else { 0 });
        was_short && self.tests == 0
    }
}
