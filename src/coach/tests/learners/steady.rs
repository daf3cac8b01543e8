//! Learners with no date, who obey the plan for ten minutes a day.

use std::sync::OnceLock;

use super::*;

quick_and_full!(
    a_flawless_learner_is_ready_by_day_12_as_told_on_day_4,
    a_slow_but_sure_learner_is_ready_by_day_28,
    a_very_slow_learner_reaches_level_4_and_is_told_that_it_is_pace,
    at_96_percent_ready_stays,
    at_90_percent_there_is_seldom_a_date,
    at_80_percent_the_obstacle_is_accuracy_and_the_steps_are_taught,
    rest_days_cost_nothing,
    after_three_weeks_away_a_warm_up_leads_back_in_a_few_days,
    an_improving_learner_gets_there,
    ready_comes_inside_the_forecast_two_times_in_three,
    the_forecast_holds_for_someone_who_misses_on_bad_days,
);

const BOTH_ROLES: &str = "goal.roles=sidon-show,poker-phone";
/// A quick life has only the shorter trick, where the other would prove nothing more.
const ONE_ROLE: &str = "goal.roles=poker-phone";

/// One kind of learner. Their lives are lived once, however many tests read them.
struct Kind {
    learner: fn() -> InventedLearner,
    /// For a quick life, and for a full one.
    days: [i64; 2],
    lives: [OnceLock<Vec<Life>>; 2],
}

impl Kind {
    const fn new(learner: fn() -> InventedLearner, days: [i64; 2]) -> Self {
        Self { learner, days, lives: [OnceLock::new(), OnceLock::new()] }
    }

    fn lives(&self, length: Length) -> &[Life] {
        self.lives[length as usize].get_or_init(|| lives(length, (self.learner)(), self.days))
    }
}

static FLAWLESS: Kind = Kind::new(|| InventedLearner::steady(1.0, 0.85), [8, 13]);
static SLOW_BUT_SURE: Kind = Kind::new(|| InventedLearner::steady(0.97, 1.3), [16, 40]);
static AT_96_PERCENT: Kind = Kind::new(|| InventedLearner::steady(0.96, 0.85), [22, 60]);
static AT_90_PERCENT: Kind = Kind::new(|| InventedLearner::steady(0.90, 0.85), [16, 50]);
static RESTING: Kind = Kind::new(
    || InventedLearner { rests_on: at_weekends, ..InventedLearner::steady(0.97, 0.85) },
    [21, 50],
);

/// Each is checked for what every learner is owed.
fn lives(length: Length, learner: InventedLearner, days: [i64; 2]) -> Vec<Life> {
    let settings = Settings::with(length.pick(ONE_ROLE, BOTH_ROLES));
    let lives = length.lives(learner, &settings, days[length as usize]);
    for life in &lives {
        assert_gets_the_whole_trick(life);
        life.mornings.iter().for_each(|morning| assert_no_part_is_above_its_whole(&morning.plan));
    }
    lives
}

fn roles(life: &Life) -> std::ops::Range<usize> {
    0..life.on(1).plan.forecasts.len()
}

fn is_a_whole_trick(block: &Block) -> bool {
    let conventions = Settings::default().conventions;
    block.role.is_some_and(|role| (role.syllabus)(&conventions).tested().contains(&block.drill))
}

fn assert_gets_the_whole_trick(life: &Life) {
    for role in life.on(1).plan.roles() {
        let plays_the_whole = |morning: &&Morning| {
            morning
                .plan
                .blocks
                .iter()
                .any(|block| block.role == Some(role) && is_a_whole_trick(block))
        };
        assert!(life.mornings[..3].iter().any(|morning| plays_the_whole(&morning)));
        let later = life.since(4);
        assert!(later.iter().filter(plays_the_whole).count() * 10 >= later.len() * 9);
    }
}

