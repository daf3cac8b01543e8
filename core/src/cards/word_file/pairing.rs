//! Decides which columns of words go with which column of numbers or cards.

use itertools::Itertools;

use super::Wanted;
use super::columns::{FileColumn, Holds};
use super::label::{Label, could_be_initials};
use super::sections::{FileSection, mentions};
use crate::cards::{ReadError, cell};

const NUMBER_HEADINGS: [&str; 5] = ["num", "pos", "digit", "major", "order"];
/// Headings of words, in ranks. Where a table has several, the highest rank is taken.
const PEG_HEADINGS: [&[&str]; 4] =
    [&["peg", "word"], &["mnemonic"], &PARTS_OF_A_PICTURE, &["image", "picture"]];
const NOTE_HEADINGS: [&str; 5] = ["note", "scene", "story", "association", "link"];
/// Headings of columns that make one picture between them.
const PARTS_OF_A_PICTURE: [&str; 3] = ["person", "action", "object"];

/// A column of labels, and the columns that give their words.
pub struct Pairing<'a> {
    pub labels: &'a FileColumn,
    pub words: Vec<&'a FileColumn>,
    /// For cards, a column that gives their places in a stack.
    pub positions: Option<&'a FileColumn>,
}

pub fn read<'a>(
    section: &FileSection,
    columns: &'a [FileColumn],
    wanted: Wanted,
) -> Result<Vec<Pairing<'a>>, ReadError> {
    let labels = label_columns(columns);
    let words = word_columns(columns, wanted);
    if labels.is_empty() {
        return Ok(Vec::new());
    }
    let mut groups: Vec<(usize, Vec<&FileColumn>)> = Vec::new();
    for &at in &words {
        refuse_if_its_suit_is_unclear(at, columns, section)?;
        let owner = owner(at, columns, &labels, &words)?;
        let is_its_group = |(labels, words): &&mut (usize, Vec<&FileColumn>)| {
            *labels == owner && words[0].suit() == columns[at].suit()
        };
        match groups.iter_mut().find(is_its_group) {
            Some((_, words)) => words.push(&columns[at]),
            None => groups.push((owner, vec![&columns[at]])),
        }
    }
    let has_no_words = |at: &&usize| groups.iter().all(|(owner, _)| owner != *at);
    let spare = labels.iter().filter(has_no_words).map(|&at| &columns[at]).collect_vec();
    let pairing = |(owner, words): &(usize, Vec<&'a FileColumn>)| {
        let labels = &columns[*owner];
        if wanted == Wanted::Pegs && section.suits.is_empty() {
            refuse_if_either_could_own(labels, words, &spare)?;
        }
        let positions = columns.iter().find(|column| {
            column.holds == Holds::Numbers
                && labels.holds == Holds::Cards
                && (mentions(&column.heading, &["pos", "order", "stack", "#"])
                    || column.heading.is_empty() && column.place <= labels.place)
                && column.place.abs_diff(labels.place) <= 2
        });
        // A note's card is checked against the stack, if its position is given.
        if wanted == Wanted::Pegs || positions.is_none() {
            refuse_if_the_cards_could_be_initials(labels, &spare)?;
        }
        Ok(Pairing { labels, words: best_words(words)?, positions })
    };
    groups.iter().map(pairing).collect()
}

/// Those that pass the test, or all if none does.
fn preferring(all: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    let passing = all.iter().copied().filter(|&at| test(at)).collect_vec();
    if passing.is_empty() { all } else { passing }
}

/// Beside a column that plainly labels the words, one of ids or scores labels nothing.
fn label_columns(columns: &[FileColumn]) -> Vec<usize> {
    let all = columns.iter().positions(FileColumn::holds_labels).collect();
    let chosen = preferring(all, |at| columns[at].is_chosen);
    preferring(chosen, |at| {
        let column = &columns[at];
        column.is_chosen
            || column.is_half
            || column.holds == Holds::Cards
            || column.suit().is_some()
            || ["", "#", "no", "nr"].contains(&cell::key(&column.heading).as_str())
            || mentions(&column.heading, &NUMBER_HEADINGS)
            || mentions(&column.heading, &["value", "rank", "card"])
    })
    .into_iter()
    .filter(|&at| !is_row_index(at, columns))
    .collect()
}

