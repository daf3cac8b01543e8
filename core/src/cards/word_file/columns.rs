//! Finds what each column of a section holds.

use itertools::Itertools;

use super::NamedColumns;
use super::label::{Habits, Label, could_be_initials};
use super::sections::{FileSection, mentions};
use crate::base::text::quoted;
use crate::cards::cell::{self, SUIT_NAMES, VALUE_NAMES, key};
use crate::cards::grid::Grid;
use crate::cards::{ReadError, Suit};

const MOST_COLUMNS: usize = 500;
const MOST_CELLS: usize = 200_000;
/// Headings of text that is never the word itself, and no card however much it looks like one.
const ASIDE_HEADINGS: [&str; 10] =
    ["anki", "sound", "consonant", "letter", "initial", "phonetic", "tags", "url", "file", "path"];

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
    fn of(cells: &[String]) -> Self {
        if mostly(cells, |cell| Label::read(cell).is_some_and(Label::is_card)) {
            Self::Cards
        } else if mostly(cells, |cell| Label::read(cell).is_some()) {
            Self::Numbers
        } else if mostly(cells, |cell| cell::suit(cell).is_some()) {
            Self::Suits
        } else {
            Self::Words
        }
    }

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
        let is_never_a_label =
            mentions(heading, &ASIDE_HEADINGS) && !mentions(heading, &["card", "suit", "num"]);
        let holds = if is_never_a_label { Holds::Words } else { Holds::of(&cells) };
        Self { heading: heading.into(), place, holds, cells, is_chosen: false, is_half: false }
    }

    pub fn holds_labels(&self) -> bool {
        matches!(self.holds, Holds::Numbers | Holds::Cards)
    }

    pub fn is_aside(&self) -> bool {
        !self.is_chosen && mentions(&self.heading, &ASIDE_HEADINGS)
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
    let corner = lacks_a_corner(grid, width).then(String::new);
    let names = corner.iter().chain(&grid.names).collect_vec();
    let mut columns = Vec::new();
    for at in 0..width {
        let cells = rows.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect_vec();
        if cells.iter().any(|cell| !cell.is_empty()) {
            let heading = names.get(at).map_or("", |name| name.as_str());
            add(FileColumn::new(heading, at + 1, cells), &mut columns, !section.suits.is_empty());
        }
    }
    refuse_a_misspelt_suit(grid, &columns)?;
    join_values_to_suits(&mut columns)?;
    put_suits_above_their_words(&grid.names, &mut columns);
    choose(&mut columns, named)?;
    Ok(columns)
}

/// Whether the headings start with that of the words, and leave no place above the labels.
fn lacks_a_corner(grid: &Grid, width: usize) -> bool {
    let rows = || grid.rows.iter().map(|(_, cells)| cells);
    let is_a_suit = |name: &String| cell::suits_in_heading(name).len() == 1;
    let is_for_words = |name: &String| {
        mentions(name, &["word", "peg", "image", "picture", "person", "sound", "initial"])
    };
    // One long row proves nothing, since a word may have a comma in it.
    let has_words_beyond_the_headings = rows().all(|cells| cells.len() == width)
        && rows().any(|cells| cells.last().is_some_and(|last| !last.is_empty()));
    width == grid.names.len() + 1
        && rows().all(|cells| cells.first().and_then(|first| Label::read(first)).is_some())
        && (grid.names.len() > 1 && grid.names.iter().all(is_a_suit)
            || grid.names.first().is_some_and(is_for_words) && has_words_beyond_the_headings)
}

/// Headings that are all suits, one for each column of words, go with those columns in order. They
/// may well stand elsewhere, since people leave out the headings of the values.
fn put_suits_above_their_words(names: &[String], columns: &mut [FileColumn]) {
    let suits = names.iter().filter(|name| !name.is_empty()).collect_vec();
    let columns_of_words = columns.iter().filter(|column| !column.holds_labels()).count();
    let are_all_suits = suits.iter().all(|name| cell::suits_in_heading(name).len() == 1);
    if are_all_suits && suits.len() == columns_of_words {
        let mut suits = suits.into_iter().cloned();
        for column in columns {
            let suit = if column.holds_labels() { None } else { suits.next() };
            column.heading = suit.unwrap_or_default();
        }
    }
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
            // In "1 (t/d) tie", the small letters are the number's sounds.
            let is_sounds = |cell: &String| could_be_initials(cell) && *cell == cell.to_lowercase();
            last.holds == Holds::Numbers
                && labels.holds == Holds::Cards
                && !labels.cells.iter().all(is_sounds)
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

fn refuse_a_misspelt_suit(grid: &Grid, columns: &[FileColumn]) -> Result<(), ReadError> {
    let of_suits = columns.iter().filter(|column| {
        column.holds == Holds::Suits || SUIT_NAMES.contains(&key(&column.heading).as_str())
    });
    let mut cells = of_suits.flat_map(|column| column.cells.iter().zip(&grid.rows));
    match cells.find(|(cell, _)| cell::is_misspelt_suit(cell)) {
        Some((cell, (line, _))) => Err(ReadError::misspelt_suit(cell).on_line(*line)),
        None => Ok(()),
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
        if [Holds::Words, column.holds, Holds::of(&column.cells)].contains(&holds) {
            column.holds = holds;
            column.is_chosen = true;
        } else {
            return Err(ReadError(format!("{} does not hold {}", column.name(), holds.name())));
        }
    }
    Ok(())
}
