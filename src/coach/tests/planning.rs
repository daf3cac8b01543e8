//! What a day's plan holds.

use super::*;
use crate::coach::pricing::Pricing;
use crate::drill::{Round, StepTime};
use crate::settings::Mode;

const QUICK: Option<u32> = Some(2000);

fn plan(rounds: &[Vec<Round>], changes: &str, day: i64) -> Plan {
    plan_for(rounds, &Settings::with(changes), day)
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
    assert!(plan.ms_left() <= 600_000);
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
            skill_records(
                misses.iter(),
                named("sidon-show").unwrap(),
                &Settings::default(),
                day(1)
            )
            .is_empty()
        );
        let plan = plan(&[misses, played("sidon-show", 4, 0, 9, 8, QUICK)], "", 1);
        assert_eq!(drills_for(Purpose::Mend, &plan), part);
        assert_eq!(drills_for(Purpose::Test, &plan).split(' ').next(), Some("sidon-live"));
    }
}

#[test]
fn a_slow_rehearsal_leads_to_its_costliest_phase() {
    let step = StepTime::sample;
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
    assert_eq!(skill_records(rounds.iter(), sums(), &settings, day(0))[0].pace_percent, Some(40));
    assert_eq!(
        pace::latest(
            &DrillHistory { rounds: rounds.into(), ..DrillHistory::none(sums()) },
            &settings
        ),
        [0.4]
    );
}

#[test]
fn a_show_that_comes_too_soon_is_told_with_the_minutes_that_would_do() {
    let days = (0..2).map(|day| played("sidon-show", 4, day, 0, 10, Some(45_000))).collect_vec();
    let mut settings = Settings::with("goal.roles=sidon-show");
    settings.goal.date = Some(day(6));
    let with = |minutes| plan_for(&days, &Settings { minutes, ..settings.clone() }, 2);
    let late = with(3);
    assert_eq!(
        (late.forecasts[0].on_track, late.forecasts[0].obstacle),
        (Some(false), Some(Obstacle::Days))
    );
    let in_time = with(late.more_minutes().unwrap());
    assert_eq!((in_time.forecasts[0].on_track, in_time.more_minutes()), (Some(true), None));
    assert_eq!(in_time.minutes_needed, late.minutes_needed);
    assert_eq!(plan(&days, "goal.roles=sidon-show", 2).minutes_needed, None);
}

fn rounds_of_role(id: &str, plan: &Plan) -> u32 {
    let own = plan.blocks.iter().filter(|block| block.role.is_some_and(|role| role.id == id));
    own.filter(|block| block.purpose.is_test()).map(|block| block.rounds).sum()
}

#[test]
fn a_long_trick_gets_about_as_many_tests_as_a_short_one() {
    let rounds = [
        played("sidon-show", 4, 0, 0, 4, Some(50_000)),
        played("cheney-decode", 4, 0, 9, 4, Some(9000)),
    ];
    let plan = plan(&rounds, "goal.roles=sidon-show,cheney-decode", 1);
    let (long, short) =
        (rounds_of_role("sidon-show", &plan), rounds_of_role("cheney-decode", &plan));
    assert!(long >= 5 && short <= 2 * long, "{long} and {short}");
}

#[test]
fn a_part_that_was_played_with_other_cards_is_not_called_new() {
    let with_planted_cards =
        Settings::with("sidon.cards=planted").variant(named("sidon-pair").unwrap()).key;
    let lesson = played("sidon-pair", 1, 0, 0, 2, QUICK).into_iter();
    let lesson =
        lesson.map(|round| Round { guided: true, variant: with_planted_cards.clone(), ..round });
    let plan = plan(&[lesson.collect()], "goal.roles=sidon-show", 1);
    let new = plan.blocks.iter().filter(|block| block.reason == Reason::NewPart);
    assert_eq!(
        new.map(|block| block.drill.info.id).join(" "),
        "sidon-sums sidon-total sidon-memorize"
    );
}

#[test]
fn the_hands_free_plan_promises_and_prices_only_what_can_be_played_aloud() {
    let tested = [played("sidon-show", 4, 0, 0, 8, QUICK)];
    for (rounds, goal) in [(&[][..], "sidon-show,cheney-decode"), (&tested, "sidon-show")] {
        let settings =
            Settings { mode: Mode::Aloud, ..Settings::with(&format!("goal.roles={goal}")) };
        let plan = plan_for(rounds, &settings, 1);
        let state = learner(rounds, &settings, 1);
        assert!(plan.blocks.iter().any(|block| block.drill.info.id == "sidon-live"));
        assert!(plan.ms_left() <= 600_000);
        for block in &plan.blocks {
            assert!(block.drill.can_be_aloud(&settings.conventions), "{}", block.drill.info.id);
            assert!(!block.is_guided && !block.purpose.is_test() && block.lesson.is_none());
            let unaided = Pricing::new(&state, &settings)
                .round_ms(state.history_of(block.drill), block.level);
            assert_eq!(block.round_ms, unaided);
        }
    }
}

