//! The lesson of the memorized deck.

use super::Convention;
use super::engine::{self, DECK};
use crate::cards::{Table, read_hand};
use crate::drill::Level;
use crate::scoring::Typo;
use crate::tricks::Conventions;
use crate::tricks::lesson::{Lesson, Part, Tableau, Turn};

pub const LESSON: Lesson = Lesson {
    version: Conventions::clone,
    effect,
    parts: &[
        Part::stepped(
            "stack-position",
            Level::Two,
            "The secret: a stack is an order that you know by heart, as pictures.",
        ),
        Part::stepped(
            "stack-card",
            Level::Two,
            "The same picture leads back from the number to the card.",
        ),
        Part::stepped(
            "stack-cut",
            Level::One,
            "A cut keeps the order, and moves every card up alike.",
        ),
        Part::stepped("stack-cut", Level::Two, "The deck is a ring, in which 1 follows 52."),
        Part::alone("stack-cut", Level::Two, "Now perform: any card at any number."),
    ],
    closing: |all| {
        vec![Tableau::new(
            Table::spread(&Convention::from(all).cycle.0),
            [
                "Put a real deck in this order, top card first. It may be cut, but never shuffled.",
                "Today's practice brings a few new cards a day, and each back when it is due.",
            ],
        )]
    },
};

fn effect(replies: &[String], all: &Conventions) -> Turn {
    let stack = Convention::from(all).cycle;
    let Some(typed) = replies.first() else {
        return Turn::Asks(
            Tableau::new(Table::backs(5), ["The deck lies face down. Name any card, like qh."]),
            "Your card",
        );
    };
    let [card] = match read_hand(typed) {
        Ok(card) => card,
        Err(error) => return Turn::Again(Typo::from(error).0),
    };
    let Some(position) = stack.position(card) else {
        return Turn::Again("That is not in your stack. Name another.".into());
    };
    if !stack.is_whole() {
        return Turn::Ends(Tableau::new(
            Table::spread(&stack.0),
            [&format!("\"It is number {position}.\" Count down, and there it is.")],
        ));
    }
    let Some(typed) = replies.get(1) else {
        return Turn::Asks(
            Tableau::new(Table::backs(5), ["And any number from 1 to 52."]),
            "Your number",
        );
    };
    let Ok(number @ 1..=DECK) = typed.parse() else {
        return Turn::Again("A number from 1 to 52, please.".into());
    };
    let mut cards = stack.0;
    cards.rotate_left(engine::cut(position, number));
    Turn::Ends(Tableau::new(
        Table::Spread { cards, runs: vec![number - 1], run_size: 1 },
        [&format!("I give the deck one cut. Count to {number}: there is your {card}.")],
    ))
}
