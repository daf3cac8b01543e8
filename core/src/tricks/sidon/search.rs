//! The steps of checking five cards, and of finding five good ones in a spread.

use itertools::Itertools;

use super::engine::by_head::{GapCheck, equal_gaps, gap_checks};
use super::scanning::SpotJudge;
use super::working::{ascending, how_many, listed};
use super::{engine, pictures, steps, working};
use crate::base::text::spaced;
use crate::cards::{Card, Table};
use crate::drill::{Guide, Question, Reply};
use crate::scoring::pointed_at;

/// After so many fives have failed a check of their gaps, the search skips ahead to good ones.
pub const MOST_FAILURES_SHOWN: usize = 3;

/// Asks whether a value comes twice. Returns whether the cards pass.
fn check_for_a_repeat(guide: &mut Guide, cards: &[Card]) -> bool {
    let has_a_repeat = engine::repeated(&engine::values(cards)).is_some();
    let why = working::failed_check(cards).filter(|_| has_a_repeat);
    guide.show(pictures::with_values(cards)).ask(Question {
        step: steps::REPEAT,
        how: say!("sidon-repeat-how"),
        ask: say!("sidon-repeat-ask"),
        reply: Reply::yes_or_no(has_a_repeat),
        why: why.unwrap_or_else(|| say!("sidon-repeat-none")),
    });
    if has_a_repeat {
        guide.then_show(pictures::flaw(cards));
    }
    !has_a_repeat
}

fn put_in_order(guide: &mut Guide, cards: &[Card]) {
    let values = ascending(cards).iter().map(|card| card.value()).collect_vec();
    guide.ask(Question {
        step: steps::SORT,
        how: say!("sidon-sort-how"),
        ask: say!("sidon-sort-ask"),
        why: say!("sidon-sort-why", values = listed(&values)),
        reply: Reply::Values(values),
    });
    guide.then_show(pictures::in_order(cards));
}

/// Asks for the gap that a check starts from.
pub fn find_the_gap(guide: &mut Guide, cards: &[Card], check: &GapCheck) {
    let ([low, high], gap) = (check.end, check.gap());
    let (step, how) = match check.is_at_the_low_end() {
        true => (steps::LOW_GAP, say!("sidon-low-gap-how")),
        false => (steps::HIGH_GAP, say!("sidon-high-gap-how")),
    };
    guide.show(pictures::in_order(cards).marked(&pictures::worth(cards, &check.end)));
    guide.ask(Question {
        step,
        how,
        ask: say!("sidon-gap-ask", low, high),
        reply: Reply::Number(gap as u32),
        why: say!("sidon-gap-why", low, high, gap),
    });
    guide.then_show(pictures::gaps(cards, &[check.end]));
}

/// Asks whether the other cards have that gap too. Returns whether the cards pass.
pub fn look_for_the_gap(guide: &mut Guide, cards: &[Card], check: &GapCheck) -> bool {
    let (gap, others) = (check.gap(), listed(&check.others));
    let step = if check.is_at_the_low_end() { steps::LOW_CHECK } else { steps::HIGH_CHECK };
    let (how, ask, passed) = match check.others[..] {
        [a, b, c] => (
            match check.is_at_the_low_end() {
                true => say!("sidon-low-check-how", gap, a, b, c),
                false => say!("sidon-high-check-how", gap, a, b, c),
            },
            say!("sidon-gap-check-ask", others, gap),
            say!("sidon-gap-check-passed", a, b, c, ab = b - a, bc = c - b, ac = c - a, gap),
        ),
        [a, b] => (
            say!("sidon-four-check-how", gap),
            say!("sidon-four-check-ask", others, gap),
            say!("sidon-four-check-passed", a, b, ab = b - a, gap),
        ),
        _ => return true,
    };
    let why = match check.equal_gap() {
        Some([low, high]) => say!("sidon-gap-check-failed", low, high, gap),
        None => passed,
    };
    let is_found = check.equal_gap().is_some();
    guide.show(pictures::gaps(cards, &[check.end]).marked(&pictures::worth(cards, &check.others)));
    guide.ask(Question { step, how, ask, reply: Reply::yes_or_no(is_found), why });
    guide.keep_from_hints().then_show(pictures::result_of(check, cards));
    !is_found
}

