//! A crib sheet, as text or as a page to print.

use itertools::Itertools;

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

    fn html(&self) -> String {
        let answer = |text: &str| {
            text.split(' ')
                .map(|word| match word.strip_prefix('→') {
                    Some(answer) => format!("&rarr;&nbsp;<b>{}</b>", escaped(answer)),
                    None => escaped(word),
                })
                .join(" ")
        };
        let row = |[cue, says]: &[String; 2]| {
            format!("<tr><th>{}</th><td>{}</td></tr>", escaped(cue), answer(says))
        };
        let tables = self
            .tables
            .iter()
            .map(|table| format!("<table>\n{}\n</table>", table.iter().map(row).join("\n")))
            .join("\n");
        let words = self.words.iter().map(|words| format!("<p>{}</p>", escaped(words))).join("\n");
        format!(
            "<section>\n<h2>{}</h2>\n{words}\n<div>\n{tables}\n</div>\n</section>",
            escaped(self.heading)
        )
    }
}

/// Pure ASCII, which survives any redirection.
fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_ascii() && !"<>&\"".contains(c) {
                c.into()
            } else {
                format!("&#{};", u32::from(c))
            }
        })
        .collect()
}

impl Crib {
    pub fn text(&self) -> String {
        let section = |section: &Section| {
            let words =
                section.words.iter().map(|words| textwrap::fill(words, TEXT_WIDTH)).join("\n");
            format!(
                "{}\n{words}\n\n{}",
                section.heading.to_uppercase(),
                section.table_lines().join("\n")
            )
            .trim_end()
            .to_owned()
        };
        let sections = self.sections.iter().map(section).join("\n\n");
        format!("{}\n\n{sections}\n\n{ADOPTING}\n{}", self.title, self.agreement)
    }

    pub fn html(&self) -> String {
        let title = escaped(&self.title);
        let sections = self.sections.iter().map(Section::html).join("\n");
        let footer = format!(
            "<p>The trick: {}.</p>\n<p>{ADOPTING}<br>\n<code>{}</code></p>",
            escaped(self.credit),
            escaped(&self.agreement)
        );
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
             <style>\n{STYLE}\n</style>\n<h1>{title}</h1>\n{sections}\n<footer>{footer}</footer>\n</html>\n"
        )
    }
}
