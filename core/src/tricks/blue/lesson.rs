//! The lessons of the Blue Card: numbers up to 100, and later 121 to 125.

use itertools::Itertools;
use serde_json::json;

use super::engine::{ORDERS, Scheme};
use super::row::{self, ScoredCard, beside_the_blue, low_to_high, number_said, with_commas};
use super::{decode, demonstration, encode, working};
use crate::base::passage::table_row;
use crate::cards::Table;
use crate::drill::{Design, Guide, Level, Reply};
use crate::tricks::lesson::{Lesson, LessonPages, Performance};
use crate::tricks::{Conventions, order};

const SENDING: &str = encode::Encode::INFO.id;
const NAMING: &str = decode::Decode::INFO.id;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "blue",
        title: message!("blue-lesson-title"),
        about: message!("blue-effect"),
        version: Conventions::clone,
        is_needed_by: |_, _, _| false,
        demonstration: Some(demonstration::perform),
        write: up_to_100,
    },
    Lesson {
        id: "blue-125",
        title: message!("blue-125-title"),
        about: message!("blue-125-about"),
        version: Conventions::clone,
        is_needed_by: |drill, level, _| {
            [SENDING, NAMING].contains(&drill.info.id) && working::goes_above_120(level)
        },
        demonstration: None,
        write: up_to_125,
    },
];

/// The row that both halves are taught on. Its cards have one, none, two and one smaller numbers
/// to their right, which are the ordinary cases.
const ROW: [u32; 5] = [7, 3, 91, 14, 12];
const THREE_CARDS: [u32; 3] = [2, 5, 9];

fn up_to_100(pages: &mut LessonPages, _: &Conventions) {
    pages.page(beside_the_blue(Table::row(&ROW), None), say!("blue-lesson-effect"));
    three_cards(pages);
    what_each_place_is_worth(pages);
    reading_a_row(pages);
    pages.performance(Performance {
        introduction: say!("blue-lesson-you-name"),
        applause: say!("blue-lesson-you-named"),
        ..naming(&[40, 63, 8, 77, 25], Level::One)
    });
    laying_a_row(pages);
    pages.performance(Performance {
        introduction: say!("blue-lesson-you-send"),
        applause: say!("blue-lesson-you-sent"),
        ..sending(&[5, 18, 33, 60, 82], 57, Level::One)
    });
    pages.page(Table::Bare, say!("blue-lesson-handling-host"));
    pages.page(Table::Bare, say!("blue-lesson-handling-partner"));
}

/// The partner's half, step by step, with no words of its own yet.
fn naming(row: &[u32], level: Level) -> Performance {
    Performance {
        introduction: String::new(),
        drill: NAMING,
        level,
        question: json!(decode::Deal { cards: row.into(), from_partner: false }),
        is_stepped: true,
        applause: String::new(),
    }
}

/// The host's half, likewise.
fn sending(whites: &[u32], blue: u32, level: Level) -> Performance {
    let question = json!(encode::Deal { cards: whites.into(), blue });
    Performance { drill: SENDING, question, ..naming(whites, level) }
}

/// The numbered list of all six rows. The two that start with the same card share a column.
fn list_of_six_rows() -> String {
    let rows = THREE_CARDS.into_iter().permutations(3).collect_vec();
    let entry = |row: &Vec<u32>| {
        say!("blue-lesson-list-entry", row = with_commas(row), number = number_said(row))
    };
    let line_from = |first| table_row(rows.iter().skip(first).step_by(2).map(entry));
    [line_from(0), line_from(1)].join("\n")
}

fn three_cards(pages: &mut LessonPages) {
    let row = [5, 9, 2];
    let number = number_said(&row);
    pages
        .page(Table::row(&row), say!("blue-lesson-three-cards"))
        .refer_to(list_of_six_rows())
        .quiz(
            say!("blue-lesson-three-cards-ask"),
            Reply::Number(number),
            say!("blue-lesson-three-cards-why", row = with_commas(&row), number),
        );
    let row = [9, 2, 5];
    pages
        .page(Table::row(&row).marked(&row[..1]), say!("blue-lesson-rows-before"))
        .refer_to(list_of_six_rows())
        .quiz(
            say!("blue-lesson-rows-before-ask"),
            Reply::Number(number_said(&row) - 1),
            say!("blue-lesson-rows-before-why"),
        );
}

fn what_each_place_is_worth(pages: &mut LessonPages) {
    let cards = row::scored(&ROW);
    let rows_each = cards[0].worth;
    let sorted = low_to_high(&ROW);
    let block = say!("blue-caption-rows", count = rows_each);
    let blocks = Table::row(&sorted).captioned(vec![block; sorted.len()]);
    pages
        .page(blocks.clone(), say!("blue-lesson-five-cards"))
        .quiz(
            say!("blue-lesson-five-cards-ask"),
            Reply::Number(2 * rows_each),
            say!("blue-lesson-five-cards-why"),
        )
        .then_show(blocks.marked(&sorted[..2]));
    let worths = cards.iter().map(|card| say!("blue-caption-each", worth = card.worth));
    pages.page(Table::row(&ROW).captioned(worths), say!("blue-lesson-worths"));
}

