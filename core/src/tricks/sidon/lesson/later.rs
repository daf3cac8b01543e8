//! Two short lessons: four cards in place of five, and spectators who add up wrongly.

use serde_json::json;

use super::shuffled::{cards, gap_page};
use crate::cards::{Card, Table};
use crate::drill::{Guide, Level, Reply};
use crate::tricks::Conventions;
use crate::tricks::lesson::{LessonPages, Performance};
use crate::tricks::sidon::engine::{self, Hands, Impossible, Report};
use crate::tricks::sidon::{method, pictures, report, reveal, sum_only, working};

const GOOD_FOUR: &str = "2S 3H 7D 10C";
const FOUR_TO_PERFORM: &str = "AD 4C 6H JS";

pub fn four_cards(pages: &mut LessonPages, _: &Conventions) {
    let four = cards(GOOD_FOUR);
    gap_page(pages, &four, true, say!("sidon-four-checking"));

    let hands = Hands::split(&four, [four[1], four[3]]);
    let page = example(pages, &four, hands.report(), say!("sidon-four-sharing"));
    if let Some(sum) = method::halving(page, engine::total(&four), hands.report(), false) {
        let ask = say!("sidon-tonight-which-two-ask", sum);
        page.quiz(ask, Reply::CardsByValue(hands.pair.into()), working::two_cards(hands.pair));
        page.then_show(pictures::hands(&hands));
    }

    let four = cards(FOUR_TO_PERFORM);
    let report = Hands::split(&four, [four[1], four[3]]).report();
    pages.performance(Performance {
        introduction: say!("sidon-four-perform"),
        drill: "sidon-reveal",
        level: Level::Two,
        question: json!(reveal::Deal::of(four, report)),
        is_stepped: false,
        applause: say!("sidon-four-applause"),
    });
}

/// A page with the cards, their total, and what the spectators say.
fn example<'p, 'a>(
    pages: &'p mut LessonPages<'a>,
    cards: &[Card],
    report: Report,
    words: String,
) -> &'p mut Guide<'a> {
    let table = pictures::beside_the_total(pictures::in_order(cards), cards);
    pages.page(table, words).hear(report::heard(report, None))
}

pub fn wrong_adding(pages: &mut LessonPages, all: &Conventions) {
    let cards = &all.sidon.planted;
    if all.sidon.is_sum_only() {
        let near = engine::total(&cards[3..5]);
        for sum in sum_only::mistaken_sums(cards, near).into_iter().take(1) {
            let page = pages.page(pictures::in_order(cards), say!("sidon-mistakes-six"));
            ask_whether_any_fit(page.hear(report::summed(sum)), cards, sum);
        }
    } else {
        the_two_signs(pages, cards);
    }
    pages.page(Table::Bare, say!("sidon-mistakes-what-to-say"));
}

fn the_two_signs(pages: &mut LessonPages, cards: &[Card]) {
    let total = engine::total(cards);
    let mistake_that = |shows: fn(&Impossible) -> bool| {
        let mistakes = Hands::all(cards).flat_map(|hands| report::mistakes(cards, hands.report()));
        let showing =
            mistakes.filter(|&said| engine::reveal(cards, said).is_err_and(|why| shows(&why)));
        showing.min_by_key(|said| said.diff)
    };
    if let Some(said) = mistake_that(|why| *why == Impossible::Parity) {
        method::halving(example(pages, cards, said, say!("sidon-mistakes-odd")), total, said, true);
    }
    if let Some(said) = mistake_that(|why| matches!(why, Impossible::NoPair(_))) {
        let page = example(pages, cards, said, say!("sidon-mistakes-no-fit"));
        if let Some(sum) = method::halving(page, total, said, false) {
            ask_whether_any_fit(page, cards, sum);
        }
    }
}

fn ask_whether_any_fit(page: &mut Guide, cards: &[Card], sum: u32) {
    let fits = engine::pair_with_sum(cards, sum).is_some();
    page.quiz(
        say!("sidon-mistakes-fit-ask", sum),
        Reply::yes_or_no(fits),
        say!("sidon-mistakes-fit-why", sum),
    );
}
