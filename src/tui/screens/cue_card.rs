//! The cue card, with a key to save it for printing.

use crate::history::{Answer, Query};
use crate::sheets::CueCard;
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, chips};

#[derive(Default)]
pub struct CueCardScreen {
    card: Option<CueCard>,
    saved: Option<Result<String, String>>,
}

impl CueCardScreen {
    fn save(&mut self, _: Key, context: &mut Context) {
        if let Some(card) = &self.card {
            let name = "cardwit-cue-card.html".into();
            context.queue(DiskJob::SavePage { ticket: context.ticket, name, html: card.html() });
        }
    }
}

impl Screen for CueCardScreen {
    fn title(&self) -> String {
        "Cue card".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(&[Key::Char('s')], ("s", "save as a page to print"), Self::save),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::LearnerState);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::LearnerState(learner) = answer {
            self.card = Some(CueCard::new(&learner, &context.settings));
        }
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.saved = Some(outcome);
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        view.once(&self.card, |cue_card, body| {
            let mut sheet = Column::new(78, theme);
            sheet.outcome(&self.saved);
            for card in &cue_card.own {
                sheet.say(&card.title, theme.accent.bold());
                for section in card.front.iter().chain(&card.back) {
                    sheet.say(section.heading, theme.heading).say_all(&section.words, theme.plain);
                    for line in section.table_lines() {
                        sheet.push(chips(&line, theme.strong, theme));
                    }
                    sheet.gap();
                }
            }
            sheet.trim_end();
            body.centre(sheet);
        })
    }
}
