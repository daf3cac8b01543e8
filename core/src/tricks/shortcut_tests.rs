//! Players with part of a skill, who must fail often enough to notice.

use itertools::Itertools;
use rand::SeedableRng;
use serde_json::Value;

use super::{cheney, named, order, poker};
use crate::cards::{Card, codes};
use crate::drill::{Deal, Dice, Level, Step};
use crate::scoring::Verdict;
use crate::settings::Settings;

const DEALS: usize = 2000;

fn deals(id: &str, level: Level) -> Vec<Deal> {
    let dice = &mut Dice::seed_from_u64(12);
    let settings = Settings::default();
    (0..DEALS).map(|_| (named(id).unwrap().deal)(level, &settings.conventions, dice)).collect()
}

fn percent(id: &str, level: Level, holds: impl Fn(&Deal) -> bool) -> usize {
    100 * deals(id, level).iter().filter(|deal| holds(deal)).count() / DEALS
}

fn cards<const N: usize>(deal: &Deal) -> [Card; N] {
    serde_json::from_value::<Vec<Card>>(deal.question["cards"].clone()).unwrap().try_into().unwrap()
}

fn passes(id: &str, level: Level, deal: &Deal, reply: &str) -> bool {
    let script = (named(id).unwrap().script)(&deal.question, level, &[]).unwrap();
    script.steps.iter().find_map(Step::question).unwrap().judge.judge(reply) == Ok(Verdict::Right)
}

#[test]
fn ignoring_suits_between_equal_values_fails_in_cheney() {
    for level in [Level::Four, Level::Five] {
        let right = percent("cheney-decode", level, |deal| {
            let [key, others @ ..] = cards::<4>(deal);
            let steps = order::number(
                &others.iter().enumerate().map(|(at, card)| (card.rank, at)).collect_vec(),
            );
            passes(
                "cheney-decode",
                level,
                deal,
                &Card { rank: key.rank.after(steps as u32), ..key }.code(),
            )
        });
        println!("{level}: {right}%");
        assert!(right <= 80);
    }
}

#[test]
fn never_counting_past_the_king_fails_in_cheney_and_the_skill_means_what_it_says() {
    let right = percent("cheney-encode", Level::Four, |deal| {
        let mut ways = cheney::engine::encodings(cards(deal), Default::default());
        let easy =
            ways.find(|&shown| cheney::engine::read(shown, Default::default()).hidden > shown[0]);
        assert_eq!(easy.is_none(), deal.skills.contains(&"past the king".into()));
        easy.is_some_and(|shown| passes("cheney-encode", Level::Four, deal, &codes(&shown)))
    });
    println!("{right}%");
    assert!(right <= 80);
}

#[test]
fn no_fixed_reply_pays_in_any_drill() {
    for (drill, level) in super::Drill::all().cartesian_product([Level::Four, Level::Five]) {
        let id = drill.info.id;
        let replies =
            deals(id, level).into_iter().take(if id == "blue-decode" { DEALS } else { 400 });
        let replies =
            replies.map(|deal| drill.model_round(&deal, level).unwrap().1.remove(0)).collect_vec();
        let commonest =
            replies.iter().counts().into_values().max().unwrap() as f64 / replies.len() as f64;
        // Check has two answers and Decode five.
        let most = match id {
            "sidon-check" => 0.56,
            "poker-decode" => 0.3,
            "sidon-spot" | "sidon-show" | "stack-run" => 0.22,
            _ => 1.0 / 6.0,
        };
        println!("{id} {level}: {commonest}");
        assert!(commonest <= most, "{id} {level}: {commonest}");
    }
}

#[test]
fn always_subtracting_or_trusting_a_side_fails_in_two_summers() {
    for id in ["sidon-sums", "sidon-reveal", "sidon-show"] {
        let subtracts = percent(id, Level::Four, |deal| deal.question["larger"] == "three");
        assert!((35..=55).contains(&subtracts), "{id}: {subtracts}");
    }
    for id in ["sidon-reveal", "sidon-show", "sidon-live"] {
        assert!(
            (45..=55)
                .contains(&percent(id, Level::Three, |deal| deal.question["two_on"] == "left"))
        );
        assert_eq!(percent(id, Level::Two, |deal| deal.question["two_on"] == Value::Null), 100);
    }
}

#[test]
fn one_rehearsal_in_eight_has_a_slip_and_parity_alone_does_not_catch_them() {
    for id in ["sidon-show", "sidon-live"] {
        let rounds = deals(id, Level::Four)
            .into_iter()
            .map(|deal| named(id).unwrap().model_round(&deal, Level::Four).unwrap());
        let slips = rounds
            .filter(|(_, answers)| answers[1] == "x")
            .map(|(script, _)| script.deal.question)
            .collect_vec();
        assert!((200..=300).contains(&slips.len()), "{}", slips.len());
        let is_even = |deal: &&Value| {
            (deal["total"].as_u64().unwrap() + deal["diff"].as_u64().unwrap()).is_multiple_of(2)
        };
        assert!(slips.iter().filter(is_even).count() * 4 > slips.len());
    }
}

#[test]
fn the_callers_slips_are_impossible_in_every_way() {
    use poker::engine::{Convention, Impossible, Pattern, decode};
    let slips = deals("poker-phone", Level::Four)
        .into_iter()
        .filter(|deal| deal.skills == ["spectator's slip"]);
    let kinds = slips.map(|deal| {
        let row = cards(&deal);
        let convention = Convention::default();
        let is_as_laid =
            (0..=5).any(|reds| Pattern::laid(reds, convention.order) == convention.pattern(row));
        (is_as_laid, decode(row, convention).unwrap_err() == Impossible::Pattern)
    });
    let counts = kinds.counts();
    assert!(counts.len() == 4 && counts[&(false, false)] * 3 > counts.values().sum(), "{counts:?}");
}
