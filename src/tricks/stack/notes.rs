//! Reads the user's own pictures for cards from a sheet or a plain list.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::engine::Cycle;
use crate::base::text::{printable, quoted};
use crate::cards::{Card, DeckFile, read_hand};

pub const LONGEST_NOTE: usize = 70;
const NOTE_HEADS: [&str; 7] = ["note", "peg", "picture", "image", "word", "mnemonic", "scene"];

#[derive(Default)]
pub struct Notes {
    pub taken: BTreeMap<Card, String>,
    pub skipped: Vec<String>,
}

/// In any way that a deck file may name it.
fn card_in(text: &str) -> Option<Card> {
    let in_a_deck_file = || match DeckFile::parse(text) {
        Ok(DeckFile { cards, notes })
            if notes.is_empty() && text.starts_with(char::is_alphabetic) =>
        {
            cards.into_iter().exactly_one().ok()
        }
        _ => None,
    };
    read_hand(text).ok().map(|[card]| card).or_else(in_a_deck_file)
}

fn position_in(text: &str) -> Option<usize> {
    let text = text.trim_start_matches('#');
    text.strip_suffix(".0").unwrap_or(text).trim_end_matches(['.', ')', ':']).parse().ok()
}

/// A line of a plain list: perhaps a position, perhaps a card, and then the note.
fn cells_of_a_list(line: &str) -> Vec<String> {
    let words = line.trim_start_matches(['-', '*', '•', ' ']).split_whitespace().collect_vec();
    let card_from = |start: usize| {
        (start + 1..=words.len().min(start + 3)).find_map(|end| {
            let name = words[start..end].join(" ");
            let name = name.trim_end_matches([':', '=', ',']);
            card_in(name).map(|_| (name.to_owned(), end))
        })
    };
    let mut cells = Vec::new();
    let mut used = 0;
    let starts_with_position = words.first().is_some_and(|word| position_in(word).is_some());
    // In "4 of clubs" the number is the card's. In "4 2H" and "4. spade" it is a position.
    if starts_with_position
        && (words[0].ends_with(['.', ')', ':']) || card_from(0).is_none() || card_from(1).is_some())
    {
        cells.push(words[0].to_owned());
        used = 1;
    }
    if let Some((name, end)) = card_from(used) {
        cells.push(name);
        used = end;
    }
    cells.push(words[used..].join(" ").trim_start_matches([':', '=', '-', '–', '—', ' ']).into());
    cells
}

fn names_a_place(cell: &str) -> bool {
    position_in(cell).is_some() || card_in(cell).is_some()
}

/// Each row with its line number.
fn rows(text: &str) -> Result<Vec<(u64, Vec<String>)>, String> {
    let as_sheet = |separator: u8| {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let row = |record: csv::StringRecord| {
            (
                record.position().map_or(0, csv::Position::line),
                record.iter().map(String::from).collect_vec(),
            )
        };
        reader
            .records()
            .map_ok(row)
            .try_collect::<_, Vec<_>, _>()
            .map_err(|error| error.to_string())
    };
    let filled = text.lines().filter(|line| line.contains(char::is_alphanumeric)).count();
    for separator in *b"\t;,|" {
        let sheet = as_sheet(separator)?;
        let placed = sheet
            .iter()
            .filter(|(_, cells)| cells.len() > 1 && cells.iter().any(|cell| names_a_place(cell)));
        if 2 * placed.count() >= filled.saturating_sub(1).max(1) {
            return Ok(sheet);
        }
    }
    Ok((1..).zip(text.lines().map(cells_of_a_list)).collect())
}

fn card_of(cells: &[&String], stack: &Cycle) -> Result<Option<Card>, String> {
    let card = cells.iter().find_map(|cell| card_in(cell));
    match (card, cells.iter().find_map(|cell| position_in(cell))) {
        (Some(card), Some(position)) if stack.card(position).is_some_and(|there| there != card) => {
            Err(format!(
                "{card} is not at {position} in your stack; choose that stack first, or leave the positions out"
            ))
        }
        (None, Some(position)) => {
            stack.card(position).map(Some).ok_or(format!("your stack has no position {position}"))
        }
        (card, _) => Ok(card),
    }
}

pub fn read(text: &str, stack: &Cycle) -> Result<Notes, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let mut notes = Notes::default();
    let mut note_column = None;
    for (line, cells) in rows(&text)? {
        let on_line = |fault| format!("line {line}: {fault}");
        let (places, others): (Vec<_>, Vec<_>) = cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
            .partition(|&(at, cell)| Some(at) != note_column && names_a_place(cell));
        let Some(card) =
            card_of(&places.iter().map(|&(_, cell)| cell).collect_vec(), stack).map_err(on_line)?
        else {
            let head = cells
                .iter()
                .position(|cell| NOTE_HEADS.iter().any(|head| cell.to_lowercase().contains(head)));
            match head {
                Some(_) if others.len() > 1 && notes.taken.is_empty() => note_column = head,
                _ if others.is_empty() => {}
                _ => notes.skipped.push(format!(
                    "line {line}, which names no card or position: {}",
                    quoted(&cells.join(" "))
                )),
            }
            continue;
        };
        let note = others
            .iter()
            .filter(|&&(at, _)| note_column.is_none_or(|column| at == column))
            .map(|(_, cell)| cell)
            .join(", ");
        let note = printable(&note.split_whitespace().join(" "));
        if note.is_empty() {
            notes.skipped.push(format!("line {line}: {card} has no note"));
        } else if note.chars().count() > LONGEST_NOTE {
            return Err(on_line(format!("the note for {card} is over {LONGEST_NOTE} characters")));
        } else if notes.taken.insert(card, note.clone()).is_some_and(|earlier| earlier != note) {
            return Err(on_line(format!("{card} has two different notes")));
        }
    }
    if notes.taken.is_empty() {
        return Err(
            "no notes found; give a card or a position, and then its note, on each line".into()
        );
    }
    Ok(notes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Stack;

    fn taken(text: &str) -> Result<String, String> {
        let notes = read(text, &Cycle(Stack::Shipped(0).cards()))?;
        Ok(notes.taken.iter().map(|(card, note)| format!("{}={note}", card.code())).join(" "))
    }

    #[test]
    fn each_form_gives_the_same_notes() {
        for text in [
            "4C,a car\n2H,\"hen, red\"",
            "Position;Card;Peg;Added\n1;4♣;a car;May\n2;2♥;hen, red;June",
            "1\ta car\r\n2\then, red\r\n",
            "My pegs\n1. a car\n2. hen, red",
            "four of clubs: a car\n2 of hearts - hen, red",
            "1 4C a car\n2 2H hen, red",
            "note,card\na car,4c\n\"hen, red\",dos de corazones",
        ] {
            assert_eq!(taken(text).as_deref(), Ok("2H=hen, red 4C=a car"), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_meant_is_refused_with_its_line() {
        for (text, cause) in [
            ("4C,a\n4C,b", "line 2: 4♣ has two"),
            ("1,QH,a", "not at 1"),
            ("53,a", "no position 53"),
            ("", "no notes"),
        ] {
            assert!(taken(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
