//! The lesson of Fitch Cheney's trick.

use serde_json::json;

use super::engine::{self, Convention, Shown, Signal};
use super::{decode, demonstration, encode, method, orders, pictures, working};
use crate::base::passage::with_cell_lit;
use crate::base::text::spaced;
use crate::cards::{Card, SuitOrder, Table, read_hand};
use crate::drill::{Design, Level, Reply};
use crate::tricks::Conventions;
use crate::tricks::lesson::{Lesson, LessonPages, Performance};

pub const LESSONS: &[Lesson] = &[Lesson {
    id: "cheney",
    title: message!("cheney-lesson-title"),
    about: message!("cheney-effect"),
    version: Conventions::clone,
    is_needed_by: |_, _, _| false,
    demonstration: Some(demonstration::perform),
    write,
}];

/// A hand in which just two cards share a suit, so that it has one right row.
struct Example {
    hand: [Card; 5],
    shown: Shown,
    signal: Signal,
    convention: Convention,
}

impl Example {
    fn of(hand: &str, convention: Convention) -> Self {
        let hand = cards(hand);
        let shown = engine::encodings(hand, convention).next().expect("two cards share a suit");
        Self { hand, shown, signal: engine::read(shown, convention), convention }
    }
}

fn cards<const N: usize>(codes: &str) -> [Card; N] {
    read_hand(codes).expect("the lesson names real cards")
}

fn write(pages: &mut LessonPages, all: &Conventions) {
    let convention = all.cheney;
    let example = Example::of("10H 2S KH KD 9C", convention);
    pages.page(pictures::row_with_a_card_hidden(example.shown), say!("cheney-lesson-effect"));
    the_suit_card(pages, &example);
    the_clock(pages, example.signal);
    going_past_the_king(pages);
    low_middle_and_high(pages, convention);
    the_six_orders(pages, &example);
    reading_a_row(pages, &Example::of("QS 4S KD 4C 4H", convention));
    performances(pages, convention);
    pages
        .page(Table::Bare, say!("cheney-lesson-handling-performer", place = convention.key.name()));
    pages.page(Table::Bare, say!("cheney-lesson-handling-partner"));
    pages
        .page(Table::Bare, say!("cheney-lesson-learning-the-table"))
        .refer_to(orders::titled_table());
}

fn the_suit_card(pages: &mut LessonPages, example: &Example) {
    let Signal { key, hidden, .. } = example.signal;
    let place = example.convention.key.name();
    pages
        .page(Table::row(&example.hand), say!("cheney-lesson-suit-card", place))
        .quiz(
            say!("cheney-pair-ask"),
            Reply::cards(&[key, hidden]),
            say!("cheney-pair-found", one = key, other = hidden, suit = key.suit.name()),
        )
        .then_show(Table::row(&example.hand).marked(&[key, hidden]));
}

fn the_clock(pages: &mut LessonPages, Signal { key, hidden, steps, .. }: Signal) {
    let pair = [key, hidden];
    pages
        .page(pictures::clock_at(pair, key), say!("cheney-lesson-clock"))
        .quiz(
            say!("cheney-count-ask", from = key, to = hidden),
            Reply::Number(steps),
            say!(
                "cheney-lesson-clock-why",
                counting = working::counting_between(key, hidden),
                start = key,
                hidden
            ),
        )
        .then_show(pictures::clock_counted(pair, key, hidden));
}

fn going_past_the_king(pages: &mut LessonPages) {
    let pair @ [two, jack] = cards("2D JD");
    let page = pages.page(Table::Bare, say!("cheney-lesson-past-the-king"));
    for (from, to) in [(two, jack), (jack, two)] {
        page.show(pictures::clock_at(pair, from))
            .quiz(
                say!("cheney-count-ask", from, to),
                Reply::Number(from.rank.steps_to(to.rank)),
                working::counting_between(from, to),
            )
            .then_show(pictures::clock_counted(pair, from, to));
    }
    page.quiz(
        say!("cheney-hide-ask", one = two, other = jack),
        Reply::CardsByValue(vec![two]),
        say!("cheney-lesson-past-the-king-why", hidden = two, start = jack),
    );
}

