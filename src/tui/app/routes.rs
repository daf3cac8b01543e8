//! Opens and closes screens, as the one in front asks.

use super::{App, Stacked};
use crate::tui::context::{AnyScreen, Notice, Route};

impl App {
    pub(super) fn push(&mut self, screen: Box<dyn AnyScreen>) {
        self.screens_opened += 1;
        let ticket = self.screens_opened;
        self.screens.push(Stacked { screen, ticket, unanswered: None, first_painted: None });
    }

    /// Follows the screens' requests until the one in front is content.
    pub(super) fn follow_routes(&mut self) {
        self.tell_the_front();
        while let Some(route) = self.context.route.take() {
            self.follow(route);
            self.tell_the_front();
        }
    }

    /// A screen that is on its way out is told nothing.
    fn tell_the_front(&mut self) {
        if self.context.route.is_none() && std::mem::take(&mut self.fresh) {
            self.notify(Notice::Shown);
        }
        if self.context.route.is_none() {
            self.notify(Notice::Tick);
        }
    }

    fn follow(&mut self, route: Route) {
        self.context.hush();
        self.fresh = true;
        self.scroll = 0;
        self.in_footer = None;
        match route {
            Route::Open(screen) => self.push(screen),
            Route::Replace(screen) => {
                self.screens.pop();
                self.push(screen);
            }
            Route::Close(exit) => {
                // The screen beneath expects an answer only from one that it opened on purpose.
                if self.screens.pop().is_some_and(|closed| !closed.screen.is_uninvited()) {
                    self.notify(Notice::Returned(exit));
                }
            }
        }
    }
}
