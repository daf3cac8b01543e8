//! What a day's plan holds.

use super::*;
use crate::coach::block::Purpose;
use crate::drill::{Round, StepTime};

const QUICK: Option<u32> = Some(2000);

fn plan(rounds: &[Vec<Round>], changes: &str, day: i64) -> Plan {
    let settings = Settings::with(changes);
    Plan::new(&learner(rounds, &settings, day), 10, &settings)
}

fn drills_for(purpose: Purpose, plan: &Plan) -> String {
    plan.blocks
        .iter()
        .filter(|block| block.purpose == purpose)
        .map(|block| block.drill.info.id)
        .join(" ")
}

#[test]
fn a_newcomer_is_offered_the_lesson_and_is_guided_through_the_whole() {
    let plan = plan(&[], "", 0);
    assert_eq!(plan.blocks[0].lesson.map(|trick| trick.id), Some("sidon"));
    assert!(plan.blocks.iter().all(|block| block.is_guided && block.rounds > 0));
    assert_eq!(drills_for(Purpose::Rehearsal, &plan), "sidon-show");
    assert!(plan.ms() <= 600_000);
    assert_eq!(plan.forecasts[0].outlook, Outlook::TooEarly);
}

#[test]
fn a_missed_rehearsal_leads_to_its_cause_and_blames_no_skill() {
    for (slip, part) in [
        ("wrong suit", "sidon-memorize"),
        ("missed a clash", "sidon-spot"),
        ("sums swapped", "sidon-sums"),
    ] {
        let miss =
            |round| Round { slip: Some(slip.into()), skills: vec!["court cards".into()], ..round };
        let misses = played("sidon-show", 4, 0, 0, 2, None).into_iter().map(miss).collect_vec();
        assert!(
            standings(misses.iter(), named("sidon-show").unwrap(), &Settings::default(), day(1))
                .is_empty()
        );
        let plan = plan(&[misses, played("sidon-show", 4, 0, 9, 8, QUICK)], "", 1);
        assert_eq!(drills_for(Purpose::Mend, &plan), part);
        assert_eq!(drills_for(Purpose::Test, &plan).split(' ').next(), Some("sidon-live"));
    }
}

#[test]
fn a_slow_rehearsal_leads_to_its_costliest_phase() {
    let step = |phase: &str, ms| StepTime {
        phase: phase.into(),
        ms,
        counted: true,
        typing_ms: 0,
        extra: Default::default(),
    };
    let slow =
        |round| Round { steps: vec![step("spot", 20_000), step("memorize", 80_000)], ..round };
    let rounds = played("sidon-show", 4, 0, 0, 8, Some(100_000)).into_iter().map(slow).collect();
    assert_eq!(drills_for(Purpose::Speed, &plan(&[rounds], "", 1)), "sidon-memorize");
}

#[test]
fn a_ready_role_gets_only_its_upkeep() {
    let days = (0..10).map(|day| played("poker-phone", 4, day, 0, 4, QUICK)).collect_vec();
    let plan = plan(&days, "goal.roles=poker-phone", 10);
    let blocks =
        plan.blocks.iter().map(|block| (block.purpose, block.level, block.rounds)).collect_vec();
    assert_eq!(blocks, [(Purpose::Upkeep, Level::Four, 4)]);
}

#[test]
fn a_new_convention_keeps_its_trick_in_the_plan() {
    let plan = plan(&[played("poker-decode", 2, 0, 0, 3, QUICK)], "poker.order=one-ahead", 1);
    assert!(!plan.blocks.is_empty());
    assert!(
        plan.blocks
            .iter()
            .all(|block| block.drill.info.id.starts_with("poker") && block.lesson.is_none())
    );
}

#[test]
fn auto_gives_level_5_only_when_ready_and_focus_rounds_do_not_hide_the_level() {
    let settings = Settings::default();
    let decode = named("poker-decode").unwrap();
    let focused = played("poker-decode", 2, 1, 0, 200, QUICK)
        .into_iter()
        .map(|round| Round { focus: true, ..round });
    let mut rounds = vec![played("poker-decode", 5, 0, 0, 30, QUICK), focused.collect()];
    let level =
        |rounds: &[Vec<Round>]| advise(learner(rounds, &settings, 3).history_of(decode)).level;
    assert_eq!(level(&rounds), Level::Four);
    rounds.extend((0..3).map(|day| played("poker-phone", 4, day, 0, 15, QUICK)));
    assert_eq!(level(&rounds), Level::Five);
}

#[test]
fn a_new_convention_starts_one_level_down_and_only_where_it_changes_the_answers() {
    let rounds = ["poker-decode", "cheney-decode"].map(|id| played(id, 4, 0, 0, 5, QUICK));
    let learner = learner(&rounds, &Settings::with("poker.order=one-ahead"), 1);
    let level = |id| advise(learner.history_of(named(id).unwrap())).level;
    assert_eq!([level("poker-decode"), level("cheney-decode")], [Level::Three, Level::Four]);
}

#[test]
fn paused_and_focused_rounds_enter_no_median() {
    let settings = Settings::default();
    let fair = rounds_of("tie", 1, Some(3000));
    let slow = Round { ms: 90_000, ..fair[0].clone() };
    let rounds =
        [fair, vec![Round { paused: true, ..slow.clone() }, Round { focus: true, ..slow }]]
            .concat();
    assert_eq!(standings(rounds.iter(), sums(), &settings, day(0))[0].pace_percent, Some(40));
    assert_eq!(
        DrillHistory { rounds, ..DrillHistory::none(sums()) }.paces(&settings).collect_vec(),
        [0.4]
    );
}

#[test]
fn a_show_that_comes_too_soon_is_told_with_the_minutes_that_would_do() {
    let days = (0..2).map(|day| played("sidon-show", 4, day, 0, 10, Some(45_000))).collect_vec();
    let mut settings = Settings::with("goal.roles=sidon-show");
    settings.goal.date = Some(day(6));
    let learner = learner(&days, &settings, 2);
    let late = Plan::new(&learner, 3, &settings);
    assert_eq!(late.forecasts[0].on_track, Some(false));
    let minutes = late.minutes_needed.unwrap();
    let on_track = |minutes| Plan::new(&learner, minutes, &settings).forecasts[0].on_track;
    assert_eq!(on_track(minutes), Some(true));
    assert_eq!(late.forecasts[0].obstacle, Some(Obstacle::Days));
    assert_eq!(late.forecasts[0].remedy, Some(Remedy::Minutes(minutes)));
}