/// An ace, two of a value and two of a suit, so that every part of any convention is needed.
fn low_middle_and_high(pages: &mut LessonPages, convention: Convention) {
    let ranked @ [low, middle, high] = orders::low_to_high(cards("AS 7S 7H"), convention);
    let muddled = [high, low, middle];
    let ranking = orders::how_to_rank(convention);
    let mut explanation = vec![say!("cheney-lesson-ranking", ranking)];
    if convention.suits == SuitOrder::default() {
        explanation.push(say!("cheney-lesson-chased"));
    }
    pages
        .page(Table::row(&muddled), explanation.join("\n"))
        .quiz(
            say!("cheney-rank-ask", three = spaced(muddled)),
            orders::three_as_reply(ranked),
            orders::why_ranked(ranked, convention),
        )
        .then_show(pictures::ranked(ranked, convention));
}

fn the_six_orders(pages: &mut LessonPages, example: &Example) {
    let &Example { shown, signal, convention, .. } = example;
    let Signal { key, hidden, steps, others } = signal;
    pages
        .page(
            pictures::ranked(others, convention),
            say!("cheney-lesson-six-orders", start = key, hidden, steps),
        )
        .refer_to(orders::titled_table())
        .quiz(
            say!("cheney-lesson-six-orders-ask", steps),
            orders::three_as_reply(others),
            working::three_laid(signal),
        )
        .then_show(Table::row(&others).captioned(orders::names_for(steps)));
    let place = convention.key.name();
    pages
        .page(
            pictures::explained_row(shown, convention),
            say!("cheney-lesson-whole-row", start = key, hidden, steps, place),
        )
        .refer_to(with_cell_lit(&orders::titled_table(), &orders::entry_for(steps)));
}

fn reading_a_row(pages: &mut LessonPages, example: &Example) {
    let &Example { shown, signal, convention, .. } = example;
    let Signal { key, hidden, steps, others } = signal;
    let labelled = pictures::labelled_row(shown, convention);
    let place = convention.key.name();
    pages
        .page(pictures::row_with_a_card_hidden(shown), say!("cheney-lesson-reading-suit", place))
        .quiz(
            say!("cheney-suit-ask"),
            method::suit_as_reply(key.suit),
            say!("cheney-suit-found", start = key, suit = key.suit.name()),
        )
        .then_show(pictures::row_with_suit_card(shown, convention));
    let ranking = orders::how_to_rank(convention);
    pages
        .page(
            pictures::row_with_suit_card(shown, convention),
            say!("cheney-lesson-reading-value", ranking),
        )
        .refer_to(orders::titled_table())
        .quiz(
            say!("cheney-read-order-ask", three = spaced(others)),
            orders::order_as_reply(steps),
            working::order_read(signal, convention),
        )
        .then_show(labelled.clone())
        .quiz(
            say!("cheney-find-steps-ask", order = orders::order_for(steps)),
            Reply::Number(steps),
            working::steps_looked_up(steps),
        )
        .show(labelled.clone().beside_a_clock(Some(key.rank), 0))
        .quiz(
            say!("cheney-lesson-reading-ask", steps, start = key),
            Reply::CardsByValue(vec![hidden]),
            working::counting_on(signal),
        )
        .then_show(labelled.beside_a_clock(Some(key.rank), steps));
}

fn performances(pages: &mut LessonPages, convention: Convention) {
    let Example { hand, signal, .. } = Example::of("8D 3C JH QC 5S", convention);
    pages.performance(Performance {
        introduction: say!("cheney-lesson-you-hide"),
        drill: encode::Encode::INFO.id,
        level: Level::Two,
        question: json!(encode::Deal { cards: hand, hidden: signal.hidden, convention }),
        is_stepped: true,
        applause: say!("cheney-lesson-you-hid"),
    });
    let Example { shown, .. } = Example::of("5H 7H 3S 9D QC", convention);
    pages.performance(Performance {
        introduction: say!("cheney-lesson-you-name"),
        drill: decode::Decode::INFO.id,
        level: Level::One,
        question: json!(decode::Deal { cards: shown, convention, from_partner: false }),
        is_stepped: true,
        applause: say!("cheney-lesson-you-named"),
    });
}