fn reading_a_row(pages: &mut LessonPages) {
    let page = pages.page(Table::row(&ROW), say!("blue-lesson-scoring", cards = ROW.len()));
    for scored in row::scored(&ROW) {
        let ScoredCard { card, place, .. } = scored;
        page.show(row::with_first_scores(&ROW, place).marked(&[card]))
            .quiz(
                say!("blue-lesson-scoring-ask", card),
                Reply::Number(scored.score()),
                working::why_scored(scored),
            )
            .then_show(row::with_first_scores(&ROW, place + 1));
    }
    let blue = number_said(&ROW);
    let total = blue - 1;
    pages
        .page(beside_the_blue(row::with_scores(&ROW), None), say!("blue-lesson-adding"))
        .quiz(
            say!("blue-add-scores-ask", sum = row::sum_of_scores(&ROW)),
            Reply::Number(total),
            say!("blue-added-scores", total),
        )
        .quiz(
            say!("blue-lesson-add-one-ask"),
            Reply::Number(blue),
            say!("blue-added-one", total, number = blue),
        )
        .then_show(beside_the_blue(row::with_scores(&ROW), Some(blue)));
}

fn laying_a_row(pages: &mut LessonPages) {
    let blue = number_said(&ROW);
    let in_hand = beside_the_blue(Table::row(&low_to_high(&ROW)), Some(blue));
    pages.page(in_hand, say!("blue-lesson-host", blue)).quiz(
        say!("blue-less-one-ask", number = blue),
        Reply::Number(blue - 1),
        say!("blue-took-one", total = blue - 1),
    );
    let cards = row::scored(&ROW);
    let explanations = [
        say!("blue-lesson-first-card"),
        say!("blue-lesson-second-card"),
        say!("blue-lesson-third-card"),
    ];
    for (&scored, explanation) in cards.iter().zip(explanations) {
        let page = pages.page(row::part_laid(&ROW, scored.place), explanation);
        page.quiz(
            say!("blue-divide-ask", worth = scored.worth, amount = scored.still_to_score()),
            Reply::Number(scored.smaller),
            working::why_divided(scored),
        );
        pick_the_next_card(page, scored).then_show(row::part_laid(&ROW, scored.place + 1));
    }
    let page = pages.page(row::part_laid(&ROW, 3), say!("blue-lesson-fourth-card"));
    pick_the_next_card(page, cards[3]).then_show(row::with_scores(&ROW));
    pages.page(
        beside_the_blue(row::with_scores(&ROW), Some(blue)),
        say!("blue-lesson-laid", cards = ROW.len()),
    );
}

fn pick_the_next_card<'a, 'b>(page: &'b mut Guide<'a>, scored: ScoredCard) -> &'b mut Guide<'a> {
    page.quiz(say!("blue-pick-ask"), Reply::Number(scored.card), working::why_picked(&ROW, scored))
}

fn up_to_125(pages: &mut LessonPages, _: &Conventions) {
    let whites = low_to_high(&ROW);
    pages.page(row::counted_from_121(&whites), say!("blue-125-spare-rows"));

    let page = pages.page(Table::Bare, say!("blue-125-host"));
    find_the_stand_in(page, &[6, 20, 45, 70, 98], 123, 123);

    let row = order::arrange(&[9, 15, 31, 52, 88], 15).expect("five cards can say 15");
    let white = number_said(&row);
    let blue = Scheme::Plain.decode(&row).expect("every row names a number").blue;
    pages
        .page(Table::row(&row).marked(&[white]), say!("blue-125-partner", white))
        .quiz(say!("blue-number-ask"), Reply::Number(blue), working::why_stands_for(white, blue))
        .then_show(row::counted_from_121(&row).marked(&[white]));

    let page = pages.page(Table::Bare, say!("blue-125-twice"));
    let (whites, blue) = ([4, 37, 66, 121, 125], 124);
    let stand_in = find_the_stand_in(page, &whites, blue, blue);
    find_the_stand_in(page, &whites, blue, stand_in);
    pages.page(row::counted_from_121(&whites), say!("blue-125-twice-partner"));

    pages.performance(Performance {
        introduction: say!("blue-125-you-send"),
        applause: say!("blue-125-you-sent"),
        ..sending(&[11, 27, 50, 84, 109], 122, Level::Two)
    });
    pages.performance(Performance {
        introduction: say!("blue-125-you-name"),
        applause: say!("blue-125-you-named"),
        ..naming(&[10, 2, 25, 31, 72], Level::Two)
    });
}

/// Asks which of these whites, which are in order, stands for `high`, and returns it.
fn find_the_stand_in(page: &mut Guide, whites: &[u32], blue: u32, high: u32) -> u32 {
    let white = whites[(high - ORDERS - 1) as usize];
    page.show(beside_the_blue(Table::row(whites), Some(blue)))
        .quiz(
            say!("blue-stand-in-ask", high),
            Reply::Number(white),
            working::why_stand_in(high, white),
        )
        .then_show(beside_the_blue(row::counted_from_121(whites).marked(&[white]), Some(blue)));
    white
}
