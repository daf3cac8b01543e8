//! The cue cards for a memorized deck.

use super::Convention;
use super::engine::DECK;
use crate::cards::Card;
use crate::tricks::Conventions;
use crate::tricks::cue::{Cue, DeckUse, HiddenCrib};
use crate::tricks::sheet::{Section, in_columns};

/// A whole deck then makes thirteen rows.
const COLUMNS: usize = 4;

/// Each card beside its position.
fn list(all: &Conventions, cards: &[Card], first_position: usize) -> Section {
    let row = |(position, card): (usize, &Card)| [format!("{position:>2}"), card.to_string()];
    Section {
        heading: say!("stack-cue-list-heading", stack = all.stack().title()),
        words: Vec::new(),
        tables: in_columns((first_position..).zip(cards).map(row).collect(), COLUMNS),
    }
}

/// The cut and the glance, with as much of the stack as these conventions take in.
pub fn performer(all: &Conventions) -> Cue {
    let convention = Convention::from(all);
    let packet: Vec<_> =
        convention.positions().filter_map(|at| convention.cycle.card(at)).collect();
    let Some((first, last)) = packet.first().zip(packet.last()) else { return Cue::default() };
    let set_up = if packet.len() == DECK {
        say!("stack-cue-whole-deck", first)
    } else {
        say!("stack-cue-packet", count = packet.len(), first)
    };
    Cue {
        deck: DeckUse::Stacked,
        set_up: vec![set_up],
        steps: vec![
            say!("stack-cue-they-cut"),
            say!("stack-by-hand-glance"),
            say!("stack-cue-next-card", first, last),
            say!("stack-cue-name-it"),
        ],
        when_they_are_wrong: say!("stack-when-they-shuffle"),
        when_you_are_wrong: say!("stack-when-you-are-wrong"),
        tables: vec![list(all, &packet, *convention.positions().start())],
        ..Cue::default()
    }
}

pub fn any_number(all: &Conventions) -> Cue {
    let cards = all.stack().cards();
    let Some(last) = cards.get(DECK - 1) else {
        let set_up = vec![say!("stack-any-number-needs-a-deck", count = cards.len())];
        return Cue { set_up, ..Cue::default() };
    };
    Cue {
        deck: DeckUse::Stacked,
        set_up: vec![say!("stack-cue-whole-deck", first = cards[0])],
        steps: vec![
            say!("stack-cue-ask-for-a-number"),
            say!("stack-cue-the-sum"),
            say!("stack-by-hand-which-card"),
            say!("stack-by-hand-cut"),
            say!("stack-by-hand-count"),
            say!("stack-by-hand-reset", last),
        ],
        when_they_are_wrong: say!("stack-any-number-when-they-miscount"),
        when_you_are_wrong: say!("stack-any-number-when-you-are-wrong"),
        tables: vec![list(all, &cards, 1)],
        hidden_crib: Some(HiddenCrib::in_a_notebook(list(all, &cards, 1))),
        ..Cue::default()
    }
}
