//! cardwit does the trick on the learner. It works from their answers alone, as a performer must.

use crate::cards::{Card, Face, Table, read_numbers};
use crate::tricks::Conventions;
use crate::tricks::lesson::{Beat, Tableau};
use crate::tricks::sidon::engine::{self, Hands, Larger, Report};
use crate::tricks::sidon::pictures;
use crate::tricks::sidon::working::listed;

pub fn demonstration(replies: &[String], all: &Conventions) -> Beat {
    let cards = &all.sidon.planted;
    let hands = match all.sidon.is_sum_only() {
        true => hands_from_a_sum(replies, cards),
        false => hands_from_a_difference(replies, cards),
    };
    hands.map_or_else(|question| question, |hands| Beat::Reveals(reveal(&hands, cards)))
}

/// The error is what has to be asked before the hands are known.
fn hands_from_a_difference(replies: &[String], cards: &[Card]) -> Result<Hands, Beat> {
    let asks =
        |words: String, ask| Beat::Asks(Tableau::new(pictures::in_order(cards), &words), ask);
    let Some(which) = replies.first() else {
        return Err(asks(say!("sidon-opening-share"), say!("sidon-opening-which-ask")));
    };
    let larger = match which.to_lowercase().split_whitespace().next() {
        Some("two" | "2") => Some(Larger::Two),
        Some("three" | "3") => Some(Larger::Three),
        Some("same" | "s" | "equal" | "neither" | "tie" | "=" | "0") => None,
        _ => return Err(Beat::Again(say!("sidon-opening-which-again"))),
    };
    let diff = match (larger, replies.get(1)) {
        (None, _) => 0,
        (_, Some(typed)) => one_number(typed)?,
        (_, None) => {
            return Err(asks(
                say!("sidon-opening-difference"),
                say!("sidon-opening-difference-ask"),
            ));
        }
    };
    engine::reveal(cards, Report { diff, larger }).map_err(|_| nothing_fits())
}

fn hands_from_a_sum(replies: &[String], cards: &[Card]) -> Result<Hands, Beat> {
    let Some(typed) = replies.first() else {
        let choosing = Tableau::new(pictures::in_order(cards), &say!("sidon-six-opening"));
        return Err(Beat::Asks(choosing, say!("sidon-six-opening-ask")));
    };
    let pair = engine::pair_with_sum(cards, one_number(typed)?).ok_or_else(nothing_fits)?;
    Ok(Hands::split(cards, pair))
}

fn one_number(typed: &str) -> Result<u32, Beat> {
    match read_numbers(typed).as_deref() {
        Ok(&[number]) => u32::try_from(number).map_err(|_| nothing_fits()),
        _ => Err(Beat::Again(say!("sidon-opening-number-again"))),
    }
}

fn nothing_fits() -> Beat {
    Beat::StartsOver(say!("sidon-opening-impossible"))
}

/// The two cards leave the row one at a time.
fn reveal(hands: &Hands, cards: &[Card]) -> Vec<Tableau> {
    let [first, second] = hands.pair;
    let having_named = |named: &[Card]| {
        let face = |card: Card| if named.contains(&card) { card.into() } else { Face::Place('?') };
        let left: Vec<_> = cards.iter().copied().filter(|card| !named.contains(card)).collect();
        let taken = Table::row(&hands.pair.map(face)).marked(named);
        Table::groups([(say!("sidon-opening-label"), taken), (String::new(), Table::row(&left))])
    };
    let mut stages = vec![
        Tableau::new(having_named(&[]), &say!("sidon-opening-concentrate")),
        Tableau::new(having_named(&[first]), &say!("sidon-opening-first-card", card = first)),
        Tableau::new(having_named(&hands.pair), &say!("sidon-opening-second-card", card = second)),
    ];
    if let [_, _, _] = hands.rest[..] {
        let (sum, other) = (engine::total(&hands.pair), engine::total(&hands.rest));
        let words = say!("sidon-opening-the-rest", rest = listed(&hands.rest), sum, other);
        stages.push(Tableau::new(pictures::hands(hands), &words));
    }
    stages
}
