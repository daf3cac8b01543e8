//! The progress screens, which Tab steps through.

mod overview;
mod sessions;
mod trends;
mod weak_spots;

pub use overview::Overview;
use ratatui::text::{Line, Span};

use crate::tui::event::Key;
use crate::tui::screen::{Binding, Context, Screen, View, bind};
use crate::tui::widgets::Column;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Overview,
    Drills,
    WeakSpots,
    Sessions,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Overview, Self::Drills, Self::WeakSpots, Self::Sessions];

    fn strip(self, view: &View) -> Line<'static> {
        let names = [" Overview ", " Drills ", " Weak spots ", " Sessions "];
        let style = |tab| if tab == self { view.theme.selected } else { view.theme.dim };
        Self::ALL.into_iter().map(|tab| Span::styled(names[tab as usize], style(tab))).collect()
    }

    fn leave(self, key: Key, context: &mut Context) {
        match Self::ALL[key.cycled(self as usize, Self::ALL.len())] {
            Self::Overview => context.replace(Overview::default()),
            Self::Drills => context.replace(trends::Trends::default()),
            Self::WeakSpots => context.replace(weak_spots::WeakSpots::default()),
            Self::Sessions => context.replace(sessions::Sessions::default()),
        }
    }
}

/// A screen under the shared title, strip of tabs and keys.
trait Tabbed: Sized + 'static {
    const TAB: Tab;

    fn own_keys(&self) -> Vec<Binding<Self>> {
        Vec::new()
    }

    fn shown(&mut self, _: &mut Context) {}

    fn tick(&mut self, _: &mut Context) {}

    fn body(&self, view: &View) -> Column;

    /// While this holds, only the screen's own keys work.
    fn is_asking(&self) -> bool {
        false
    }
}

impl<T: Tabbed> Screen for T {
    fn title(&self) -> String {
        "Progress".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        T::TAB.strip(view)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = self.own_keys();
        if !self.is_asking() {
            let next = bind(&[Key::Tab, Key::BackTab], ("tab", "next view"), |_, key, context| {
                T::TAB.leave(key, context);
            });
            keys.extend([next, Binding::back(), Binding::quit()]);
        }
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        Tabbed::shown(self, context);
    }

    fn tick(&mut self, context: &mut Context) {
        Tabbed::tick(self, context);
    }

    fn body(&self, view: &View) -> Column {
        Tabbed::body(self, view)
    }
}

fn nothing_yet(what_comes_here: &str, body: &mut Column) {
    let mut words = Column::new(56, body.theme);
    words.pad_to(4).say("No rounds yet", body.theme.heading).gap();
    words.say(what_comes_here, body.theme.plain).gap();
    words.say("Press Esc, then choose Today's practice to begin.", body.theme.plain);
    body.centre(words);
}
