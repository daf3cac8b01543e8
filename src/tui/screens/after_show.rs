//! After a show: how it went, and what comes next. It is asked once.

use super::goal::GoalScreen;
use crate::cards::Table;
use crate::settings::Goal;
use crate::tricks::Role;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt_over};

/// The list scrolls beyond so many rows.
const MOST_ROWS: usize = 6;
/// The words take at least so many rows, so that the cards above them keep still.
const ROWS_OF_WORDS: usize = 9;

/// What the user may say.
#[derive(Clone, Copy)]
enum ShowAnswer {
    WentWell,
    SomethingWentWrong,
    DidNotPerform,
    ItWas(&'static Role),
    ItWasNoTrick,
    KeepItUp,
    NewDate,
    FullVersions,
}

impl ShowAnswer {
    /// What choosing it will do, where it changes anything.
    fn note(self) -> Option<String> {
        match self {
            Self::KeepItUp => Some(say!("act-after-keep-up-note")),
            Self::NewDate => Some(say!("act-after-new-date-note")),
            Self::FullVersions => Some(say!("act-after-full-versions-note")),
            _ => None,
        }
    }
}

#[derive(Default)]
enum ShowQuestion {
    #[default]
    HowItWent,
    WhichTrick,
    /// With the reply to what has been said.
    WhatNext(String),
}

/// The screen that Home opens in the days after a show.
#[derive(Default)]
pub struct AfterShow {
    question: ShowQuestion,
    at: usize,
}

impl AfterShow {
    fn choices(&self, goal: &Goal) -> Vec<(String, ShowAnswer)> {
        match self.question {
            ShowQuestion::HowItWent => vec![
                (say!("act-after-well"), ShowAnswer::WentWell),
                (say!("act-after-wrong"), ShowAnswer::SomethingWentWrong),
                (say!("act-after-no-show"), ShowAnswer::DidNotPerform),
            ],
            ShowQuestion::WhichTrick => {
                let tricks = goal.roles.iter().map(|role| (role.title(), ShowAnswer::ItWas(role)));
                tricks.chain([(say!("act-after-no-trick"), ShowAnswer::ItWasNoTrick)]).collect()
            }
            ShowQuestion::WhatNext(_) => {
                let mut choices = vec![
                    (say!("act-after-keep-up"), ShowAnswer::KeepItUp),
                    (say!("act-after-new-date"), ShowAnswer::NewDate),
                ];
                if !goal.easier.is_empty() {
                    choices.push((say!("act-after-full-versions"), ShowAnswer::FullVersions));
                }
                choices
            }
        }
    }

    fn choose(&mut self, _: Key, context: &mut Context) {
        let (_, statement) = self.choices(&context.settings.goal)[std::mem::take(&mut self.at)];
        self.question = match statement {
            ShowAnswer::WentWell => ShowQuestion::WhatNext(say!("act-after-well-reply")),
            ShowAnswer::DidNotPerform => ShowQuestion::WhatNext(say!("act-after-no-show-reply")),
            ShowAnswer::SomethingWentWrong => ShowQuestion::WhichTrick,
            ShowAnswer::ItWasNoTrick => ShowQuestion::WhatNext(say!("act-after-no-trick-reply")),
            ShowAnswer::ItWas(role) => {
                let today = context.now.wall.day();
                context.change_settings(|settings| settings.goal.went_wrong = Some((role, today)));
                ShowQuestion::WhatNext(say!("act-after-trick-reply", trick = role.trick().title))
            }
            ShowAnswer::KeepItUp => return context.close(),
            ShowAnswer::NewDate => return context.replace(GoalScreen::at_the_date(context)),
            ShowAnswer::FullVersions => {
                context.change_settings(|settings| settings.goal.easier.clear());
                return context.close();
            }
        };
    }
}

impl Screen for AfterShow {
    fn title(&self) -> String {
        "After the show".into()
    }

    fn opens_by_itself(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, context| {
                this.at = key.moved(this.at, this.choices(&context.settings.goal).len())
            }),
            Binding::enter("choose", Self::choose),
            bind(&[Key::Esc], ("esc", "skip"), |_, _, context| context.close()),
            Binding::quit(),
        ]
    }

    /// The date goes at once, so that the question never comes back, however it is left.
    fn shown(&mut self, context: &mut Context) {
        context.change_settings(|settings| settings.goal.date = None);
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut page = view.prose();
        match &self.question {
            ShowQuestion::HowItWent => page.say(&say!("act-after-how"), theme.heading),
            ShowQuestion::WhichTrick => page.say(&say!("act-after-which"), theme.heading),
            ShowQuestion::WhatNext(reply) => {
                page.say(reply, theme.plain).gap().say(&say!("act-after-next"), theme.heading)
            }
        };
        let choices = self.choices(&view.settings.goal);
        let note = choices[self.at].1.note();
        page.list(choices.into_iter().map(|(words, _)| words.into()).collect(), self.at, MOST_ROWS);
        page.gap().say_all(note.as_slice(), theme.dim);
        page.pad_to(ROWS_OF_WORDS);
        felt_over(&Table::backs(5), page, view)
    }
}
