//! What spaced review takes for recall, and how it asks.

use serde_json::json;

use super::*;
use crate::cards::{Stack, codes};
use crate::tricks::Role;
use crate::tricks::stack::flashcards::Way;

pub const GOOD: Option<u32> = Some(900);
const HARD: Option<u32> = Some(60_000);

/// One answer about a place in the default stack. `None` is a miss.
pub fn asked(
    way: Way,
    level: u32,
    position: usize,
    day: i64,
    second: i64,
    ms: Option<u32>,
) -> Round {
    let settings = Settings::default();
    let cards = settings.conventions.stack().cards();
    let stack = crate::tricks::stack::Convention::from(&settings.conventions).cycle;
    assert!(position <= cards.len());
    Round {
        question: way.deal(&stack, position, Default::default()).question,
        variant: settings.variant(way.drill()).key,
        ..played(way.drill().info.id, level, day, second, 1, ms).remove(0)
    }
}

pub fn item(rounds: &[Round], way: Way, position: usize, day: i64) -> Option<Item> {
    let schedule = learner(&[rounds.into()], &Settings::default(), day).schedule;
    schedule.item(way.drill(), &schedule.facts(way.drill())[position - 1].key).copied()
}

/// Every card, rightly, at level 4: one way on the first day, and the other on the next.
pub fn all_proved() -> Vec<Round> {
    let places = Way::BOTH.into_iter().zip(0..).cartesian_product(1..=52);
    places.map(|((way, day), at)| asked(way, 4, at, day, at as i64, GOOD)).collect()
}

pub fn readiness(rounds: &[Round], day: i64) -> crate::stats::Readiness {
    learner(&[rounds.into()], &Settings::default(), day)
        .readiness(Role::named("stack").unwrap())
        .clone()
}

#[test]
fn the_schedule_is_that_of_fsrs_6_and_only_a_days_first_answer_counts() {
    let mut rounds = Vec::new();
    for (today, ms, stability, difficulty) in [
        (0, GOOD, 2.307, 2.118),
        (2, GOOD, 10.964, 2.111),
        (11, HARD, 29.307, 4.748),
        (31, None, 2.218, 8.259),
    ] {
        let answer = |second, ms| asked(Way::Card, 4, 1, today, second, ms);
        rounds.extend([answer(1, ms), answer(2, None), answer(3, GOOD)]);
        let card = item(&rounds, Way::Card, 1, today).unwrap();
        assert!((card.state.stability - stability).abs() < 0.001, "{:?}", card.state);
        assert!((card.state.difficulty - difficulty).abs() < 0.001, "{:?}", card.state);
        assert_eq!(card.due().since(day(today)), stability.round() as i32);
        assert!(item(&rounds, Way::Position, 1, today).is_none());
    }
}

#[test]
fn a_card_that_was_just_shown_is_not_recalled_and_comes_again_tomorrow() {
    let card = item(&[asked(Way::Card, 3, 1, 0, 0, GOOD)], Way::Card, 1, 0).unwrap();
    assert!(!card.is_recalled);
    assert_eq!(card.due(), day(1));
}

#[test]
fn a_miss_one_way_gives_nothing_to_the_other_on_the_same_day() {
    let mut rounds = all_proved();
    let before = item(&rounds, Way::Position, 1, 9).unwrap().due();
    rounds.extend([asked(Way::Card, 3, 1, 9, 0, None), asked(Way::Position, 3, 1, 9, 1, GOOD)]);
    assert_eq!(item(&rounds, Way::Position, 1, 9).unwrap().due(), before);
}

#[test]
fn cards_that_are_due_together_are_asked_with_neighbours_apart() {
    let settings = Settings::default();
    let rounds = (1..=24).map(|at| asked(Way::Card, 3, at, 0, at as i64, GOOD)).collect_vec();
    let history = learner(&[rounds], &settings, 1).history_of(Way::Card.drill()).clone();
    for seed in 0..10 {
        let steering = Steering::Lean(history.clone(), day(1));
        let mut dealer = Dealer::new(Way::Card.drill(), Level::Three, &settings, seed, steering);
        let order = (0..24).map(|_| dealer.deal(&[]).question["position"].as_u64().unwrap());
        let order = order.collect_vec();
        assert_eq!(order.iter().copied().sorted().collect_vec(), (1..=24).collect_vec());
        assert!(
            order.iter().tuple_windows().all(|(one, next)| one.abs_diff(*next) > 1),
            "{order:?}"
        );
    }
}

#[test]
fn ready_waits_for_every_card_and_is_withheld_while_one_is_stuck() {
    let mut rounds = all_proved();
    rounds.extend((1..=15).map(|at| asked(Way::Card, 4, at, 2, at as i64, GOOD)));
    assert!(readiness(&rounds, 2).is_ready());

    let last_card = asked(Way::Card, 4, 52, 0, 52, GOOD).id;
    let without_it = rounds.iter().filter(|round| round.id != last_card).cloned().collect_vec();
    assert_eq!(crate::wording::standing(&readiness(&without_it, 2)), "waits for 9♦ at 52");

    rounds.extend([3, 4].map(|day| asked(Way::Card, 3, 40, day, 0, None)));
    assert_eq!(crate::wording::standing(&readiness(&rounds, 4)), "stuck on 4♠ at 40");
    rounds.push(asked(Way::Card, 3, 40, 5, 0, GOOD));
    assert!(readiness(&rounds, 5).is_ready());
}

