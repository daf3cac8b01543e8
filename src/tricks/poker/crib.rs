//! The accomplice's crib sheet for Poker-Faced.

use itertools::Itertools;

use crate::tricks::poker::engine::{Convention, Pattern, Reading, Split};
use crate::tricks::poker::working::card_order;

const COLUMNS: [&str; 4] = ["Heard", "If", "Say", "Check"];
const STYLE: &str = "\
@page { margin: 14mm }
body { font: 11pt/1.35 system-ui, sans-serif; color: #111; background: #fff;
  max-width: 180mm; margin: 1em auto }
h1 { font: 600 20pt Georgia, serif; margin: 0 }
main { display: flex; gap: 8mm; align-items: flex-start }
table { flex: 1; border-collapse: collapse }
th { text-align: left; border-bottom: 2px solid #111 }
th, td { padding: 1.3mm 2mm; white-space: pre }
td { font-family: ui-monospace, monospace }
td:first-child, td:nth-child(3) { font-weight: bold; font-size: 13pt }
tr.pattern td { border-top: 1px solid #aaa }
b { color: #b00020 }
footer { margin-top: 1em; font-size: 9pt; color: #555 }";

pub struct Crib {
    convention: Convention,
    /// Patterns that start black, then those that start red. Each row has the four columns.
    halves: [Vec<[String; 4]>; 2],
}

impl Crib {
    pub fn new(convention: Convention) -> Self {
        let half = |red| {
            let patterns = Pattern::all().filter(move |pattern| pattern.0[0] == red);
            patterns.flat_map(|pattern| rows(pattern, convention)).collect()
        };
        Self { convention, halves: [half(false), half(true)] }
    }

    pub fn instructions(&self) -> [String; 3] {
        let split = self.convention.split;
        let [red, black] =
            [true, false].map(|red| format!("{} for {}", split.letter(red), split.name(red)));
        let values = match split {
            Split::Colour => "",
            Split::Parity => " (A, J and K are odd)",
            Split::Prime => " (the primes are 2 3 5 7 J K)",
        };
        [
            format!("Write the cards as 1 to 5, with {red} and {black}{values}."),
            format!(
                "Find the row. 1<5 means card 1 is lower than card 5. {}",
                card_order(self.convention)
            ),
            "Say that card. If the pattern is absent, or the check fails, someone slipped. In the \
             check, ? is the card taken out: a real card of its kind must fit there."
                .into(),
        ]
    }

    /// The two halves side by side.
    pub fn table(&self) -> Vec<String> {
        let cell = |[heard, when, say, check]: [&str; 4]| {
            format!("{heard:<7}{when:<5}{say:<5}{check:<12}")
        };
        let line = |left, right| format!("{}  │  {}", cell(left), cell(right));
        let [black, red] = &self.halves;
        let body = (black.iter().zip(red))
            .map(|(b, r)| line(b.each_ref().map(String::as_str), r.each_ref().map(String::as_str)));
        [line(COLUMNS, COLUMNS)].into_iter().chain(body).collect()
    }

    pub fn text(&self) -> String {
        let steps = self.instructions().map(|step| textwrap::fill(&step, 78)).join("\n");
        let table = self.table().iter().map(|line| line.trim_end()).join("\n");
        format!("Poker-Faced crib: {}\n\n{steps}\n\n{table}", self.convention)
    }

    pub fn html(&self) -> String {
        let escape = |text: &str| text.replace('<', "&lt;").replace('>', "&gt;");
        let red = self.convention.split.letter(true);
        let row = |cells: &[String; 4]| {
            let class = if cells[0].is_empty() { "" } else { " class=\"pattern\"" };
            let cells =
                cells.iter().map(|cell| escape(cell).replace(red, &format!("<b>{red}</b>")));
            format!("<tr{class}><td>{}</td></tr>", cells.format("</td><td>"))
        };
        let head = format!("<tr><th>{}</th></tr>", COLUMNS.join("</th><th>"));
        let table = |half: &Vec<_>| {
            format!("<table>\n{head}\n{}\n</table>", half.iter().map(row).join("\n"))
        };
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <title>Poker-Faced crib</title>\n<style>\n{STYLE}\n</style>\n\
             <h1>Poker-Faced crib</h1>\n<p>{}</p>\n<ol><li>{}</li></ol>\n<main>\n{}\n</main>\n\
             <footer>The trick is Colm Mulcahy's, after Earnest Hammingway.</footer>\n</html>",
            self.convention,
            self.instructions().map(|step| escape(&step)).join("</li>\n<li>"),
            self.halves.iter().map(table).join("\n"),
        )
    }
}

fn rows(pattern: Pattern, convention: Convention) -> Vec<[String; 4]> {
    let Convention { order, split, .. } = convention;
    let row = |heard: String, when: String, reading: Reading| {
        let name =
            |at: usize| if at == reading.position { "?".into() } else { (at + 1).to_string() };
        let chains = [false, true].map(|red| reading.chain(red, order).map(name).join("<"));
        let check = chains.iter().filter(|chain| chain.len() > 1).join(" ");
        [heard, when, (reading.position + 1).to_string(), check]
    };
    let heard = pattern.spelled(split);
    match pattern.comparison(order) {
        Some(comparison) => {
            let [a, b] = comparison.positions.map(|at| at + 1);
            vec![
                row(heard, format!("{a}<{b}"), comparison.if_lower),
                row(String::new(), format!("{a}>{b}"), comparison.if_higher),
            ]
        }
        None => pattern.readings(order).map(|one| row(heard.clone(), String::new(), one)).collect(),
    }
}

#[cfg(test)]
mod tests;