/// The rounds of a block, played on day 1 as the sitting with this number.
fn sitting(block: &Block, rounds: u32, number: i64) -> Vec<Round> {
    let played =
        played(block.drill.info.id, block.level.into(), 1, 100 * number, rounds.into(), QUICK);
    played
        .into_iter()
        .map(|round| Round { session: number.to_string(), guided: block.is_guided, ..round })
        .collect()
}

#[test]
fn what_was_played_today_is_ticked_off_the_same_plan() {
    let goal = "goal.roles=sidon-show,cheney-decode";
    let outline = |plan: &Plan| {
        plan.blocks.iter().map(|block| (block.drill.info.id, block.rounds)).collect_vec()
    };
    let morning = plan(&[], goal, 1);
    let first = &morning.blocks[0];
    let begun = plan(&[sitting(first, 1, 0)], goal, 1);
    assert_eq!(begun.blocks[0].rounds_left(), first.rounds - 1);

    let mut rounds = Vec::new();
    for (block, number) in morning.blocks.iter().zip(0..) {
        assert!(plan(&rounds, goal, 1).extra.is_empty());
        rounds.push(sitting(block, block.rounds, number));
        let later = plan(&rounds, goal, 1);
        assert_eq!(outline(&later), outline(&morning));
        assert_eq!(later.blocks_left().count(), morning.blocks.len() - rounds.len());
    }
    let extra = &plan(&rounds, goal, 1).extra[0];
    rounds.push(sitting(extra, 1, 20));
    assert!(plan(&rounds, goal, 1).is_done());
    assert!(!plan(&rounds, goal, 2).is_begun());
}

#[test]
fn practice_of_ones_own_choosing_counts_towards_the_day() {
    let after = |rounds| {
        plan(&[played("sidon-sums", 3, 1, 0, rounds, Some(28_500))], "goal.roles=sidon-show", 1)
    };
    let half_the_day = after(10);
    assert_eq!(half_the_day.blocks[0].reason, Reason::OwnChoice);
    assert!((120_000..=300_000).contains(&half_the_day.ms_left()));
    assert!(after(20).is_done());
}

#[test]
fn an_easier_version_with_other_cards_is_ticked_off_too() {
    let show_is_today = "goal.roles=sidon-show goal.date=2026-03-02";
    let practice = played("sidon-show", 3, 0, 0, 5, QUICK);
    let warm_up = plan(std::slice::from_ref(&practice), show_is_today, 1).blocks.remove(0);
    let variant =
        Settings::default().in_version(warm_up.version.as_deref()).variant(warm_up.drill).key;
    assert_ne!(variant, practice[0].variant);
    let played = sitting(&warm_up, warm_up.rounds, 0)
        .into_iter()
        .map(|round| Round { variant: variant.clone(), ..round });
    assert!(plan(&[practice, played.collect()], show_is_today, 1).is_done());
}

#[test]
fn a_round_that_was_put_right_step_by_step_is_right_in_the_list_as_in_its_summary() {
    let goal = "goal.roles=sidon-show";
    let mut rounds = sitting(&plan(&[], goal, 1).blocks[0], 2, 0);
    rounds[0].correct = false;
    rounds[0].slip = Some(crate::drill::terms::PUT_RIGHT.into());
    assert_eq!(plan(&[rounds], goal, 1).blocks[0].played, Count { right: 2, of: 2 });
}

#[test]
fn the_rounds_of_a_lesson_are_in_no_block_and_the_plan_then_holds() {
    let goal = "goal.roles=sidon-show";
    let of_a_lesson =
        |round| Round { session: format!("{}1", Round::LESSON_SESSION), guided: true, ..round };
    let rounds = ["sidon-show", "sidon-sums", "sidon-pair"].map(|id| played(id, 1, 1, 0, 1, QUICK));
    let lesson = rounds.concat().into_iter().map(of_a_lesson).collect_vec();
    let after = plan(std::slice::from_ref(&lesson), goal, 1);
    assert!(!after.is_begun() && !after.is_done());
    let later = plan(&[lesson, sitting(&after.blocks[0], 1, 1)], goal, 1);
    assert_eq!(later.blocks.len(), after.blocks.len());
    assert_eq!(later.blocks[0].played, Count { right: 1, of: 1 });
}
