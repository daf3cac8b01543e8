//! Divides a file into sections, each of which is one list or table under one heading.

use itertools::Itertools;

use super::label::{Habits, Label};
use super::markup::plain;
use super::rows::{self, FileRow};
use super::{Account, across};
use crate::base::text::quoted;
use crate::cards::cell::{self, suits_in_heading};
use crate::cards::file_text::{Line, with_cells_unbroken};
use crate::cards::grid::Grid;
use crate::cards::words::chunks;
use crate::cards::{ReadError, Suit, records};

/// Words that make a line the heading of a list, or a cell the heading of a column.
pub const HEADING_WORDS: [&str; 12] = [
    "card", "number", "position", "major", "word", "peg", "image", "picture", "note", "person",
    "value", "suit",
];

/// One list or table.
#[derive(Default)]
pub struct FileSection {
    /// The suits that its heading names.
    pub suits: Vec<Suit>,
    /// A column with no heading has an empty name.
    pub grid: Grid,
}

impl FileSection {
    /// Whether its first line is not cut into cells, as a title would not be.
    pub fn starts_as_a_plain_list(&self) -> bool {
        self.grid.rows.first().is_some_and(|(_, cells)| filled(cells).len() == 1)
    }
}

/// Whether the heading has any of these words in it.
pub fn mentions(heading: &str, words: &[&str]) -> bool {
    let key = cell::key(heading);
    words.iter().any(|word| key.contains(word))
}

/// Whether the line only says which list follows, as "Numbers" or "My card pegs" does.
pub fn heads_a_list(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut words = chunks(&line).filter(|word| word.contains(char::is_alphabetic));
    let is_filling = |word| ["my", "the", "for", "to", "list", "system", "playing"].contains(&word);
    mentions(&line, &["card", "number", "position", "major"])
        && words.all(|word| is_filling(word) || mentions(word, &HEADING_WORDS))
}

pub fn read(text: &str, account: &mut Account) -> Result<Vec<FileSection>, ReadError> {
    if let Some(tables) = records::tables(text)? {
        let section = |(name, mut grid): (String, Grid)| {
            let cells = grid.rows.iter_mut().flat_map(|(_, cells)| cells);
            cells.for_each(|cell| *cell = plain(cell));
            if cell::is_misspelt_suit(&name) {
                return Err(ReadError::misspelt_suit(&name));
            }
            Ok(FileSection { suits: suits_in_heading(&name), grid })
        };
        return tables.into_iter().map(section).collect();
    }
    let text = with_cells_unbroken(text);
    let (settings, lines): (Vec<Line>, Vec<Line>) =
        (1..).zip(text.lines()).partition(|(_, line)| is_anki_setting(line));
    let mut divider =
        Divider { done: Vec::new(), open: FileSection::default(), across: None, account };
    divider.open.grid.names = names_from_anki(&settings);
    let rows = rows::read(&lines)?;
    for at in 0..rows.len() {
        divider.take(&rows, at).map_err(|fault| fault.on_line(rows[at].0))?;
    }
    divider.close();
    Ok(divider.done)
}

fn is_anki_setting(line: &str) -> bool {
    let name = line.strip_prefix('#').and_then(|line| line.split_once(':')).map(|(name, _)| name);
    name.is_some_and(|name| {
        ["separator", "html", "tags", "deck", "notetype"].contains(&name)
            || name.ends_with(" column")
    })
}

/// Anki heads no columns, but says which are its own, as in `#tags column:3`.
fn names_from_anki(settings: &[Line]) -> Vec<String> {
    let mut names = Vec::new();
    for (name, column) in settings.iter().filter_map(|(_, line)| line[1..].split_once(" column:")) {
        if let Ok(column @ 1..) = column.trim().parse::<u8>() {
            names.resize(names.len().max(column.into()), String::new());
            names[usize::from(column) - 1] = format!("Anki's {name}");
        }
    }
    names
}

