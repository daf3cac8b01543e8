//! The opening of a lesson, in which cardwit does the trick and the learner is the spectator.

use std::time::Duration;

use super::{LessonScreen, heading};
use crate::tricks::Conventions;
use crate::tricks::lesson::{Beat, Demonstration, Lesson, Tableau};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Motion, Spacing, felt_in_motion, table_room};

/// The pause between one stage of the reveal and the next.
const SUSPENSE: Duration = Duration::from_millis(1400);

/// The screen on which the learner sees the trick done.
pub struct Spectator {
    lesson: &'static Lesson,
    demonstration: Demonstration,
    conventions: Conventions,
    replies: Vec<String>,
    /// One while a question is asked, and otherwise every stage of the reveal.
    stages: Vec<Tableau>,
    stage_in_sight: usize,
    stage_began: Duration,
    /// `None` once the reveal has begun.
    question: Option<String>,
    field: Field,
    remark: Option<String>,
    motion: Motion,
}

impl Spectator {
    pub fn new(
        lesson: &'static Lesson,
        demonstration: Demonstration,
        conventions: Conventions,
    ) -> Self {
        let mut screen = Self {
            lesson,
            demonstration,
            conventions,
            replies: Vec::new(),
            stages: Vec::new(),
            stage_in_sight: 0,
            stage_began: Duration::ZERO,
            question: None,
            field: Field::default(),
            remark: None,
            motion: Motion::default(),
        };
        screen.perform();
        screen
    }

    fn perform(&mut self) {
        match (self.demonstration)(&self.replies, &self.conventions) {
            Beat::Asks(tableau, question) => {
                self.stages = vec![tableau];
                self.question = Some(question);
                self.field = Field::default();
            }
            // What was typed stays, so that one wrong card need not cost the other four.
            Beat::Again(remark) => {
                self.replies.pop();
                self.field.refuse();
                self.remark = Some(remark);
            }
            Beat::StartsOver(remark) => {
                self.replies.clear();
                self.remark = Some(remark);
                self.perform();
            }
            Beat::Reveals(stages) => {
                self.stages = stages;
                self.question = None;
            }
        }
    }

    fn reply(&mut self, _: Key, context: &mut Context) {
        let typed = self.field.text().trim();
        if typed.is_empty() {
            self.remark = Some(say!("tutor-type-first"));
            return;
        }
        self.replies.push(typed.into());
        self.remark = None;
        self.stage_began = context.now.steady;
        self.perform();
    }

    fn has_more_to_reveal(&self) -> bool {
        self.stage_in_sight + 1 < self.stages.len()
    }

    fn reveal_more(&mut self, now: Duration) {
        self.stage_in_sight += 1;
        self.stage_began = now;
    }

    fn go_on(&mut self, key: Key, context: &mut Context) {
        if key != Key::Enter || !context.enter_bounced() {
            context.replace(LessonScreen::after_the_demonstration(self.lesson));
        }
    }

    fn words(&self, spacing: Spacing, view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        for (at, stage) in self.stages.iter().enumerate().take(self.stage_in_sight + 1) {
            let is_news = self.question.is_none() && at == self.stage_in_sight;
            let style = if is_news { theme.strong } else { theme.plain };
            words.passage(&stage.words.join("\n"), style, spacing);
        }
        words.gap();
        match &self.question {
            Some(question) => {
                words.prompt(question, &self.field).say_all(self.remark.as_slice(), theme.accent)
            }
            None if self.has_more_to_reveal() => words.say(&say!("tutor-wait-for-it"), theme.dim),
            None => words.say(&say!("tutor-offer-the-secret"), theme.heading),
        };
        words
    }
}

impl Screen for Spectator {
    fn title(&self) -> String {
        heading(self.lesson)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![
            bind(&[Key::Down], ("↓", "skip"), Self::go_on),
            bind(&[Key::Esc], ("esc", "finish later"), |_, _, context| context.close()),
        ];
        // While the reveal is going on, Enter does nothing, so that nobody skips the climax.
        if self.question.is_some() {
            keys.insert(0, Binding::enter("answer", Self::reply));
        } else if !self.has_more_to_reveal() {
            keys.insert(0, Binding::enter("show me how", Self::go_on));
        }
        keys
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.field.edit(key);
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.field.paste(text);
    }

    fn tick(&mut self, context: &mut Context) {
        let now = context.now.steady;
        if self.has_more_to_reveal() && now >= self.stage_began + SUSPENSE {
            self.reveal_more(now);
        }
        if let Some(stage) = self.stages.get(self.stage_in_sight) {
            self.motion.follow(&stage.table, now);
        }
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        let now = view.now.steady;
        let next_stage = (self.stage_began + SUSPENSE).saturating_sub(now);
        self.motion.next_frame(now).or(self.has_more_to_reveal().then_some(next_stage))
    }

    fn body(&self, view: &View) -> Column {
        let Some(Tableau { table, .. }) = self.stages.get(self.stage_in_sight) else {
            return view.column();
        };
        let most = table_room(table, view);
        let room_beside = |words: &Column| view.height.saturating_sub(words.height() + 1);
        let open = Some(self.words(Spacing::Open, view)).filter(|words| room_beside(words) >= most);
        let words = open.unwrap_or_else(|| self.words(Spacing::Close, view));
        let earlier = self.motion.progress(view.now.steady);
        let room = room_beside(&words).min(most);
        let mut body = felt_in_motion(table, earlier, view.width, room, view.theme);
        body.end_paragraph().centre(words);
        body
    }
}
