//! A passage of several paragraphs, as the script gives it: one to a line, with lists and tables.

use std::fmt::Display;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// A cell of a table that starts with this is the one to look at.
pub const LIT: char = '▸';
pub const BULLET: &str = "• ";

/// One piece of a passage.
#[derive(Debug, PartialEq)]
pub enum Portion<'a> {
    Paragraph(&'a str),
    /// Lines that start with a bullet, without their bullets.
    List(Vec<&'a str>),
    /// Lines that start with `|`, as rows of cells. Each cell is padded to its column's width.
    Table(Vec<Vec<String>>),
}

pub fn portions(passage: &str) -> Vec<Portion<'_>> {
    let mut portions = Vec::new();
    let mut lines = passage.lines().peekable();
    while let Some(first) = lines.peek() {
        if first.starts_with('|') {
            let rows = lines.peeking_take_while(|line| line.starts_with('|'));
            portions.push(Portion::Table(aligned(&rows.map(cells).collect_vec())));
        } else if first.starts_with(BULLET) {
            let items = lines.peeking_take_while(|line| line.starts_with(BULLET));
            portions.push(Portion::List(items.map(|item| &item[BULLET.len()..]).collect()));
        } else {
            portions.extend(lines.next().map(Portion::Paragraph));
        }
    }
    portions
}

/// Every cell starts with a space, unless the mark of a lit cell takes that place.
fn cells(row: &str) -> Vec<String> {
    let inside = row.trim_end().strip_suffix('|').unwrap_or(row);
    let cells = inside.split('|').skip(1).map(str::trim);
    cells.map(|cell| if cell.starts_with(LIT) { cell.into() } else { format!(" {cell}") }).collect()
}

fn aligned(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    let padded = |(column, cell): (usize, &String)| {
        let widths = rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width());
        let spare = widths.max().unwrap_or(0) - cell.width();
        format!("{cell}{} ", " ".repeat(spare))
    };
    rows.iter().map(|row| row.iter().enumerate().map(padded).collect()).collect()
}

/// One row of a table, for a table whose cells the code works out.
pub(crate) fn table_row<T: Display>(cells: impl IntoIterator<Item = T>) -> String {
    format!("| {}", cells.into_iter().join(" | "))
}

/// The passage with one cell of its table lit: the one that says exactly this.
pub(crate) fn with_cell_lit(passage: &str, wanted: &str) -> String {
    let lit = |cell: &str| match cell.trim() == wanted {
        true => format!(" {LIT}{wanted} "),
        false => cell.to_owned(),
    };
    passage.lines().map(|line| line.split('|').map(lit).join("|")).join("\n")
}

/// The passage as plain lines of at most this width, for paper.
pub fn as_lines(passage: &str, width: usize) -> Vec<String> {
    let wrapped = |text: &str, options: textwrap::Options| {
        textwrap::wrap(text, options).into_iter().map(String::from).collect_vec()
    };
    let hanging = textwrap::Options::new(width).initial_indent(BULLET).subsequent_indent("  ");
    let mut lines = Vec::new();
    for portion in portions(passage) {
        match portion {
            Portion::Paragraph(text) => lines.extend(wrapped(text, width.into())),
            Portion::List(items) => {
                lines.extend(items.iter().flat_map(|item| wrapped(item, hanging.clone())))
            }
            Portion::Table(rows) => {
                lines.extend(rows.iter().map(|row| format!("  {}", row.join("│").trim_end())))
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_aligned_and_a_list_hangs() {
        let passage = with_cell_lit("Look here.\n| a | one |\n| long | 2\n• aa bb cc dd", "2");
        assert_eq!(
            as_lines(&passage, 10),
            ["Look here.", "   a    │ one", "   long │▸2", "• aa bb cc", "  dd"]
        );
    }
}
