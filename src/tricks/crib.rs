//! A crib sheet, as text or as a page to print.

use itertools::Itertools;
use maud::{Markup, html};

use crate::base::html::page;

const TEXT_WIDTH: usize = 78;
pub const ADOPTING: &str = "To practise the same way, paste this line into Settings:";
const STYLE: &str = "\
@page { margin: 12mm }
body { font: 10.5pt/1.3 system-ui, sans-serif; color: #111; background: #fff; max-width: 186mm; margin: 1em auto }
h1 { font: 600 18pt Georgia, serif; margin: 0 }
h2 { font-size: 12pt; margin: 1em 0 .2em; border-bottom: 2px solid #111 }
p { margin: .25em 0 }
div { display: flex; gap: 6mm; align-items: flex-start }
table { flex: 1; border-collapse: collapse }
th, td { padding: 1mm 2mm; text-align: left; border-top: 1px solid #bbb }
th { font-family: ui-monospace, monospace }
section:first-of-type th, section:first-of-type b { font-size: 17pt }
footer { margin-top: 1em; font-size: 9pt; color: #444 }";

pub struct Crib {
    pub title: String,
    pub credit: &'static str,
    /// What is needed to answer comes first, and is printed large.
    pub sections: Vec<Section>,
    /// The last line, which states the convention.
    pub agreement: String,
}

pub struct Section {
    pub heading: &'static str,
    pub words: Vec<String>,
    /// Side by side. Each row is what to look up, and what it says.
    pub tables: Vec<Vec<[String; 2]>>,
}

impl Section {
    pub fn of_words(
        heading: &'static str,
        words: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self { heading, words: words.into_iter().map(Into::into).collect(), tables: Vec::new() }
    }

    pub fn table_lines(&self) -> Vec<String> {
        let width = TEXT_WIDTH / self.tables.len().max(1);
        let height = self.tables.iter().map(Vec::len).max().unwrap_or(0);
        let cell = |table: &Vec<[String; 2]>, at: usize| {
            table.get(at).map(|row| row.join("  ")).unwrap_or_default()
        };
        let line =
            |at| self.tables.iter().map(|table| format!("{:width$}", cell(table, at))).join("");
        (0..height).map(|at| line(at).trim_end().into()).collect()
    }

    pub fn text(&self) -> String {
        let words = self.words.iter().map(|words| textwrap::fill(words, TEXT_WIDTH)).join("\n");
        let tables = self.table_lines().join("\n");
        let body = [words, tables].into_iter().filter(|part| !part.is_empty()).join("\n\n");
        format!("{}\n{body}", self.heading.to_uppercase())
    }

    pub fn html(&self) -> Markup {
        html! {
            section {
                h2 { (self.heading) }
                @for words in &self.words { p { (words) } }
                div {
                    @for table in &self.tables {
                        table {
                            @for [cue, says] in table {
                                tr { th { (cue) } td { (with_bold_answers(says)) } }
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

impl Crib {
    pub fn text(&self) -> String {
        let sections = self.sections.iter().map(Section::text).join("\n\n");
        format!("{}\n\n{sections}\n\n{ADOPTING}\n{}", self.title, self.agreement)
    }

    pub fn html(&self) -> String {
        let body = html! {
            h1 { (self.title) }
            @for section in &self.sections { (section.html()) }
            footer {
                p { "The trick: " (self.credit) "." }
                p { (ADOPTING) br; code { (self.agreement) } }
            }
        };
        page(&self.title, STYLE, body)
    }
}
