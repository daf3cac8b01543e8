//! cardwit names the card that the learner has cut to.

use crate::cards::{Card, Face, Table};
use crate::tricks::Conventions;
use crate::tricks::lesson::{Beat, Tableau};

pub fn demonstration(replies: &[String], all: &Conventions) -> Beat {
    let cards = all.stack().cards();
    let most = cards.len().saturating_sub(1).max(1);
    let Some(typed) = replies.first() else {
        let deck = Tableau::new(Table::backs(7), &say!("stack-opening-cut", most));
        return Beat::Asks(deck, say!("stack-opening-cut-ask"));
    };
    let lifted = typed.trim().parse().ok().filter(|lifted| (1..=most).contains(lifted));
    let Some(&card) = lifted.and_then(|lifted: usize| cards.iter().cycle().nth(lifted)) else {
        return Beat::Again(say!("stack-opening-cut-again", most));
    };
    if replies.len() == 1 {
        let peek = Tableau::new(Table::row(&[card]), &say!("stack-opening-peek"));
        return Beat::Asks(peek, say!("stack-opening-peek-ask"));
    }
    Beat::Reveals(reveal(card))
}

fn reveal(card: Card) -> Vec<Tableau> {
    let pocket = |face: Face| Table::row(&[face]).captioned([say!("stack-label-your-pocket")]);
    let colour = if card.suit.is_red() { "red" } else { "black" };
    let (rank, suit) = (card.rank.name(), card.suit.name());
    vec![
        Tableau::new(pocket(Face::Back), &say!("stack-opening-picks-up")),
        Tableau::new(pocket(Face::Back), &say!("stack-opening-colour", colour)),
        Tableau::new(pocket(Face::Back), &say!("stack-opening-suit", suit)),
        Tableau::new(pocket(card.into()).marked(&[card]), &say!("stack-opening-card", rank, suit)),
    ]
}
