//! Learners who take on a memorized deck through Today alone, at ten minutes a day.

use super::*;
use crate::tricks::Role;

quick_and_full!(
    a_learner_who_forgets_is_ready_within_six_weeks,
    three_cards_that_are_always_missed_are_named_by_their_third_day_and_keep_ready_away,
    counting_on_and_echoing_never_make_ready,
    someone_who_knows_the_stack_is_never_taught_it_and_is_ready_in_a_week,
    someone_who_only_says_so_is_soon_taught_it,
);

fn with_memory(memory: Retention) -> InventedLearner {
    InventedLearner { memory, ..InventedLearner::steady(1.0, 0.6) }
}

/// A quick life learns a quarter of the stack.
fn settings(length: Length) -> Settings {
    Settings::with(length.pick("goal.roles=stack stack.range=1-13", "goal.roles=stack"))
}

fn ready_day(life: &Life) -> f64 {
    ready_on(life, 0).map_or(f64::INFINITY, |day| day as f64)
}

fn a_learner_who_forgets_is_ready_within_six_weeks(length: Length) {
    let learner = with_memory(Retention::Fades { never_learns: &[] });
    let lives = length.lives(learner, &settings(length), length.pick(12, 42));
    median("forgetful: Ready on day", &lives, ready_day);
    assert!(lives.iter().all(|life| ready_day(life).is_finite()));
    for Morning { plan, .. } in &lives[0].mornings {
        let count = crate::wording::standing_words(plan.forecasts[0].role, plan).count;
        assert!(!count.contains("not been tested") && !count.contains(" times "), "{count}");
    }
}

fn three_cards_that_are_always_missed_are_named_by_their_third_day_and_keep_ready_away(
    length: Length,
) {
    let never_learns = length.pick(&[3, 7, 11], &[3, 17, 41]);
    let learner = with_memory(Retention::Fades { never_learns });
    let life = Life::of(learner, &settings(length), length.pick(8, 60), 1);
    assert_eq!(ready_on(&life, 0), None);
    for place in never_learns {
        let stuck = &readiness(life.on(life.first_asked[place] + 3), 0).stuck;
        assert!(stuck.iter().any(|fact| fact.number == *place), "{place}");
    }
}

fn counting_on_and_echoing_never_make_ready(length: Length) {
    let counts_on = |lately: &[usize], asked| asked == lately.first().map_or(1, |last| last + 1);
    let echoes = |lately: &[usize], asked| lately.contains(&asked);
    for can_tell in [counts_on, echoes] {
        let settings = Settings::with("goal.roles=stack");
        let life =
            Life::of(with_memory(Retention::Copies(can_tell)), &settings, length.pick(5, 45), 1);
        assert_eq!(ready_on(&life, 0), None);
        assert!(readiness(life.mornings.last().unwrap(), 0).unrecalled.len() > 26);
    }
}

fn having_said_that_it_is_known() -> Settings {
    let mut settings = Settings::with("goal.roles=stack");
    settings.take_as_known(Role::named("stack").unwrap());
    settings
}

fn someone_who_knows_the_stack_is_never_taught_it_and_is_ready_in_a_week(length: Length) {
    let learner =
        InventedLearner { memory: Retention::KnowsTheStack, ..InventedLearner::steady(0.99, 1.0) };
    let lives = length.lives(learner, &having_said_that_it_is_known(), 8);
    assert!(median("knows the stack: Ready on day", &lives, ready_day) <= 7.0);
    for life in &lives {
        assert_eq!(life.cards_taught, 0);
        let mut blocks = life.mornings.iter().flat_map(|morning| &morning.plan.blocks);
        assert!(blocks.all(|block| block.lesson.is_none() && !block.is_guided));
    }
}

fn someone_who_only_says_so_is_soon_taught_it(length: Length) {
    let learner = with_memory(Retention::Copies(|_, _| false));
    for life in length.lives(learner, &having_said_that_it_is_known(), 2) {
        assert!(life.on(2).plan.blocks.iter().all(|block| !block.level.is_performance()));
    }
}
