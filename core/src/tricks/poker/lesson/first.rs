//! The first lesson: laying the row, naming the new card, and performing it.

use itertools::Itertools;

use super::{FOUR_REDS, THREE_REDS, TWO_REDS, cards, look_up, quiz, swapped};
use crate::base::passage::with_cell_lit;
use crate::base::text::spaced;
use crate::cards::{Card, Rank, SuitOrder, Table};
use crate::drill::{Design, Level, Reply};
use crate::tricks::Conventions;
use crate::tricks::lesson::{LessonPages, Performance};
use crate::tricks::poker::arrange::Arrange;
use crate::tricks::poker::decode::Decode;
use crate::tricks::poker::engine::{self, Convention};
use crate::tricks::poker::laying::Laying;
use crate::tricks::poker::naming::Heard;
use crate::tricks::poker::{Deal, words};
use crate::tricks::registry::erased;

pub fn write(pages: &mut LessonPages, all: &Conventions) {
    let convention = all.poker;
    the_effect(pages, convention);
    why_it_works(pages, convention);
    low_to_high(pages, convention);
    laying_from_low_to_high(pages, convention);
    laying_from_high_to_low(pages, convention);
    pages.performance(Performance {
        introduction: say!("poker-lesson-you-lay"),
        drill: Arrange::INFO.id,
        level: Level::Two,
        question: erased::<Arrange>(&Deal::new(cards(FOUR_REDS), convention)).question,
        is_stepped: true,
        applause: say!("poker-lesson-you-laid"),
    });
    looking_up(pages, convention);
    comparing(pages, convention);
    let Heard { row, .. } = swapped(TWO_REDS, 1, "JH", convention);
    pages.performance(Performance {
        introduction: say!("poker-lesson-you-name"),
        drill: Decode::INFO.id,
        level: Level::Two,
        question: erased::<Decode>(&Deal::new(row, convention)).question,
        is_stepped: true,
        applause: say!("poker-lesson-you-named"),
    });
    the_night(pages, convention);
}

fn the_effect(pages: &mut LessonPages, convention: Convention) {
    let [red, black] = words::colour_names(convention);
    let laid = engine::arrange(cards(THREE_REDS), convention);
    let effect = say!("poker-lesson-effect", red, black);
    pages.page(Table::row(&laid), words::passage([Some(effect), words::split_meaning(convention)]));
}

fn why_it_works(pages: &mut LessonPages, convention: Convention) {
    let [red, black] = words::colour_names(convention);
    let [r, b] = words::colour_letters(convention);
    let laid = engine::arrange(cards(THREE_REDS), convention);
    let heard = swapped(THREE_REDS, 4, "JH", convention);
    let position = (0..5).take_while(|&at| laid[at] == heard.row[at]).count();
    let (card, pattern) = (heard.row[position], words::pattern_of(laid, convention));
    pages
        .page(heard.lettered(), say!("poker-lesson-why", red, black, r, b, pattern))
        .quiz(
            say!("poker-lesson-why-ask"),
            Reply::Place { right: vec![position], spread: heard.row.into() },
            say!("poker-lesson-why-found", card, place = position + 1, red, black),
        )
        .then_show(heard.lettered().marked(&[card]));
}

fn low_to_high(pages: &mut LessonPages, convention: Convention) {
    let suits = convention.suits.0;
    let king = Rank::ACE.after(12);
    let ends = suits.iter().flat_map(|&suit| [Rank::ACE, king].map(|rank| Card { rank, suit }));
    let [lowest, highest] = [say!("poker-caption-lowest"), say!("poker-caption-highest")];
    let ladder =
        Table::row(&ends.collect_vec()).captioned([&lowest, "", "", "", "", "", "", &highest]);
    let explanation = words::passage([
        Some(say!("poker-lesson-low-to-high", suits = suits.map(|suit| suit.name()).join(", "))),
        (convention.suits == SuitOrder::default()).then(|| say!("poker-lesson-chased")),
    ]);
    let page = pages.page(ladder, explanation);
    for two @ [first_card, second_card] in [cards("KH 3D"), cards("9S 4S")] {
        let is_lower = convention.height(first_card) < convention.height(second_card);
        let reason = words::which_is_lower(two, convention);
        page.quiz(
            say!("poker-compare-ask", first_card, second_card),
            Reply::yes_or_no(is_lower),
            if is_lower { say!("poker-yes", reason) } else { say!("poker-no", reason) },
        );
    }
}

