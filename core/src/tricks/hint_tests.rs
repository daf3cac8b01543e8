//! A hint helps, and does not give the answer.

use itertools::Itertools;
use rand::SeedableRng;

use super::*;
use crate::cards::pegs::MemoryAids;
use crate::cards::read_cards;
use crate::drill::{Dice, Level, hints};

const DEALS: usize = 24;

/// The cards or the numbers of a text, whichever the answer is made of.
fn things_named(text: &str, wants_cards: bool) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || ",.:;?!\"()".contains(c));
    let as_thing = |word: &str| match (word.parse::<u32>(), read_cards(word).as_deref()) {
        (Ok(number), _) if !wants_cards => Some(number.to_string()),
        // Only a suit's symbol makes a card in a sentence, where "as" is a word.
        (_, Ok([card])) if wants_cards && !word.is_ascii() => Some(card.code()),
        _ => None,
    };
    words.filter_map(as_thing).collect()
}

/// Whether some sentence ends by naming the answer, in whatever words. A sentence that goes
/// through all the cards on the table does not single out those of the answer.
fn gives_away(text: &str, answer: &str) -> bool {
    let answer = answer.split(' ').map(String::from).collect_vec();
    let wants_cards = answer[0].parse::<u32>().is_err();
    text.split_inclusive(['.', '?']).any(|sentence| {
        let named = things_named(sentence, wants_cards);
        if wants_cards { named == answer } else { named.ends_with(&answer) }
    })
}

#[test]
fn the_check_sees_an_answer_in_any_words() {
    assert!(gives_away("Good. So they hold the 8♣ and the 9♥.", "8C 9H"));
    assert!(gives_away("Half of 34 is 17. Now look.", "17"));
    assert!(!gives_away("Look at 5♥, 8♣ and 9♥. What is half of 34?", "8C 9H"));
}

/// Now and then a hint names a number that happens to be the answer. One that gives it away does
/// so nearly every time.
#[test]
fn every_question_has_a_hint_and_no_hint_gives_its_answer() {
    let dice = &mut Dice::seed_from_u64(4);
    let mut faults = Vec::new();
    for (drill, level) in Drill::all().cartesian_product([Level::Two, Level::Four]) {
        let mut given_away = Vec::new();
        for _ in 0..DEALS {
            let deal = (drill.deal)(level, &Conventions::default(), dice);
            let steps = drill.guide(&deal.question, level, &[], &MemoryAids::default());
            let steps = steps.unwrap_or_default();
            let mut leaks = Vec::new();
            for (at, step) in steps.iter().filter(|step| step.is_answer).enumerate() {
                let hints = hints(&steps, at);
                if hints.first().is_none_or(|hint| hint.words.is_empty()) {
                    faults.push(format!("{} has no hint for answer {at}", drill.info.id));
                }
                let answer = step.question.reply.model();
                leaks.extend(hints.into_iter().filter(|hint| gives_away(&hint.words, &answer)));
            }
            given_away.extend(leaks.pop());
        }
        if given_away.len() > DEALS / 3 {
            faults.push(format!("{} gives its answer: {}", drill.info.id, given_away[0].words));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.iter().unique().join("\n"));
}
