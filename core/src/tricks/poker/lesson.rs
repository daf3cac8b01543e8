//! The lessons of Poker-Faced.
//!
//! Every red card in their examples is also odd and prime, and every black one is neither, so
//! that the same hands teach under every split.

mod demonstration;
mod first;
mod later;

use super::decode::{self, Decode};
use super::engine::{self, Convention, Reading};
use super::naming::Heard;
use super::phone::Phone;
use crate::cards::{Card, read_hand};
use crate::drill::{Design, Guide, Question};
use crate::tricks::Conventions;
use crate::tricks::lesson::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "poker",
        title: message!("poker-lesson-title"),
        about: message!("poker-effect"),
        version: Conventions::clone,
        is_needed_by: |_, _, _| false,
        demonstration: Some(demonstration::perform),
        write: first::write,
    },
    Lesson {
        id: "poker-mistakes",
        title: message!("poker-mistakes-title"),
        about: message!("poker-mistakes-about"),
        version: Conventions::clone,
        is_needed_by: |drill, level, _| drill.info.id == Phone::INFO.id && level.is_performance(),
        demonstration: None,
        write: later::mistakes,
    },
    Lesson {
        id: "poker-mirror",
        title: message!("poker-mirror-title"),
        about: message!("poker-mirror-about"),
        version: Conventions::clone,
        is_needed_by: |drill, level, _| {
            drill.info.id == Decode::INFO.id && level == decode::WITHOUT_THE_CRIB
        },
        demonstration: None,
        write: later::mirror,
    },
];

const THREE_REDS: &str = "QS KH 4C 3D 5H";
const TWO_REDS: &str = "4C 5D QS KH 10C";
const FOUR_REDS: &str = "JH 3D 8S JD 7H";

fn cards<const N: usize>(text: &str) -> [Card; N] {
    read_hand(text).expect("a lesson's examples are real cards")
}

/// This hand once it has been laid, and the card at one place of its pattern swapped for another.
fn swapped(hand: &str, place: usize, new_card: &str, convention: Convention) -> Heard {
    let mut row = engine::arrange(cards(hand), convention);
    [row[convention.order.position(place - 1)]] = cards(new_card);
    Heard { row, convention }
}

/// Asks a step of a method on a lesson's page, whose own words have said how to do it.
fn quiz<'page, 'aids>(page: &'page mut Guide<'aids>, step: Question) -> &'page mut Guide<'aids> {
    page.quiz(step.ask, step.reply, step.why)
}

/// Asks which card the crib gives, and then marks it.
fn look_up(page: &mut Guide, heard: Heard) {
    let reading = reading_of(heard);
    let marked = heard.lettered().marked(&[heard.row[reading.position]]);
    quiz(page, heard.looking_up(reading)).then_show(marked);
}

fn reading_of(Heard { row, convention }: Heard) -> Reading {
    engine::look_up(row, convention).expect("this example's pattern is on the crib")
}
