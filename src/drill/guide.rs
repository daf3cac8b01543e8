//! A method as data: the steps by which a person solves one deal.

use super::reply::Reply;
use super::step::Scene;
use crate::base::Term;
use crate::cards::Table;
use crate::cards::pegs::MemoryAids;

/// One kind of step, with the rule that a person follows there.
#[derive(Clone, Copy)]
pub struct Move {
    pub term: Term,
    pub how: &'static str,
}

impl Move {
    /// `key` is stored, and `label` reads after "you get … right".
    pub const fn new(key: &'static str, label: &'static str, how: &'static str) -> Self {
        Self { term: Term { key, label }, how }
    }
}

pub struct GuideStep {
    pub kind: Move,
    pub scene: Scene,
    pub ask: String,
    pub reply: Reply,
    /// The result with its reason, in one short line.
    pub why: String,
    /// Whether the drill itself asks this. Such steps match its questions one for one.
    pub is_answer: bool,
    /// Whether `why` would give the next answer away, so that no hint may show it.
    pub is_telling: bool,
    /// Whether it is asked with the earlier steps out of sight.
    pub is_from_memory: bool,
}

/// Collects the steps. Each question returns the reply that stands, so that a method with several
/// right ways reads as plain code that follows the person's own choice.
pub struct Guide<'a> {
    pub aids: &'a MemoryAids,
    /// A right reply to each step so far.
    replies: &'a [String],
    steps: Vec<GuideStep>,
    scene: Scene,
    is_telling: bool,
    is_from_memory: bool,
}

impl<'a> Guide<'a> {
    pub fn new(replies: &'a [String], aids: &'a MemoryAids) -> Self {
        let scene = Scene { table: Table::backs(0), line: String::new() };
        Self { aids, replies, steps: Vec::new(), scene, is_telling: false, is_from_memory: false }
    }

    /// Lays the table for the steps that follow.
    pub fn show(&mut self, table: Table) -> &mut Self {
        self.scene.table = table;
        self
    }

    /// Sets the line under the table, such as a spectator's report.
    pub fn hear(&mut self, line: impl Into<String>) -> &mut Self {
        self.scene.line = line.into();
        self
    }

    /// The results from here to the next answer would give it away.
    pub fn keep_from_hints(&mut self) -> &mut Self {
        self.is_telling = true;
        self
    }

    /// The next step is asked with the earlier ones out of sight.
    pub fn cover_the_working(&mut self) -> &mut Self {
        self.is_from_memory = true;
        self
    }

    /// The reply that stands for the next step: the person's own, or else the model.
    pub fn chosen(&self, reply: &Reply) -> String {
        self.replies.get(self.steps.len()).cloned().unwrap_or_else(|| reply.model())
    }

    pub fn ask(
        &mut self,
        kind: Move,
        ask: impl Into<String>,
        reply: Reply,
        why: impl Into<String>,
    ) {
        self.steps.push(GuideStep {
            kind,
            scene: self.scene.clone(),
            ask: ask.into(),
            reply,
            why: why.into(),
            is_answer: false,
            is_telling: self.is_telling,
            is_from_memory: std::mem::take(&mut self.is_from_memory),
        });
    }

    /// A step that the drill itself asks.
    pub fn answer(
        &mut self,
        kind: Move,
        ask: impl Into<String>,
        reply: Reply,
        why: impl Into<String>,
    ) {
        self.ask(kind, ask, reply, why);
        if let Some(step) = self.steps.last_mut() {
            step.is_answer = true;
        }
        self.is_telling = false;
    }

    pub fn into_steps(self) -> Vec<GuideStep> {
        self.steps
    }
}

/// What each further hint says, on the way to the drill's question with this index.
pub fn hints(steps: &[GuideStep], question: usize) -> Vec<String> {
    let way = steps.split_inclusive(|step| step.is_answer).nth(question).unwrap_or_default();
    let mut hints: Vec<String> = Vec::new();
    for (at, step) in way.iter().enumerate() {
        let hint = match at.checked_sub(1).map(|before| &way[before]) {
            Some(before) if !before.is_telling => format!("{} {}", before.why, step.kind.how),
            _ => step.kind.how.into(),
        };
        if hints.last() != Some(&hint) {
            hints.push(hint);
        }
    }
    hints
}
