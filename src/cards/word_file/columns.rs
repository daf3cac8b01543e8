//! Finds what each column of a section holds.

use itertools::Itertools;

use super::NamedColumns;
use super::label::{Habits, Label};
use super::sections::FileSection;
use crate::base::text::quoted;
use crate::cards::cell::{self, SUIT_NAMES, VALUE_NAMES, key};
use crate::cards::{ReadError, Suit};

const MOST_COLUMNS: usize = 500;
const MOST_CELLS: usize = 200_000;

/// What most cells of a column are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    /// Or, if a suit is named above them, the values of cards.
    Numbers,
    Cards,
    Suits,
    Words,
}

impl Holds {
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Cards => "cards",
            Self::Suits => "suits",
            Self::Words => "words",
        }
    }
}

/// A column of the file, or one half of a column whose cells hold both a label and a word.
#[derive(Clone)]
pub struct FileColumn {
    pub heading: String,
    /// Its place in the file, from 1.
    pub place: usize,
    pub holds: Holds,
    /// One for each row of the section.
    pub cells: Vec<String>,
    /// Whether the user has named it with a flag.
    pub is_chosen: bool,
    /// Whether its cells were cut from the same cells as those of its neighbour.
    pub is_half: bool,
}

fn mostly(cells: &[String], test: impl Fn(&str) -> bool) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    2 * filled.clone().filter(|cell| test(cell)).count() > filled.count()
}

impl FileColumn {
    fn new(heading: &str, place: usize, cells: Vec<String>) -> Self {
        let holds = if mostly(&cells, |cell| Label::read(cell).is_some_and(Label::is_card)) {
            Holds::Cards
        } else if mostly(&cells, |cell| Label::read(cell).is_some()) {
            Holds::Numbers
        } else if mostly(&cells, |cell| cell::suit(cell).is_some()) {
            Holds::Suits
        } else {
            Holds::Words
        };
        Self { heading: heading.into(), place, holds, cells, is_chosen: false, is_half: false }
    }

    pub fn holds_labels(&self) -> bool {
        matches!(self.holds, Holds::Numbers | Holds::Cards)
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        match self.heading.as_str() {
            "" => format!("column {}", self.place),
            heading => quoted(heading),
        }
    }

    pub fn suit(&self) -> Option<Suit> {
        cell::suits_in_heading(&self.heading).into_iter().exactly_one().ok()
    }

    /// Its labels and its words as two columns, if most of its cells hold both.
    fn halves(&self, has_a_suit: bool) -> Option<[Self; 2]> {
        let cells = self.cells.iter().map(String::as_str).collect_vec();
        let habits = Habits::of(&cells, has_a_suit || self.suit().is_some());
        let halves = |cell: &&str| {
            let (label, words) = habits.split(cell).unwrap_or(("", cell));
            (label.to_owned(), words.to_owned())
        };
        let half = |cells| Self { is_half: true, ..Self::new(&self.heading, self.place, cells) };
        let (labels, words): (Vec<_>, Vec<_>) = cells.iter().map(halves).unzip();
        // Under a suit's name, "J club" gives the jack a word, as many lists do.
        let is_a_jacks_word = |cell: &str| {
            habits.has_a_suit && ["J club", "J heart", "J spade", "J diamond"].contains(&cell)
        };
        let has_both = (self.holds == Holds::Words || mostly(&self.cells, is_a_jacks_word))
            && mostly(&self.cells, |cell| habits.split(cell).is_some());
        let (labels, mut words) = (half(labels), half(words));
        if words.holds == Holds::Suits {
            words.holds = Holds::Words;
        }
        has_both.then_some([labels, words])
    }
}

/// The columns that hold anything, from the left.
pub fn read(section: &FileSection, named: &NamedColumns) -> Result<Vec<FileColumn>, ReadError> {
    let grid = &section.grid;
    let width = grid.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    if width > MOST_COLUMNS || width * grid.rows.len() > MOST_CELLS {
        return Err(ReadError(format!("its {width} columns are too many for a list of words")));
    }
    let rows =
        grid.rows.iter().map(|(_, cells)| with_missing_separator(cells, width)).collect_vec();
    let mut columns = Vec::new();
    for at in 0..width {
        let cells = rows.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect_vec();
        if cells.iter().any(|cell| !cell.is_empty()) {
            let heading = grid.names.get(at).map_or("", String::as_str);
            add(FileColumn::new(heading, at + 1, cells), &mut columns, !section.suits.is_empty());
        }
    }
    join_values_to_suits(&mut columns)?;
    choose(&mut columns, named)?;
    Ok(columns)
}