/// Programs put the row's number first, with no heading, in a table whose other labels have one.
fn is_row_index(at: usize, columns: &[FileColumn]) -> bool {
    let is_bare = at == 0 && columns[0].heading.is_empty() && !columns[0].is_chosen;
    is_bare
        && columns
            .get(1)
            .is_some_and(|next| next.holds_labels() && mentions(&next.heading, &NUMBER_HEADINGS))
}

fn word_columns(columns: &[FileColumn], wanted: Wanted) -> Vec<usize> {
    let is_words = |column: &FileColumn| column.holds == Holds::Words && !column.is_aside();
    let all = columns.iter().positions(is_words).collect();
    let chosen = preferring(all, |at| columns[at].is_chosen);
    preferring(chosen, |at| {
        let is_notes = mentions(&columns[at].heading, &NOTE_HEADINGS);
        let is_remarks = mentions(&columns[at].heading, &["comment", "remark"]);
        columns[at].is_chosen
            || match wanted {
                Wanted::Notes => is_notes,
                Wanted::Pegs => !is_notes && !is_remarks,
            }
    })
}

/// What a heading such as "Card peg" says that its words are for.
fn said_to_be_for(words: &FileColumn) -> Option<Holds> {
    match (mentions(&words.heading, &NUMBER_HEADINGS), mentions(&words.heading, &["card"])) {
        (true, false) => Some(Holds::Numbers),
        (false, true) => Some(Holds::Cards),
        _ => None,
    }
}

/// The column of labels that these words belong to: of the sort that their heading names, among
/// the nearest that stand before them, and cards rather than numbers.
fn owner(
    at: usize,
    columns: &[FileColumn],
    labels: &[usize],
    words: &[usize],
) -> Result<usize, ReadError> {
    let said = said_to_be_for(&columns[at]);
    let labels = preferring(labels.into(), |label| Some(columns[label].holds) == said);
    let words_come_first = words.first() < labels.first() && words.last() < labels.last();
    let labels = preferring(labels, |label| (label > at) == words_come_first);
    let nearest = labels.iter().copied().min_by_key(|label| label.abs_diff(at)).unwrap_or(at);
    // Where one suit's list is still empty, its values stand right beside those of the next.
    if columns[nearest].suit().is_some() && columns[at].suit().is_none() {
        return Ok(nearest);
    }
    let beside_the_nearest = preferring(labels, |label| {
        let between = label.min(nearest)..label.max(nearest);
        !words.iter().any(|word| between.contains(word))
    });
    let rivals = preferring(beside_the_nearest, |label| columns[label].holds == Holds::Cards);
    let headings: &[&str] = match columns[at].suit() {
        Some(_) => &["value", "rank", "card"],
        None => &["card", "num", "pos"],
    };
    let rivals = preferring(rivals, |label| mentions(&columns[label].heading, headings));
    let first = &columns[rivals[0]];
    let read =
        |column: &FileColumn| column.cells.iter().map(|cell| Label::read(cell)).collect_vec();
    match rivals.iter().map(|&rival| &columns[rival]).find(|other| read(other) != read(first)) {
        None => Ok(rivals[0]),
        Some(other) => Err(ReadError(format!(
            "the words could belong to {} or to {}; name the right column with --{}",
            first.name(),
            other.name(),
            first.holds.name()
        ))),
    }
}

fn is_one_picture(words: &[&FileColumn]) -> bool {
    let is_part = |column: &&FileColumn| {
        mentions(&column.heading, &PARTS_OF_A_PICTURE)
            || ["p", "a", "o"].contains(&cell::key(&column.heading).as_str())
    };
    words.iter().all(is_part)
}

