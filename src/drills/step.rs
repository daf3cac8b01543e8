//! The steps that a round is made of.

use std::time::Duration;

use crate::level::Level;
use crate::scoring::Judge;
use crate::table::Table;

pub struct Step {
    /// The phase that this step's time is counted under.
    pub phase: &'static str,
    pub scene: Scene,
    /// After this long the table changes, though the step goes on.
    pub fade: Option<(Duration, Table)>,
    /// The rule in sight, at the levels that show it.
    pub aid: Vec<String>,
    pub task: Task,
}

#[derive(Clone)]
pub struct Scene {
    pub table: Table,
    /// A line under the table: a report, a cue or an instruction.
    pub line: String,
}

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
}

pub struct Ask {
    pub prompt: String,
    pub deadline: Option<Duration>,
    pub judge: Box<dyn Judge>,
}

/// Zero stands for "none" in tables of seconds by level.
fn duration(seconds: f32) -> Option<Duration> {
    (seconds > 0.0).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

impl Step {
    pub fn new(phase: &'static str, task: Task, table: Table) -> Self {
        Self {
            phase,
            scene: Scene { table, line: String::new() },
            fade: None,
            aid: Vec::new(),
            task,
        }
    }

    pub fn ask(
        phase: &'static str,
        table: Table,
        prompt: &str,
        judge: impl Judge + 'static,
    ) -> Self {
        let ask = Ask { prompt: prompt.into(), deadline: None, judge: Box::new(judge) };
        Self::new(phase, Task::Ask(ask), table)
    }

    /// No step at all if `seconds` is zero.
    pub fn hold(phase: &'static str, table: Table, seconds: f32) -> Option<Self> {
        Some(Self::new(phase, Task::Hold(duration(seconds)?), table))
    }

    /// The beat of warning before a timed look.
    pub fn warning(cards: usize, seconds: f32) -> Self {
        let beat = Task::Hold(Duration::from_secs(1));
        Self::new("ready", beat, Table::backs(cards))
            .saying(format!("Ready? You get {seconds} seconds."))
    }

    /// Self-timed study or, given seconds, a warning and a timed look.
    pub fn look(table: Table, cards: usize, seconds: f32, line: &str) -> Vec<Self> {
        let task = duration(seconds).map_or(Task::Study, Task::Look);
        let warning = duration(seconds).map(|_| Self::warning(cards, seconds));
        warning.into_iter().chain([Self::new("memorize", task, table).saying(line)]).collect()
    }

    /// This question, with its cards turned over after so many seconds, if not zero.
    pub fn glimpsed(mut self, cards: usize, seconds: f32) -> Vec<Self> {
        self.fade = duration(seconds).map(|after| (after, Table::backs(cards)));
        let warning = duration(seconds).map(|_| Self::warning(cards, seconds));
        warning.into_iter().chain([self]).collect()
    }

    pub fn saying(mut self, line: impl Into<String>) -> Self {
        self.scene.line = line.into();
        self
    }

    pub fn aided<T: Into<String>>(
        mut self,
        level: Level,
        rule: impl IntoIterator<Item = T>,
    ) -> Self {
        if level.shows_rule() {
            self.aid = rule.into_iter().map(Into::into).collect();
        }
        self
    }

    /// Sets a deadline, unless `seconds` is zero.
    pub fn within(mut self, seconds: f32) -> Self {
        if let Task::Ask(ask) = &mut self.task {
            ask.deadline = duration(seconds);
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
            Task::Prepare | Task::Study => None,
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