/// In a table typed by hand, a line may have only a space after its label.
fn with_missing_separator(cells: &[String], width: usize) -> Vec<String> {
    match cells {
        [only] if width == 2 && Label::read(only).is_none() => Habits::default()
            .split(only)
            .map_or(cells.into(), |(label, words)| vec![label.into(), words.into()]),
        _ => cells.into(),
    }
}

/// Adds the column, in halves if its cells start with labels. Words that have a label already may
/// start with anything, as "4 clubs on a tie" does, except that a card may follow its position.
fn add(column: FileColumn, columns: &mut Vec<FileColumn>, has_a_suit: bool) {
    let Some([labels, words]) = column.halves(has_a_suit) else { return columns.push(column) };
    let starts_with_labels = match columns.last() {
        Some(last) if last.holds_labels() => {
            last.holds == Holds::Numbers && labels.holds == Holds::Cards
        }
        _ => columns.iter().all(|column| column.is_half || !column.holds_labels()),
    };
    if starts_with_labels {
        columns.push(labels);
        add(words, columns, false);
    } else {
        columns.push(column);
    }
}

/// Makes one column of cards from each column of suits and the values beside it.
fn join_values_to_suits(columns: &mut Vec<FileColumn>) -> Result<(), ReadError> {
    let is_called =
        |column: &FileColumn, names: &[&str]| names.contains(&key(&column.heading).as_str());
    if columns.iter().any(|column| column.holds == Holds::Cards) {
        return Ok(());
    }
    if columns.iter().any(|column| column.holds_labels() && is_called(column, &SUIT_NAMES)) {
        return Err(ReadError::numbered_suits());
    }
    while let Some(suits) = columns.iter().position(|column| column.holds == Holds::Suits) {
        let could_be_values = |&at: &usize| {
            (at.abs_diff(suits) == 1 || is_called(&columns[at], &VALUE_NAMES))
                && columns[at].holds == Holds::Numbers
                && mostly(&columns[at].cells, |cell| cell::rank(cell).is_some())
        };
        let likelihood = |&at: &usize| {
            let is_worded = |cell: &String| matches!(Label::read(cell), Some(Label::Value(_)));
            let column = &columns[at];
            (
                at.abs_diff(suits) == 1,
                column.cells.iter().any(is_worded),
                is_called(column, &VALUE_NAMES),
            )
        };
        let values = match (0..columns.len()).filter(could_be_values).max_set_by_key(likelihood)[..]
        {
            [] => {
                columns[suits].holds = Holds::Words;
                continue;
            }
            [values] => values,
            [one, other, ..] => {
                let (one, other) = (columns[one].name(), columns[other].name());
                return Err(ReadError(format!(
                    "either {one} or {other} could give the cards' values; head the right one Value"
                )));
            }
        };
        // A sheet may name each suit only in its first row.
        let mut suit = String::new();
        for (row, cell) in columns[suits].cells.clone().into_iter().enumerate() {
            if !cell.is_empty() {
                suit = cell::suit(&cell).map_or(cell, |suit| suit.symbol().into());
            }
            let value = &mut columns[values].cells[row];
            let label = cell::rank(value).map_or(value.as_str(), |rank| rank.label());
            *value = format!("{label} {suit}");
        }
        columns[values].holds = Holds::Cards;
        columns.remove(suits);
    }
    Ok(())
}

/// Marks the columns that the user has named.
fn choose(columns: &mut [FileColumn], named: &NamedColumns) -> Result<(), ReadError> {
    let numbers = named.numbers.iter().map(|name| (name, Holds::Numbers));
    let cards = named.cards.iter().map(|name| (name, Holds::Cards));
    let words = named.words.iter().map(|name| (name, Holds::Words));
    for (name, holds) in numbers.chain(cards).chain(words) {
        let is_meant = |column: &&mut FileColumn| {
            name.parse() == Ok(column.place)
                || !name.is_empty() && key(name) == key(&column.heading)
        };
        let all = columns.iter().map(FileColumn::name).unique().join(", ");
        let meant = columns.iter_mut().filter(is_meant).min_by_key(|column| column.holds != holds);
        let column = meant.ok_or_else(|| {
            ReadError(format!("there is no column {}; the columns are {all}", quoted(name)))
        })?;
        if holds == Holds::Words || column.holds == holds {
            column.holds = holds;
            column.is_chosen = true;
        } else {
            return Err(ReadError(format!("{} does not hold {}", column.name(), holds.name())));
        }
    }
    Ok(())
}
