//! The steps that a person is taught, against the engine.

use rand::SeedableRng;

use super::*;
use crate::cards::pegs::MemoryAids;
use crate::cards::{Rank, Suit, deck};
use crate::drill::dealing::draw;
use crate::drill::{Dice, GuideStep};
use crate::tricks::sidon::engine::Hands;
use crate::tricks::sidon::scanning::SpotJudge;
use crate::tricks::sidon::search;

fn clubs(values: &[u64]) -> Vec<Card> {
    values
        .iter()
        .map(|&value| Card { rank: Rank::new(value).unwrap(), suit: Suit::Clubs })
        .collect()
}

fn walked<T>(method: impl FnOnce(&mut Guide) -> T) -> (T, Vec<GuideStep>) {
    let aids = MemoryAids::default();
    let mut guide = Guide::new(&[], &aids);
    (method(&mut guide), guide.into_method().steps)
}

fn replies(steps: &[GuideStep]) -> Vec<String> {
    steps.iter().map(|step| step.question.reply.model()).collect()
}

#[test]
fn adding_or_taking_away_and_halving_gives_the_first_hand_of_every_split() {
    for cards in engine::sets(4).iter().chain(engine::sets(5)).map(|set| clubs(set)) {
        for hands in Hands::all(&cards) {
            let doubled = hands.report().doubled_sum(engine::total(&cards));
            assert_eq!(doubled, Some(2 * engine::total(&hands.pair)));
        }
    }
}

#[test]
fn the_steps_of_halving_are_those_of_the_article() {
    let steps = |total, diff, larger, may_be_wrong| {
        let report = Report { diff, larger };
        replies(&walked(|guide| halving(guide, total, report, may_be_wrong)).1)
    };
    assert_eq!(steps(31, 11, Some(Larger::Three), false), ["take away", "20", "10"]);
    assert_eq!(steps(31, 11, Some(Larger::Two), true), ["add", "42", "yes", "21"]);
    assert_eq!(steps(26, 7, Some(Larger::Two), true), ["add", "33", "no"]);
    assert_eq!(steps(26, 0, None, false), ["13"]);
    assert_eq!(steps(22, 4, None, false), ["26", "13"]);
}

#[test]
fn a_running_total_starts_with_the_highest_card() {
    let (_, steps) = walked(|guide| adding(guide, &clubs(&[3, 12, 1, 8, 5])));
    assert_eq!(replies(&steps), ["20", "25", "28", "29"]);
}

#[test]
fn the_checks_agree_with_the_engine() {
    let sets = (1..=13).combinations_with_replacement(5).step_by(7);
    for values in sets.chain((1..=13).combinations(4).step_by(3)) {
        let (is_good, _) = walked(|guide| search::every_check(guide, &clubs(&values)));
        assert_eq!(is_good, engine::is_sum_rich(&values), "{values:?}");
    }
}

#[test]
fn the_search_ends_at_the_first_good_five_from_the_left_and_never_takes_long() {
    let dice = &mut Dice::seed_from_u64(3);
    for _ in 0..200 {
        let cards = draw(deck(), 26, dice);
        let (found, steps) = walked(|guide| search::searching(guide, &SpotJudge::of(&cards)));
        let is_good = |five: &[Card]| engine::is_sum_rich(&engine::values(five));
        assert_eq!(found, cards.windows(5).position(is_good));
        assert!(steps.len() <= 3 * search::MOST_FAILURES_SHOWN + 2);
    }
}
