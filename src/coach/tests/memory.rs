//! Spaced review, against FSRS's published figures and an invented learner who forgets.

use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;
use crate::drill::Dice;
use crate::tricks::stack::flashcards::Way;

/// An answer about the top card. `None` is a miss.
fn top_card(day: i64, second: i64, ms: Option<u32>) -> Vec<Round> {
    vec![about(1, day, second, ms)]
}

fn about(position: usize, day: i64, second: i64, ms: Option<u32>) -> Round {
    let round = played("stack-card", 3, day, second, 1, ms).remove(0);
    Round { question: json!({"position": position}), variant: "stack=mnemonica".into(), ..round }
}

#[test]
fn the_schedule_is_that_of_fsrs_6_and_only_a_days_first_answer_counts() {
    let good = Some(900);
    let hard = Some(60_000);
    let mut rounds = Vec::new();
    for (day, ms, stability, difficulty) in [
        (0, good, 2.307, 2.118),
        (2, good, 10.964, 2.111),
        (11, hard, 29.307, 4.748),
        (31, None, 2.218, 8.259),
    ] {
        let retry = Round { retry: true, ..about(1, day, 0, good) };
        rounds.extend([
            vec![retry],
            top_card(day, 1, ms),
            top_card(day, 2, None),
            top_card(day, 3, good),
        ]);
        let memory = learner(&rounds, &Settings::default(), day).memory;
        let item = memory.item(Way::Card, 1).unwrap();
        assert!((item.state.stability - stability).abs() < 0.001, "{:?}", item.state);
        assert!((item.state.difficulty - difficulty).abs() < 0.001, "{:?}", item.state);
        assert_eq!(item.due().since(memory.today), stability.round() as i32);
        assert!(memory.item(Way::Position, 1).is_none());
    }
}

#[test]
fn after_a_month_away_the_backlog_is_spread() {
    let settings = Settings::with("goal.roles=stack");
    let rounds =
        (1..=52).map(|position| about(position, 0, position as i64, Some(900))).collect_vec();
    let plan = Plan::new(&learner(&[rounds], &settings, 30), 60, &settings);
    let reviews = plan.blocks.iter().filter(|block| block.drill == Way::Card.drill()).collect_vec();
    assert!(reviews[0].reason.contains("52 are due"));
    assert_eq!(reviews.iter().map(|block| block.rounds).sum::<u32>(), 24);
}

/// An item's half-life in days, and the day on which it was last seen.
type Trace = Option<(f64, i64)>;

fn chance(trace: Trace, today: i64) -> f64 {
    trace.map_or(0.0, |(half_life, seen)| 0.99 * 0.5_f64.powf((today - seen) as f64 / half_life))
}

#[test]
fn a_learner_who_forgets_learns_all_52_both_ways_through_today_alone() {
    const DAYS: i64 = 45;
    let settings = Settings::with("goal.roles=stack");
    let dice = &mut Dice::seed_from_u64(3);
    let mut store = Store::in_memory("history.db".as_ref()).unwrap();
    let mut traces = [[None as Trace; 2]; 53];
    let mut all_known = None;
    for today in 0..DAYS {
        let learner = store.learner(&settings, moment(today)).unwrap();
        let plan = Plan::new(&learner, 10, &settings);
        let stack = &learner.memory.stack;
        let mut second = 0;
        let knows_all = traces[1..]
            .iter()
            .flatten()
            .all(|&trace| trace.is_some_and(|(half_life, _)| half_life >= 14.0));
        all_known = all_known.or(knows_all.then_some(today));
        assert!(plan.ms() <= 600_000);
        for (block, way) in
            plan.blocks.iter().filter_map(|block| Some((block, Way::of(block.drill)?)))
        {
            let steering = Steering::Lean(
                store.history_of(block.drill, &settings, moment(today)).unwrap(),
                day(today),
            );
            let mut dealer =
                Dealer::new(block.drill, block.level, &settings, dice.random(), steering);
            let mut session = Vec::new();
            for _ in 0..block.rounds {
                let deal = dealer.deal(&session);
                for met in deal.question["meet"].as_array().into_iter().flatten() {
                    traces[met.as_u64().unwrap() as usize] = [Some((3.0, today)); 2];
                }
                let trace = &mut traces[way.asked(&deal.question, stack).unwrap()][way as usize];
                let (half_life, seen) = trace.expect("a card was asked before it was shown");
                let is_right = dice.random_bool(chance(*trace, today));
                let grown = if !is_right {
                    (half_life / 2.0).max(3.0)
                } else if seen < today {
                    half_life * 2.5
                } else {
                    half_life
                };
                *trace = Some((grown, today));
                second = second + 1;
                let round = played(
                    block.drill.info.id,
                    block.level.into(),
                    today,
                    second,
                    1,
                    is_right.then_some(2000),
                )
                .remove(0);
                session.push(Round {
                    question: deal.question,
                    retry: deal.is_retry,
                    variant: settings.variant(block.drill).key,
                    ..round
                });
            }
            store.save(&session).unwrap();
        }
    }
    let mean = traces[1..].iter().flatten().map(|&trace| chance(trace, DAYS)).sum::<f64>() / 104.0;
    println!("all known on day {all_known:?}; at the end, recall is {mean:.3}");
    assert!(all_known.is_some_and(|day| day <= 35) && mean > 0.95);
}
