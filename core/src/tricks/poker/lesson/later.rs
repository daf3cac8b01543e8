//! The partner's later lessons: catching a caller's mistake, and doing without the crib.

use itertools::Itertools;

use super::{FOUR_REDS, THREE_REDS, TWO_REDS, cards, look_up, quiz, reading_of, swapped};
use crate::base::ordering::OrderedBy;
use crate::cards::{Table, deck};
use crate::drill::{Design, Level};
use crate::tricks::Conventions;
use crate::tricks::lesson::{LessonPages, Performance};
use crate::tricks::poker::decode::{Decode, WITHOUT_THE_CRIB};
use crate::tricks::poker::engine::mirror::Mirror;
use crate::tricks::poker::engine::{self, Convention, Order};
use crate::tricks::poker::naming::Heard;
use crate::tricks::poker::phone::Phone;
use crate::tricks::poker::{Deal, checking, crib, laying, mirroring, words};
use crate::tricks::registry::erased;

pub fn mistakes(pages: &mut LessonPages, all: &Conventions) {
    let convention = all.poker;
    let [red, black] = words::colour_names(convention);
    pages.page(Table::Bare, say!("poker-mistakes-opening", red, black));

    let heard = swapped(THREE_REDS, 3, "JD", convention);
    let page =
        pages.page(heard.lettered(), say!("poker-mistakes-pattern", pattern = heard.pattern()));
    quiz(page.refer_to(crib::on_screen(convention)), checking::pattern_check(heard));

    let heard = with_two_misread(swapped(THREE_REDS, 3, "8S", convention), "4C QS");
    let page =
        pages.page(heard.lettered(), say!("poker-mistakes-on-the-crib", pattern = heard.pattern()));
    look_up(page.refer_to(crib::upper_half(convention)), heard);
    let reading = reading_of(heard);
    pages
        .page(checking::without_the_new_card(heard, reading), say!("poker-mistakes-order"))
        .refer_to(laying::lit_reference(reading.reds, convention))
        .ask(checking::order_check(heard, reading));

    let heard = with_no_room(convention);
    let reading = reading_of(heard);
    let explanation = say!("poker-mistakes-room", card = heard.row[reading.position]);
    pages
        .page(checking::without_the_new_card(heard, reading), explanation)
        .refer_to(laying::lit_reference(reading.reds, convention))
        .ask(checking::room_check(heard, reading));

    let heard = with_two_misread(swapped(TWO_REDS, 3, "7H", convention), "5D KH");
    pages.performance(Performance {
        introduction: say!("poker-mistakes-your-turn"),
        drill: Phone::INFO.id,
        level: Level::Four,
        question: erased::<Phone>(&Deal::new(heard.row, convention)).question,
        is_stepped: true,
        applause: say!("poker-mistakes-caught"),
    });
    pages.page(Table::Bare, say!("poker-mistakes-closing", red, black));
}

/// The caller reads each of these two cards in the other's place.
fn with_two_misread(heard: Heard, two: &str) -> Heard {
    let [one, other] = cards(two);
    let misread = |card| match card {
        _ if card == one => other,
        _ if card == other => one,
        _ => card,
    };
    Heard { row: heard.row.map(misread), ..heard }
}

/// The four lowest blacks, with a red in their midst, where no black could have lain.
fn with_no_room(convention: Convention) -> Heard {
    let blacks = deck().filter(|&card| !convention.is_red(card));
    let lowest = blacks.ordered_by(|&card| convention.height(card)).collect_vec();
    let [red] = cards("7H");
    Heard {
        row: convention.order.lay([lowest[0], lowest[1], red, lowest[2], lowest[3]]),
        convention,
    }
}

pub fn mirror(pages: &mut LessonPages, all: &Conventions) {
    let convention = all.poker;
    let [red, black] = words::colour_names(convention);
    let by_the_table = Convention { order: Order::SYMMETRIC, ..convention };

    let laid = engine::arrange(cards(THREE_REDS), by_the_table);
    let opening = say!("poker-mirror-opening", red, black);
    let moving_back = words::moving_back(convention);
    pages.page(mirroring::table(laid), words::passage([Some(opening), moving_back]));

    let row = swapped(THREE_REDS, 3, "8S", by_the_table).row;
    let page = pages.page(mirroring::table(row), say!("poker-mirror-middle", red, black));
    quiz(page, mirroring::matching(row, convention));

    let row = swapped(THREE_REDS, 4, "JH", by_the_table).row;
    let Mirror::OneMatches(two) = Mirror::of(row, convention) else {
        unreachable!("the blacks of this hand are its inner cards")
    };
    let page = pages.page(mirroring::table(row), say!("poker-mirror-suspects"));
    quiz(page.refer_to(words::card_order(convention)), mirroring::matching(row, convention));
    page.show(mirroring::table(row).marked(&two.places.map(|place| row[place])));
    page.ask(mirroring::up_or_down(row, &two, convention));

    let beginning = |reds| words::pattern_for(reds, by_the_table).chars().take(3).join("");
    let [going_up, going_down] =
        [0, 1].map(|side| words::TABLE_LINES.map(|line| beginning(line[side])).join(", "));
    pages.page(Table::Bare, say!("poker-mirror-first-three", red, going_up, going_down));
    let page = pages.page(mirroring::table(row).marked(&row[..3]), say!("poker-mirror-side"));
    quiz(page, mirroring::first_three(&two, convention)).ask(mirroring::side(&two, convention));
    let card = row[two.suspects()[usize::from(two.is_on_the_right())]];
    page.show(mirroring::table(row).marked(&[card])).hear(say!("poker-mirror-side-found", card));

    let heard = swapped(FOUR_REDS, 1, "6C", convention);
    pages.performance(Performance {
        introduction: say!("poker-mirror-your-turn"),
        drill: Decode::INFO.id,
        level: WITHOUT_THE_CRIB,
        question: erased::<Decode>(&Deal::new(heard.row, convention)).question,
        is_stepped: true,
        applause: say!("poker-mirror-found"),
    });
    pages.page(
        Table::Bare,
        words::passage([Some(say!("poker-mirror-closing")), Some(mirroring::rule(convention))]),
    );
}
