//! The user's own pictures for the cards of a stack, from a file.

use super::engine::Cycle;
use crate::cards::ReadError;
use crate::cards::pegs::{LONGEST_WORDS, Thing};
use crate::cards::word_file::{WordEntry, WordFile};

pub const LONGEST_NOTE: usize = LONGEST_WORDS;

const IF_THEY_ARE_PEGS: &str = "If these are peg words, use `cardwit stack pegs --file` instead";

/// The note for each card. A note for a position goes to the card that lies there.
pub fn read(file: &mut WordFile, stack: &Cycle) -> Result<Vec<(Thing, String)>, ReadError> {
    let is_for_a_number = |entry: &WordEntry| matches!(entry.thing, Thing::Number(_));
    let by_position = file.entries.iter().filter(|entry| is_for_a_number(entry)).count();
    let could_be_two_lists = (1..file.entries.len()).contains(&by_position);
    for entry in &mut file.entries {
        entry.thing =
            card_of(entry, stack).map_err(|fault| ReadError(fault).on_line(entry.line))?;
    }
    if by_position > 0 {
        let sentence = "Each number was taken as a position, and its note went to the card there.";
        file.account.taken_as.push(sentence.into());
    }
    file.checked().map_err(|fault| match could_be_two_lists {
        true => ReadError(format!("{fault}. {IF_THEY_ARE_PEGS}")),
        false => fault,
    })
}

fn card_of(entry: &WordEntry, stack: &Cycle) -> Result<Thing, String> {
    match (entry.thing, entry.position) {
        (Thing::Number(position), _) => stack
            .card(position)
            .map(Thing::Card)
            .ok_or(format!("your stack has no position {position}. {IF_THEY_ARE_PEGS}")),
        (Thing::Card(card), Some(position))
            if stack.card(position).is_some_and(|there| there != card) =>
        {
            Err(format!(
                "{card} is not at {position} in your stack; choose that stack first, or leave the positions out"
            ))
        }
        (card, _) => Ok(card),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::cards::Stack;
    use crate::cards::word_file::{NamedColumns, Wanted};

    fn taken(text: &str) -> Result<String, String> {
        let file = WordFile::read(text.as_bytes(), Wanted::Notes, &NamedColumns::default());
        let notes = file.and_then(|mut file| read(&mut file, &Cycle(Stack::Shipped(0).cards())));
        let notes = notes.map_err(|error| error.0)?;
        Ok(notes.iter().sorted().map(|(card, note)| format!("{card}={note}")).join(" "))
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
            "Id;Card;Note\n30;4C;a car\n8;2H;hen, red",
            "Position;Number peg;Card;Card peg;Scene\n1;tie;4C;cur;a car\n2;Noah;2H;hun;hen, red",
            "Clubs\n4 a car\nHearts\n2 hen, red",
        ] {
            assert_eq!(taken(text).as_deref(), Ok("2♥=hen, red 4♣=a car"), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_meant_is_refused_with_its_line() {
        for (text, cause) in [
            ("4C,car\n4C,bus", "line 2: 4♣ has two"),
            ("1,QH,car", "not at 1"),
            ("53,car", "no position 53"),
            ("Position,Number peg,Card,Card peg\n1,tie,4C,car", "stack pegs"),
            ("", "no line gives"),
        ] {
            assert!(taken(text).unwrap_err().contains(cause), "{text}: {:?}", taken(text));
        }
    }
}
