//! The steps of learning five cards, in the way that the user has chosen.

use itertools::Itertools;

use super::steps;
use super::working::{ascending, listed};
use crate::base::text::spaced;
use crate::cards::pegs::{Holding, as_phone_number, suit_phrase};
use crate::cards::{Card, Face, Table};
use crate::drill::{Guide, Question, Reply};

/// So many cards are turned face down first, before all of them are.
const HELD_FIRST: usize = 3;

/// Makes the cards into fewer things, and ends in the drill's own question, with all face down.
pub fn holding(guide: &mut Guide, cards: &[Card], ask: String) {
    let cards = ascending(cards);
    let from_memory = Question {
        step: steps::HOLD_FIVE,
        how: say!("sidon-hold-five-how"),
        ask,
        reply: Reply::cards(&cards),
        why: say!("sidon-cards-were", cards = listed(&cards)),
    };
    let how = match guide.aids.holding {
        Holding::Numbers => as_numbers(guide, &cards),
        Holding::Pictures => as_pictures(guide, &cards),
    };
    let (lowest, highest) = cards.split_at(HELD_FIRST);
    let faces = lowest.iter().map(|_| Face::Back).chain(highest.iter().map(|&card| card.into()));
    guide.show(Table::row(&faces.collect_vec())).cover_the_working().ask(Question {
        step: steps::HOLD_THREE,
        how,
        ask: say!("sidon-hold-three-ask"),
        reply: Reply::cards(lowest),
        why: say!("sidon-cards-were", cards = listed(lowest)),
    });
    guide.then_show(Table::row(&cards));
    guide.show(Table::backs(cards.len())).cover_the_working().answer(from_memory);
    guide.then_show(Table::row(&cards));
}

/// Returns how to get the cards back from the words.
fn as_numbers(guide: &mut Guide, cards: &[Card]) -> String {
    let (values, phrase) = (as_phone_number(cards), suit_phrase(cards));
    let letters: String = cards.iter().map(|card| card.suit.letter()).collect();
    guide.show(Table::row(cards)).ask(Question {
        step: steps::PHONE_NUMBER,
        how: say!("sidon-phone-number-how"),
        ask: say!("sidon-phone-number-ask"),
        reply: Reply::Values(cards.iter().map(|card| card.value()).collect()),
        why: say!("sidon-phone-number-why", values),
    });
    guide.keep_from_hints().ask(Question {
        step: steps::SUIT_PHRASE,
        how: say!("sidon-suit-phrase-how"),
        ask: say!("sidon-suit-phrase-ask"),
        why: say!("sidon-suit-phrase-why", letters = spaced(letters.chars()), phrase),
        reply: Reply::Letters { right: letters, alphabet: "CDHS".into() },
    });
    say!("sidon-hold-three-numbers-how", values, phrase)
}

/// Returns how to get the cards back from the pictures.
fn as_pictures(guide: &mut Guide, cards: &[Card]) -> String {
    let aids = guide.aids;
    guide.show(Table::row(cards));
    for &card in cards {
        let picture = aids.picture(card);
        guide.ask(Question {
            step: steps::PICTURE,
            how: say!("sidon-picture-how"),
            ask: say!("sidon-picture-ask", picture),
            reply: Reply::CardsByValue(vec![card]),
            why: say!("sidon-picture-why", card, picture),
        });
        guide.keep_from_hints();
    }
    let pictures = cards.iter().map(|&card| aids.picture(card)).join(" → ");
    say!("sidon-hold-three-pictures-how", pictures)
}
