//! What a drill declares in order to be under spaced review.

use serde_json::Value;

use super::Conventions;
use crate::drill::Deal;

/// One thing to know. Drills that ask it in different ways give it the same key.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    /// Unique across all tricks.
    pub key: String,
    pub label: String,
    /// Where it stands among its kind, as a card's position does.
    pub number: usize,
}

/// How spaced review reads and deals one drill.
pub struct Review {
    /// In the order to learn them. Neighbours in this list are kept apart when asked.
    pub items: fn(&Conventions) -> Vec<Fact>,
    /// The fact that a stored question asks. The conventions are given if it was dealt under them.
    pub item_of: fn(&Value, Option<&Conventions>) -> Option<String>,
    /// The fact that a wrong answer names instead.
    pub mistaken_for: fn(&Value, &str, Option<&Conventions>) -> Option<String>,
    /// Whether a stored question was dealt with [`Asking::was_taught`].
    pub was_taught: fn(&Value) -> bool,
    pub deal_item: fn(&Asking, &Conventions) -> Option<Deal>,
}

/// One fact to ask, by keys.
#[derive(Default)]
pub struct Asking {
    pub fact: String,
    /// New facts to show before the question.
    pub meet: Vec<String>,
    /// Whether this fact has been shown in this session, now or before an earlier question.
    pub was_taught: bool,
    pub confused_with: Vec<String>,
}
