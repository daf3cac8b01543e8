//! The later lesson: any card at any number.

use serde_json::json;

use crate::cards::{Card, Face, Table};
use crate::drill::{Design, Level, Reply};
use crate::tricks::Conventions;
use crate::tricks::lesson::{LessonPages, Performance};
use crate::tricks::stack::engine::{Cycle, DECK};
use crate::tricks::stack::{Convention, cut};

/// The script's examples all name the card at this position.
const EXAMPLE: usize = 7;
/// The script's second example moves so many cards.
const CARDS_MOVED: usize = 9;
/// So many cards of each hand are drawn.
const CARDS_IN_A_HAND: usize = 3;
/// The learner's own turn: a position, and a number that needs 52 added.
const PERFORMANCE: (usize, usize) = (11, 30);

pub fn write(pages: &mut LessonPages, all: &Conventions) {
    let stack = Convention::from(all).cycle;
    if !stack.is_whole() {
        let count = stack.0.len();
        pages.page(Table::backs(7), say!("stack-any-number-needs-a-deck", count));
        return;
    }
    pages.page(Table::backs(7), say!("stack-any-number-effect"));
    the_sum(pages, &stack);
    the_cut_by_hand(pages, &stack);
    let (position, number) = PERFORMANCE;
    pages.performance(Performance {
        introduction: say!("stack-any-number-perform"),
        drill: "stack-cut",
        level: Level::Two,
        question: json!({"cards": [stack.card(position)], "position": number, "stack": stack}),
        is_stepped: true,
        applause: say!("stack-any-number-applause"),
    });
    pages.page(Table::Bare, say!("stack-any-number-handling", last = stack.0[DECK - 1]));
    pages.page(Table::Bare, say!("stack-any-number-way-out", drill = cut::Cut::INFO.title));
}

fn the_sum(pages: &mut LessonPages, stack: &Cycle) {
    let top_cards = &stack.0[..EXAMPLE];
    let card = top_cards[EXAMPLE - 1];
    let counted = |cards: &[Card]| Table::row(cards).captioned(1..).marked(&[card]);
    pages
        .page(counted(top_cards), say!("stack-any-number-why", card))
        .quiz(say!("stack-any-number-why-ask"), Reply::Number(2), say!("stack-any-number-why-why"))
        .then_show(counted(&stack.0[2..2 + EXAMPLE]));

    let named = cut::named(card, Some(EXAMPLE), 50);
    let page = pages.page(named, say!("stack-any-number-too-small", card));
    page.quiz(
        say!("stack-add-52-ask", position = EXAMPLE),
        Reply::Number((EXAMPLE + DECK) as u32),
        say!("stack-add-52-why", position = EXAMPLE, sum = EXAMPLE + DECK),
    );
    page.quiz(
        say!("stack-any-number-then-ask"),
        Reply::Number(CARDS_MOVED as u32),
        say!("stack-any-number-then-why"),
    );

    let bottom = top_cards[1];
    let mut face_down = [Face::Back; EXAMPLE];
    face_down[EXAMPLE - 1] = card.into();
    pages
        .page(Table::row(&face_down).captioned(1..), say!("stack-any-number-no-counting", card))
        .quiz(
            say!("stack-any-number-no-counting-ask"),
            Reply::card(bottom),
            say!("stack-any-number-no-counting-why", card = bottom),
        )
        .then_show(Table::row(top_cards).captioned(1..).marked(&[bottom]));
}

/// The spread as the performer sees it, parted at the card that must go to the bottom.
fn the_cut_by_hand(pages: &mut LessonPages, stack: &Cycle) {
    let left = &stack.0[CARDS_MOVED - CARDS_IN_A_HAND..CARDS_MOVED];
    let right = &stack.0[CARDS_MOVED..CARDS_MOVED + CARDS_IN_A_HAND];
    let card = stack.0[CARDS_MOVED - 1];
    let hands = Table::groups([
        (say!("stack-label-left-hand"), Table::row(left).marked(&[card])),
        (say!("stack-label-right-hand"), Table::row(right)),
    ]);
    pages.page(hands, say!("stack-any-number-by-hand", card));
}
