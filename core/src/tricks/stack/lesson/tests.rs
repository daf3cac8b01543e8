use itertools::Itertools;

use super::*;
use crate::cards::pegs::MemoryAids;
use crate::cards::{Stack, hand, read_cards};
use crate::drill::Method;
use crate::tricks::lesson::{Beat, LessonPage};

fn with_stack(stack: Stack) -> Conventions {
    Conventions { own_stack: Some(stack), ..Conventions::default() }
}

fn teaching_pages(lesson: &Lesson, all: &Conventions, aids: &MemoryAids) -> Vec<Method> {
    let teaching = |page| match page {
        LessonPage::Teaching(guide) => Some(guide.into_method()),
        LessonPage::Performance(_) => None,
    };
    lesson.pages(all, aids).into_iter().filter_map(teaching).collect()
}

fn first_lessons_words(all: &Conventions, aids: &MemoryAids) -> String {
    teaching_pages(&LESSONS[0], all, aids).iter().map(|page| &page.ending.explanation).join("\n")
}

#[test]
fn the_opening_names_the_card_that_is_cut_to() {
    let replies = ["10", "yes"].map(String::from);
    let Beat::Reveals(stages) = opening::demonstration(&replies, &Conventions::default()) else {
        panic!("two replies are enough");
    };
    assert!(stages[stages.len() - 1].words[0].contains("queen of hearts"));
    for typed in ["0", "52", "ten"] {
        let beat = opening::demonstration(&[typed.into()], &Conventions::default());
        assert!(matches!(beat, Beat::Again(_)), "{typed}");
    }
}

#[test]
fn no_card_that_is_asked_for_is_in_sight() {
    for (lesson, stack) in LESSONS.iter().cartesian_product(Stack::shipped().collect_vec()) {
        let pages = teaching_pages(lesson, &with_stack(stack), &MemoryAids::default());
        for step in pages.iter().flat_map(|page| &page.steps) {
            let Ok(&[card]) = read_cards(&step.question.reply.model()).as_deref() else { continue };
            let slots = step.backdrop.scene.table.clone().into_slots();
            let words = [&step.backdrop.explanation, &step.question.ask];
            assert!(slots.iter().all(|slot| slot.face.card() != Some(card)), "{card}");
            assert!(words.iter().all(|words| !words.contains(&card.to_string())), "{card}");
        }
    }
}

#[test]
fn the_words_that_the_script_spells_out_are_the_shipped_ones() {
    let aids = MemoryAids::default();
    let words = first_lessons_words(&Conventions::default(), &aids);
    for example in [
        format!("for 1 is \"{}\".", aids.number_word(1)),
        format!("for 2 is \"{}\", because n is", aids.number_word(2)),
        format!("So \"{}\" is c for clubs, and then r", aids.card_word(hand::<1>("4C")[0])),
    ] {
        assert!(words.contains(&example), "{example}");
    }
    for stack in Stack::shipped() {
        let words = first_lessons_words(&with_stack(stack), &aids);
        assert_eq!(words.matches("together, in one silly scene").count(), 2, "two are ready-made");
    }
}

#[test]
fn the_first_lesson_follows_the_users_stack_range_and_notes() {
    let all = Conventions::default().changed("stack.name=aronson stack.range=27-52").unwrap();
    let card = all.stack().cards()[26];
    let aids = MemoryAids { notes: [(card, "my aunt".into())].into(), ..MemoryAids::default() };
    let words = first_lessons_words(&all, &aids);
    for expected in ["Aronson", &format!("position 27 lies the {card}"), "my aunt", "7 is the k"] {
        assert!(words.contains(expected), "{expected}");
    }
}

#[test]
fn a_short_stack_has_lessons_too() {
    for count in 1..=9 {
        let all = with_stack(Stack::Own(Stack::Shipped(0).cards()[..count].into()));
        assert!(first_lessons_words(&all, &MemoryAids::default()).contains("lies the 4♣"));
        assert_eq!(LESSONS[1].pages(&all, &MemoryAids::default()).len(), 1);
    }
}
