//! After a miss: the same deal again, a step at a time, to find the step that went wrong.

use ratatui::text::Line;

use crate::drill::{Deal, Round};
use crate::session::{Help, Walk};
use crate::settings::Settings;
use crate::tricks::Drill;
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Walker};

pub struct MissWalk {
    walker: Walker,
    miss: Round,
}

impl MissWalk {
    /// `None` where the drill has no method.
    pub fn new(miss: &Round, settings: &Settings) -> Option<Self> {
        let deal =
            Deal { question: miss.question.clone(), skills: miss.skills.clone(), is_retry: true };
        let walk = Walk::new(
            Drill::find(&miss.drill)?,
            miss.level,
            deal,
            Help::EveryStep,
            &settings.aids,
        )?;
        Some(Self { walker: walk.into(), miss: miss.clone() })
    }

    fn take_step(&mut self, key: Key, context: &mut Context) {
        if key == Key::Tab {
            self.walker.show_me()
        } else {
            self.walker.enter()
        }
        // It is saved at once, so that quitting here loses nothing.
        if let Some(step) = self.walker.walk.first_wrong()
            && self.miss.wrong_step.is_none()
        {
            self.miss.wrong_step = Some(step.kind.term.into());
            context.save(vec![self.miss.clone()]);
        }
    }

    fn leave(&mut self, _: Key, context: &mut Context) {
        context.close_with(Exit::Walked(self.miss.wrong_step.clone()));
    }
}

impl Screen for MissWalk {
    fn title(&self) -> String {
        self.walker.walk.drill.full_title()
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(format!("the same deal · {}", self.walker.place()), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let back = bind(&[Key::Esc], ("esc", "back"), Self::leave);
        if self.walker.is_done() {
            return vec![Binding::enter("go on", Self::leave), back];
        }
        vec![
            Binding::enter("answer", Self::take_step),
            bind(&[Key::Tab], ("tab", "show me"), Self::take_step),
            back,
        ]
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.walker.typed(key);
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.walker.pasted(text);
    }

    fn body(&self, view: &View) -> Column {
        let closing = match self.walker.walk.first_wrong() {
            Some(step) => format!("It first went wrong at {}.", step.kind.term.label),
            None => "Every step right: you know the method, and that was only a slip.".into(),
        };
        self.walker.body("", &closing, view)
    }
}
