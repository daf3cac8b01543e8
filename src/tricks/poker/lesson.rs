//! The lesson of Poker-Faced.

use super::engine::{self, Row};
use super::{switch_named, working};
use crate::cards::{Table, read_hand};
use crate::drill::Level;
use crate::tricks::Conventions;
use crate::tricks::duet::Stumble;
use crate::tricks::lesson::{Dealing, Lesson, Part, Tableau, Turn};

pub const LESSON: Lesson = Lesson {
    version: Conventions::clone,
    effect,
    parts: &[
        Part::stepped(
            "poker-arrange",
            Level::One,
            "The secret: you lay the row by a rule, as a mirror.",
        ),
        Part::stepped("poker-arrange", Level::Two, "Some rows go down."),
        Part::stepped(
            "poker-decode",
            Level::Two,
            "Any one switch cracks the mirror. Your friend finds the crack.",
        ),
        Part::stepped(
            "poker-phone",
            Level::Four,
            "Callers slip, so your friend checks before naming a card.",
        ),
        Part::alone("poker-arrange", Level::Two, "Now perform. First lay the row.")
            .with(Dealing::Any),
        Part::alone("poker-phone", Level::Two, "And be the friend on the phone."),
    ],
    closing,
};

fn laid(all: &Conventions) -> Row {
    engine::arrange(read_hand("QH QS AD AC 10C").expect("these are five cards"), all.poker)
}

fn effect(replies: &[String], all: &Conventions) -> Turn {
    let split = all.poker.split;
    let Some(typed) = replies.first() else {
        let task = format!(
            "Change one card of this hand, {} for {} or the other way.",
            split.name(true),
            split.name(false)
        );
        let words = [
            &*task,
            "Read the new row to my friend, who has seen nothing. Type it like qs ad 10c.",
        ];
        return Turn::Asks(Tableau::new(Table::row(&laid(all)), words), "Your five cards");
    };
    match (switch_named(typed, all), read_hand::<5>(typed)) {
        (Ok(card), Ok(row)) => Turn::Ends(Tableau::new(
            Table::row(&row),
            [&format!("\"That {}. Your voice gave it away.\"", card.in_words())],
        )),
        (Err(Stumble::Typo(hint)), _) => Turn::Again(hint),
        _ => {
            Turn::Recovers("\"You are good. Change just one, and read them again, from the left.\"")
        }
    }
}

fn closing(all: &Conventions) -> Vec<Tableau> {
    vec![Tableau::new(
        Table::row(&laid(all)),
        [
            "With a real deck: have a poker hand picked, and sort it as you admire it.",
            &working::card_order(all.poker),
            "Lay it down. They switch one card, and ring your friend, who has the crib sheet.",
            "No partner? cardwit can be your friend: choose Perform on this trick's page.",
        ],
    )]
}