/// In a table that is headed by suits, the words for values need one suit, and only one.
fn refuse_if_its_suit_is_unclear(
    at: usize,
    columns: &[FileColumn],
    section: &FileSection,
) -> Result<(), ReadError> {
    let words = &columns[at];
    let labels = columns[..at].iter().rfind(|column| column.holds_labels());
    let Some(values) = labels.filter(|labels| labels.holds == Holds::Numbers) else {
        return Ok(());
    };
    let is_for_numbers =
        |column: &FileColumn| column.is_chosen || mentions(&column.heading, &NUMBER_HEADINGS);
    let has_suits = section.grid.names.iter().any(|name| cell::suits_in_heading(name).len() == 1);
    match (values.suit(), words.suit()) {
        (Some(one), Some(other)) if one != other => Err(ReadError(format!(
            "{} stands above the values and {} above their words, so the headings do not fit the columns; give every column a heading, with Value above the values",
            values.name(),
            words.name()
        ))),
        (None, None) if has_suits && !is_for_numbers(values) && !is_for_numbers(words) => {
            Err(ReadError(format!(
                "other columns are headed by suits, but {} is not; head it with its suit or with Numbers, or name the columns to take with --words",
                words.name()
            )))
        }
        _ => Ok(()),
    }
}

/// Beside 13, AC may be the initials of Al Capone. Only a heading or a card such as 4C settles it.
fn refuse_if_the_cards_could_be_initials(
    cards: &FileColumn,
    spare: &[&FileColumn],
) -> Result<(), ReadError> {
    let Some(numbers) = spare.iter().find(|other| other.holds == Holds::Numbers) else {
        return Ok(());
    };
    let is_settled = cards.holds != Holds::Cards
        || cards.is_chosen
        || mentions(&cards.heading, &["card", "stack"])
        || mentions(&numbers.heading, &["pos", "order", "stack"])
        || !cards.cells.iter().all(|cell| could_be_initials(cell));
    if is_settled {
        return Ok(());
    }
    Err(ReadError(format!(
        "the letters in {} could be cards, or the initials or sounds of the numbers; say which the words are for, with --numbers {} or --cards {}",
        cards.name(),
        numbers.place,
        cards.place
    )))
}

/// Where a row has both a number and a card, a word could be the peg of either.
fn refuse_if_either_could_own(
    labels: &FileColumn,
    words: &[&FileColumn],
    spare: &[&FileColumn],
) -> Result<(), ReadError> {
    let Some(other) = spare.iter().find(|other| other.holds != labels.holds) else { return Ok(()) };
    let is_settled = words.iter().all(|words| said_to_be_for(words) == Some(labels.holds));
    let is_the_cards = labels.holds == Holds::Cards && (words.len() == 1 || is_one_picture(words));
    if is_settled || is_the_cards {
        return Ok(());
    }
    Err(ReadError(format!(
        "the words could be for the {} in {} or for the {} in {}; say which with --numbers or --cards, and name the words' column with --words",
        labels.holds.name(),
        labels.name(),
        other.holds.name(),
        other.name(),
    )))
}

/// Of several columns of words for the same labels, the one to take, or those to join.
fn best_words<'a>(words: &[&'a FileColumn]) -> Result<Vec<&'a FileColumn>, ReadError> {
    if words.iter().all(|column| column.is_chosen) {
        return Ok(words.into());
    }
    let rank = |column: &&FileColumn| {
        let rank = PEG_HEADINGS.iter().position(|names| mentions(&column.heading, names));
        rank.unwrap_or(PEG_HEADINGS.len())
    };
    let mut best = words.iter().copied().min_set_by_key(rank);
    // A cell beyond the last heading is the rest of a word that had a comma in it.
    let is_overflow = |column: &&FileColumn| {
        column.heading.is_empty() && best.last().is_some_and(|last| last.place + 1 == column.place)
    };
    let overflow = words.iter().copied().find(is_overflow);
    let is_clear = best.len() == 1
        || is_one_picture(&best)
        || best.iter().all(|column| column.heading.is_empty());
    if !is_clear {
        return Err(ReadError(format!(
            "the words could be in {}; name their column with --words",
            best.iter().map(|column| column.name()).join(" or ")
        )));
    }
    best.extend(overflow);
    Ok(best)
}
