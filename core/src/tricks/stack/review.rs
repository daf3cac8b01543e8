//! The stack under spaced review. A fact is a card at a position, in whichever stack they meet.

use serde_json::Value;

use super::Convention;
use super::engine::Cycle;
use super::flashcards::{Teaching, Way};
use crate::cards::{Card, read_hand};
use crate::drill::Deal;
use crate::tricks::Conventions;
use crate::tricks::review::{Asking, Fact, Review};

pub(crate) const TO_CARD: Review = Review {
    items,
    item_of,
    mistaken_for,
    was_taught: |question| question["taught"] == true,
    deal_item: |asking, all| deal(Way::Card, asking, all),
};

pub(crate) const TO_POSITION: Review =
    Review { deal_item: |asking, all| deal(Way::Position, asking, all), ..TO_CARD };

pub fn key(position: usize, card: Card) -> String {
    format!("{position} {}", card.code())
}

/// Undoes [`key`].
pub fn place(key: &str) -> Option<(usize, Card)> {
    let (position, card) = key.split_once(' ')?;
    let [card] = read_hand(card).ok()?;
    Some((position.parse().ok()?, card))
}

fn items(all: &Conventions) -> Vec<Fact> {
    let convention = Convention::from(all);
    let fact = |position| {
        let card = convention.cycle.card(position)?;
        Some(Fact {
            key: key(position, card),
            label: format!("{card} at {position}"),
            number: position,
        })
    };
    convention.positions().filter_map(fact).collect()
}

fn stack_of(question: &Value, own: Option<&Conventions>) -> Option<Cycle> {
    match own {
        Some(all) => Some(Cycle(all.stack().cards())),
        None => question["stack"].as_str()?.to_owned().try_into().ok(),
    }
}

/// From a position or a card, as typed.
fn named(typed: &str, stack: &Cycle) -> Option<String> {
    let position = match typed.trim().parse() {
        Ok(position) => position,
        Err(_) => stack.position(read_hand::<1>(typed).ok()?[0])?,
    };
    Some(key(position, stack.card(position)?))
}

fn item_of(question: &Value, own: Option<&Conventions>) -> Option<String> {
    let stack = stack_of(question, own)?;
    match question["position"].as_u64() {
        Some(position) => named(&position.to_string(), &stack),
        None => named(question["cards"][0].as_str()?, &stack),
    }
}

fn mistaken_for(question: &Value, typed: &str, own: Option<&Conventions>) -> Option<String> {
    named(typed, &stack_of(question, own)?)
}

fn deal(way: Way, asking: &Asking, all: &Conventions) -> Option<Deal> {
    let positions = |keys: &[String]| keys.iter().filter_map(|key| Some(place(key)?.0)).collect();
    let (position, _) = place(&asking.fact)?;
    let convention = Convention::from(all);
    let teaching = Teaching {
        meet: positions(&asking.meet),
        taught: asking.was_taught,
        learning_from: Some(*convention.positions().start())
            .filter(|&first| first > 1 && !asking.meet.is_empty()),
        confused: positions(&asking.confused_with),
    };
    Some(way.deal(&convention.cycle, position, teaching))
}
