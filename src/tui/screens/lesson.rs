//! A lesson, page by page, and the list of lessons.

use rand::RngExt;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Span};

use super::Start;
use super::start::Request;
use crate::tricks::lesson::{Example, Page, Text};
use crate::tricks::{TRICKS, Trick, lesson};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Exit, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, felt, safe, table_room};

pub struct Lesson {
    trick: &'static Trick,
    pages: Vec<Page>,
    at: usize,
    example: Option<Example>,
    /// Whether today's practice waits beneath it.
    is_part_of_today: bool,
}

impl Lesson {
    pub fn new(trick: &'static Trick) -> Self {
        Self { trick, pages: lesson::pages(trick), at: 0, example: None, is_part_of_today: false }
    }

    pub fn before_practice(trick: &'static Trick) -> Self {
        Self { is_part_of_today: true, ..Self::new(trick) }
    }

    fn finish(&mut self, _: Key, context: &mut Context) {
        match self.page().drill.filter(|_| !self.is_part_of_today) {
            Some(drill) => context.replace(Start::new(Request { leads_on: true, ..drill.into() })),
            None => context.close_with(Exit::Onward),
        }
    }

    fn page(&self) -> &Page {
        &self.pages[self.at]
    }

    fn deal(&mut self, context: &mut Context) {
        self.example = self.page().example(context.dice.random());
    }

    fn turn(&mut self, key: Key, context: &mut Context) {
        self.at = key.moved(self.at, self.pages.len());
        self.deal(context);
    }

    fn practise(&mut self, _: Key, context: &mut Context) {
        if let Some(drill) = self.page().drill {
            context.open(Start::new(drill.into()));
        }
    }

    fn text(&self, view: &View) -> Column {
        let mut words = view.prose();
        let theme = view.theme;
        for text in &self.page().text {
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
        words
    }
}

impl Screen for Lesson {
    fn title(&self) -> String {
        format!("{} › {}", self.trick.title, self.page().title)
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(format!("page {} of {}", self.at + 1, self.pages.len()), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let is_last = self.at + 1 == self.pages.len();
        let mut keys = vec![
            match is_last {
                true if self.is_part_of_today => {
                    Binding::enter("on to today's practice", Self::finish)
                }
                true => Binding::enter("start the drill", Self::finish),
                false => Binding::enter("next", Self::turn),
            },
            bind(Key::SIDEWAYS, ("←→", "page"), Self::turn),
        ];
        if self.example.is_some() {
            keys.push(bind(&[Key::Char('n')], ("n", "new deal"), |this, _, cx| this.deal(cx)));
        }
        if self.page().drill.is_some() && !is_last {
            keys.push(bind(&[Key::Char('d')], ("d", "drill this"), Self::practise));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn body(&self, view: &View) -> Column {
        let mut body = self.text(view).centred_in(view.width);
        let theme = view.theme;
        if let Some(Example { table, line, working, answer }) = &self.example {
            let mut words = view.prose();
            if !line.is_empty() {
                words.say(line, theme.accent);
            }
            words.say_all(working, theme.plain).say(answer, theme.strong);
            let room = view.height.saturating_sub(body.height() + words.height() + 2);
            let table = felt(table, view.width, room.min(table_room(table, view)), theme);
            let is_roomy = body.height() + table.height() + words.height() + 2 <= view.height;
            let gap = usize::from(is_roomy);
            body.pad_to(body.height() + gap).append(table);
            body.pad_to(body.height() + gap).centre(words);
        } else if body.height() + 4 <= view.height {
            let title = vec![Span::styled(self.page().title, theme.felt_accent)];
            let mut headed = banner(vec![vec![], title, vec![]], view.width, theme);
            headed.gap().append(body);
            return headed;
        }
        body
    }
}

#[derive(Default)]
pub struct Lessons {
    at: usize,
}

impl Screen for Lessons {
    fn title(&self) -> String {
        "Learn a trick".into()
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        if exit == Exit::Onward {
            context.close_with(exit);
        }
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, _| {
                this.at = key.moved(this.at, TRICKS.len());
            }),
            Binding::enter("read", |this, _, context| context.open(Lesson::new(TRICKS[this.at]))),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let mut list = view.prose();
        let theme = view.theme;
        let row =
            |trick: &Trick| vec![safe(trick.title, theme.heading), safe(trick.credit, theme.dim)];
        list.table(
            Listing::new([Constraint::Length(16), Constraint::Fill(1)], TRICKS.map(row))
                .choosing(self.at),
        );
        list.gap().hang(Span::raw("  "), TRICKS[self.at].effect, theme.plain);
        list.centred_in(view.width)
    }
}
