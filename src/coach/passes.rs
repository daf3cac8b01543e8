//! Going through every fact once, and the best times for that.

use std::collections::HashMap;

use crate::drill::{Level, Marks, Use};
use crate::tricks::review::Fact;
use crate::tricks::{Conventions, Drill};

/// The order in which a pass goes through the facts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PassOrder {
    Shuffled,
    Forwards,
    Backwards,
}

impl PassOrder {
    /// Whether each answer follows from the one before, so that it proves nothing by itself.
    pub fn is_recited(self) -> bool {
        self != Self::Shuffled
    }

    /// What a round of such a pass stores as `each_once`, such as "shuffled 1-52".
    pub fn key(self, facts: &[Fact]) -> String {
        let order = match self {
            Self::Shuffled => "shuffled",
            Self::Forwards => "in-order",
            Self::Backwards => "backwards",
        };
        let number = |fact: Option<&Fact>| fact.map_or(0, |fact| fact.number);
        format!("{order} {}-{}", number(facts.first()), number(facts.last()))
    }
}

/// The facts that a pass of this drill goes through. A drill that is not under review has none.
pub fn facts_of_a_pass(drill: &Drill, conventions: &Conventions) -> Vec<Fact> {
    drill.review.as_ref().map(|review| (review.items)(conventions)).unwrap_or_default()
}

/// The rounds of one pass, added up.
#[derive(Clone, Copy, Default)]
pub struct PassTotal {
    pub rounds: usize,
    pub ms: u32,
    /// Whether any round was missed, or was helped by a hint or a pause.
    pub is_flawed: bool,
}

impl PassTotal {
    pub fn add(&mut self, ms: u32, marks: Marks) {
        // A recited round sets no record by itself, but the whole recital does.
        let is_fair = Marks { recited: false, ..marks }.counts_for(Use::Records);
        self.rounds += 1;
        self.ms = self.ms.saturating_add(ms);
        self.is_flawed |= !(marks.correct && is_fair);
    }
}

/// Passes are compared only if they are of one drill, level, order and range.
#[derive(Clone, PartialEq, Eq, Hash)]
struct KindOfPass {
    drill: &'static str,
    level: u32,
    key: String,
}

/// Every pass that has been played with the stack in force, by its kind and its session.
#[derive(Clone, Default)]
pub struct Passes(HashMap<KindOfPass, HashMap<String, PassTotal>>);

impl Passes {
    pub fn note(&mut self, drill: &Drill, key: String, session: String, ms: u32, marks: Marks) {
        let kind = KindOfPass { drill: drill.info.id, level: marks.level, key };
        self.0.entry(kind).or_default().entry(session).or_default().add(ms, marks);
    }

    /// The time of the quickest pass that reached the last of these facts without a flaw.
    pub fn best_ms(
        &self,
        drill: &Drill,
        level: Level,
        order: PassOrder,
        facts: &[Fact],
    ) -> Option<u32> {
        let kind = KindOfPass { drill: drill.info.id, level: level.into(), key: order.key(facts) };
        let passes = self.0.get(&kind)?.values();
        passes
            .filter(|pass| pass.rounds == facts.len() && !pass.is_flawed)
            .map(|pass| pass.ms)
            .min()
    }
}
