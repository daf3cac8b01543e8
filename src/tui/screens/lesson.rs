//! A lesson's pages, one after another.

mod demonstration;
mod offer;
mod paper;

use std::time::Duration;

pub use offer::Launch;
#[cfg(test)]
pub use paper::Printout;
pub use paper::lessons_on_paper;
use ratatui::text::Line;

use self::demonstration::Spectator;
use super::play::Setup;
use super::tutor::Tutor;
use crate::cards::pegs::MemoryAids;
use crate::coach::DrillHistory;
use crate::drill::{Deal, Round};
use crate::session::{Help, Walk};
use crate::settings::Length;
use crate::tricks::lesson::{Lesson, LessonPage, Performance};
use crate::tricks::{Conventions, Trick};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, bind};
use crate::tui::view::View;
use crate::tui::widgets::Walker;

/// A page that took longer than this was left for a while, and that is not practice.
const LONGEST_PAGE: Duration = Duration::from_secs(180);
/// The place of the demonstration. The pages are numbered from 1.
const DEMONSTRATION: usize = 0;

/// The screen that takes the user through a lesson.
pub struct LessonScreen {
    lesson: &'static Lesson,
    /// Those of the version that is taught.
    conventions: Conventions,
    /// `None` until the screen is shown, when it goes on from where the lesson was left.
    page_number: Option<usize>,
    page_count: usize,
    walker: Option<Walker>,
    /// What is said if this page's performance ends well.
    applause: String,
    began: Duration,
}

impl LessonScreen {
    /// The trick's first lesson.
    pub fn new(trick: &'static Trick) -> Self {
        Self::of(&trick.lessons[0])
    }

    pub fn of(lesson: &'static Lesson) -> Self {
        Self {
            lesson,
            conventions: Conventions::default(),
            page_number: None,
            page_count: 0,
            walker: None,
            applause: String::new(),
            began: Duration::ZERO,
        }
    }

    fn after_the_demonstration(lesson: &'static Lesson) -> Self {
        Self { page_number: Some(1), ..Self::of(lesson) }
    }

    fn first_place(&self) -> usize {
        if self.lesson.demonstration.is_some() { DEMONSTRATION } else { 1 }
    }

    fn turn_to(&mut self, number: usize, context: &mut Context) {
        let id = self.lesson.id;
        let aids = context.settings.aids.clone();
        let mut pages = self.lesson.pages(&self.conventions, &aids);
        if number > pages.len() {
            context.change_settings(|settings| {
                settings.goal.lessons.remove(id);
                settings.lessons_met.insert(id.into());
            });
            return context.close_with(Exit::Learnt(self.lesson.trick()));
        }
        context
            .change_settings(|settings| _ = settings.goal.lessons.insert(id.into(), number as u32));
        if let (DEMONSTRATION, Some(demonstration)) = (number, self.lesson.demonstration) {
            let conventions = self.conventions.clone();
            return context.replace(Spectator::new(self.lesson, demonstration, conventions));
        }
        let cards_in_sight = self.walker.take().map(|walker| walker.motion).unwrap_or_default();
        self.walker = match pages.swap_remove(number - 1) {
            LessonPage::Teaching(guide) => Some(Walk::through_a_page(guide.into_method()).into()),
            LessonPage::Performance(performance) => {
                self.applause = performance.applause.clone();
                walker_for(performance, &aids)
            }
        };
        if let Some(walker) = &mut self.walker {
            walker.motion = cards_in_sight;
        }
        self.page_number = Some(number);
        self.began = context.now.steady;
    }

    fn page_number(&self) -> usize {
        self.page_number.unwrap_or(DEMONSTRATION)
    }
}

fn walker_for(performance: Performance, aids: &MemoryAids) -> Option<Walker> {
    let drill = performance.drill();
    let help = if performance.is_stepped { Help::EveryStep } else { Help::None };
    let deal = Deal { question: performance.question, skills: Vec::new(), is_retry: false };
    let mut walker = Walker::from(Walk::new(drill, performance.level, deal, help, aids)?);
    walker.introduction = performance.introduction;
    Some(walker)
}

fn heading(lesson: &Lesson) -> String {
    format!("{} › {}", lesson.trick().title, lesson.title)
}

impl Tutor for LessonScreen {
    fn heading(&self) -> String {
        heading(self.lesson)
    }

    fn place(&self, view: &View) -> Line<'static> {
        let place = say!("tutor-place-page", number = self.page_number(), count = self.page_count);
        Line::styled(place, view.theme.dim)
    }

    fn walker(&self) -> Option<&Walker> {
        self.walker.as_ref()
    }

    fn walker_mut(&mut self) -> Option<&mut Walker> {
        self.walker.as_mut()
    }

    fn closing(&self, walker: &Walker) -> String {
        match walker.walk.round {
            None if self.page_number() == self.page_count => say!("tutor-lesson-over"),
            None => String::new(),
            Some(_) if walker.walk.has_ended_well() => format!("★ {}", self.applause),
            Some(_) => say!("tutor-performance-missed"),
        }
    }

    fn step_taken(&mut self, context: &mut Context) {
        let Some(Walker { walk, .. }) = &self.walker else { return };
        let Some(walked) = &walk.round else { return };
        if walk.step().is_some() {
            return;
        }
        let history = DrillHistory::none(walked.drill);
        let mut setup = Setup::by_itself(history, walked.level, Length::Rounds(1));
        setup.conventions = Some(self.conventions.clone());
        let took = context.now.steady.saturating_sub(self.began).min(LONGEST_PAGE);
        let mut spec = setup.spec(walked.level, context);
        spec.id.insert_str(0, Round::LESSON_SESSION);
        let round = spec.guided_round(1, walk, took, context.now);
        context.save(round.into_iter().collect());
    }

    fn go_on(&mut self, context: &mut Context) {
        self.turn_to(self.page_number() + 1, context);
    }

    fn other_keys(&self) -> Vec<Binding<Self>> {
        let mut keys: Vec<Binding<Self>> = Vec::new();
        let walk = self.walker.as_ref().map(|walker| &walker.walk);
        if walk.is_some_and(|walk| walk.round.is_some() && walk.step().is_none()) {
            keys.push(bind(&[Key::Char('r')], ("r", "try it again"), |this, _, context| {
                this.turn_to(this.page_number(), context)
            }));
        }
        if self.page_number() > self.first_place() {
            keys.push(bind(&[Key::Up], ("↑", "back a page"), |this, _, context| {
                this.turn_to(this.page_number() - 1, context)
            }));
        }
        keys.push(bind(&[Key::Down], ("↓", "skip"), |this, _, context| this.go_on(context)));
        keys.push(bind(&[Key::Esc], ("esc", "finish later"), |_, _, context| context.close()));
        keys
    }

    fn came_to_the_front(&mut self, context: &mut Context) {
        if self.walker.is_some() {
            return;
        }
        let settings = &context.settings;
        self.conventions = (self.lesson.version)(&settings.conventions);
        self.page_count = self.lesson.pages(&self.conventions, &settings.aids).len();
        let left_at = settings.goal.lessons.get(self.lesson.id).map_or(0, |&place| place as usize);
        let number = self.page_number.unwrap_or(left_at.min(self.page_count));
        self.turn_to(number.max(self.first_place()), context);
    }
}
