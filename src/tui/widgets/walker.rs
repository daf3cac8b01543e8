//! A walk through a method on screen: the cards, the last steps done, and the step that is asked.

use std::time::Duration;

use itertools::Itertools;
use ratatui::text::Span;

use super::felt::{felt_in_motion, snug_room};
use super::{Column, Field, Motion, Spacing, table_room};
use crate::base::text::printable;
use crate::cards::Table;
use crate::drill::{Backdrop, GuideStep};
use crate::session::{Help, StepOutcome, Walk};
use crate::tui::event::Key;
use crate::tui::view::View;

/// How much of a wrong answer is quoted back.
const LONGEST_QUOTATION: usize = 30;
/// How the words are set, and how many earlier steps they recall, from the roomiest way down.
const LAYOUTS: [(Spacing, usize); 3] =
    [(Spacing::Open, 2), (Spacing::Open, 1), (Spacing::Close, 1)];
/// The cards need so many rows at their smallest, with a label above and a caption below.
const LEAST_ROOM_FOR_CARDS: usize = 3;

/// A walk, with what is being typed for its next step.
pub struct Walker {
    pub walk: Walk,
    pub motion: Motion,
    /// Words that stay above every step.
    pub introduction: String,
    field: Field,
    typo: Option<String>,
    /// Whether the last step went wrong, and its correction is still being read.
    is_correcting: bool,
}

impl From<Walk> for Walker {
    fn from(walk: Walk) -> Self {
        Self {
            walk,
            motion: Motion::default(),
            introduction: String::new(),
            field: Field::default(),
            typo: None,
            is_correcting: false,
        }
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
        !self.is_done() && !self.is_example() && !self.is_correcting
    }

