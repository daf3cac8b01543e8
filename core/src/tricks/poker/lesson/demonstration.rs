//! cardwit performs Poker-Faced, with the learner as the spectator.

use super::cards;
use crate::cards::{Card, Table};
use crate::scoring::{Typo, exact_cards, pointed_at};
use crate::tricks::Conventions;
use crate::tricks::lesson::{Beat, Tableau};
use crate::tricks::poker::engine::{self, Convention, Row};
use crate::tricks::poker::words;

/// Two pairs: a good hand, with room to improve it.
const HAND: &str = "KH KD 10C 10S 4C";

pub fn perform(replies: &[String], all: &Conventions) -> Beat {
    next_beat(replies, all.poker).unwrap_or_else(|typo| Beat::Again(typo.0))
}

fn next_beat(replies: &[String], convention: Convention) -> Result<Beat, Typo> {
    let mut row = engine::arrange(cards(HAND), convention);
    let Some(thrown_away) = replies.first() else {
        let opening = Tableau::new(Table::row(&row).numbered(), &say!("poker-demo-opening"));
        return Ok(Beat::Asks(opening, say!("poker-demo-ask-old")));
    };
    let position = pointed_at(thrown_away, &row)?;
    let old = row[position];
    let is_wanted = |card: Card| convention.is_red(card) != convention.is_red(old);
    let old_colour = convention.split.name(convention.is_red(old));
    let colour = convention.split.name(!convention.is_red(old));
    let Some(brought_in) = replies.get(1) else {
        let request = say!("poker-demo-swap", old, old_colour, colour);
        let request = words::passage([Some(request), words::split_meaning(convention)]);
        let table = Table::row(&row).numbered().marked(&[old]);
        return Ok(Beat::Asks(Tableau::new(table, &request), say!("poker-demo-ask-new", colour)));
    };
    let card = exact_cards(brought_in, 1)?[0];
    if !is_wanted(card) {
        return Err(Typo(say!("poker-demo-wrong-colour", card, colour)));
    }
    if row.contains(&card) {
        return Err(Typo(say!("poker-demo-card-in-use", card)));
    }
    row[position] = card;
    Ok(reveal(row, convention))
}

/// The partner is given nothing but the row.
fn reveal(row: Row, convention: Convention) -> Beat {
    let reading = engine::decode(row, convention).expect("every true swap can be found");
    let card = row[reading.position];
    let colour = convention.split.name(convention.is_red(card));
    let suspects =
        row.into_iter().filter(|&each| convention.is_red(each) == convention.is_red(card));
    Beat::Reveals(vec![
        Tableau::new(Table::row(&row), &say!("poker-demo-ring")),
        Tableau::new(Table::row(&row), &say!("poker-demo-listening")),
        Tableau::new(
            Table::row(&row).marked(&suspects.collect::<Vec<_>>()),
            &say!("poker-demo-colour", colour),
        ),
        Tableau::new(
            Table::row(&row).marking(&[card], &say!("poker-caption-new")),
            &say!("poker-demo-card", card = card.in_words()),
        ),
    ])
}