fn assert_no_part_is_above_its_whole(plan: &Plan) {
    for part in plan.blocks.iter().filter(|block| !is_a_whole_trick(block)) {
        let wholes =
            plan.blocks.iter().filter(|block| block.role == part.role && is_a_whole_trick(block));
        assert!(wholes.map(|whole| whole.level).max().is_none_or(|level| part.level <= level));
    }
}

fn all_ready_on(life: &Life) -> f64 {
    let days = roles(life).map(|role| ready_on(life, role).map_or(f64::INFINITY, |day| day as f64));
    days.fold(0.0, f64::max)
}

/// The share of days from this one on, over all the roles, on which this holds.
fn share(life: &Life, first_day: i64, holds: impl Fn(&Morning, usize) -> bool) -> f64 {
    let days = life.since(first_day).iter().cartesian_product(roles(life)).collect_vec();
    days.iter().filter(|&&(morning, role)| holds(morning, role)).count() as f64 / days.len() as f64
}

fn blames(obstacle: Obstacle) -> impl Fn(&Morning, usize) -> bool {
    move |morning, role| morning.plan.forecasts[role].obstacle == Some(obstacle)
}

fn a_flawless_learner_is_ready_by_day_12_as_told_on_day_4(length: Length) {
    let lives = FLAWLESS.lives(length);
    assert!(median("flawless: both Ready on day", lives, all_ready_on) <= 12.0);
    for role in roles(&lives[0]) {
        let error = |life: &Life| {
            let Outlook::Between { likely, .. } = life.on(4).plan.forecasts[role].outlook else {
                panic!("no date")
            };
            f64::from(likely.since(day(ready_on(life, role).unwrap())).abs())
        };
        assert!(median("flawless: days out", lives, error) <= 3.0);
    }
}

fn a_slow_but_sure_learner_is_ready_by_day_28(length: Length) {
    let lives = SLOW_BUT_SURE.lives(length);
    assert!(median("slow but sure: Ready on day", lives, all_ready_on) <= 28.0);
}

fn a_very_slow_learner_reaches_level_4_and_is_told_that_it_is_pace(length: Length) {
    let lives = lives(length, InventedLearner::steady(0.97, 2.5), [10, 14]);
    assert_eq!(
        median("very slow: pace is named", &lives, |life| share(life, 7, blames(Obstacle::Pace))),
        1.0
    );
    for life in &lives {
        let last = life.mornings.last().unwrap();
        assert!(roles(life).all(|role| !readiness(last, role).tests.is_empty()));
    }
}

fn at_96_percent_ready_stays(length: Length) {
    let lives = AT_96_PERCENT.lives(length);
    for role in roles(&lives[0]) {
        let kept = |life: &Life| {
            ready_on(life, role)
                .map_or(0.0, |first| share(life, first + 1, |morning, _| is_ready(morning, role)))
        };
        assert!(median("96%: Ready, once Ready", lives, kept) >= 0.85);
    }
}

fn at_90_percent_there_is_seldom_a_date(length: Length) {
    let lives = AT_90_PERCENT.lives(length);
    let has_a_date = |morning: &Morning, role: usize| {
        matches!(morning.plan.forecasts[role].outlook, Outlook::Between { .. })
    };
    assert!(median("90%: has a date", lives, |life| share(life, 1, has_a_date)) < 1.0 / 3.0);
    assert!(median("90%: is Ready", lives, |life| share(life, 1, is_ready)) < 0.25);
}

fn at_80_percent_the_obstacle_is_accuracy_and_the_steps_are_taught(length: Length) {
    let lives = lives(length, InventedLearner::steady(0.80, 0.85), [14, 30]);
    assert!(lives.iter().all(|life| share(life, 1, is_ready) == 0.0));
    let named = median("80%: accuracy is named", &lives, |life| {
        share(life, 10, blames(Obstacle::Accuracy))
    });
    assert!(named >= 0.9);
    let is_guided = |morning: &Morning, _| morning.plan.blocks.iter().any(|block| block.is_guided);
    assert!(median("80%: goes step by step", &lives, |life| share(life, 1, is_guided)) > 0.5);
}

