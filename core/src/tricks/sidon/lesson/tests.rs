//! The lessons, on any cards that a person may have chosen.

use itertools::Itertools;

use super::shuffled::{SPREAD_TO_PERFORM, SPREAD_TO_SEARCH, cards};
use super::*;
use crate::cards::pegs::MemoryAids;
use crate::cards::{Card, Rank, Suit};
use crate::settings::Settings;
use crate::tricks::lesson::{Beat, LessonPage};
use crate::tricks::sidon::engine::{Hands, Larger};
use crate::tricks::sidon::scanning::SpotJudge;

fn planting(values: &[u64]) -> Conventions {
    let card = |&value: &u64| Card { rank: Rank::new(value).unwrap(), suit: Suit::Hearts };
    let mut all = Conventions::default();
    all.sidon.source = CardSource::Planted;
    all.sidon.planted = values.iter().map(card).collect();
    all
}

#[test]
fn the_first_lesson_has_its_performances_whichever_cards_are_planted() {
    let aids = MemoryAids::default();
    for set in engine::sets(5).iter().step_by(3).chain(engine::sets(6)) {
        let mut performances = 0;
        for page in LESSONS[0].pages(&planting(set), &aids) {
            let LessonPage::Performance(performance) = page else { continue };
            let drill = performance.drill();
            let method = drill.method_for(&performance.question, performance.level, &[], &aids);
            let last = method.unwrap().steps.pop().unwrap().question.reply;
            assert!(last.model() != "x" && last.is_right(&last.model()) == Ok(true), "{set:?}");
            performances += 1;
        }
        assert_eq!(performances, if set.len() == 5 { 2 } else { 1 }, "{set:?}");
    }
}

#[test]
fn the_opening_names_the_hands_however_they_were_shared() {
    let all = planted(&Conventions::default());
    for hands in Hands::all(&all.sidon.planted) {
        let report = hands.report();
        let replies = match report.larger {
            Some(Larger::Two) => vec!["two".into(), report.diff.to_string()],
            Some(Larger::Three) => vec!["3".into(), report.diff.to_string()],
            None => vec!["same".into()],
        };
        let Beat::Reveals(stages) = opening::demonstration(&replies, &all) else { panic!() };
        let slots = stages.last().unwrap().table.clone().into_slots();
        let shown = slots.iter().filter_map(|slot| slot.face.card()).collect_vec();
        assert_eq!(shown, [&hands.pair[..], &hands.rest].concat());
    }
}

#[test]
fn the_spreads_teach_what_they_were_chosen_for() {
    let stops = |codes| SpotJudge::of(&cards(codes)).starts_worth_checking();
    assert_eq!(stops(SPREAD_TO_SEARCH), [2, 3]);
    assert_eq!(stops(SPREAD_TO_PERFORM), [1]);
}

#[test]
fn each_later_lesson_comes_before_the_drills_that_need_it() {
    let needed = |settings: &str, drill: &str, level| {
        let all = Settings::with(settings).conventions;
        let drill = Drill::find(drill).unwrap();
        let lessons = LESSONS.iter().filter(|lesson| (lesson.is_needed_by)(drill, level, &all));
        lessons.map(|lesson| lesson.id).join(" ")
    };
    let (shuffled, planted) = ("sidon.cards=shuffled", "sidon.cards=planted");
    assert_eq!(needed(shuffled, "sidon-sums", Level::Five), "");
    assert_eq!(needed(shuffled, "sidon-show", Level::One), "sidon-shuffled");
    assert_eq!(needed(shuffled, "sidon-reveal", Level::Three), "sidon-four");
    assert_eq!(needed(planted, "sidon-reveal", Level::Three), "");
    assert_eq!(needed(planted, "sidon-show", Level::Four), "sidon-mistakes");
    assert_eq!(needed(planted, "sidon-check", Level::One), "sidon-shuffled");
    let stebbins = "sidon.cards=stack sidon.stack=si-stebbins";
    assert_eq!(needed(stebbins, "sidon-show", Level::One), "sidon-shuffled sidon-four");
}
