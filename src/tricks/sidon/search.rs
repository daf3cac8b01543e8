//! The steps of testing five cards by Two looks, and of finding a run in a spread.

use itertools::Itertools;

use super::engine::by_head::looks;
use super::scanning::Spot;
use super::working::ascending;
use super::{engine, moves, working};
use crate::base::text::spaced;
use crate::cards::{Card, Table};
use crate::drill::{Guide, Reply};
use crate::scoring::pointed_at;

/// After so many fives that fail, a run is pointed out.
const PATIENCE: usize = 3;

/// Two looks at cards with no repeated value. Returns whether they pass.
pub fn two_looks(guide: &mut Guide, cards: &[Card]) -> bool {
    let sorted = ascending(cards);
    if cards != sorted {
        let values = sorted.iter().map(|card| card.value()).collect_vec();
        let why = format!("In order: {}.", spaced(&values));
        guide.show(Table::row(cards)).ask(
            moves::SORT,
            "The values, low to high",
            Reply::Values(values),
            why,
        );
    }
    let marking = |values: &[u64]| {
        let marked = sorted
            .iter()
            .copied()
            .filter(|card| values.contains(&card.value().into()))
            .collect_vec();
        Table::row(&sorted).captioned(engine::values(&sorted)).marked(&marked)
    };
    let kinds = [(moves::BOTTOM_GAP, moves::FIRST_LOOK), (moves::TOP_GAP, moves::SECOND_LOOK)];
    for (look, (gap_step, look_step)) in looks(&engine::values(cards)).iter().zip(kinds) {
        let [low, high] = look.end;
        let gap = look.gap();
        guide.show(marking(&look.end)).ask(
            gap_step,
            "Their gap",
            Reply::Number(gap as u32),
            format!("{low} to {high} is {gap}."),
        );
        let ask = format!("Are any two of these {gap} apart? yes or no");
        guide.show(marking(&look.others)).keep_from_hints();
        guide.ask(look_step, ask, Reply::yes_or_no(look.clash().is_some()), working::look(look));
        if look.clash().is_some() {
            return false;
        }
    }
    true
}

pub fn checking(guide: &mut Guide, cards: &[Card]) {
    let repeat = engine::repeated(&engine::values(cards));
    let why =
        repeat.map_or("No value comes twice.".into(), |value| format!("{value} comes twice."));
    if repeat.is_some() {
        guide.keep_from_hints();
    }
    guide.show(Table::row(cards)).ask(
        moves::REPEAT,
        "Does a value come twice? yes or no",
        Reply::yes_or_no(repeat.is_some()),
        why,
    );
    let passes = repeat.is_none() && two_looks(guide, cards);
    let why = if passes { "They are sum-rich." } else { "They are not sum-rich." };
    guide.show(Table::row(cards)).answer(
        moves::VERDICT,
        "Sum-rich? yes or no",
        Reply::yes_or_no(passes),
        why,
    );
}

/// Ends in the drill's own question, and returns the run that was named. `usual` starts the run
/// to lead to, unless the person finds another.
pub fn spotting(guide: &mut Guide, spot: Spot, usual: Option<usize>) -> Option<Vec<Card>> {
    let runs = spot.runs();
    let five = |start: usize| engine::around(&spot.cards, start, spot.size);
    let has_an_end = |start: &usize| five(*start).iter().any(|card| matches!(card.value(), 1 | 13));
    let last_start =
        if spot.is_cycle { spot.cards.len() - 1 } else { spot.cards.len() - spot.size };
    let mut untried = (0..=last_start)
        .filter(|&start| five(start).iter().map(|card| card.rank).all_unique())
        .collect_vec();
    let mut run = usual.or(runs.iter().copied().find(has_an_end)).or(runs.first().copied())?;
    let mut shown = Vec::new();
    guide.keep_from_hints();
    for attempt in 1..=PATIENCE {
        // The model goes straight to a run, and a person may try any five without a repeat.
        untried.sort_by_key(|&start| start != run);
        let reply = Reply::Place { right: untried.clone(), spread: spot.cards.clone() };
        let start = pointed_at(&guide.chosen(&reply), &spot.cards).ok()?;
        let ask = if attempt == 1 {
            "The first card of five to test"
        } else {
            "The first card of another five"
        };
        let why = format!("From {}, {} has no repeat.", start + 1, spaced(five(start)));
        guide.show(Table::spread(&spot.cards)).ask(moves::WINDOW, ask, reply, why);
        if two_looks(guide, &five(start)) {
            run = start;
            break;
        }
        untried.retain(|&other| other != start);
        if attempt == PATIENCE {
            shown.push(run);
            guide.hear("Most fives fail, and wide ones pass most. The marked five pass.");
        }
    }
    let right = [run].into_iter().chain(runs).collect();
    let reply = Reply::Place { right, spread: spot.cards.clone() };
    let start = pointed_at(&guide.chosen(&reply), &spot.cards).ok()?;
    guide.show(Table::Spread { cards: spot.cards.clone(), runs: shown, run_size: spot.size });
    guide.answer(
        moves::RUN,
        "A run's first card, or its position",
        reply,
        format!("A run starts at {}.", start + 1),
    );
    guide.hear("");
    Some(five(start))
}
