//! The lesson of Two Summers: the planted version, which can be shown tonight.

use serde_json::json;

use super::engine::{self, Larger, Report};
use super::terms::{THREE_LARGER, TWO_LARGER};
use super::{CardSource, Convention};
use crate::base::text::spaced;
use crate::cards::{Table, read_numbers};
use crate::drill::Level;
use crate::tricks::Conventions;
use crate::tricks::lesson::{Dealing, Lesson, Part, Tableau, Turn};

pub const LESSON: Lesson = Lesson {
    version: planted,
    effect,
    parts: &[
        Part::stepped(
            "sidon-total",
            Level::One,
            "The secret: you planted these five, so you know their total.",
        )
        .with(Dealing::Given(|all| json!({"cards": all.sidon.planted}))),
        Part::stepped("sidon-reveal", Level::One, "").with(Dealing::WithSkill(TWO_LARGER.key)),
        Part::alone(
            "sidon-show",
            Level::One,
            "Now you perform. Halve both. The three cards are larger, so subtract.",
        )
        .with(Dealing::WithSkill(THREE_LARGER.key)),
        Part::alone("sidon-show", Level::One, "Once more, all by yourself.")
            .with(Dealing::WithSkill(TWO_LARGER.key)),
    ],
    closing,
};

fn planted(all: &Conventions) -> Conventions {
    let mut all = all.clone();
    all.sidon.source = CardSource::Planted;
    if all.sidon.is_sum_only() {
        all.sidon.planted = Convention::default().planted;
    }
    all
}

/// It works from the report alone, as a performer must.
fn effect(replies: &[String], all: &Conventions) -> Turn {
    let cards = &all.sidon.planted;
    let sharing = Tableau::new(
        Table::row(cards).captioned(engine::values(cards)),
        [
            "In your head, share these into a hand of two and a hand of three.",
            "Add up each hand. Keep both totals secret.",
        ],
    );
    let Some(hand) = replies.first() else {
        return Turn::Asks(sharing, "Which hand adds up to more: two, three or equal?");
    };
    let larger = match hand.to_lowercase().split_whitespace().next() {
        Some("two" | "2") => Some(Larger::Two),
        Some("three" | "3") => Some(Larger::Three),
        Some("equal" | "e" | "=" | "same" | "0") => None,
        _ => return Turn::Again("Type two, three or equal.".into()),
    };
    let diff = match (larger, replies.get(1).map(|typed| read_numbers(typed))) {
        (None, _) => 0,
        (_, None) => return Turn::Asks(sharing, "By how much?"),
        (_, Some(Ok(numbers))) if numbers.len() == 1 => numbers[0].min(1000) as u32,
        _ => return Turn::Again("Just the difference, such as 6.".into()),
    };
    match engine::reveal(cards, Report { diff, larger }) {
        Ok(hands) => Turn::Ends(Tableau::new(
            Table::row(cards).marking(&hands.pair, "two"),
            [&format!(
                "You hold {} in one hand, and {} in the other.",
                spaced(hands.pair),
                spaced(&hands.rest)
            )],
        )),
        Err(_) => Turn::Recovers("I am getting two pictures at once. Would you check your adding?"),
    }
}

fn closing(all: &Conventions) -> Vec<Tableau> {
    let cards = &all.sidon.planted;
    let total = engine::total(cards);
    vec![
        Tableau::new(
            Table::row(cards).captioned(engine::values(cards)),
            [
                &format!("Tonight: put these on top of a deck. Their total is {total}."),
                "Shuffle, keeping them there, and deal them face down to two people.",
                "Say: \"Share them, two and three. Add up. Who has more, and by how much?\"",
                "Watch who takes two. Name that hand, then the other.",
                "If nothing fits, say: \"I see two pictures. Check each other's adding.\"",
            ],
        ),
        Tableau::new(
            Table::backs(5),
            [
                "The same cards come each time, so show it once to any audience.",
                "A few weeks more, and you can do it from a deck that they shuffled.",
            ],
        ),
    ]
}
