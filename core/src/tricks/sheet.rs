//! What is printed for a show: cribs and cue cards, as text or as a web page.

use itertools::Itertools;
use maud::{Markup, html};

use super::{Conventions, Trick};
use crate::base::html::page;
use crate::base::passage::BULLET;

const TEXT_WIDTH: usize = 78;

/// One piece of paper: a crib, or one card of the cue card.
pub struct Sheet {
    pub title: String,
    pub size: SheetSize,
    /// Whom it is for, if that is not the user.
    pub holder: Option<String>,
    /// The screen shows one side at a time.
    pub sides: Vec<Vec<Section>>,
    pub credit: Option<&'static str>,
    /// The lines at its foot.
    pub small_print: Vec<String>,
}

/// How large a sheet is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum SheetSize {
    WholePage,
    /// Its two sides are folded back to back.
    Pocket,
    /// It fits on the face of a playing card.
    Joker,
}

/// One headed part of a sheet.
pub struct Section {
    pub heading: String,
    pub words: Vec<String>,
    /// Side by side. Each row is what to look up, and what it says. A row that says nothing is a heading.
    pub tables: Vec<Vec<[String; 2]>>,
}

/// Parts a paragraph's bullet or number, if it has one, from the words that hang beside it.
pub fn marker_and_words(paragraph: &str) -> (&str, &str) {
    let marker = match paragraph.split_once(". ") {
        Some((number, _)) if number.parse::<u8>().is_ok() => number.len() + ". ".len(),
        _ if paragraph.starts_with(BULLET) => BULLET.len(),
        _ => 0,
    };
    paragraph.split_at(marker)
}

/// Deals rows into so many tables, to be read down each in turn.
pub(crate) fn in_columns(rows: Vec<[String; 2]>, columns: usize) -> Vec<Vec<[String; 2]>> {
    rows.chunks(rows.len().div_ceil(columns).max(1)).map(Into::into).collect()
}

impl Section {
    pub fn of_words(
        heading: impl Into<String>,
        words: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let words = words.into_iter().map(Into::into).collect();
        Self { heading: heading.into(), words, tables: Vec::new() }
    }

    pub fn table_lines(&self) -> Vec<String> {
        let width = TEXT_WIDTH / self.tables.len().max(1);
        let height = self.tables.iter().map(Vec::len).max().unwrap_or(0);
        let cell = |table: &Vec<[String; 2]>, at: usize| {
            let entries = table.iter().filter(|[_, says]| !says.is_empty());
            let widest = entries.map(|[key, _]| key.chars().count()).max().unwrap_or(0);
            table.get(at).map(|[key, says]| format!("{key:widest$}  {says}")).unwrap_or_default()
        };
        let line =
            |at| self.tables.iter().map(|table| format!("{:width$}", cell(table, at))).join("");
        (0..height).map(|at| line(at).trim_end().into()).collect()
    }

    fn text(&self) -> String {
        let wrapped = |paragraph: &String| {
            let indent = " ".repeat(marker_and_words(paragraph).0.chars().count());
            textwrap::fill(paragraph, textwrap::Options::new(TEXT_WIDTH).subsequent_indent(&indent))
        };
        let words = self.words.iter().map(wrapped).join("\n");
        let tables = self.table_lines().join("\n");
        let body = [words, tables].into_iter().filter(|part| !part.is_empty()).join("\n\n");
        format!("{}\n{body}", self.heading.to_uppercase())
    }

    fn html(&self) -> Markup {
        html! {
            section {
                h2 { (self.heading) }
                @for paragraph in &self.words {
                    p.item[!marker_and_words(paragraph).0.is_empty()] { (paragraph) }
                }
                div {
                    @for table in &self.tables {
                        table {
                            @for [key, says] in table {
                                @if says.is_empty() {
                                    tr { th colspan="2" { (key) } }
                                } @else {
                                    tr { th { (key) } td { (with_bold_answers(says)) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn with_bold_answers(text: &str) -> Markup {
    html! {
        @for (at, word) in text.split(' ').enumerate() {
            @if at > 0 { " " }
            @match word.strip_prefix('→') {
                Some(answer) => { "→\u{a0}" b { (answer) } }
                None => (word),
            }
        }
    }
}

impl Sheet {
    pub fn new(title: String, size: SheetSize, sides: Vec<Vec<Section>>) -> Self {
        Self { title, size, holder: None, sides, credit: None, small_print: Vec::new() }
    }

    /// A trick's whole crib. What is needed to answer comes first, and is printed large. Its
    /// last line states the convention.
    pub(crate) fn crib(
        trick: &Trick,
        title: String,
        sections: Vec<Section>,
        conventions: &Conventions,
    ) -> Self {
        let sides = sections.into_iter().map(|section| vec![section]).collect();
        Self {
            credit: Some(trick.credit),
            small_print: vec![say!("act-crib-adopting"), conventions.stated(trick)],
            ..Self::new(title, SheetSize::WholePage, sides)
        }
    }

    pub fn text(&self) -> String {
        let title = format!("{}\n{}", self.title, "=".repeat(self.title.chars().count()));
        let sections = self.sides.iter().flatten().map(Section::text);
        let small_print = (!self.small_print.is_empty()).then(|| self.small_print.join("\n"));
        [title].into_iter().chain(sections).chain(small_print).join("\n\n")
    }

    /// A web page of this sheet alone.
    pub fn html(&self) -> String {
        web_page(&self.title, std::slice::from_ref(self))
    }

    fn markup(&self) -> Markup {
        let size = match self.size {
            SheetSize::WholePage => "whole-page",
            SheetSize::Pocket => "pocket",
            SheetSize::Joker => "joker",
        };
        html! {
            div class=(size) {
                @for (at, side) in self.sides.iter().enumerate() {
                    .side {
                        @if at == 0 { h1 { (self.title) } }
                        @for section in side { (section.html()) }
                        @if at + 1 == self.sides.len() { (self.foot()) }
                    }
                }
            }
        }
    }

    fn foot(&self) -> Markup {
        html! {
            footer {
                @if let Some(credit) = self.credit { p { (say!("act-sheet-credit", credit)) } }
                @for line in &self.small_print { p { (line) } }
            }
        }
    }
}

/// One web page to print, on which each person's sheets begin a fresh piece of paper.
pub fn web_page(title: &str, sheets: &[Sheet]) -> String {
    let body = html! {
        @for theirs in sheets.chunk_by(|one, next| one.holder == next.holder) {
            article {
                @if let Some(holder) = &theirs[0].holder {
                    p { b { (say!("act-sheet-for", holder)) } }
                }
                @if theirs[0].size != SheetSize::WholePage { p { (say!("act-sheet-cutting")) } }
                @for sheet in theirs { (sheet.markup()) }
            }
        }
    };
    page(title, include_str!("sheet.css"), body)
}
