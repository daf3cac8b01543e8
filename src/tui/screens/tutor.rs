//! The keys of the tutor, which are the same in a lesson, a step-by-step round and after a miss.

use std::time::Duration;

use ratatui::text::Line;

use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Walker};

/// A screen that takes the user through one walk after another.
pub trait Tutor: Sized + 'static {
    fn heading(&self) -> String;

    /// How far the user has got, for the right of the header.
    fn place(&self, view: &View) -> Line<'static>;

    fn walker(&self) -> Option<&Walker>;
    fn walker_mut(&mut self) -> Option<&mut Walker>;

    /// What is said under a walk that is done.
    fn closing(&self, walker: &Walker) -> String;

    /// Called each time a step has been answered or shown.
    fn step_taken(&mut self, context: &mut Context);

    /// Called when the user has read the end of a walk.
    fn go_on(&mut self, context: &mut Context);

    /// The keys for moving about and for leaving.
    fn other_keys(&self) -> Vec<Binding<Self>>;

    fn came_to_the_front(&mut self, _: &mut Context) {}

    fn came_back(&mut self, _: Exit, _: &mut Context) {}
}

fn take_step<T: Tutor>(tutor: &mut T, step: fn(&mut Walker), context: &mut Context) {
    if let Some(walker) = tutor.walker_mut() {
        step(walker);
        tutor.step_taken(context);
    }
}

/// An Enter that bounces must not take away words that have not been read.
fn read_on<T: Tutor>(tutor: &mut T, key: Key, context: &mut Context) {
    if key == Key::Enter && context.enter_bounced() {
        return;
    }
    match tutor.walker() {
        Some(walker) if !walker.is_done() => take_step(tutor, Walker::read_on, context),
        _ => tutor.go_on(context),
    }
}

impl<T: Tutor> Screen for T {
    fn title(&self) -> String {
        self.heading()
    }

    fn status(&self, view: &View) -> Line<'static> {
        self.place(view)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys: Vec<Binding<Self>> = if self.walker().is_some_and(Walker::is_asking) {
            vec![
                Binding::enter("answer", |this, _, context| {
                    take_step(this, Walker::submit, context)
                }),
                bind(&[Key::Tab], ("tab", "show me"), |this, _, context| {
                    take_step(this, Walker::show_me, context)
                }),
            ]
        } else {
            vec![Binding::enter("go on", read_on)]
        };
        keys.extend(self.other_keys());
        keys
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        if let Some(walker) = self.walker_mut() {
            walker.typed(key);
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if let Some(walker) = self.walker_mut() {
            walker.pasted(text);
        }
    }

    fn shown(&mut self, context: &mut Context) {
        self.came_to_the_front(context);
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        self.came_back(exit, context);
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(walker) = self.walker_mut() {
            walker.follow_the_cards(context.now.steady);
        }
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        self.walker()?.motion.next_frame(view.now.steady)
    }

    fn body(&self, view: &View) -> Column {
        match self.walker() {
            Some(walker) => walker.body(&self.closing(walker), view),
            None => view.column(),
        }
    }
}
