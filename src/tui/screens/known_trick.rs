//! A few questions for someone who knows a trick already. They are believed, and then tested.

use ratatui::layout::Constraint::Fill;

use super::add_stack::AddStack;
use super::{LessonScreen, Today, trick};
use crate::base::text::capitalized;
use crate::cards::{Stack, Table};
use crate::settings::Settings;
use crate::tricks::{Extra, Role, Trick, Version};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, felt_over, safe};

/// The list of answers scrolls beyond so many.
const MOST_ROWS: usize = 6;

/// What the user may say. Each is saved at once, so that leaving forgets nothing.
enum WhatIsKnown {
    Half(&'static Role),
    Version(&'static Version),
    Stack(Stack),
    OtherStack,
    KnowsIt,
    WantsTeaching,
}

/// The screen that asks how the user does a trick, and then whether they can do it unaided.
pub struct KnownTrick {
    role: &'static Role,
    has_said_how: bool,
    /// The stack in force when the user went to type in another.
    stack_before: Option<Stack>,
    /// The question, and each answer with its words.
    question: String,
    answers: Vec<(String, WhatIsKnown)>,
    at: usize,
}

impl KnownTrick {
    pub fn new(trick: &'static Trick) -> Self {
        Self {
            role: &trick.roles[0],
            has_said_how: false,
            stack_before: None,
            question: String::new(),
            answers: Vec::new(),
            at: 0,
        }
    }

    fn is_a_stack(&self) -> bool {
        self.role.trick().extras.contains(&Extra::Stacks)
    }

    fn ask_how(&mut self, settings: &Settings) {
        let trick = self.role.trick();
        if self.is_a_stack() {
            let stacks = settings.conventions.user_stacks.stacks().into_iter();
            self.question = say!("coach-known-which-stack");
            self.answers =
                stacks.map(|stack| (stack.title().into(), WhatIsKnown::Stack(stack))).collect();
            self.answers.push((say!("coach-known-other-stack"), WhatIsKnown::OtherStack));
        } else if trick.duet.is_some() {
            let half = |role: &'static Role| (role.task.text(), WhatIsKnown::Half(role));
            self.question = say!("coach-known-which-half", trick = trick.title);
            self.answers = trick.roles.iter().map(half).collect();
        } else {
            let version = |version: &'static Version| {
                (capitalized(&version.title.text()), WhatIsKnown::Version(version))
            };
            self.question = say!("coach-known-which-version", trick = trick.title);
            self.answers = trick.versions.iter().map(version).collect();
        }
    }

    fn ask_how_well(&mut self, settings: &Settings) {
        self.question = if self.is_a_stack() {
            say!("coach-known-stack-by-heart", stack = settings.conventions.stack().title())
        } else {
            say!("coach-known-without-help", trick = self.role.trick().title)
        };
        self.answers = vec![
            (say!("coach-known-yes"), WhatIsKnown::KnowsIt),
            (say!("coach-known-no"), WhatIsKnown::WantsTeaching),
        ];
    }

    fn answer(&mut self, _: Key, context: &mut Context) {
        match &self.answers[self.at].1 {
            WhatIsKnown::Half(role) => self.role = role,
            WhatIsKnown::Version(version) => context
                .change_settings(|settings| *settings = settings.in_version(Some(version.change))),
            WhatIsKnown::Stack(stack) => context
                .change_settings(|settings| settings.conventions.own_stack = Some(stack.clone())),
            WhatIsKnown::OtherStack => {
                self.stack_before = Some(context.settings.conventions.stack().clone());
                return context.open(AddStack::default());
            }
            WhatIsKnown::KnowsIt => {
                context.change_settings(|settings| settings.take_as_known(self.role));
                return context.replace(Today::new(None));
            }
            WhatIsKnown::WantsTeaching => {
                return context.replace(LessonScreen::new(self.role.trick()));
            }
        }
        self.has_said_how = true;
        self.shown(context);
    }
}

impl Screen for KnownTrick {
    fn title(&self) -> String {
        self.role.trick().title.into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.answers.len())
        });
        vec![choose, Binding::enter("choose", Self::answer), Binding::back(), Binding::quit()]
    }

    fn shown(&mut self, context: &mut Context) {
        context.change_settings(|settings| settings.goal.set_roles(vec![self.role]));
        let settings = &context.settings;
        self.has_said_how |=
            self.stack_before.take().is_some_and(|before| before != *settings.conventions.stack());
        self.at = 0;
        self.ask_how(settings);
        if self.has_said_how || self.answers.is_empty() {
            self.ask_how_well(settings);
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut page = view.prose();
        let rows = self.answers.iter().map(|(words, _)| vec![safe(words, theme.plain)]);
        page.say(&self.question, theme.heading).gap();
        page.table_within(Listing::new([Fill(1)], rows).choosing(self.at), MOST_ROWS);
        if self.has_said_how {
            page.gap().say(&say!("coach-known-no-harm"), theme.dim);
        }
        felt_over(
            &trick::emblem(self.role.trick(), view.settings).unwrap_or(Table::backs(5)),
            page,
            view,
        )
    }
}
