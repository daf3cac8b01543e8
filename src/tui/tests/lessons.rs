//! Every lesson, page by page, and the offer of one before a drill.

use super::*;
use crate::drill::GuideStep;
use crate::tricks::TRICKS;
use crate::tricks::lesson::{Lesson, LessonPage};

fn in_lesson(lesson: &Lesson, settings: &Settings) -> Player {
    let mut player = Player::new(Opening::Home, settings.clone(), &[]);
    player.choose(lesson.trick().title).keys("\n").choose(&lesson.title.text()).keys("\n");
    if lesson.demonstration.is_some() {
        player.fits().keys("↓");
    }
    player
}

/// A right reply to each question of each page.
fn replies_by_page(lesson: &Lesson, settings: &Settings) -> Vec<Vec<String>> {
    let asked = |page| match page {
        LessonPage::Teaching(guide) => guide.into_method().steps,
        LessonPage::Performance(round) => {
            let steps = round.drill().guide(&round.question, round.level, &[], &settings.aids);
            steps.unwrap().into_iter().filter(|step| round.is_stepped || step.is_answer).collect()
        }
    };
    let replies =
        |steps: Vec<GuideStep>| steps.iter().map(|step| step.question.reply.model()).collect();
    let pages = lesson.pages(&(lesson.version)(&settings.conventions), &settings.aids);
    pages.into_iter().map(asked).map(replies).collect()
}

/// Each page is taken twice: once with every answer right, and once with every answer shown.
fn take(lesson: &Lesson, settings: &Settings) {
    let mut able = in_lesson(lesson, settings);
    let mut lost = in_lesson(lesson, settings);
    for (replies, number) in replies_by_page(lesson, settings).into_iter().zip(1..) {
        able.sees(&format!("page {number} of"));
        for (at, reply) in replies.iter().enumerate() {
            let complaint_is_shown = able.screen() != able.jump(A_BREATH).keys("\n").screen();
            assert!(complaint_is_shown, "an empty answer says nothing in\n{}", able.screen());
            able.fits().keys(reply).keys("\n").lacks("✗").sees("✓");
            lost.keys("\t").fits();
            if at + 1 < replies.len() {
                lost.jump(A_BREATH).keys("\n");
            }
        }
        able.fits().jump(A_BREATH).keys("\n");
        lost.jump(A_BREATH).keys("\n");
    }
    assert!(able.stored().iter().all(|round| round.guided && round.correct));
    assert!(able.stored().iter().all(Round::is_of_a_lesson));
    assert!(able.settings_file().load().unwrap().lessons_met.contains(lesson.id));
}

const A_BREATH: Duration = Duration::from_millis(500);

fn take_all(id: &str, other_conventions: &[&str]) {
    let trick = TRICKS.into_iter().find(|trick| trick.id == id).unwrap();
    assert_eq!(trick.lessons[0].id, id);
    for changes in [""].iter().chain(other_conventions) {
        trick.lessons.iter().for_each(|lesson| take(lesson, &Settings::with(changes)));
    }
}

#[test]
fn sidon_fits_and_takes_its_own_answers() {
    let own_five = "sidon.cards=planted sidon.planted=2S,4H,7C,8D,QS";
    let planted_six = "sidon.cards=planted sidon.planted=AS,2H,3C,5D,8S,KH";
    take_all("sidon", &[own_five, planted_six, "sidon.cards=stack practice.holding=pictures"]);
}

#[test]
fn poker_fits_and_takes_its_own_answers() {
    take_all("poker", &[layout::CONVENTIONS, "poker.order=one-ahead poker.split=parity"]);
}

#[test]
fn blue_fits_and_takes_its_own_answers() {
    take_all("blue", &[]);
}

#[test]
fn cheney_fits_and_takes_its_own_answers() {
    take_all("cheney", &[layout::CONVENTIONS, "cheney.ace=high"]);
}

#[test]
fn stack_fits_and_takes_its_own_answers() {
    take_all("stack", &["sidon.stack=aronson", "sidon.stack=si-stebbins"]);
}

#[test]
fn a_later_lesson_is_offered_once_before_the_drill_that_needs_it() {
    let at_the_drill = |settings: Settings| {
        let mut player = Player::new(Opening::Home, settings, &[]);
        player.choose("The Blue Card").keys("\n").choose("Name the number").keys("→→\n");
        player.sees("‹ 2 ›").keys("\n");
        player
    };
    let mut player = at_the_drill(Settings::default());
    player.sees("First, a lesson").jump(A_BREATH).keys("\n").sees("page 1 of");
    player.press_on_until(&say!("tutor-lesson-taken")).jump(A_BREATH).keys("\n").sees("round 1/1");
    let lessons_met = player.settings_file().load().unwrap().lessons_met;
    at_the_drill(Settings { lessons_met, ..Settings::default() }).sees("round 1/1");
    at_the_drill(Settings::default()).keys("s").sees("round 1/1");
}

#[test]
fn a_drill_that_a_command_names_starts_on_enter_and_offers_its_lesson_on_a_key() {
    let at_the_start = || {
        let request = request(Drill::find("blue-decode").unwrap(), 2, Length::Rounds(1));
        Player::new(Opening::Drill(Request { seed: None, ..request }), Settings::default(), &[])
    };
    at_the_start().sees("Press Tab").fits().keys("\n").sees("round 1/1");
    at_the_start().keys("\t").sees("page 1 of");
}
