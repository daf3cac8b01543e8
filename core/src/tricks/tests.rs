use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::*;
use crate::cards::read_cards;
use crate::drill::{Deal, Dice, Level, Pace, Step};
use crate::scoring::Verdict;
use crate::settings::Settings;
use crate::tricks::poker::engine::{Convention, Row, decode};

fn deals(id: &str, level: Level, settings: &Settings, count: usize) -> Vec<Deal> {
    let dice = &mut Dice::seed_from_u64(9);
    (0..count).map(|_| (named(id).unwrap().deal)(level, &settings.conventions, dice)).collect()
}

fn share(id: &str, level: Level, skill: &str) -> f64 {
    let deals = deals(id, level, &Settings::default(), 1000);
    deals.iter().filter(|deal| deal.skills.iter().any(|name| name == skill)).count() as f64 / 1000.0
}

pub fn assorted_settings() -> [Settings; 5] {
    [
        Settings::with("sidon.cards=planted sidon.planted=AS,2H,3C,5D,8S,KH"),
        Settings::default(),
        Settings::with("poker.order=31524 poker.split=prime cheney.key=third sidon.cards=planted"),
        Settings::with("poker.split=parity poker.suits=DSHC cheney.compare=suit sidon.cards=stack"),
        Settings::with("cheney.ace=high sidon.cards=stack sidon.stack=si-stebbins"),
    ]
}

#[test]
fn model_answers_are_right_in_every_drill_level_and_convention() {
    for (drill, level, settings) in
        itertools::iproduct!(Drill::all(), Level::ALL, assorted_settings())
    {
        for deal in deals(drill.info.id, level, &settings, 15) {
            let (script, answers) = drill.model_round(&deal, level).unwrap();
            assert!(!script.deal.skills.is_empty(), "{}", deal.question);
            for (ask, answer) in script.steps.iter().filter_map(Step::question).zip_eq(&answers) {
                assert_eq!(ask.judge.judge(answer), Ok(Verdict::Right), "{}", deal.question);
                assert!(ask.judge.judge("?!").is_err());
            }
            let aided = script.steps.iter().any(|step| !step.aid.is_empty());
            // Nobody sees the partner on the phone, who therefore keeps the crib.
            let has_the_crib = drill.info.id == "poker-phone"
                || drill.info.id == "poker-decode" && level < Level::Five;
            assert_eq!(aided, level.shows_rule() || has_the_crib, "{}", drill.info.id);
        }
    }
}

#[test]
fn each_target_allows_for_a_usual_shortest_answer() {
    let shortest = |reply: &String| read_cards(reply).map_or(reply.len(), |cards| 2 * cards.len());
    for (drill, level) in Drill::all().cartesian_product(Level::ALL) {
        let deals = deals(drill.info.id, level, &Settings::default(), 60);
        let length =
            |deal| drill.model_round(deal, level).unwrap().1.iter().map(shortest).sum::<usize>();
        let lengths = deals.iter().map(length).sorted().collect_vec();
        let declared = drill.info.levels[level].keys as usize;
        assert!(
            (lengths[10]..=lengths[49]).contains(&declared),
            "{} {level}: {lengths:?}",
            drill.info.id
        );
    }
    assert_eq!(named("sidon-sums").unwrap().info.levels[Level::One].target_ms(Pace::USUAL), 7500);
}

#[test]
fn every_skill_slip_and_phase_that_a_drill_stores_has_a_label() {
    for (drill, level, settings) in
        itertools::iproduct!(Drill::all(), Level::ALL, assorted_settings())
    {
        let deals = deals(drill.info.id, level, &settings, 12);
        let rounds = deals.iter().map(|deal| drill.model_round(deal, level).unwrap()).collect_vec();
        for ((script, _), (_, wrong_answers)) in rounds.iter().tuple_windows() {
            let asks = script.steps.iter().filter_map(Step::question).zip(wrong_answers);
            let slips = asks.filter_map(|(ask, answer)| match ask.judge.judge(answer) {
                Ok(Verdict::Wrong(slip)) => Some(slip.kind.key),
                _ => None,
            });
            let phases = script.steps.iter().map(|step| step.phase.key);
            for key in script.deal.skills.iter().map(String::as_str).chain(slips).chain(phases) {
                assert!(drill.known_label(key).is_some(), "{key} in {}", drill.info.id);
            }
        }
        assert!(!settings.about(drill, level).contains(['{', '}']));
    }
}

#[test]
fn a_reworded_label_leaves_its_key_alone() {
    terms! { RUN_AT = "run at {}" shown as message!("tutor-name-put-right"); }
    assert_eq!(ALL[0].label_for(&RUN_AT.with(16)).unwrap(), say!("tutor-name-put-right"));
    assert_eq!((RUN_AT.with(16).as_str(), RUN_AT.label_for("tie")), ("run at 16", None));
}

