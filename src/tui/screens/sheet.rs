//! A crib or the cue card, one side at a time, with a key to save it for printing.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use crate::queries::{Answer, Query};
use crate::sheets::CueCard;
use crate::tricks::Trick;
use crate::tricks::sheet::{Sheet, marker_and_words, web_page};
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, chips};

/// The width that a sheet's tables are set to.
const WIDTH: usize = 78;

/// The screen for anything that is printed for a show.
pub struct SheetScreen {
    title: String,
    file_name: String,
    /// `None` while the cue card waits for the history to be read.
    sheets: Option<Vec<Sheet>>,
    /// Counts through the sides of all the sheets.
    at: usize,
    saved: Option<Result<String, String>>,
}

impl SheetScreen {
    pub fn of_a_crib(trick: &Trick, crib: Sheet) -> Self {
        Self {
            title: crib.title.clone(),
            file_name: format!("cardwit-{}-crib.html", trick.id),
            sheets: Some(vec![crib]),
            at: 0,
            saved: None,
        }
    }

    pub fn of_the_cue_card() -> Self {
        let file_name = "cardwit-cue-card.html".into();
        Self { title: CueCard::TITLE.into(), file_name, sheets: None, at: 0, saved: None }
    }

    /// Each sheet, once for the number of each of its sides.
    fn sides(&self) -> Vec<(&Sheet, usize)> {
        let sheets = self.sheets.iter().flatten();
        sheets.flat_map(|sheet| (0..sheet.sides.len()).map(move |side| (sheet, side))).collect_vec()
    }

    fn save(&mut self, _: Key, context: &mut Context) {
        if let Some(sheets) = &self.sheets {
            let (name, html) = (self.file_name.clone(), web_page(&self.title, sheets));
            context.queue(DiskJob::SavePage { ticket: context.ticket, name, html });
        }
    }

    fn draw(&self, sheet: &Sheet, side: usize, page: &mut Column) {
        let theme = page.theme;
        page.outcome(&self.saved);
        if let Some(holder) = &sheet.holder {
            page.say(&say!("act-sheet-for", holder), theme.strong);
        }
        if sheet.title != self.title {
            page.say(&sheet.title, theme.accent.bold()).gap();
        }
        for section in &sheet.sides[side] {
            page.say(&section.heading, theme.heading);
            for paragraph in &section.words {
                let (marker, words) = marker_and_words(paragraph);
                page.hang(Span::styled(marker.to_owned(), theme.accent), words, theme.plain);
            }
            for line in section.table_lines() {
                page.push(chips(&line, theme.strong, theme));
            }
            page.gap();
        }
        if side + 1 == sheet.sides.len() {
            page.say_all(&sheet.small_print, theme.dim);
        }
        page.trim_end();
    }
}

impl Screen for SheetScreen {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn status(&self, view: &View) -> Line<'static> {
        match self.sides().len() {
            0 => Line::default(),
            sides => Line::styled(format!("{}/{sides}", self.at + 1), view.theme.dim),
        }
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(
                &[Key::Tab, Key::Left, Key::Right],
                ("tab", "next side"),
                |this: &mut Self, key, _| this.at = key.cycled(this.at, this.sides().len().max(1)),
            ),
            bind(&[Key::Char('s')], ("s", "save as a page to print"), Self::save),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn shown(&mut self, context: &mut Context) {
        if self.sheets.is_none() {
            context.ask(Query::LearnerState);
        }
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::LearnerState(learner) = answer {
            self.sheets = Some(CueCard::new(&learner, &context.settings).sheets);
        }
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.saved = Some(outcome);
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.sides().get(self.at).copied(), |&(sheet, side), body| {
            let mut page = Column::new(WIDTH, view.theme);
            self.draw(sheet, side, &mut page);
            body.centre(page);
        })
    }
}