    /// Whether an answer has been missed whose steps were all left to the user's head.
    fn is_showing_the_working(&self) -> bool {
        self.is_correcting && self.walk.help == Help::None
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

    pub fn submit(&mut self) {
        match self.walk.reply(self.field.text().trim()) {
            Ok(is_right) => self.leave_the_step(!is_right),
            Err(typo) => self.complain(typo.0),
        }
    }

    fn complain(&mut self, complaint: String) {
        self.field.refuse();
        self.typo = Some(complaint);
    }

    pub fn show_me(&mut self) {
        self.walk.show();
        self.leave_the_step(true);
    }

    /// Goes on from a correction, or from a step of a worked example.
    pub fn read_on(&mut self) {
        if !std::mem::take(&mut self.is_correcting) {
            self.walk.show();
        }
    }

    fn leave_the_step(&mut self, needs_correcting: bool) {
        self.field = Field::default();
        self.typo = None;
        self.is_correcting = needs_correcting;
    }

    pub fn follow_the_cards(&mut self, now: Duration) {
        let table = self.in_sight().1.clone();
        self.motion.follow(&table, now);
    }

    /// "step 3 of 4", where every step is asked.
    pub fn place(&self) -> String {
        let count = self.walk.steps().len();
        let number = self.walk.done().count() + usize::from(!self.is_correcting);
        match self.walk.help {
            Help::Example => say!("tutor-place-example"),
            Help::EveryStep => say!("tutor-place-step", number = number.min(count), count),
            Help::WeakSteps(_) => say!("tutor-place-weak-steps"),
            Help::None => say!("tutor-place-alone"),
        }
    }

    fn steps_in_sight(&self) -> Vec<(&GuideStep, &StepOutcome)> {
        self.walk.done().filter(|(_, outcome)| **outcome != StepOutcome::Skipped).collect()
    }

    /// A step whose answer is being shown keeps its own backdrop, with the table that results.
    fn in_sight(&self) -> (&Backdrop, &Table) {
        let answered = match self.walk.step() {
            Some(_) if self.is_correcting => self.steps_in_sight().pop().map(|(step, _)| step),
            Some(step) if self.is_example() => Some(step),
            Some(step) => return (&step.backdrop, self.table_for_asking(step)),
            None => None,
        };
        let backdrop = answered.map_or(self.walk.ending(), |step| &step.backdrop);
        let result = answered.and_then(|step| step.table_after.as_ref());
        (backdrop, result.unwrap_or(&backdrop.scene.table))
    }

    fn table_for_asking<'a>(&self, step: &'a GuideStep) -> &'a Table {
        let is_alone = matches!(self.walk.done().next_back(), Some((_, StepOutcome::Skipped)));
        step.table_alone.as_ref().filter(|_| is_alone).unwrap_or(&step.backdrop.scene.table)
    }

    /// The ways to set the words, from the best down, each with the rows that it must leave for the cards.
    fn layouts(&self, snug: usize) -> Vec<((Spacing, usize), usize)> {
        let mut layouts = LAYOUTS.map(|layout| (layout, snug)).to_vec();
        if self.is_showing_the_working() {
            // If the roomiest does not fit, the spacing and the cards give way before the working does.
            layouts.insert(1, ((Spacing::Close, 2), LEAST_ROOM_FOR_CARDS));
        }
        layouts
    }

    /// `closing` stands under the steps once all are done.
    pub fn body(&self, closing: &str, view: &View) -> Column {
        let (backdrop, table) = self.in_sight();
        let snug = snug_room(table, view);
        let room_beside = |words: &Column| view.height.saturating_sub(words.height() + 1);
        let set_as = |(spacing, recalled)| self.words(backdrop, closing, spacing, recalled, view);
        let roomiest = self.layouts(snug).into_iter().find_map(|(layout, rows_for_the_cards)| {
            let words = set_as(layout);
            (room_beside(&words) >= rows_for_the_cards).then_some(words)
        });
        let words = roomiest.unwrap_or_else(|| set_as((Spacing::Close, 1)));
        // In a small window the felt keeps one height, so that the words do not jump about.
        let is_kept_snug = view.height < 25 && !matches!(table, Table::Spread { .. });
        let most = if is_kept_snug { snug + 1 } else { table_room(table, view) };
        let room = room_beside(&words).min(most);
        let earlier = self.motion.progress(view.now.steady);
        let mut body = felt_in_motion(table, earlier, view.width, room, view.theme);
        body.end_paragraph().centre(words);
        body
    }

    fn words(
        &self,
        backdrop: &Backdrop,
        closing: &str,
        spacing: Spacing,
        recalled: usize,
        view: &View,
    ) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        // The working for a missed answer needs the room more than the introduction does.
        let introduction =
            if self.is_showing_the_working() { &String::new() } else { &self.introduction };
        for (passage, style) in [
            (introduction, theme.plain),
            (&backdrop.explanation, theme.plain),
            (&backdrop.reference, theme.plain),
            (&backdrop.scene.line, theme.strong),
        ] {
            words.passage(passage, style, spacing).space(spacing);
        }
        self.recall_steps(recalled, &mut words);
        words.space(spacing);
        match self.walk.step() {
            None => _ = words.passage(closing, theme.heading, spacing),
            Some(_) if self.is_correcting => _ = words.say(&say!("tutor-read-on"), theme.dim),
            Some(step) => self.question(step, spacing, &mut words),
        }
        words.trim_end();
        words
    }

    fn question(&self, step: &GuideStep, spacing: Spacing, words: &mut Column) {
        let theme = words.theme;
        let question = &step.question;
        let is_taught = matches!(self.walk.help, Help::Example | Help::EveryStep);
        if is_taught || !step.is_answer {
            words.passage(&question.how, theme.plain, spacing).space(spacing);
        }
        if self.is_example() {
            words.say(&question.ask, theme.heading);
            words.hang(Span::styled("→ ", theme.accent), &question.why, theme.strong);
        } else {
            words.prompt(&question.ask, &self.field).say_all(self.typo.as_slice(), theme.bad);
        }
    }

    /// The results of the last few steps.
    fn recall_steps(&self, count: usize, words: &mut Column) {
        let theme = words.theme;
        let is_covered = self.walk.step().is_some_and(|step| step.is_from_memory);
        if is_covered && !self.is_correcting {
            return;
        }
        let done = self.steps_in_sight();
        // After a wrong answer, all the working that was left to the user's head is worth seeing.
        let worked =
            done.iter().rev().skip(1).take_while(|(_, outcome)| **outcome == StepOutcome::Shown);
        let count = if self.is_correcting && count > 1 { worked.count() + 1 } else { count };
        for (at, (step, outcome)) in done.iter().enumerate().tail(count) {
            let why = &step.question.why;
            let is_fresh = self.is_correcting && at + 1 == done.len();
            match outcome {
                StepOutcome::Right => words.hang(Span::styled("✓ ", theme.good), why, theme.plain),
                StepOutcome::Wrong(typed) if is_fresh && !typed.is_empty() => {
                    let wrong_suit = step.question.reply.wrong_suit_in(typed);
                    let typed: String = printable(typed).chars().take(LONGEST_QUOTATION).collect();
                    words.hang(
                        Span::styled("✗ ", theme.bad),
                        &[say!("tutor-you-said", typed)].into_iter().chain(wrong_suit).join(" "),
                        theme.bad,
                    );
                    words.hang(Span::styled("→ ", theme.accent), why, theme.strong)
                }
                _ if is_fresh => words.hang(Span::styled("→ ", theme.accent), why, theme.strong),
                _ => words.hang(Span::styled("· ", theme.dim), why, theme.plain),
            };
        }
    }
}
