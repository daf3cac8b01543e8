//! The lesson of Fitch Cheney's trick.

use super::engine;
use super::terms::PAST_THE_KING;
use crate::cards::{Face, Table, read_hand};
use crate::drill::Level;
use crate::scoring::Typo;
use crate::tricks::Conventions;
use crate::tricks::lesson::{Dealing, Lesson, Part, Tableau, Turn};

pub const LESSON: Lesson = Lesson {
    version: Conventions::clone,
    effect,
    parts: &[
        Part::stepped(
            "cheney-decode",
            Level::One,
            "The secret: one card gives the suit, and three spell a number.",
        ),
        Part::stepped("cheney-encode", Level::One, "The assistant chooses which card is hidden."),
        Part::stepped("cheney-encode", Level::Two, "The values go round like a clock.")
            .with(Dealing::WithSkill(PAST_THE_KING.key)),
        Part::alone("cheney-encode", Level::One, "Now perform. Keep one back, and show four."),
        Part::alone("cheney-decode", Level::One, "And be the magician."),
    ],
    closing: |_| {
        vec![Tableau::new(
            Table::backs(5),
            [
                "With a real deck: have any five picked, and hand one back to be hidden.",
                "Lay the other four while they put it away. Agree which end is first.",
                "The magician names the colour, then the suit, and so has time to count.",
                "No partner? cardwit can be the magician: choose Perform on this trick's page.",
            ],
        )]
    },
};

fn effect(replies: &[String], all: &Conventions) -> Turn {
    let Some(typed) = replies.first() else {
        return Turn::Asks(
            Tableau::new(
                Table::backs(5),
                ["Hand my assistant any five cards. Type them like 10h 9c 2s kd kh."],
            ),
            "Your five cards",
        );
    };
    let hand = match read_hand(typed) {
        Ok(hand) => hand,
        Err(error) => return Turn::Again(Typo::from(error).0),
    };
    let shown = engine::encodings(hand, all.cheney).next().expect("two of five cards share a suit");
    let named =
        format!("\"You are hiding the {}.\"", engine::read(shown, all.cheney).hidden.in_words());
    Turn::Ends(Tableau::new(
        Table::row(&shown).beside(Face::Back, "yours"),
        ["One goes back to you. I come in, see only these four, and say:", &named],
    ))
}