fn filled(cells: &[String]) -> Vec<&String> {
    cells.iter().filter(|cell| !cell.is_empty()).collect()
}

/// Goes down the rows of a file, and starts a section at each heading.
struct Divider<'a> {
    done: Vec<FileSection>,
    open: FileSection,
    /// The top row of a table whose labels run across, as in `Suit, A, 2, 3`.
    across: Option<Vec<String>>,
    account: &'a mut Account,
}

impl Divider<'_> {
    fn take(&mut self, rows: &[FileRow], at: usize) -> Result<(), ReadError> {
        let (line, cells) = &rows[at];
        let is_wide = filled(cells).len() > 1;
        if (self.open.grid.rows.is_empty() || self.across.is_some())
            && across::is_row_of_labels(cells)
        {
            self.across = Some(cells.clone());
        } else if let Some(top) = self.across.as_ref().filter(|_| is_wide) {
            let entries = across::entries(top, cells)?;
            self.open.grid.rows.extend(entries.into_iter().map(|entry| (*line, entry)));
        } else if self.open.grid.rows.is_empty() && across::is_run_together(cells) {
            let fault = "this looks like the top row of a table, with only one space between its columns; put a comma, a tab or two spaces between them, in every row";
            return Err(ReadError(fault.into()));
        } else if self.has_a_label(cells) {
            self.open.grid.rows.push(rows[at].clone());
        } else if let Some(name) = misspelt_suit(cells).filter(|_| !is_above_cards(rows, at)) {
            return Err(ReadError::misspelt_suit(name));
        } else if is_wide && self.heads_columns(rows, at) {
            self.start_columns(cells);
        } else {
            let text = filled(cells).iter().join(" ");
            self.take_heading(*line, &text, is_wide);
            if self.could_start_another_suit(&text, rows, at) {
                return Err(ReadError(format!(
                    "{} is not the name of a suit, so the suit of the lines below it is not clear; write the suit there, or take the line out",
                    quoted(&text)
                )));
            }
        }
        Ok(())
    }

    /// Among a suit's values, only a sentence that runs on from the line above is surely a remark.
    fn could_start_another_suit(&self, text: &str, rows: &[FileRow], at: usize) -> bool {
        let Some((above, _)) = self.open.grid.rows.last() else { return false };
        let before_any_aside = text.split(['(', ':', '-', '–']).next().unwrap_or_default();
        let is_a_remark = chunks(before_any_aside).count() > 2
            && above + 1 == rows[at].0
            && !chunks(text).any(cell::is_misspelt_suit);
        let is_above_a_label = rows.get(at + 1).is_some_and(|(_, below)| self.has_a_label(below));
        !self.open.suits.is_empty() && !is_a_remark && is_above_a_label && !is_above_cards(rows, at)
    }

    fn has_a_label(&self, cells: &[String]) -> bool {
        let has_a_suit = !self.open.suits.is_empty()
            || self.open.grid.names.iter().any(|name| !suits_in_heading(name).is_empty());
        let habits = Habits::trusting(has_a_suit);
        let is_heading = |cell: &str| mentions(cell, &HEADING_WORDS);
        // In "Number, P, A, O", the A is no ace.
        let cells = filled(cells);
        let takes_values = cells.first().is_some_and(|first| !is_heading(first));
        cells.iter().enumerate().any(|(column, cell)| {
            let start = || Label::read(habits.split(cell)?.0);
            match Label::read(cell).or_else(start) {
                Some(Label::Value(_)) => takes_values || column == 0,
                label => label.is_some(),
            }
        })
    }

    fn heads_columns(&self, rows: &[FileRow], at: usize) -> bool {
        let (line, cells) = &rows[at];
        let names_a_suit = |cell: &String| !suits_in_heading(cell).is_empty();
        let suits = cells.iter().filter(|cell| names_a_suit(cell)).count();
        let known = cells.iter().filter(|cell| mentions(cell, &HEADING_WORDS)).count();
        let is_above_a_table = rows.get(at + 1).is_some_and(|(_, below)| {
            filled(below).len() > 1 && below.iter().any(|cell| Label::read(cell).is_some())
        });
        let interrupts_a_table =
            self.open.grid.rows.last().is_some_and(|(above, _)| above + 1 == *line);
        suits > 1 || known + suits > 1 || is_above_a_table && !interrupts_a_table
    }

    fn start_columns(&mut self, names: &[String]) {
        // Lines such as "Version, 2" above a table's headings are no part of any list.
        let starts_with_words = |(_, cells): &FileRow| {
            !cells[0].is_empty() && Habits::default().split(&cells[0]).is_none()
        };
        let has_headings = self.open.grid.names.iter().any(|name| mentions(name, &HEADING_WORDS));
        if !has_headings && self.open.grid.rows.iter().all(starts_with_words) {
            for (line, cells) in self.open.grid.rows.drain(..) {
                self.account.skip_line(line, "stands above the table", &cells.join(" "));
            }
        }
        // A long sheet may repeat its headings.
        if self.open.grid.names == names {
            return;
        }
        if !self.open.grid.rows.is_empty() {
            self.close();
            self.open = FileSection::default();
        }
        self.open.grid.names = with_suits_from_above(names, &self.open.grid.names);
    }

    fn take_heading(&mut self, line: usize, text: &str, is_wide: bool) {
        let suits = if is_wide { Vec::new() } else { suits_in_heading(text) };
        if !suits.is_empty() {
            self.close();
            self.open.suits = suits;
            return;
        }
        if !is_wide && mentions(text, &["card"]) {
            self.close();
        } else if !is_wide && mentions(text, &["number", "position", "major"]) {
            if !self.open.grid.rows.is_empty() {
                self.close();
                self.open.grid.names.clear();
            }
            self.open.suits.clear();
        }
        if !heads_a_list(text) {
            self.account.skip_line(line, "names no number or card", text);
        }
    }

    /// The next section starts with the same suit and the same names for its columns.
    fn close(&mut self) {
        self.across = None;
        let rows = std::mem::take(&mut self.open.grid.rows);
        if !rows.is_empty() {
            let grid = Grid { names: self.open.grid.names.clone(), rows };
            self.done.push(FileSection { suits: self.open.suits.clone(), grid });
        }
    }
}

