//! cardwit does Fitch Cheney's trick on the learner.

use super::{engine, pictures};
use crate::cards::{Table, read_hand};
use crate::scoring::Typo;
use crate::tricks::Conventions;
use crate::tricks::lesson::{Beat, Tableau};

pub fn perform(replies: &[String], all: &Conventions) -> Beat {
    let Some(typed) = replies.first() else {
        let invitation = Tableau::new(Table::backs(5), &say!("cheney-show-opening"));
        return Beat::Asks(invitation, say!("cheney-show-ask"));
    };
    let hand = match read_hand(typed) {
        Ok(hand) => hand,
        Err(error) => return Beat::Again(Typo::from(error).0),
    };
    let shown = engine::encodings(hand, all.cheney).next().expect("two of five cards share a suit");
    let hidden = engine::read(shown, all.cheney).hidden;
    let yours = say!("cheney-caption-yours");
    let row = pictures::row_with_a_card_hidden(shown);
    let colour =
        if hidden.suit.is_red() { say!("cheney-show-red") } else { say!("cheney-show-black") };
    Beat::Reveals(vec![
        Tableau::new(
            Table::row(&hand).marking(&[hidden], &yours),
            &say!("cheney-show-handed-back"),
        ),
        Tableau::new(row.clone(), &say!("cheney-show-laid")),
        Tableau::new(row.clone(), &colour),
        Tableau::new(row, &say!("cheney-show-suit", suit = hidden.suit.name())),
        Tableau::new(
            Table::row(&shown).beside(hidden, "").marking(&[hidden], &yours),
            &say!("cheney-show-card", card = hidden.in_words()),
        ),
    ])
}
