//! Reads a person's words for numbers and cards from a file: a peg list, or notes.
//!
//! Every form of file becomes `rows` of cells, and those become `sections`. In each section,
//! `columns` finds what each column holds, `pairing` finds which words go with which numbers or
//! cards, and `entries` takes them.

mod across;
mod aligned;
mod columns;
mod entries;
mod label;
mod markup;
mod pairing;
mod rows;
mod sections;

use std::fmt::Display;
use std::io::Read;

use itertools::Itertools;
use sections::FileSection;

use super::ReadError;
use super::file_text::{read_text, tidied};
use super::pegs::{LONGEST_WORDS, Thing};
use crate::base::text::quoted;

const LARGEST_FILE: u64 = 100_000;

/// What the words are wanted for, which decides between a column of pegs and one of notes.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Pegs,
    Notes,
}

/// The columns that the user has named, each by its heading or its number from 1.
#[derive(Clone, Default)]
pub struct NamedColumns {
    pub numbers: Option<String>,
    pub cards: Option<String>,
    pub words: Vec<String>,
}

/// The words that one line gives to one number or card.
#[derive(Clone, Debug)]
pub struct WordEntry {
    pub line: usize,
    pub thing: Thing,
    pub words: String,
    /// The place in a stack that the line gives to its card.
    pub position: Option<usize>,
    /// How many zeros stand before the number, as one does in `07`.
    leading_zeros: usize,
}

/// How a file was read, to be told to the user.
#[derive(Debug, Default)]
pub struct Account {
    /// Sentences that say which columns were taken as what.
    pub taken_as: Vec<String>,
    /// What was left out and why, each in words that follow "skipped".
    pub left_out: Vec<String>,
    /// How many lines, words and columns that comes to.
    pub skipped: usize,
}

impl Account {
    fn skip(&mut self, what: String) {
        self.left_out.push(what);
        self.skipped += 1;
    }

    fn skip_line(&mut self, line: usize, why: &str, text: &str) {
        self.skip(format!("line {line}, which {why}: {}", quoted(text.trim())));
    }

    /// Counts each of these as left out, and names the first few in one line.
    pub fn skip_all<T: Display>(&mut self, things: &[T], why: &str) {
        const MOST_NAMED: usize = 6;
        let named = match things {
            [] => return,
            [only] => only.to_string(),
            [first @ .., last] if things.len() <= MOST_NAMED => {
                format!("{} and {last}", first.iter().join(", "))
            }
            _ => {
                let more = things.len() - MOST_NAMED;
                format!("{} and {more} more", things[..MOST_NAMED].iter().join(", "))
            }
        };
        self.left_out.push(format!("{named}, because {why}"));
        self.skipped += things.len();
    }
}

/// A file's words, in the order of the file.
#[derive(Debug, Default)]
pub struct WordFile {
    pub entries: Vec<WordEntry>,
    pub account: Account,
}

impl WordFile {
    pub fn read(
        source: impl Read,
        wanted: Wanted,
        named: &NamedColumns,
    ) -> Result<Self, ReadError> {
        let too_large = "it is over 100 kB, far too large for the words of one deck";
        let text = tidied(&read_text(source, LARGEST_FILE, too_large)?);
        let mut file = Self::default();
        let sections = sections::read(&text, &mut file.account)?;
        for section in &sections {
            let columns = columns::read(section, named)?;
            let pairings = pairing::read(section, &columns, wanted)?;
            entries::take(section, &columns, &pairings, &mut file)?;
        }
        if sections.first().is_some_and(FileSection::starts_as_a_plain_list) {
            file.skip_a_title()?;
        }
        file.skip_the_wordless();
        file.skip_second_forms_of_numbers();
        if file.entries.is_empty() {
            let advice = "write them like \"1 tea\" or \"2H honey\"";
            return Err(ReadError(format!(
                "no line gives a number or a card, and then its word; {advice}"
            )));
        }
        file.account.taken_as = file.account.taken_as.into_iter().unique().collect();
        Ok(file)
    }

    fn skip_the_wordless(&mut self) {
        let wordless = self.entries.extract_if(.., |entry| entry.words.is_empty());
        let things = wordless.map(|entry| entry.thing).collect_vec();
        self.account.skip_all(&things, "no word is given");
    }

    /// Many lists have one word for 1 and another for 01. A position is the plain one.
    fn skip_second_forms_of_numbers(&mut self) {
        let zeros = self.entries.iter().map(|entry| (entry.thing, entry.leading_zeros));
        let fewest = zeros.into_grouping_map().min();
        let padded = self
            .entries
            .extract_if(.., |entry| entry.leading_zeros > fewest[&entry.thing])
            .map(|entry| format!("{}{}", "0".repeat(entry.leading_zeros), entry.thing))
            .collect_vec();
        self.account.skip_all(&padded, "the same numbers are there with no 0 in front");
    }

    /// The words for each number and card, if none is too long and none has two.
    pub(crate) fn checked(&self) -> Result<Vec<(Thing, String)>, ReadError> {
        let firsts = self.entries.iter().unique_by(|entry| entry.thing).collect_vec();
        for WordEntry { line, thing, words, .. } in &self.entries {
            if words.chars().count() > LONGEST_WORDS {
                let fault = format!("the words for {thing} are over {LONGEST_WORDS} characters");
                return Err(ReadError(fault).on_line(*line));
            }
            let first = firsts.iter().find(|first| first.thing == *thing);
            if let Some(first) = first.filter(|first| first.words != *words) {
                let (here, there) = (quoted(words), quoted(&first.words));
                let fault = format!(
                    "{thing} has two different words, {here} and, on line {}, {there}; keep one",
                    first.line
                );
                return Err(ReadError(fault).on_line(*line));
            }
        }
        Ok(firsts.into_iter().map(|entry| (entry.thing, entry.words.clone())).collect())
    }

    /// The words for the cards, and for the numbers that are positions in a deck.
    pub fn pegs(&mut self) -> Result<Vec<(Thing, String)>, ReadError> {
        let is_unused = |entry: &mut WordEntry| matches!(entry.thing, Thing::Number(0 | 53..));
        let unused = self.entries.extract_if(.., is_unused).map(|entry| entry.thing).collect_vec();
        if self.entries.is_empty() {
            return Err(ReadError("none of its numbers is from 1 to 52".into()));
        }
        self.account.skip_all(&unused, "a deck needs only the numbers from 1 to 52");
        self.checked()
    }
}

#[cfg(test)]
mod tests;
