//! The Blue Card drills, and the dealing that they share.

mod decode;
mod encode;
mod order;

use rand::RngExt;

use super::dealing::{draw, first_that_suits};
use super::{Drill, Trick};
use crate::engine::Dice;
use crate::engine::blue::{Message, PLAIN_RANGE, Route, Scheme};
use crate::level::Level;

pub static TRICK: Trick = Trick {
    id: "blue",
    title: "The Blue Card",
    credit: "IBM Research's Ponder This, 2000; suggested by Denis Borris",
    effect: "A volunteer writes six numbers up to 125 and keeps one. You pass the other five to \
             your partner, who names the sixth.",
    drills: &[
        Drill::of::<order::Order>(),
        Drill::of::<encode::Encode>(),
        Drill::of::<decode::Decode>(),
    ],
};

const READING: &str = "For each card, count the smaller numbers to its right.";
const WEIGHING: &str = "Weigh the counts 24, 6, 2, 1, add them up, and add 1.";
const BUILDING: [&str; 2] = [
    "Take 1 off the order number, and split it into 24s, 6s, 2s and 1s.",
    "Each count says how many of the smallest cards still in hand to skip.",
];

fn replacements(message: &Message) -> usize {
    match &message.route {
        Route::Replaced(chain) => chain.len() - 1,
        _ => 0,
    }
}

/// A deal for N = 125. Left to chance only one in 25 would need the replacement step.
fn any_message(level: Level, dice: &mut Dice) -> Message {
    let (once, again) = level.pick([(0.0, 0.0), (0.4, 0.0), (0.4, 0.0), (0.3, 0.05), (0.25, 0.4)]);
    let wanted = match dice.random::<f64>() {
        roll if roll < again => 2,
        roll if roll < again + once => 1,
        _ => 0,
    };
    first_that_suits(dice, |dice| {
        let high = draw(121..=PLAIN_RANGE, 2, dice);
        let mut numbers = draw(1..=PLAIN_RANGE, 6, dice);
        numbers[..wanted].copy_from_slice(&high[..wanted]);
        let message = Scheme::Plain.encode(&numbers[1..], numbers[0]).ok()?;
        (replacements(&message).min(2) == wanted).then_some(message)
    })
}

fn message_skills(message: &Message) -> Vec<String> {
    let step =
        ["no replacement", "replacement", "repeated replacement"][replacements(message).min(2)];
    vec![step.into(), order_skill(&message.passed)]
}

/// The band of 24 that a five-card order number falls in.
fn order_skill(items: &[u32]) -> String {
    let first = (crate::engine::order::number(items) - 1) / 24 * 24 + 1;
    format!("orders {first} to {}", first + 23)
}
