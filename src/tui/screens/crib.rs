//! A trick's crib sheet, a section at a time.

use crate::tricks::Trick;
use crate::tricks::crib::{ADOPTING, Crib};
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, chips, tabs};

pub struct CribSheet {
    crib: Crib,
    at: usize,
    name: String,
    saved: Option<Result<String, String>>,
}

impl CribSheet {
    pub fn new(trick: &Trick, crib: Crib) -> Self {
        Self { crib, at: 0, name: format!("cardwit-{}-crib.html", trick.id), saved: None }
    }

    fn save(&mut self, _: Key, context: &mut Context) {
        context.queue(DiskJob::SavePage {
            ticket: context.ticket,
            name: self.name.clone(),
            html: self.crib.html(),
        });
    }
}

impl Screen for CribSheet {
    fn title(&self) -> String {
        self.crib.title.clone()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let turn = bind(
            &[Key::Tab, Key::Left, Key::Right],
            ("tab", "next part"),
            |this: &mut Self, key, _| this.at = key.cycled(this.at, this.crib.sections.len()),
        );
        let mut keys = Vec::from_iter((self.crib.sections.len() > 1).then_some(turn));
        keys.extend([
            bind(&[Key::Char('s')], ("s", "save as a page"), Self::save),
            Binding::back(),
            Binding::quit(),
        ]);
        keys
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.saved = Some(outcome);
    }

    fn body(&self, view: &View) -> Column {
        let section = &self.crib.sections[self.at];
        let theme = view.theme;
        let mut sheet = Column::new(78, view.theme);
        let headings: Vec<_> = self.crib.sections.iter().map(|section| section.heading).collect();
        sheet.outcome(&self.saved);
        sheet.centre(tabs(&headings, self.at, theme)).gap();
        let lines = section.table_lines();
        if self.at > 0 {
            sheet.say_all(&section.words, theme.plain).gap();
        }
        for line in lines {
            sheet.push(chips(&line, theme.strong, theme));
        }
        if self.at == 0 {
            sheet.gap().say_all(&section.words, theme.dim);
        }
        if self.at + 1 == self.crib.sections.len() {
            sheet.trim_end();
            sheet.gap().say(ADOPTING, theme.dim).say(&self.crib.agreement, theme.accent);
        }
        sheet.centred_in(view.width)
    }
}
