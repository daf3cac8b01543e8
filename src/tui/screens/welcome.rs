//! The first screen that a newcomer sees, and the list of tricks that it and `learn` lead to.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Span;

use super::LessonScreen;
use super::known_trick::KnownTrick;
use crate::cards::Table;
use crate::tricks::{TRICKS, Trick};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, felt_over, safe};

/// The first screen of all, which asks whether the user knows a trick.
#[derive(Default)]
pub struct Welcome {
    knows_a_trick: bool,
}

impl Screen for Welcome {
    fn title(&self) -> String {
        "cardwit".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            Binding::enter("begin", |this: &mut Self, _, context| {
                if this.knows_a_trick {
                    context.change_settings(|settings| settings.goal.was_offered = true);
                    context.replace(TrickList::for_someone_who_knows_one());
                } else {
                    context.replace(LessonScreen::new(TRICKS[0]));
                }
            }),
            bind(Key::VERTICAL, ("↑↓", "choose"), |this, key, _| {
                this.knows_a_trick = key.stride() > 0
            }),
            bind(&[Key::Esc], ("esc", "look around"), |_, _, context| context.close()),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let mut words = Column::new(50, view.theme);
        words.say(&say!("coach-welcome"), view.theme.strong).gap();
        words.list(
            vec![say!("coach-welcome-try").into(), say!("coach-welcome-know").into()],
            self.knows_a_trick.into(),
            2,
        );
        felt_over(&Table::row(&view.settings.conventions.sidon.planted), words, view)
    }
}

/// The tricks to choose from, to learn one or to say which is known.
#[derive(Default)]
pub struct TrickList {
    at: usize,
    is_for_someone_who_knows_one: bool,
}

impl TrickList {
    fn for_someone_who_knows_one() -> Self {
        Self { at: 0, is_for_someone_who_knows_one: true }
    }
}

impl Screen for TrickList {
    fn title(&self) -> String {
        if self.is_for_someone_who_knows_one { "Which trick do you know?" } else { "Learn a trick" }
            .into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, _| {
                this.at = key.moved(this.at, TRICKS.len())
            }),
            Binding::enter("open", |this, _, context| {
                let trick = TRICKS[this.at];
                if this.is_for_someone_who_knows_one {
                    context.replace(KnownTrick::new(trick))
                } else {
                    context.replace(LessonScreen::new(trick))
                }
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut list = view.prose();
        let row =
            |trick: &Trick| vec![safe(trick.title, theme.heading), safe(trick.credit, theme.dim)];
        list.table(Listing::new([Length(16), Fill(1)], TRICKS.map(row)).choosing(self.at));
        list.gap().hang(Span::raw("  "), &TRICKS[self.at].effect.text(), theme.plain);
        list.centred_in(view.width)
    }
}
