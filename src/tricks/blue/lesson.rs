//! The lesson of the Blue Card.

use super::engine::Scheme;
use super::terms::{ORDER_TO_NUMBER, REPLACEMENT};
use crate::base::text::capitalized;
use crate::cards::{Face, Table};
use crate::drill::Level;
use crate::scoring::exact_numbers;
use crate::tricks::Conventions;
use crate::tricks::lesson::{Dealing, Lesson, Part, Tableau, Turn};

pub const LESSON: Lesson = Lesson {
    version: Conventions::clone,
    effect,
    parts: &[
        Part::stepped(
            "blue-order",
            Level::One,
            "The secret: every order of the cards has a number. Start with three.",
        )
        .with(Dealing::WithSkill(ORDER_TO_NUMBER.key)),
        Part::stepped("blue-decode", Level::One, "Five cards have 120 orders."),
        Part::stepped(
            "blue-encode",
            Level::One,
            "The host goes the other way, from the number to the order.",
        ),
        Part::stepped(
            "blue-decode",
            Level::Two,
            "Five orders are spare, and they stand for 121 to 125.",
        )
        .with(Dealing::WithSkill(REPLACEMENT.key)),
        Part::alone("blue-encode", Level::One, "Now perform. Pass the whites."),
    ],
    closing: |_| {
        vec![Tableau::new(
            Table::row(&[7, 3, 111, 14, 12]).beside(Face::Blue(Some(30)), "blue"),
            [
                "With real cards: have six different numbers written, and the blue one pocketed.",
                "Sort the whites as you check that they differ, then move them one at a time.",
                "Ask for numbers up to 100 at first, and you will never need a stand-in.",
                "No partner? cardwit can name the number: choose Perform on this trick's page.",
            ],
        )]
    },
};

fn effect(replies: &[String], _: &Conventions) -> Turn {
    let Some(typed) = replies.first() else {
        let words = [
            "Think of six different numbers from 1 to 125.",
            "The last goes on the blue card, which my partner will never see.",
        ];
        return Turn::Asks(
            Tableau::new(Table::backs(5).beside(Face::Blue(None), "blue"), words),
            "Your six numbers",
        );
    };
    let numbers = match exact_numbers(typed, 6) {
        Ok(numbers) => numbers,
        Err(typo) => return Turn::Again(typo.0),
    };
    match Scheme::Plain.encode(&numbers[..5], numbers[5]) {
        Ok(message) => Turn::Ends(Tableau::new(
            Table::row(&message.passed),
            [
                "My partner is handed only these five, and says:",
                &format!("\"Your blue number is {}.\"", message.blue),
            ],
        )),
        Err(refusal) => Turn::Again(capitalized(&refusal.to_string()) + "."),
    }
}
