//! The steps from a position to its card, from a card to its position, and to a cut.

use itertools::Itertools;

use super::engine::{self, Cycle, DECK};
use super::{pictures, scoring, steps};
use crate::cards::Card;
use crate::drill::{Guide, Question, Reply};

const SUITS: [&str; 4] = ["clubs", "hearts", "spades", "diamonds"];

/// These sentences, and then the user's own picture of the card if that gives nothing away.
fn with_their_picture(how: String, card: Card, guide: &Guide) -> String {
    [how].into_iter().chain(pictures::note_as_a_clue(card, guide.aids)).join("\n")
}

/// From a position's word to the card's word, and from that to the card.
pub fn to_the_card(guide: &mut Guide, position: usize, card: Card) {
    let aids = guide.aids;
    let (word, number_word) = (aids.card_word(card), aids.number_word(position));
    let joined = say!("stack-from-number-how", position, number_word, card_word = word);
    let mut how = with_their_picture(joined, card, guide);
    if aids.is_card_word_by_sounds(card) {
        let (suit, letter) = (card.suit.name(), card.suit.letter().to_ascii_lowercase());
        guide.refer_to(say!("stack-sounds")).ask(Question {
            step: steps::SUIT_OF_A_WORD,
            how: [how, say!("stack-suit-how", word)].join(" "),
            ask: say!("stack-suit-ask"),
            reply: Reply::Word { right: suit, among: &SUITS },
            why: say!("stack-suit-why", word, letter, suit),
        });
        how = say!("stack-value-how", word);
    }
    guide.answer(Question {
        step: steps::CARD_WORD,
        how,
        ask: say!("stack-card-at-ask", position),
        reply: Reply::card(card),
        why: pictures::reason_for_the_card_word(card, aids),
    });
}

/// From a card's word to the position's word, and from that to the position.
pub fn to_the_position(guide: &mut Guide, position: usize, card: Card) {
    let aids = guide.aids;
    let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
    let mut how = say!("stack-from-card-how", card, card_word, number_word);
    if aids.is_number_word_by_sounds(position) {
        guide.refer_to(say!("stack-sounds"));
        how = [how, say!("stack-digits-how", word = number_word)].join(" ");
    }
    let how = with_their_picture(how, card, guide);
    guide.answer(Question {
        step: steps::NUMBER_WORD,
        how,
        ask: say!("stack-position-of-ask", card),
        reply: Reply::Number(position as u32),
        why: pictures::reason_for_the_number_word(position, aids),
    });
}

/// A card's position from memory, as one step of a longer method.
pub fn recalling_the_position(guide: &mut Guide, position: usize, card: Card) {
    let aids = guide.aids;
    guide.ask(Question {
        step: steps::POSITION,
        how: say!("stack-recall-position-how", card, word = aids.card_word(card)),
        ask: say!("stack-position-of-ask", card),
        reply: Reply::Number(position as u32),
        why: pictures::recalled(card, position, aids),
    });
}

/// From a card's position and the number that is named to the cut.
pub fn subtracting(guide: &mut Guide, stack: &Cycle, position: usize, number: usize) -> Option<()> {
    let mut from = position;
    if position < number {
        from += DECK;
        guide.ask(Question {
            step: steps::ADD_52,
            how: say!("stack-add-52-how", position, number),
            ask: say!("stack-add-52-ask", position),
            reply: Reply::Number(from as u32),
            why: say!("stack-add-52-why", position, sum = from),
        });
    }
    let cut = from - number;
    let card = stack.card(engine::bottom_after(cut))?;
    let judge = scoring::CutJudge { stack: stack.clone(), position, number, glimpsed: None };
    guide.answer(Question {
        step: steps::SUBTRACT,
        how: say!("stack-subtract-how", from, number),
        ask: say!("stack-cut-prompt"),
        reply: Reply::judged(judge),
        why: say!("stack-subtract-why", from, number, cut, card),
    });
    Some(())
}
