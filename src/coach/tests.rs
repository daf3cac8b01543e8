use itertools::Itertools;

use super::*;
use crate::base::time::{Day, Moment};
use crate::drill::{Deal, Level, Round};
use crate::history::Store;
use crate::queries;
use crate::settings::Settings;
use crate::tricks::{Drill, named};

mod calm;
mod learners;
mod planning;
mod readiness;
mod review;
mod teaching_first;

const DAY: i64 = 24 * 3600;

fn moment(day: i64) -> Moment {
    Round::sample(day * DAY + 7200, None).at.moment
}

/// So many rounds on one day, a second apart from `first` on. `None` is a miss.
fn played(id: &str, level: u32, day: i64, first: i64, count: i64, ms: Option<u32>) -> Vec<Round> {
    let round = |at| Round {
        id: format!("{id} {day} {at}"),
        drill: id.into(),
        level: level.try_into().unwrap(),
        ..Round::sample(day * DAY + at, ms)
    };
    (first..first + count).map(round).collect()
}

fn learner(rounds: &[Vec<Round>], settings: &Settings, day: i64) -> LearnerState {
    let mut store = Store::in_memory("history.db".as_ref()).unwrap();
    store.save(&rounds.concat()).unwrap();
    queries::learner(&store, settings, moment(day)).unwrap()
}

/// The plan at 20:00 on this day.
fn plan_for(rounds: &[Vec<Round>], settings: &Settings, day: i64) -> Plan {
    let mut store = Store::in_memory("history.db".as_ref()).unwrap();
    store.save(&rounds.concat()).unwrap();
    let learner = queries::learner(&store, settings, moment(day)).unwrap();
    queries::plan(&store, &learner, settings, moment(day)).unwrap()
}

fn sums() -> &'static Drill {
    named("sidon-sums").unwrap()
}

fn day(days: i64) -> Day {
    Round::sample(days * DAY, None).at.moment.day()
}

fn rounds_of(skill: &str, count: usize, ms: Option<u32>) -> Vec<Round> {
    vec![Round { skills: vec![skill.into()], ..Round::sample(0, ms) }; count]
}

fn mastered() -> Vec<Round> {
    let skills = skills_on_offer(sums(), Level::Two, &Settings::default());
    skills.iter().flat_map(|skill| rounds_of(skill, 5, Some(1000))).collect()
}

fn deals(level: Level, steering: Steering) -> Vec<Deal> {
    let mut dealer = Dealer::new(sums(), level, &Settings::default(), 7, steering);
    (0..1000).map(|_| dealer.deal(&[])).collect()
}

fn ties(level: Level, steering: Steering) -> usize {
    deals(level, steering).iter().filter(|deal| deal.skills.contains(&"tie".into())).count()
}

#[test]
fn a_weak_skill_is_leaned_towards_and_fades_once_mastered() {
    let usual = ties(Level::Two, Steering::None);
    let leaned = |history: &[Vec<Round>], today| {
        ties(
            Level::Two,
            Steering::Lean(
                DrillHistory { rounds: history.concat().into(), ..DrillHistory::none(sums()) },
                day(today),
            ),
        )
    };
    let without_ties = mastered().into_iter().filter(|round| round.skills != ["tie"]).collect_vec();
    let old_ties = Round { skills: vec!["tie".into()], ..Round::sample(-20 * DAY, Some(1000)) };
    for weak in [
        vec![mastered(), rounds_of("tie", 1, None)],
        vec![mastered(), rounds_of("tie", 3, Some(60_000))],
        vec![without_ties.clone()],
        vec![vec![old_ties], without_ties],
    ] {
        let count = leaned(&weak, 0);
        assert!(count >= 2 * usual && count <= 500 + usual, "{count} against {usual}");
    }
    let recovered =
        leaned(&[mastered(), rounds_of("tie", 50, None), rounds_of("tie", 5, Some(1000))], 0);
    assert!(recovered.abs_diff(usual) < 40, "{recovered} against {usual}");
}

#[test]
fn the_top_levels_are_never_leaned() {
    for level in [Level::Four, Level::Five] {
        let lean = Steering::Lean(
            DrillHistory { rounds: rounds_of("tie", 5, None).into(), ..DrillHistory::none(sums()) },
            day(0),
        );
        assert!(deals(level, lean) == deals(level, Steering::None));
    }
}

#[test]
fn a_focus_deals_its_skill_alone_and_no_deal_comes_twice_running() {
    assert_eq!(ties(Level::Four, Steering::Focus("tie".into())), 1000);
    let reveal = named("sidon-reveal").unwrap();
    let planted = Settings::with("sidon.cards=planted");
    for (steering, count) in [(Steering::None, 300), (Steering::Focus("tie".into()), 6)] {
        let mut dealer = Dealer::new(reveal, Level::One, &planted, 1, steering);
        assert!((0..count).map(|_| dealer.deal(&[])).tuple_windows().all(|(a, b)| a != b));
    }
}

#[test]
fn the_level_rises_on_accuracy_at_any_pace_and_falls_on_a_run_of_misses() {
    let level = |parts: &[(usize, Option<u32>)]| {
        let rounds = parts.iter().flat_map(|&(count, ms)| rounds_of("", count, ms)).collect_vec();
        u32::from(
            advise(&DrillHistory { rounds: rounds.into(), ..DrillHistory::none(sums()) }).level,
        )
    };
    assert_eq!(level(&[]), 1);
    assert_eq!(level(&[(4, Some(1000))]), 2);
    assert_eq!(level(&[(5, Some(1000))]), 3);
    assert_eq!(level(&[(1, None), (8, Some(1000))]), 2);
    assert_eq!(level(&[(1, None), (9, Some(7500))]), 3);
    assert_eq!(level(&[(10, Some(90_000))]), 3);
    assert_eq!(level(&[(2, None), (8, Some(100))]), 2);
    assert_eq!(level(&[(9, Some(100)), (3, None)]), 2);
    assert_eq!(level(&[(9, Some(100)), (4, None)]), 1);
}

#[test]
fn planted_cards_never_bring_the_same_question_twice_running() {
    let (drill, planted) =
        (Drill::find("sidon-show").unwrap(), Settings::with("sidon.cards=planted"));
    let today = Round::sample(0, None).at.moment.day();
    let steering = Steering::Lean(DrillHistory::none(drill), today);
    let mut dealer = Dealer::new(drill, Level::One, &planted, 1, steering);
    let report = |deal: Deal| [deal.question["larger"].clone(), deal.question["diff"].clone()];
    let reports = (0..100).map(|_| report(dealer.deal(&[]))).collect_vec();
    assert_eq!(reports.iter().dedup().count(), 100);
}
