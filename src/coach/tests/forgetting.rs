//! Invented learners who take on a memorized deck through Today alone, at ten minutes a day.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::drill::Dice;
use crate::stats::Readiness;
use crate::tricks::Role;
use crate::tricks::stack::flashcards::Way;

/// What an invented learner has to go on.
trait Mind {
    fn see(&mut self, position: usize, today: i64);
    fn answer(&mut self, position: usize, way: Way, today: i64, dice: &mut Dice) -> bool;
}

/// For each place and way, a half-life in days and the day on which it was last seen.
struct Forgetful {
    traces: [[Option<(f64, i64)>; 2]; 53],
    never_learns: &'static [usize],
}

impl Forgetful {
    fn but_for(never_learns: &'static [usize]) -> Self {
        Self { traces: [[None; 2]; 53], never_learns }
    }
}

impl Mind for Forgetful {
    fn see(&mut self, position: usize, today: i64) {
        for trace in &mut self.traces[position] {
            trace.get_or_insert((4.0, today));
        }
    }

    fn answer(&mut self, position: usize, way: Way, today: i64, dice: &mut Dice) -> bool {
        let trace = &mut self.traces[position][way as usize];
        let (half_life, seen) = trace.expect("a card was asked before it was shown");
        let chance = 0.995 * 0.5_f64.powf((today - seen) as f64 / half_life);
        let is_right = dice.random_bool(chance) && !self.never_learns.contains(&position);
        let grown = match is_right {
            false => (half_life / 2.0).max(4.0),
            true if seen < today => half_life * 3.0,
            true => half_life * 1.2,
        };
        *trace = Some((grown, today));
        is_right
    }
}

/// Knows nothing but what was lately on the screen, and what follows from it.
struct Copier {
    lately: Vec<usize>,
    can_tell: fn(&[usize], usize) -> bool,
}

impl Mind for Copier {
    fn see(&mut self, position: usize, _: i64) {
        self.lately.insert(0, position);
        self.lately.truncate(6);
    }

    fn answer(&mut self, position: usize, _: Way, today: i64, _: &mut Dice) -> bool {
        let is_right = (self.can_tell)(&self.lately, position);
        self.see(position, today);
        is_right
    }
}

/// How the stack stands after each day, and the day on which each place was first asked.
fn practise(mut mind: impl Mind, days: i64, seed: u64) -> (Vec<Readiness>, [Option<i64>; 53]) {
    let settings = Settings::with("goal.roles=stack");
    let cards = settings.conventions.stack().cards();
    let dice = &mut Dice::seed_from_u64(seed);
    let mut store = Store::in_memory("history.db".as_ref()).unwrap();
    let mut standings = Vec::new();
    let mut first_asked = [None; 53];
    for today in 0..=days {
        let state = store.learner(&settings, moment(today)).unwrap();
        let plan = Plan::new(&state, 10, &settings);
        assert!(plan.ms() <= 600_000);
        standings.push(state.readiness(Role::named("stack").unwrap()).clone());
        let mut second = 0;
        for (block, way) in plan.blocks.iter().cartesian_product(Way::BOTH) {
            if block.drill != way.drill() || matches!(block.reason, Reason::Stuck(_)) {
                continue;
            }
            let steering = Steering::Lean(state.history_of(block.drill).clone(), day(today));
            let mut dealer =
                Dealer::new(block.drill, block.level, &settings, dice.random(), steering);
            let mut session = Vec::new();
            for _ in 0..block.rounds {
                let deal = dealer.deal(&session);
                for met in deal.question["meet"].as_array().into_iter().flatten() {
                    mind.see(met.as_u64().unwrap() as usize, today);
                }
                let position = match way {
                    Way::Card => deal.question["position"].as_u64().unwrap() as usize,
                    Way::Position => {
                        let is_asked = |card| serde_json::json!([card]) == deal.question["cards"];
                        1 + cards.iter().position(is_asked).unwrap()
                    }
                };
                first_asked[position].get_or_insert(today);
                let ms = mind.answer(position, way, today, dice).then_some(2500);
                second += 1;
                session.push(Round {
                    question: deal.question,
                    retry: deal.is_retry,
                    variant: settings.variant(block.drill).key,
                    ..played(block.drill.info.id, block.level.into(), today, second, 1, ms)
                        .remove(0)
                });
            }
            store.save(&session).unwrap();
        }
    }
    (standings.split_off(1), first_asked)
}

fn ready_on(standings: &[Readiness]) -> Option<usize> {
    Some(standings.iter().position(Readiness::is_ready)? + 1)
}

#[test]
#[ignore = "slow"]
fn a_learner_who_forgets_is_ready_with_all_52_within_six_weeks() {
    let days = (0..5).map(|seed| ready_on(&practise(Forgetful::but_for(&[]), 42, seed).0));
    let days = days.collect_vec();
    println!("Ready on day {days:?}");
    assert!(days.iter().all(Option::is_some));
}

fn assert_three_bad_cards_are_named(days: i64) {
    let bad = &[3, 17, 41];
    let (standings, first_asked) = practise(Forgetful::but_for(bad), days, 1);
    assert_eq!(ready_on(&standings), None);
    for position in bad {
        let third_day = first_asked[*position].unwrap() as usize + 2;
        let stuck = &standings[third_day].stuck;
        assert!(
            stuck.iter().any(|fact| fact.label.ends_with(&format!(" at {position}"))),
            "{position}"
        );
    }
}

#[test]
fn three_cards_that_are_always_missed_are_named_by_their_third_day() {
    assert_three_bad_cards_are_named(12);
}

#[test]
#[ignore = "slow"]
fn three_cards_that_are_always_missed_keep_ready_away() {
    assert_three_bad_cards_are_named(60);
}

#[test]
#[ignore = "slow"]
fn counting_on_and_echoing_never_make_ready() {
    let counts_on = |lately: &[usize], asked| asked == lately.first().map_or(1, |last| last + 1);
    let echoes = |lately: &[usize], asked| lately.contains(&asked);
    for can_tell in [counts_on, echoes] {
        let (standings, _) = practise(Copier { lately: Vec::new(), can_tell }, 45, 1);
        assert_eq!(ready_on(&standings), None);
    }
}
