//! After a miss: the same deal again, a step at a time, to find the step that went wrong.

use ratatui::text::Line;

use super::tutor::Tutor;
use crate::drill::{Deal, Round};
use crate::session::{Help, Walk};
use crate::settings::Settings;
use crate::tricks::Drill;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, bind};
use crate::tui::view::View;
use crate::tui::widgets::Walker;

/// The screen that goes through a missed round again.
pub struct MissWalk {
    walker: Walker,
    miss: Round,
}

impl MissWalk {
    /// `None` where the drill has no method.
    pub fn new(miss: &Round, settings: &Settings) -> Option<Self> {
        let drill = Drill::find(&miss.drill)?;
        let deal =
            Deal { question: miss.question.clone(), skills: miss.skills.clone(), is_retry: true };
        let walk = Walk::new(drill, miss.level, deal, Help::EveryStep, &settings.aids)?;
        Some(Self { walker: walk.into(), miss: miss.clone() })
    }
}

impl Tutor for MissWalk {
    fn heading(&self) -> String {
        Drill::title_of(&self.miss.drill)
    }

    fn place(&self, view: &View) -> Line<'static> {
        Line::styled(say!("tutor-place-after-a-miss", place = self.walker.place()), view.theme.dim)
    }

    fn walker(&self) -> Option<&Walker> {
        Some(&self.walker)
    }

    fn walker_mut(&mut self) -> Option<&mut Walker> {
        Some(&mut self.walker)
    }

    fn closing(&self, walker: &Walker) -> String {
        match walker.walk.first_wrong() {
            Some(wrong) => say!("tutor-miss-traced", step = wrong.question.step.label),
            None => say!("tutor-miss-not-repeated"),
        }
    }

    /// The wrong step is saved at once, so that quitting here loses nothing.
    fn step_taken(&mut self, context: &mut Context) {
        if let Some(wrong) = self.walker.walk.first_wrong()
            && self.miss.wrong_step.is_none()
        {
            self.miss.wrong_step = Some(wrong.question.step.into());
            context.save(vec![self.miss.clone()]);
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        context.close_with(Exit::Walked(self.miss.wrong_step.clone()));
    }

    fn other_keys(&self) -> Vec<Binding<Self>> {
        vec![bind(&[Key::Esc], ("esc", "back"), |this, _, context| this.go_on(context))]
    }
}
