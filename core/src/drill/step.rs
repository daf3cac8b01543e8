//! The steps that a round is made of.

use std::time::Duration;

use super::secs;
use crate::base::Term;
use crate::cards::{Card, Speech, Table};
use crate::drill::Level;
use crate::drill::terms::{MEMORIZE, READY};
use crate::scoring::Judge;
use crate::script::Message;

/// One moment of a round: what is on the table, and what the person must do.
pub struct Step {
    /// The phase that this step's time is counted under.
    pub phase: Term,
    pub scene: Scene,
    /// After this long the table changes, though the step goes on.
    pub fade: Option<(Duration, Table)>,
    /// The rule in sight, at the levels that show it.
    pub aid: Vec<String>,
    /// Cards that are meant to be known by heart, and whose reminder is in sight beside the rule.
    pub cards_to_hold: Vec<Card>,
    pub task: Task,
    /// Whether text typed before the fade goes with it, since it could be a copy of the cards.
    pub wipes: bool,
    pub paper: Paper,
    pub by_ear: ByEar,
}

/// What becomes of a step when the voice is on.
pub enum ByEar {
    Unchanged,
    /// This is said, and the scene shown in place of the step's own.
    Says(Speech, Scene),
    /// A later step says it all.
    Skipped,
}

/// How a worksheet prints a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Paper {
    AsOnScreen,
    /// The table, with this question.
    Asking(Message),
    /// This question alone, because the table would give away an earlier answer.
    OnlyAsking(Message),
    Omitted,
}

/// What is seen during a step.
#[derive(Clone)]
pub struct Scene {
    pub table: Table,
    /// A line under the table: a report, a cue or an instruction.
    pub line: String,
}

/// What a step waits for.
pub enum Task {
    /// Waits for Enter, off the clock.
    Prepare,
    /// Waits for Enter, on the clock.
    Study,
    /// A timed look, which Enter may end early.
    Look(Duration),
    /// A wait that cannot be cut short.
    Hold(Duration),
    Ask(Ask),
    /// The user says whether their spoken answer was right.
    Mark,
}

/// A question that a drill asks, with its judge.
pub struct Ask {
    pub prompt: String,
    pub deadline: Option<Duration>,
    pub judge: Box<dyn Judge>,
}

impl Step {
    pub(crate) fn new(phase: Term, task: Task, table: Table) -> Self {
        Self {
            phase,
            scene: Scene { table, line: String::new() },
            fade: None,
            aid: Vec::new(),
            cards_to_hold: Vec::new(),
            task,
            wipes: false,
            paper: Paper::AsOnScreen,
            by_ear: ByEar::Unchanged,
        }
    }

    pub fn ask(phase: Term, table: Table, prompt: &str, judge: impl Judge + 'static) -> Self {
        let ask = Ask { prompt: prompt.into(), deadline: None, judge: Box::new(judge) };
        Self::new(phase, Task::Ask(ask), table)
    }

    pub(crate) fn hold(phase: Term, table: Table, wait: Duration) -> Self {
        Self::new(phase, Task::Hold(wait), table)
    }

    /// The beat of warning before a glimpse.
    fn warning(cards: usize, glimpse: Duration) -> Self {
        Self::hold(READY, Table::backs(cards), secs(1))
            .with_line(say!("tutor-get-ready", seconds = glimpse.as_secs_f32()))
    }

    /// Self-timed study or, given a glimpse, a warning and a timed look.
    pub(crate) fn look(
        table: Table,
        cards: usize,
        glimpse: Option<Duration>,
        line: &str,
    ) -> Vec<Self> {
        let look =
            Self::new(MEMORIZE, glimpse.map_or(Task::Study, Task::Look), table).with_line(line);
        glimpse.map(|glimpse| Self::warning(cards, glimpse)).into_iter().chain([look]).collect()
    }

    /// This question, with its cards turned over after the glimpse, if there is one.
    pub(crate) fn glimpsed(mut self, cards: usize, glimpse: Option<Duration>) -> Vec<Self> {
        self.fade = glimpse.map(|after| (after, Table::backs(cards)));
        glimpse.map(|glimpse| Self::warning(cards, glimpse)).into_iter().chain([self]).collect()
    }

    /// With the voice on, this is said in place of the line.
    pub(crate) fn voiced(self, speech: Speech) -> Self {
        let table = self.scene.table.clone();
        self.voiced_over(speech, table)
    }

    /// The same, where the table would show the words too.
    pub(crate) fn voiced_over(self, speech: Speech, table: Table) -> Self {
        Self { by_ear: ByEar::Says(speech, Scene { table, line: String::new() }), ..self }
    }

    pub(crate) fn skipped_by_ear(self) -> Self {
        Self { by_ear: ByEar::Skipped, ..self }
    }

    pub fn speech(&self) -> Option<&Speech> {
        match &self.by_ear {
            ByEar::Says(speech, _) if !speech.0.is_empty() => Some(speech),
            _ => None,
        }
    }

    pub(crate) fn wiping(self) -> Self {
        Self { wipes: true, ..self }
    }

    pub(crate) fn on_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    pub fn wipes_after(&self, elapsed: Duration) -> bool {
        self.wipes && self.fade.as_ref().is_some_and(|(after, _)| elapsed >= *after)
    }

    pub(crate) fn with_line(mut self, line: impl Into<String>) -> Self {
        self.scene.line = line.into();
        self
    }

    pub(crate) fn aided<T: Into<String>>(
        mut self,
        level: Level,
        rule: impl IntoIterator<Item = T>,
    ) -> Self {
        if level.shows_rule() {
            self.aid = rule.into_iter().map(Into::into).collect();
        }
        self
    }

    pub(crate) fn within(mut self, deadline: Option<Duration>) -> Self {
        if let Task::Ask(ask) = &mut self.task {
            ask.deadline = deadline;
        }
        self
    }

    pub fn question(&self) -> Option<&Ask> {
        match &self.task {
            Task::Ask(ask) => Some(ask),
            _ => None,
        }
    }

    /// When the step ends by itself.
    pub fn limit(&self) -> Option<Duration> {
        match &self.task {
            Task::Look(limit) | Task::Hold(limit) => Some(*limit),
            Task::Ask(ask) => ask.deadline,
            Task::Prepare | Task::Study | Task::Mark => None,
        }
    }

    /// Whether the user controls this step's time, so that it counts.
    pub fn is_on_the_clock(&self) -> bool {
        matches!(self.task, Task::Study | Task::Ask(_))
    }

    pub fn table_after(&self, elapsed: Duration) -> &Table {
        let faded = self.fade.as_ref().filter(|(after, _)| elapsed >= *after);
        faded.map_or(&self.scene.table, |(_, table)| table)
    }
}
