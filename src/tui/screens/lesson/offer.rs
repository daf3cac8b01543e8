//! The start of a drill, and the offer of a lesson that the drill relies on.

use ratatui::text::Span;

use super::LessonScreen;
use crate::coach::advise;
use crate::drill::Level;
use crate::settings::Settings;
use crate::tricks::lesson::Lesson;
use crate::tui::context::{AnyScreen, Context, Route};
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::guided::Guided;
use crate::tui::screens::play::{Play, Setup};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Spacing, banner};

/// A drill that is about to start.
#[derive(Clone)]
pub struct Launch {
    pub setup: Setup,
    pub seed: Option<u64>,
    pub is_guided: bool,
}

impl Launch {
    /// The drill's screen or, before it, the offer of a lesson that it needs.
    pub fn screen(self, context: &mut Context) -> Box<dyn AnyScreen> {
        match self.lesson_needed(&context.settings) {
            Some(lesson) => Box::new(LessonOffer { lesson, launch: self, is_taken: false }),
            None => self.drill_screen(context),
        }
    }

    pub fn drill_screen(self, context: &mut Context) -> Box<dyn AnyScreen> {
        if self.is_guided {
            Box::new(Guided::dealt(self.setup, self.seed, context))
        } else {
            Box::new(Play::dealt(self.setup, self.seed, context))
        }
    }

    pub fn lesson_needed(&self, settings: &Settings) -> Option<&'static Lesson> {
        // A seed asks for exactly these rounds, as a script or a worksheet does.
        if self.seed.is_some() {
            return None;
        }
        let Setup { drill, level, history, leads_on, .. } = &self.setup;
        let level = level.fixed().unwrap_or_else(|| advise(history).level);
        let conventions = self.setup.conventions_in_force(settings);
        // Today drills a trick's parts before the whole, so the lesson for the whole comes before them.
        let role = drill
            .trick()
            .roles
            .iter()
            .find(|role| *leads_on && role.is_served_by(drill, conventions));
        let whole = role.map(|role| (role.syllabus)(conventions).rehearsal());
        let is_new_and_needed = |lesson: &&Lesson| {
            let is_needed_by_the_whole =
                whole.is_some_and(|whole| (lesson.is_needed_by)(whole, Level::One, conventions));
            let is_needed_at =
                |level| is_needed_by_the_whole || (lesson.is_needed_by)(drill, level, conventions);
            let has_managed_without = history.rounds.iter().any(|round| is_needed_at(round.level));
            is_needed_at(level) && !has_managed_without && !settings.lessons_met.contains(lesson.id)
        };
        drill.trick().lessons.iter().find(is_new_and_needed)
    }
}

/// The screen that offers a lesson, and then starts the drill.
struct LessonOffer {
    lesson: &'static Lesson,
    launch: Launch,
    is_taken: bool,
}

impl LessonOffer {
    fn start_the_drill(&mut self, _: Key, context: &mut Context) {
        let id = self.lesson.id;
        context.change_settings(|settings| _ = settings.lessons_met.insert(id.into()));
        context.route = Some(Route::Replace(self.launch.clone().screen(context)));
    }

    fn go_on(&mut self, key: Key, context: &mut Context) {
        if context.enter_bounced() {
            return;
        }
        if self.is_taken {
            self.start_the_drill(key, context)
        } else {
            context.open(LessonScreen::of(self.lesson))
        }
    }
}

impl Screen for LessonOffer {
    fn title(&self) -> String {
        self.launch.setup.drill.full_title()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![Binding::enter("go on", Self::go_on), Binding::back()];
        if !self.is_taken {
            keys.insert(
                1,
                bind(&[Key::Char('s')], ("s", "skip the lesson"), Self::start_the_drill),
            );
        }
        keys
    }

    fn returned(&mut self, exit: Exit, _: &mut Context) {
        self.is_taken = matches!(exit, Exit::Learnt(_));
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let Lesson { title, about, .. } = self.lesson;
        let (headline, words) = if self.is_taken {
            let task = self.launch.setup.settings(view.settings).task(self.launch.setup.drill);
            (say!("tutor-lesson-taken"), say!("tutor-lesson-taken-next", task))
        } else {
            (say!("tutor-lesson-first", title), say!("tutor-lesson-first-why", about))
        };
        let rows = vec![vec![], vec![Span::styled(headline, theme.felt_accent)], vec![]];
        let mut page = banner(rows, view.width, theme);
        let mut text = view.prose();
        text.passage(&words, theme.plain, Spacing::Open);
        page.gap().centre(text);
        page
    }
}
