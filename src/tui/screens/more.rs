//! More about a trick, page by page.

use ratatui::text::{Line, Span};

use crate::tricks::Trick;
use crate::tricks::more::{MorePage, Text};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, banner, felt_over};

/// The screen that shows a trick's "More about it".
pub struct MoreAbout {
    trick: &'static Trick,
    pages: Vec<MorePage>,
    at: usize,
}

impl MoreAbout {
    pub fn new(trick: &'static Trick) -> Self {
        Self { trick, pages: trick.more.pages(), at: 0 }
    }
}

impl Screen for MoreAbout {
    fn title(&self) -> String {
        format!("{} › {}", self.trick.title, self.pages[self.at].title)
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(format!("page {} of {}", self.at + 1, self.pages.len()), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let turn =
            |this: &mut Self, key: Key, _: &mut _| this.at = key.moved(this.at, this.pages.len());
        vec![
            bind(Key::SIDEWAYS, ("←→", "page"), turn),
            bind(&[Key::Enter], ("", ""), turn),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let page = &self.pages[self.at];
        let theme = view.theme;
        let mut words = view.prose();
        for text in &page.text {
            match text {
                Text::Paragraph(text) => words.say(text, theme.plain),
                Text::Bullet(text) => {
                    words.hang(Span::styled("• ", theme.accent), text, theme.plain)
                }
                Text::Patter(text) => {
                    words.hang(Span::raw("    "), &format!("\"{text}\""), theme.accent.italic())
                }
                Text::Figure(text) => words.hang(Span::raw("  "), text, theme.strong),
                Text::Gap => words.gap(),
            };
        }
        if let Some(figure) = &page.figure {
            words.say_all(&figure.words, theme.plain);
            return felt_over(&figure.table, words, view);
        }
        let mut body = view.column();
        if words.height() + 4 <= view.height {
            body.append(banner(
                vec![vec![], vec![Span::styled(page.title, theme.felt_accent)], vec![]],
                view.width,
                theme,
            ))
            .gap();
        }
        body.centre(words);
        body
    }
}
