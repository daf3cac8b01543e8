//! What the start page and the summary say about going through every card once.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::base::figures::seconds;
use crate::base::ordering::OrderedBy;
use crate::coach::{DrillHistory, PassOrder, PassTotal, facts_of_a_pass, facts_to_teach};
use crate::drill::{Level, Round};
use crate::settings::Settings;
use crate::tricks::Drill;

const SLOWEST_NAMED: usize = 3;
const MS_IN_A_MINUTE: u32 = 60_000;

/// "2 min 14.3 s".
fn to_a_tenth(ms: u32) -> String {
    let rounded = ms.saturating_add(50) / 100 * 100;
    match rounded / MS_IN_A_MINUTE {
        0 => seconds(rounded),
        minutes => format!("{minutes} min {}", seconds(rounded % MS_IN_A_MINUTE)),
    }
}

/// The time to beat, from the passes before this one.
pub fn best_ms(history: &DrillHistory, level: Level, order: PassOrder) -> Option<u32> {
    let schedule = history.schedule.as_ref()?;
    schedule.passes.best_ms(history.drill, level, order, schedule.facts(history.drill))
}

pub fn length(drill: &Drill, order: PassOrder, settings: &Settings) -> String {
    let count = facts_of_a_pass(drill, &settings.conventions).len();
    match order {
        PassOrder::Shuffled => say!("stack-pass-shuffled", count),
        PassOrder::Forwards => say!("stack-pass-forwards", count),
        PassOrder::Backwards => say!("stack-pass-backwards", count),
    }
}

/// What is worth knowing before a pass begins.
pub fn before(
    history: &DrillHistory,
    level: Level,
    order: PassOrder,
    is_seeded: bool,
    settings: &Settings,
) -> String {
    let best = match best_ms(history, level, order) {
        Some(ms) => say!("stack-pass-best", time = to_a_tenth(ms)),
        None => say!("stack-pass-no-best"),
    };
    let warning = match facts_to_teach(history, level, settings).len() {
        _ if order.is_recited() => Some(say!("stack-pass-recited")),
        0 if level == Level::One => Some(say!("stack-pass-with-clues")),
        0 => None,
        // A seed settles every deal, so nothing is taught.
        _ if is_seeded => None,
        count => Some(say!("stack-pass-has-new-cards", count)),
    };
    [best].into_iter().chain(warning).join(" ")
}

/// The time for the whole pass against the record, and then its slowest cards. Other sessions get nothing.
pub fn after(
    drill: &Drill,
    rounds: &[Round],
    best_ms: Option<u32>,
    settings: &Settings,
) -> Vec<String> {
    if rounds.first().is_none_or(|round| round.each_once.is_none()) {
        return Vec::new();
    }
    let mut total = PassTotal::default();
    rounds.iter().for_each(|round| total.add(round.ms, round.marks()));
    let count = facts_of_a_pass(drill, &settings.conventions).len();
    let time = to_a_tenth(total.ms);
    let result = match best_ms {
        _ if total.rounds < count => say!("stack-pass-unfinished", played = total.rounds, count),
        _ if total.is_flawed => say!("stack-pass-flawed", count, time),
        None => say!("stack-pass-first-record", count, time),
        Some(ms) if total.ms < ms => {
            say!("stack-pass-new-record", count, time, old = to_a_tenth(ms))
        }
        Some(ms) => say!("stack-pass-no-record", count, time, best = to_a_tenth(ms)),
    };
    [result].into_iter().chain(slowest(drill, rounds, settings)).collect()
}

/// A card that was missed is in the list of rounds already, so only right answers are named.
fn slowest(drill: &Drill, rounds: &[Round], settings: &Settings) -> Option<String> {
    let review = drill.review.as_ref()?;
    let facts = facts_of_a_pass(drill, &settings.conventions);
    let with_its_time = |round: &Round| {
        let key = (review.item_of)(&round.question, None)?;
        let fact = facts.iter().find(|fact| fact.key == key)?;
        Some(format!("{} ({})", fact.label, seconds(round.ms)))
    };
    let right = rounds.iter().filter(|round| round.correct).ordered_by(|round| Reverse(round.ms));
    let cards = right.take(SLOWEST_NAMED).filter_map(with_its_time).join(", ");
    (!cards.is_empty()).then(|| say!("stack-pass-slowest", cards))
}