/// Every check in turn, as far as the first that fails. Returns whether the cards are good.
pub fn every_check(guide: &mut Guide, cards: &[Card]) -> bool {
    if !check_for_a_repeat(guide, cards) {
        return false;
    }
    if !cards.is_sorted() {
        put_in_order(guide, cards);
    }
    gap_checks(&engine::values(cards)).iter().all(|check| {
        find_the_gap(guide, cards, check);
        look_for_the_gap(guide, cards, check)
    })
}

/// Ends in the drill's own question.
pub fn checking(guide: &mut Guide, cards: &[Card]) {
    let is_good = every_check(guide, cards);
    let verdict = if is_good { say!("sidon-good") } else { say!("sidon-no-good") };
    guide.keep_from_hints().answer(Question {
        step: steps::VERDICT,
        how: say!("sidon-verdict-how"),
        ask: say!("sidon-check-ask"),
        reply: Reply::yes_or_no(is_good),
        why: [verdict].into_iter().chain(working::failed_check(cards)).join(" "),
    });
    guide.if_asked_alone(pictures::with_values(cards));
    let values = engine::values(cards);
    if let (None, Some(clashing)) = (engine::repeated(&values), equal_gaps(&values)) {
        guide.then_show(pictures::clash(cards, clashing));
    }
}

/// Checks the gaps of the cards from one place of a spread, under these words.
fn check_from(guide: &mut Guide, spot: &SpotJudge, start: usize, words: String) {
    let cards = spot.cards_from(start);
    guide.hear(words);
    for check in gap_checks(&engine::values(&cards)) {
        if !look_for_the_gap(guide, &cards, &check) {
            break;
        }
    }
}

/// Searches from the left. Returns where the first good cards start.
pub fn searching(guide: &mut Guide, spot: &SpotJudge) -> Option<usize> {
    let size = how_many(spot.size);
    let mut how = say!("sidon-search-how", size);
    let starts = spot.starts_worth_checking();
    for &start in starts.iter().take(MOST_FAILURES_SHOWN) {
        guide.show(Table::spread(&spot.cards)).hear("").ask(Question {
            step: steps::SEARCH,
            how,
            ask: say!("sidon-search-ask", size),
            reply: Reply::Place { right: vec![start], spread: spot.cards.clone() },
            why: say!(
                "sidon-search-why",
                place = start + 1,
                cards = spaced(spot.cards_from(start))
            ),
        });
        guide.keep_from_hints().then_show(spot.spread_marking(vec![start]));
        check_from(guide, spot, start, say!("sidon-search-in-order", size));
        how = say!("sidon-search-on-how", size, place = start + 2);
    }
    let first_good = *spot.runs().first()?;
    if starts.len() > MOST_FAILURES_SHOWN {
        let words = say!("sidon-search-skip-ahead", size, place = first_good + 1);
        check_from(guide, spot, first_good, words);
    }
    Some(first_good)
}

/// Ends in the drill's own question, and returns the cards that were named. `chosen_before` is
/// where the cards of a round that has been played start, so that they are gone through again.
pub fn spotting(
    guide: &mut Guide,
    spot: &SpotJudge,
    chosen_before: Option<usize>,
) -> Option<Vec<Card>> {
    let size = how_many(spot.size);
    let runs = spot.runs();
    let found = match chosen_before {
        Some(start) if runs.first() != Some(&start) => {
            check_from(guide, spot, start, say!("sidon-search-chosen", size));
            start
        }
        _ => searching(guide, spot)?,
    };
    let right = [found].into_iter().chain(runs).collect();
    let reply = Reply::Place { right, spread: spot.cards.clone() };
    let start = pointed_at(&guide.chosen(&reply), &spot.cards).ok()?;
    guide.show(Table::spread(&spot.cards)).hear("").answer(Question {
        step: steps::NAME_PLACE,
        how: say!("sidon-search-done-how", size),
        ask: spot.question(),
        reply,
        why: say!("sidon-search-done-why", size, place = start + 1),
    });
    guide.then_show(spot.spread_marking(vec![start]));
    Some(spot.cards_from(start))
}
