//! The progress screens, which Tab steps through.

mod overview;
mod sessions;
mod trends;
mod weak_spots;

pub use overview::Overview;
use ratatui::text::{Line, Span};

use crate::tui::event::Key;
use crate::tui::screen::{Binding, Context, View, bind};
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

trait Tabbed: Sized {
    const TAB: Tab;

    /// This screen's own keys, followed by those of every tab.
    fn with_tab_keys(mut keys: Vec<Binding<Self>>) -> Vec<Binding<Self>> {
        let next = bind(&[Key::Tab, Key::BackTab], ("tab", "next view"), |_, key, context| {
            Self::TAB.leave(key, context);
        });
        keys.extend([next, Binding::back(), Binding::quit()]);
        keys
    }
}

fn nothing_yet(what_comes_here: &str, body: &mut Column) {
    let mut words = Column::new(56, body.theme);
    words.pad_to(4).say("No rounds yet", body.theme.heading).gap();
    words.say(what_comes_here, body.theme.plain).gap();
    words.say("Press Esc, then choose Today's practice to begin.", body.theme.plain);
    body.centre(words);
}