#[test]
fn an_edit_keeps_the_cards_that_did_not_move() {
    let mut cards = Settings::default().conventions.stack().cards().to_vec();
    cards.swap(4, 30);
    let mut settings = Settings::default();
    settings.conventions.own_stack = Some(Stack::Named("edited".into(), cards.clone()));
    let schedule = learner(&[all_proved()], &settings, 2).schedule;
    assert_eq!(schedule.items_under(&settings.conventions), 100, "{}", codes(&cards));
}

#[test]
fn a_released_round_that_holds_no_stack_is_read_by_its_variant() {
    let round = Round { question: json!({"position": 1}), ..asked(Way::Card, 4, 1, 0, 0, GOOD) };
    assert!(item(&[round], Way::Card, 1, 0).unwrap().is_recalled);
}

#[test]
fn after_a_break_the_backlog_fits_the_day_and_holds_new_cards_back() {
    let settings = Settings::with("goal.roles=stack");
    let met = (1..=40).map(|at| asked(Way::Card, 3, at, 0, at as i64, GOOD)).collect_vec();
    let plan = plan_for(&[met], &Settings { minutes: 3, ..settings }, 30);
    assert!(plan.ms_left() <= 180_000);
    assert_eq!(plan.blocks[0].reason, Reason::Reviews { due: 40, new: 0 });
    assert!(plan.blocks[0].rounds < 40);
}

#[test]
fn new_cards_follow_the_minutes_and_the_date() {
    let forecast = |minutes, show: Option<i64>| {
        let mut settings = Settings::with("goal.roles=stack");
        settings.goal.date = show.map(day);
        let plan = plan_for(&[], &Settings { minutes, ..settings }, 0);
        let Reason::Reviews { new, .. } = plan.blocks[0].reason else { panic!() };
        (new, plan.forecasts[0].obstacle)
    };
    assert_eq!(forecast(10, None), (8, None));
    assert_eq!(forecast(30, None), (24, None));
    assert_eq!(forecast(10, Some(5)), (24, Some(Obstacle::Unlearnt)));
    assert_eq!(forecast(60, Some(5)).0, 52);
}

#[test]
fn a_cut_that_rests_on_52_unlearnt_cards_is_not_promised_in_five_days() {
    let mut settings = Settings::with("goal.roles=stack-cut");
    settings.goal.date = Some(day(5));
    let forecast = plan_for(&[], &settings, 0).forecasts.remove(0);
    assert_eq!((forecast.on_track, forecast.obstacle), (Some(false), Some(Obstacle::Unlearnt)));
}

/// Every card one way and then the other, without a fault, on each of these days.
fn both_ways_daily(days: std::ops::Range<i64>, levels: [u32; 2], is_a_pass: bool) -> Vec<Round> {
    let ways = Way::BOTH.into_iter().zip(levels).zip([0, 100]);
    let answers = days.cartesian_product(ways).cartesian_product(1..=52);
    let round = |((day, ((way, level), first_second)), at): ((_, ((_, _), i64)), usize)| Round {
        each_once: is_a_pass.then(|| "shuffled 1-52".into()),
        ..asked(way, level, at, day, first_second + at as i64, GOOD)
    };
    answers.map(round).collect()
}

#[test]
fn five_faultless_days_of_passes_both_ways_make_every_card_sure() {
    for levels in [[4, 4], [3, 3], [3, 4], [4, 2]] {
        let rounds = both_ways_daily(0..5, levels, true);
        let schedule = learner(&[rounds], &Settings::default(), 5).schedule;
        for drill in Way::BOTH.map(Way::drill) {
            for fact in schedule.facts(drill) {
                let item = schedule.item(drill, &fact.key).unwrap();
                assert_eq!(item.grip(day(5)), Grip::Sure, "{levels:?} {:?}", item.state);
                assert!(item.due() > day(5));
            }
        }
    }
}

#[test]
fn the_way_that_always_comes_second_counts_when_it_is_due_and_not_before() {
    let due_after = |days| {
        item(&both_ways_daily(0..days, [4, 4], false), Way::Position, 1, days).unwrap().due()
    };
    assert_eq!([1, 2, 3].map(due_after), [day(2), day(2), day(13)]);
}

#[test]
fn a_card_is_stuck_after_two_days_of_misses_whichever_way_it_was_asked() {
    use Way::{Card, Position};
    for (answers, is_stuck) in [
        (&[(2, Card, None), (3, Position, None)][..], true),
        (&[(2, Card, None), (3, Card, GOOD), (3, Position, None)], true),
        (&[(2, Card, None), (3, Position, GOOD), (4, Card, None)], true),
        (&[(2, Card, None), (2, Position, None)], false),
        (&[(2, Card, None), (3, Card, GOOD), (4, Position, None)], false),
        (&[(2, Card, None), (3, Position, None), (4, Card, GOOD)], false),
    ] {
        let round = |(&(day, way, ms), second)| asked(way, 3, 40, day, second, ms);
        let rounds = [all_proved(), answers.iter().zip(0..).map(round).collect()].concat();
        assert_eq!(readiness(&rounds, 4).stuck.len(), usize::from(is_stuck), "{answers:?}");
    }
}

#[test]
fn the_days_new_cards_are_called_new_in_their_first_block_only() {
    let plan = plan_for(&[], &Settings::with("goal.roles=stack"), 0);
    assert_eq!(
        plan.blocks.iter().map(|block| block.reason.clone()).collect_vec(),
        [Reason::Reviews { due: 0, new: 8 }, Reason::Reviews { due: 8, new: 0 }]
    );
}
