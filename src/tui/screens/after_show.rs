//! After a show: how it went, and what comes next. It is asked once.

use super::goal::GoalScreen;
use crate::cards::Table;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt_over};

/// Each answer, with the reply to it.
const HOW_IT_WENT: [(&str, &str); 3] = [
    ("It went well", "Well done. That is what all those rounds were for."),
    (
        "Something slipped",
        "It happens to everyone, and an audience sees less than you do. Progress can show you what to mend.",
    ),
    ("I did not perform", "The practice is not lost. It will keep for another night."),
];
const WHAT_NEXT: [&str; 2] = ["Keep it up, with no date", "Set a new date"];

#[derive(Default)]
pub struct AfterShow {
    reply: Option<&'static str>,
    at: usize,
}

impl AfterShow {
    fn choices(&self) -> Vec<&'static str> {
        match self.reply {
            None => HOW_IT_WENT.map(|(answer, _)| answer).into(),
            Some(_) => WHAT_NEXT.into(),
        }
    }

    fn choose(&mut self, _: Key, context: &mut Context) {
        match (self.reply, std::mem::take(&mut self.at)) {
            (None, at) => self.reply = Some(HOW_IT_WENT[at].1),
            (Some(_), 0) => context.close(),
            (Some(_), _) => context.replace(GoalScreen::at_the_date(context)),
        }
    }
}

impl Screen for AfterShow {
    fn title(&self) -> String {
        "After the show".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, this.choices().len())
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
        match self.reply {
            None => page.say("How did the show go?", theme.heading),
            Some(reply) => page.say(reply, theme.plain).gap().say("What next?", theme.heading),
        };
        page.list(self.choices().into_iter().map(Into::into).collect(), self.at, 3);
        if self.reply.is_some() {
            page.gap().say("Once a trick is Ready, a few rounds a day keep it so.", theme.dim);
        }
        page.pad_to(9);
        felt_over(&Table::backs(5), page, view)
    }
}
