//! A walk through a method on screen: the cards, the steps done, and the step that is asked.

use itertools::Itertools;
use ratatui::text::Span;

use super::{Column, Field, felt, table_room};
use crate::base::text::printable;
use crate::cards::Table;
use crate::drill::GuideStep;
use crate::session::{Help, Outcome, Walk};
use crate::tui::event::Key;
use crate::tui::view::View;

pub struct Walker {
    pub walk: Walk,
    field: Field,
    typo: Option<String>,
}

impl From<Walk> for Walker {
    fn from(walk: Walk) -> Self {
        Self { walk, field: Field::default(), typo: None }
    }
}

impl Walker {
    pub fn is_done(&self) -> bool {
        self.walk.step().is_none()
    }

    pub fn is_example(&self) -> bool {
        self.walk.help == Help::Example
    }

    pub fn is_asking(&self) -> bool {
        !self.is_done() && !self.is_example()
    }

    pub fn typed(&mut self, key: Key) {
        if self.is_asking() && self.field.edit(key) {
            self.typo = None;
        }
    }

    pub fn pasted(&mut self, text: &str) {
        if self.is_asking() {
            self.field.paste(text);
        }
    }

    pub fn enter(&mut self) {
        let typed = self.field.text().trim();
        if self.is_example() {
            self.walk.show();
        } else if !typed.is_empty() {
            self.typo = self.walk.reply(typed).err().map(|typo| typo.0);
            if self.typo.is_none() {
                self.field = Field::default();
            }
        }
    }

    pub fn show_me(&mut self) {
        self.walk.show();
        self.field = Field::default();
        self.typo = None;
    }

    /// "step 3 of 4", where every step is in sight.
    pub fn place(&self) -> String {
        let count = self.walk.steps().len();
        match self.walk.help {
            Help::Example => "a worked example".into(),
            Help::EveryStep => {
                format!("step {} of {count}", count.min(self.walk.done().count() + 1))
            }
            Help::WeakSteps(_) => "your weak steps".into(),
            Help::None => "on your own".into(),
        }
    }

    /// `opening` stands above the steps, and `closing` under them once all are done.
    pub fn body(&self, opening: &str, closing: &str, view: &View) -> Column {
        let Some(step) = self.walk.step().or(self.walk.steps().last()) else {
            return view.column();
        };
        let table = &step.scene.table;
        let mut above = view.prose();
        for line in [opening, &step.scene.line].into_iter().filter(|line| !line.is_empty()) {
            above.say(line, view.theme.strong);
        }
        let mut below = view.prose();
        if self.is_done() {
            below.gap().say(closing, view.theme.heading);
        } else {
            self.question(step, &mut below);
        }
        let spare = view.height.saturating_sub(above.height() + below.height() + 1);
        let least_for_cards =
            if matches!(table, Table::Spread { cards, .. } if cards.len() > 30) { 9 } else { 7 };
        let done = self.steps_done(spare.saturating_sub(least_for_cards), view);
        let usual = if view.height < 25 && matches!(table, Table::Row(_)) {
            7
        } else {
            table_room(table, view)
        };
        let mut body =
            felt(table, view.width, spare.saturating_sub(done.height()).min(usual), view.theme);
        above.append(done).append(below);
        body.gap().centre(above);
        body
    }

    fn question(&self, step: &GuideStep, words: &mut Column) {
        let theme = words.theme;
        if self.is_example() {
            words.gap().say(step.kind.how, theme.plain);
            words
                .say(&format!("{} › {}", step.ask, step.reply.model()), theme.heading)
                .say(&step.why, theme.plain);
            return;
        }
        words.gap();
        if self.walk.help == Help::EveryStep || !step.is_answer {
            words.say(step.kind.how, theme.plain);
        }
        words.prompt(&step.ask, &self.field).say_all(self.typo.as_slice(), theme.bad);
    }

    /// A line for each step, or a paragraph if there is no room. The latest correction always shows.
    fn steps_done(&self, room: usize, view: &View) -> Column {
        let theme = view.theme;
        let is_covered = self.walk.step().is_some_and(|step| step.is_from_memory);
        let mut done =
            self.walk.done().filter(|(_, outcome)| **outcome != Outcome::Skipped).collect_vec();
        if is_covered {
            // A correction must be read even now, though it helps.
            done = done
                .pop()
                .into_iter()
                .filter(|(_, outcome)| matches!(outcome, Outcome::Wrong(_)))
                .collect();
        }
        let lines = |done: &[(&GuideStep, &Outcome)], column: &mut Column| {
            for (step, outcome) in done {
                match outcome {
                    Outcome::Wrong(typed) if typed.is_empty() => {
                        column.hang(Span::styled("→ ", theme.accent), &step.why, theme.accent)
                    }
                    Outcome::Wrong(typed) => {
                        let typed: String = printable(typed).chars().take(20).collect();
                        column.hang(
                            Span::styled("✗ ", theme.bad),
                            &format!("Not {typed}. {}", step.why),
                            theme.accent,
                        )
                    }
                    Outcome::Right => {
                        column.hang(Span::styled("✓ ", theme.good), &step.why, theme.plain)
                    }
                    _ => column.hang(Span::styled("· ", theme.dim), &step.why, theme.plain),
                };
            }
        };
        let laid_out = |dropped: usize, run_together: usize| {
            let mut column = view.prose();
            if run_together > dropped {
                let words = done[dropped..run_together].iter().map(|(step, _)| &step.why).join(" ");
                column.hang(Span::styled("· ", theme.dim), &words, theme.plain);
            }
            lines(&done[run_together..], &mut column);
            column
        };
        let last = done.len().saturating_sub(1);
        let tighter = (0..=last)
            .map(|count| laid_out(0, count))
            .chain((0..last).map(|count| laid_out(count, last)));
        tighter
            .into_iter()
            .find(|column| column.height() <= room)
            .unwrap_or_else(|| laid_out(last, last))
    }
}