fn at_weekends(day: i64) -> bool {
    day % 7 >= 5
}

fn rest_days_cost_nothing(length: Length) {
    for life in RESTING.lives(length) {
        assert!(all_ready_on(life).is_finite());
        let days_off = life.mornings.iter().tuple_windows().filter(|(before, _)| before.has_rested);
        for ((before, after), role) in days_off.cartesian_product(roles(life)) {
            assert_eq!(readiness(before, role).points, readiness(after, role).points);
            assert_eq!(is_ready(before, role), is_ready(after, role));
        }
    }
}

fn after_three_weeks_away_a_warm_up_leads_back_in_a_few_days(length: Length) {
    let away_early: fn(i64) -> bool = |day| (9..30).contains(&day);
    let away_late: fn(i64) -> bool = |day| at_weekends(day) && day < 56 || (35..56).contains(&day);
    let (rests_on, back_on) = length.pick((away_early, 30), (away_late, 56));
    let learner =
        InventedLearner { rests_on, ..InventedLearner::steady(length.pick(1.0, 0.97), 0.85) };
    // One miss costs two days here, so the median of only five lives would be down to luck.
    let mut lives = lives(length, learner, [34, 63]);
    let more_seeds = length.pick(0..0, 5..25);
    lives.extend(more_seeds.map(|seed| Life::of(learner, &Settings::with(BOTH_ROLES), 63, seed)));
    assert!(lives.iter().all(|life| life.on(back_on).plan.blocks[0].purpose == Purpose::WarmUp));
    for role in roles(&lives[0]) {
        let days_back = |life: &Life| {
            life.since(back_on).iter().take_while(|morning| !is_ready(morning, role)).count() as f64
        };
        // The quick life has no misses. The full ones have time for one.
        let days_allowed = length.pick(3.0, 5.0);
        assert!(median("away: days to be Ready again", &lives, days_back) <= days_allowed);
    }
}

fn an_improving_learner_gets_there(length: Length) {
    let learner = InventedLearner { learns: 0.015, ..InventedLearner::steady(0.55, 2.2) };
    assert!(
        median("improving: Ready on day", &lives(length, learner, [22, 46]), all_ready_on) <= 45.0
    );
}

/// Judges the ranges of the first days. One that is still open when the life ends counts as wrong.
fn assert_two_forecasts_in_three_hold(whose: &str, lives: &[&Life], first_days: usize) {
    let mut came_true = Vec::new();
    for life in lives {
        for (morning, role) in life.mornings.iter().take(first_days).cartesian_product(roles(life))
        {
            let Outlook::Between { early, late, .. } = morning.plan.forecasts[role].outlook else {
                continue;
            };
            let next = life.since(morning.day).iter().find(|later| is_ready(later, role));
            came_true.push(next.is_some_and(|next| (early..=late).contains(&day(next.day - 1))));
        }
    }
    let held = came_true.iter().filter(|&&has_held| has_held).count();
    println!("{whose}: {held} of {} forecasts came true", came_true.len());
    assert!(held > 0 && held * 3 >= came_true.len() * 2);
}

fn ready_comes_inside_the_forecast_two_times_in_three(length: Length) {
    let kinds = [&FLAWLESS, &SLOW_BUT_SURE, &AT_96_PERCENT, &AT_90_PERCENT, &RESTING];
    let lives = kinds.into_iter().flat_map(|kind| kind.lives(length)).collect_vec();
    assert_two_forecasts_in_three_hold("steady", &lives, length.pick(8, 30));
}

fn the_forecast_holds_for_someone_who_misses_on_bad_days(length: Length) {
    let learner = InventedLearner { bad_days: 0.2, ..InventedLearner::steady(0.97, 1.0) };
    let lives = lives(length, learner, [14, 45]);
    assert_two_forecasts_in_three_hold("bad days", &lives.iter().collect_vec(), length.pick(8, 30));
}