#[test]
fn rare_cases_come_up_as_often_as_promised() {
    for (id, level, skill, range) in [
        ("sidon-check", Level::Three, "sum-rich set", 0.45..0.55),
        ("sidon-check", Level::Three, "near miss", 0.40..0.50),
        ("sidon-sums", Level::One, "tie", 0.05..0.25),
        ("sidon-sums", Level::Five, "court cards", 0.0..0.001),
        ("sidon-reveal", Level::Two, "four cards", 0.0..0.001),
        ("sidon-reveal", Level::Three, "four cards", 0.1..0.2),
        ("sidon-reveal", Level::Three, "spectator's slip", 0.0..0.001),
        ("sidon-reveal", Level::Four, "spectator's slip", 0.07..0.13),
        ("poker-phone", Level::Four, "spectator's slip", 0.07..0.13),
        ("poker-arrange", Level::Two, "0 red cards", 0.12..0.21),
        ("poker-arrange", Level::Four, "full house", 0.1..0.4),
        ("blue-decode", Level::One, "no replacement", 1.0..1.01),
        ("blue-encode", Level::Two, "replacement", 0.35..0.45),
        ("blue-decode", Level::Five, "repeated replacement", 0.35..0.45),
    ] {
        let share = share(id, level, skill);
        assert!(range.contains(&share), "{id} {level} {skill}: {share}");
    }
}

#[test]
fn guessing_a_hard_pattern_from_its_colours_does_not_pay() {
    let convention = Convention::default();
    let readings =
        deals("poker-decode", Level::Five, &Settings::default(), 3000).into_iter().map(|deal| {
            decode(
                serde_json::from_value::<Row>(deal.question["cards"].clone()).unwrap(),
                convention,
            )
            .unwrap()
        });
    let hard = readings.filter(|reading| reading.is_hard(convention.order));
    let counts = hard.map(|reading| (reading.reds, reading.position)).counts();
    assert_eq!(counts.len(), 16);
    assert!(counts.values().all(|count| (120..200).contains(count)), "{counts:?}");
}

#[test]
fn the_rehearsal_follows_the_run_that_was_chosen() {
    let question = json!({"cards": ["AC", "2D", "3H", "5S", "8C", "KH"], "mix": [4, 3, 0, 1, 2], "run": [], "total": 0});
    let pair_after = |choice: &str| {
        let script =
            (named("sidon-show").unwrap().script)(&question, Level::Four, &[choice.into()]);
        script
            .unwrap()
            .steps
            .iter()
            .filter_map(Step::question)
            .nth(1)
            .unwrap()
            .judge
            .solution()
            .reply
    };
    assert_eq!([pair_after("1"), pair_after("2d")], ["5S 8C", "8C KH"]);
}

#[test]
fn variants_are_canonical_and_name_only_departures() {
    let key = |id, changes| Settings::with(changes).variant(named(id).unwrap()).key;
    assert_eq!(key("poker-phone", "poker.order=12345 cheney.ace=high"), "");
    assert_eq!(
        key("poker-phone", "poker.split=prime poker.order=23451"),
        "order=one-ahead split=prime"
    );
    assert_eq!(key("cheney-decode", "cheney.key=2 cheney.ace=high"), "ace=high key=second");
    assert_eq!(key("sidon-pair", "sidon.cards=planted"), "planted=AC,3D,5H,8C,9H");
    assert_eq!(key("sidon-reveal", "sidon.cards=stack"), "stack=mnemonica");
    assert_eq!(key("sidon-sums", "sidon.cards=stack"), "");
    assert_eq!(key("sidon-show", "sidon.cards=stack"), "stack=mnemonica");
    assert_eq!(
        key("sidon-live", "sidon.cards=planted sidon.patter=Hello"),
        "planted=AC,3D,5H,8C,9H"
    );
}

#[test]
fn tampered_deals_are_replayed_or_declined_without_a_panic() {
    let odd = [
        json!([]),
        json!(["AC"]),
        json!(["AC", "AC", "AC", "AC", "AC"]),
        json!(["AC", "2C", "3C", "5C", "8C", "KC"]),
        json!([0, 0, 0, 0, 0]),
        json!([4_294_967_295_u32, 1, 2]),
        json!(4_294_967_295_u32),
        json!(0),
        json!(null),
    ];
    let dice = &mut Dice::seed_from_u64(2);
    let mut replayed = 0;
    let mut declined = 0;
    for (drill, level) in Drill::all().cartesian_product(Level::ALL) {
        for mut deal in deals(drill.info.id, level, &Settings::default(), 40) {
            let fields = deal.question.as_object().unwrap().keys().cloned().collect_vec();
            deal.question[fields.choose(dice).unwrap()] = odd.choose(dice).unwrap().clone();
            match drill.model_round(&deal, level) {
                Some((script, answers)) => {
                    let asks = script.steps.iter().filter_map(Step::question).zip(answers);
                    replayed +=
                        asks.filter(|(ask, answer)| ask.judge.judge(answer).is_ok()).count();
                }
                None => declined += 1,
            }
        }
    }
    assert!(replayed > 100 && declined > 100, "{replayed} {declined}");
}

#[test]
fn every_role_and_drill_belongs_to_its_trick() {
    for trick in TRICKS {
        assert!(trick.roles.iter().all(|role| role.trick() == trick));
        assert!(trick.drills.iter().all(|drill| drill.trick() == trick));
    }
}
