//! The methods and the lessons' examples, against the engine.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::engine::{Impossible, Order, Split};
use super::*;
use crate::cards::pegs::MemoryAids;
use crate::drill::dealing::any_hand;
use crate::drill::{Guide, Reply};
use crate::tricks::lesson::LessonPage;

/// Every order under every split, each with suits in an order of its own.
fn conventions(dice: &mut Dice) -> Vec<Convention> {
    let splits = [Split::Colour, Split::Parity, Split::Prime];
    let shuffled = |(order, split)| {
        let mut convention = Convention { order, split, ..Convention::default() };
        convention.suits.0.shuffle(dice);
        convention
    };
    Order::all().cartesian_product(splits).map(shuffled).collect()
}

/// Does what the crib on the screen says, and nothing else. The place counts from 1.
fn follow(crib: &str, heard: Heard) -> Option<u32> {
    let pattern = heard.pattern();
    let (_, after) = crib.lines().find_map(|line| line.split_once(&pattern))?;
    let mut numbers = after.chars().filter_map(|c| c.to_digit(10));
    if !after.contains('?') {
        return numbers.next();
    }
    let (first, second, if_yes, if_no) = numbers.collect_tuple().unwrap();
    let height = |place: u32| heard.convention.height(heard.row[place as usize - 1]);
    Some(if height(first) < height(second) { if_yes } else { if_no })
}

#[test]
fn the_crib_on_the_screen_names_every_switch() {
    let dice = &mut Dice::seed_from_u64(5);
    for convention in conventions(dice) {
        let crib = crib::on_screen(convention);
        assert_eq!(crib.lines().count(), 8);
        for Reading { reds, position } in Reading::all() {
            let laid = engine::arrange(hands::with_reds(reds, 0.0, convention, dice), convention);
            let heard = Heard { row: switch(laid, position, convention, dice), convention };
            assert_eq!(follow(&crib, heard), Some(position as u32 + 1), "{convention} {laid:?}");
        }
    }
}

/// The answers that the tutor wants to the three checks, as far as it goes with them.
fn checks(heard: Heard) -> Vec<String> {
    let aids = MemoryAids::default();
    let mut guide = Guide::new(&[], &aids);
    naming::teach(
        &mut guide,
        scoring::DecodeJudge { heard, visible: false, may_be_mistaken: true },
    );
    let checks = [steps::PATTERN_CHECK, steps::ORDER_CHECK, steps::ROOM_CHECK];
    let questions = guide.into_method().steps.into_iter().map(|step| step.question);
    questions.filter(|each| checks.contains(&each.step)).map(|each| each.reply.model()).collect()
}

#[test]
fn the_three_checks_pass_just_the_rows_that_can_occur() {
    let dice = &mut Dice::seed_from_u64(6);
    for convention in conventions(dice) {
        let true_row = Deal::switched(dice.random(), 0.5, convention, dice).cards;
        for row in [true_row, Deal::mistaken(convention, dice).cards, any_hand(dice)] {
            let wanted: &[&str] = match engine::decode(row, convention) {
                Ok(_) => &["yes", "yes", "yes"],
                Err(Impossible::Pattern) => &["no"],
                Err(Impossible::OutOfOrder(..)) => &["yes", "no"],
                Err(Impossible::NoCardFits(_)) => &["yes", "yes", "no"],
            };
            assert_eq!(checks(Heard { row, convention }), wanted, "{convention} {row:?}");
        }
    }
}

#[test]
fn each_check_catches_the_share_of_mistakes_that_is_stated() {
    const ROWS: usize = 3000;
    let dice = &mut Dice::seed_from_u64(2);
    let convention = Convention::default();
    let caught_by = |_| match engine::decode(Deal::mistaken(convention, dice).cards, convention) {
        Ok(_) => panic!("a mistake that no check catches was dealt"),
        Err(Impossible::Pattern) => 0,
        Err(Impossible::OutOfOrder(..)) => 1,
        Err(Impossible::NoCardFits(_)) => 2,
    };
    let counts = (0..ROWS).map(caught_by).counts();
    assert_eq!([0, 1, 2].map(|check| (100 * counts[&check] + ROWS / 2) / ROWS), [29, 69, 2]);
}

#[test]
fn the_lessons_examples_teach_the_same_under_every_convention() {
    let aids = MemoryAids::default();
    for poker in conventions(&mut Dice::seed_from_u64(7)).into_iter().step_by(7) {
        let all = Conventions { poker, ..Conventions::default() };
        for lesson in TRICK.lessons {
            let shows_mistakes = lesson.id == "poker-mistakes";
            for page in lesson.pages(&all, &aids) {
                match page {
                    LessonPage::Performance(performance)
                        if performance.drill != "poker-arrange" =>
                    {
                        let row = Deal::deserialize(&performance.question).unwrap().cards;
                        assert_eq!(engine::decode(row, poker).is_err(), shows_mistakes, "{poker}");
                    }
                    LessonPage::Teaching(guide) if shows_mistakes => {
                        for step in guide.into_method().steps {
                            if let Reply::Word { right, .. } = step.question.reply {
                                assert_eq!(right, "no", "{poker}: {}", step.question.ask);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn the_crib_is_in_sight_at_every_level_of_the_phone_call() {
    use crate::drill::{Design, Level};
    let convention = Convention::default();
    for level in Level::ALL {
        let deal = phone::Phone::deal(level, &convention, &mut Dice::seed_from_u64(8));
        for step in phone::Phone::steps(&deal, level).unwrap() {
            assert!(step.aid.join("\n").contains(&crib::on_screen(convention)), "{level}");
        }
    }
}
