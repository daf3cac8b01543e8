//! The second lesson: finding five good cards in a shuffled deck.

use rand::SeedableRng;
use serde_json::json;

use crate::cards::pegs::{as_phone_number, suit_phrase};
use crate::cards::{Card, Table, read_cards};
use crate::drill::{Design, Dice, Level, Reply};
use crate::tricks::Conventions;
use crate::tricks::lesson::{LessonPages, Performance};
use crate::tricks::sidon::engine::by_head::gap_checks;
use crate::tricks::sidon::scanning::SpotJudge;
use crate::tricks::sidon::show::{self, Show};
use crate::tricks::sidon::{CardSource, Convention, engine, method, pictures, search, working};

// The script speaks of these cards by name.
const TWO_SEVENS: &str = "7C QH 2S 7D KC";
const FAILS_AT_THE_LOW_END: &str = "AC 4H 6S 7D 9C";
const ITS_EQUAL_GAPS: [u64; 4] = [1, 4, 6, 9];
const FAILS_AT_THE_HIGH_END: &str = "2D 3C 6H 8S QD";
const GOOD: &str = "8D 2H QS 4S 7C";
/// The first two fives have a repeat, the next fails a check of its gaps, and the next is good.
pub const SPREAD_TO_SEARCH: &str = "JH 4C 4D 9S AH 7C 2S KD 7H 5C";
/// The first five have a repeat, and the next are good.
pub const SPREAD_TO_PERFORM: &str = "9D 5S 9C 2H KS 3D AC 6H JS 4C";

pub fn cards(codes: &str) -> Vec<Card> {
    read_cards(codes).expect("a lesson names real cards")
}

pub fn write(pages: &mut LessonPages, all: &Conventions) {
    pages.page(Table::row(&cards(SPREAD_TO_SEARCH)), say!("sidon-shuffled-effect"));
    what_good_means(pages);
    the_three_checks(pages);
    searching(pages);
    let convention = Convention::from(all);
    let has_a_stack = convention.source == CardSource::Stack;
    let deal = match has_a_stack {
        true => Show::deal(Level::One, &convention, &mut Dice::seed_from_u64(0)),
        false => show::Deal::shuffled(cards(SPREAD_TO_PERFORM)),
    };
    pages.page(Table::Bare, say!("sidon-shuffled-ready"));
    pages.performance(Performance {
        introduction: String::new(),
        drill: "sidon-show",
        level: Level::One,
        question: json!(deal),
        is_stepped: true,
        applause: say!("sidon-shuffled-applause"),
    });
    pages.page(Table::Bare, say!("sidon-shuffled-handling"));
    pages.page(Table::Bare, say!("sidon-shuffled-ending"));
    if has_a_stack {
        let places = working::best_runs(&convention.stack.cards());
        pages.page(Table::Bare, say!("sidon-shuffled-with-a-stack", places));
    }
}

fn what_good_means(pages: &mut LessonPages) {
    let five = cards(FAILS_AT_THE_LOW_END);
    let [a, b, c, d] = ITS_EQUAL_GAPS;
    let table = pictures::in_order(&five).marked(&pictures::worth(&five, &[a, d]));
    pages
        .page(table, say!("sidon-shuffled-not-any-five"))
        .quiz(
            say!("sidon-shuffled-not-any-five-ask"),
            Reply::CardsByValue(pictures::worth(&five, &[b, c])),
            say!("sidon-shuffled-not-any-five-why"),
        )
        .then_show(pictures::clash(&five, ITS_EQUAL_GAPS));
    pages.page(pictures::clash(&five, ITS_EQUAL_GAPS), say!("sidon-shuffled-good"));
}

/// A page on one check of the gaps, at the low end or at the high end.
pub fn gap_page(pages: &mut LessonPages, cards: &[Card], is_low_end: bool, words: String) {
    let page = pages.page(pictures::in_order(cards), words);
    let checks = gap_checks(&engine::values(cards));
    for check in checks.iter().filter(|check| check.is_at_the_low_end() == is_low_end) {
        search::find_the_gap(page, cards, check);
        search::look_for_the_gap(page, cards, check);
    }
}

fn the_three_checks(pages: &mut LessonPages) {
    let sevens = cards(TWO_SEVENS);
    let table = pictures::with_values(&sevens).marked(&pictures::worth(&sevens, &[7]));
    pages.page(table, say!("sidon-shuffled-first-check"));
    let five = cards(FAILS_AT_THE_LOW_END);
    gap_page(pages, &five, true, say!("sidon-shuffled-second-check"));
    pages.page(pictures::clash(&five, ITS_EQUAL_GAPS), say!("sidon-shuffled-why-gaps"));
    gap_page(pages, &cards(FAILS_AT_THE_HIGH_END), false, say!("sidon-shuffled-third-check"));
    let page = pages.page(Table::Bare, say!("sidon-shuffled-all-three"));
    search::every_check(page, &cards(GOOD));
    page.hear(say!("sidon-good"));
}

fn searching(pages: &mut LessonPages) {
    let spot = SpotJudge::of(&cards(SPREAD_TO_SEARCH));
    pages.page(Table::spread(&spot.cards), say!("sidon-shuffled-searching"));
    let page = pages.page(Table::Bare, String::new());
    let Some(start) = search::searching(page, &spot) else { return };
    let size = working::how_many(spot.size);
    page.show(spot.spread_marking(vec![start]));
    page.hear(say!("sidon-search-done-why", size, place = start + 1));

    let five = working::ascending(&spot.cards_from(start));
    let (values, phrase) = (as_phone_number(&five), suit_phrase(&five));
    let with_words = Table::row(&five).captioned(phrase.split(' '));
    pages.page(with_words, say!("sidon-shuffled-remembering", values, phrase));
    method::total(pages.page(Table::Bare, say!("sidon-shuffled-adding")), &five);
}