fn laying_from_low_to_high(pages: &mut LessonPages, convention: Convention) {
    let [red, black] = words::colour_names(convention);
    let [r, b] = words::colour_letters(convention);
    let laying = Laying::new(cards(THREE_REDS), convention);
    let reds = laying.in_order(true);

    let page = pages.page(Table::row(&laying.hand), say!("poker-lesson-table", red));
    page.refer_to(words::table_of_patterns(convention));
    quiz(page, laying.counting()).then_show(Table::row(&laying.hand).marked(&reds));
    quiz(page, laying.finding_the_pattern()).then_show(laying.table_with(&[]));

    let places = say!("poker-lesson-places", pattern = laying.pattern(), red, black, r, b);
    let page = pages.page(laying.table_with(&[]), places).refer_to(words::card_order(convention));
    quiz(page, laying.sorting(true)).then_show(laying.table_with(&reds));
    quiz(page, laying.sorting(false)).then_show(laying.table_with(&laying.hand));
}

fn laying_from_high_to_low(pages: &mut LessonPages, convention: Convention) {
    let laying = Laying::new(cards(TWO_REDS), convention);
    let suits = convention.suits.0.iter().rev().map(|suit| suit.name()).join(", ");
    let page = pages.page(Table::row(&laying.hand), say!("poker-lesson-high-to-low", suits));
    page.refer_to(words::table_of_patterns(convention));
    quiz(page, laying.counting());
    quiz(page, laying.finding_the_pattern()).then_show(laying.table_with(&[]));
    let marked = words::table_entry(laying.reds, convention);
    page.refer_to(with_cell_lit(&words::table_of_patterns(convention), &marked));
    quiz(page, laying.sorting(false)).then_show(laying.table_with(&laying.in_order(false)));
    quiz(page, laying.sorting(true)).then_show(laying.table_with(&laying.hand));

    if words::reordering(convention).is_some() {
        let explanation = say!("poker-lesson-reorder", order = spaced(convention.order.places()));
        let page = pages.page(Table::row(&laying.by_the_table).numbered(), explanation);
        quiz(page, laying.reordering()).then_show(Table::row(&laying.laid));
    }
}

fn looking_up(pages: &mut LessonPages, convention: Convention) {
    let [red, black] = words::colour_names(convention);
    let [r, b] = words::colour_letters(convention);
    let heard = swapped(THREE_REDS, 3, "8S", convention);
    let writing = say!("poker-lesson-partner", red, black, r, b);
    let page = pages.page(Table::row(&heard.row).numbered(), writing);
    quiz(page, heard.writing_the_pattern()).then_show(heard.lettered());

    let page = pages.page(heard.lettered(), say!("poker-lesson-crib", pattern = heard.pattern()));
    page.refer_to(heard.lit_crib());
    look_up(page, heard);
}

fn comparing(pages: &mut LessonPages, convention: Convention) {
    let heard = swapped(THREE_REDS, 2, "7D", convention);
    let comparison = heard.comparison().expect("four reds round one black need a comparison");
    let table = heard.lettered().marked(&comparison.positions.map(|at| heard.row[at]));
    let page = pages.page(table, say!("poker-lesson-compare", pattern = heard.pattern()));
    quiz(page.refer_to(heard.lit_crib()), heard.comparing(comparison));
    look_up(page, heard);
}

fn the_night(pages: &mut LessonPages, convention: Convention) {
    let [red, black] = words::colour_names(convention);
    pages.page(
        Table::Bare,
        say!("poker-lesson-getting-ready", red, patterns = words::table_of_patterns(convention)),
    );
    pages.page(Table::Bare, say!("poker-lesson-performing", red, black));
    pages.page(Table::Bare, say!("poker-lesson-on-the-phone"));
    let ways_out = say!("poker-lesson-ways-out", red, black);
    pages.page(Table::Bare, words::passage([Some(ways_out), Some(say!("poker-lesson-the-rest"))]));
}
