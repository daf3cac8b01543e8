//! Reads the rounds that make a role's test.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::Value;

use crate::base::time::Moment;
use crate::coach::Schedule;
use crate::drill::{Marks, Use};
use crate::history::{HistoryError, Store};
use crate::settings::Settings;
use crate::stats::{Readiness, SeriesKey, TestRound};
use crate::tricks::{Drill, RealDeck, Role};

/// The part of a stored round that says which cards were dealt.
#[derive(Deserialize)]
struct Dealt {
    question: Value,
}

pub fn readiness(
    store: &Store,
    role: &'static Role,
    schedule: Option<&Schedule>,
    settings: &Settings,
    now: Moment,
) -> Result<(&'static Role, Readiness), HistoryError> {
    let syllabus = (role.syllabus)(&settings.conventions);
    let real_deck = syllabus.real_deck.filter(|real| real.rounds > 0);
    let mut rounds = Vec::new();
    for drill in syllabus.tested() {
        let real_deck = real_deck.filter(|real| real.drill == drill.info.id);
        for variant in settings.variant_keys(drill) {
            rounds.extend(test_rounds(store, drill, variant, real_deck, settings, now)?);
        }
    }
    let mut readiness = Readiness::new(rounds, real_deck.map_or(0, |real| real.rounds), now.day());
    if let Some(schedule) = schedule {
        readiness.stuck = schedule.stuck(syllabus.tested());
        readiness.unrecalled = schedule.unrecalled(syllabus.tested());
    }
    Ok((role, readiness))
}

/// Goes back a day at a time until it has enough. Only each day's first rounds are read whole.
fn test_rounds(
    store: &Store,
    drill: &Drill,
    variant: String,
    real_deck: Option<RealDeck>,
    settings: &Settings,
    now: Moment,
) -> Result<Vec<TestRound>, HistoryError> {
    let key = SeriesKey { drill: drill.info.id.into(), variant };
    let targets = settings.targets(drill);
    let mut tests = Vec::new();
    store.each_day_back(&key, now, |day| {
        let with_a_full_day = tests.len() + Readiness::DAILY;
        for round in day.into_iter().filter(|round| round.point.level.is_performance()) {
            let marks: Marks = store.read_as(round)?;
            if !marks.counts_for(Use::Test) {
                continue;
            }
            let real_cards = match real_deck {
                Some(real) => (real.cards_of)(&store.read_as::<Dealt>(round)?.question),
                None => None,
            };
            let point = round.point;
            let pace = f64::from(point.ms) / f64::from(targets.ms(point.level).max(1));
            tests.push(TestRound { at: point.at, passes: marks.passes(), pace, real_cards });
            if tests.len() == with_a_full_day {
                break;
            }
        }
        let has_enough = tests.len() >= Readiness::ROUNDS_KEPT;
        Ok(if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(tests)
}