/// In two rows of headings, each suit in the upper row covers the columns up to the next suit.
fn with_suits_from_above(names: &[String], above: &[String]) -> Vec<String> {
    let mut suit = None;
    let name = |(at, name): (usize, &String)| {
        let named_here = above.get(at).and_then(|upper| suits_in_heading(upper).pop());
        suit = named_here.or(suit);
        match suit {
            Some(suit) if suits_in_heading(name).is_empty() => format!("{name} {}", suit.symbol()),
            _ => name.clone(),
        }
    };
    names.iter().enumerate().map(name).collect()
}

/// Beside other headings, a word such as "Clues" is suspected only if one of them is a suit.
fn misspelt_suit(cells: &[String]) -> Option<&String> {
    let has_a_suit = cells.iter().any(|cell| !suits_in_heading(cell).is_empty());
    let mut suspects = filled(cells).into_iter().take(if has_a_suit { cells.len() } else { 1 });
    suspects.find(|cell| cell::is_misspelt_suit(cell))
}

/// Cards that are written in full need no suit from the line above them.
fn is_above_cards(rows: &[FileRow], at: usize) -> bool {
    let starts_with_a_card = |cell: &String| {
        let start = Habits::default().split(cell).and_then(|(start, _)| Label::read(start));
        start.is_some_and(Label::is_card)
    };
    rows.get(at + 1).is_some_and(|(_, below)| below.iter().any(starts_with_a_card))
}
