//! A trick's crib sheet, a section at a time.

use crate::tricks::crib::Crib;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, chips, tabs};

pub struct CribSheet {
    crib: Crib,
    at: usize,
}

impl CribSheet {
    pub fn new(crib: Crib) -> Self {
        Self { crib, at: 0 }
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
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn body(&self, view: &View) -> Column {
        let (section, theme, mut sheet) =
            (&self.crib.sections[self.at], view.theme, Column::new(78, view.theme));
        let headings: Vec<_> = self.crib.sections.iter().map(|section| section.heading).collect();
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
        sheet.centred_in(view.width)
    }
}
