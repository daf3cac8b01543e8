//! Mirror, step by step: the partner's method with no crib.

use super::engine::mirror::{ENDS, Mirror, Untouched};
use super::engine::{Convention, Row};
use super::naming::{self, Heard};
use super::{scoring, steps, words};
use crate::base::text::spaced;
use crate::cards::Table;
use crate::drill::{Guide, Question, Reply};

pub fn rule(convention: Convention) -> String {
    words::passage([
        words::moving_back(convention),
        Some(say!("poker-mirror-rule", red = convention.split.name(true))),
        Some(words::card_order(convention)),
    ])
}

/// The row, with each card named as the questions name it.
pub fn table(row: Row) -> Table {
    let [end, inner] = [say!("poker-caption-end"), say!("poker-caption-inner")];
    Table::row(&row).captioned([&end, &inner, &say!("poker-caption-middle"), &inner, &end])
}

/// Here and below, `row` is as the table of patterns gave it, before any agreed reordering.
pub fn matching(row: Row, convention: Convention) -> Question {
    let [red, black] = words::colour_names(convention);
    let (right, why) = match Mirror::of(row, convention) {
        Mirror::OneMatches(two) if two.places == ENDS => ("ends", say!("poker-ends-match")),
        Mirror::OneMatches(_) => ("inner", say!("poker-inner-match")),
        Mirror::BothMatch => ("both", say!("poker-both-match")),
        Mirror::NeitherMatches => ("neither", say!("poker-neither-match")),
    };
    Question {
        step: steps::MATCHING_TWO,
        how: say!("poker-matching-how", red, black),
        ask: say!("poker-matching-ask"),
        reply: Reply::Word { right, among: &["ends", "inner", "both", "neither"] },
        why,
    }
}

pub fn up_or_down(row: Row, two: &Untouched, convention: Convention) -> Question {
    let cards @ [left, right] = two.places.map(|place| row[place]);
    let reason = words::which_is_lower(cards, convention);
    Question {
        step: steps::UP_OR_DOWN,
        how: say!("poker-up-or-down-how"),
        ask: say!("poker-up-or-down-ask", left, right),
        reply: Reply::either(two.goes_up, &["up", "down"]),
        why: if two.goes_up {
            say!("poker-goes-up", reason)
        } else {
            say!("poker-goes-down", reason)
        },
    }
}

pub fn first_three(two: &Untouched, convention: Convention) -> Question {
    let red = convention.split.name(true);
    Question {
        step: steps::FIRST_THREE,
        how: say!("poker-first-three-how"),
        ask: say!("poker-first-three-ask", red),
        reply: Reply::Number(two.reds as u32),
        why: say!("poker-first-three-why", red, reds = two.reds),
    }
}

pub fn side(two: &Untouched, convention: Convention) -> Question {
    let (red, reds) = (convention.split.name(true), two.reds);
    Question {
        step: steps::SIDE,
        how: match two.goes_up {
            true => say!("poker-side-how-up", red, reds),
            false => say!("poker-side-how-down", red, reds),
        },
        ask: say!("poker-side-ask"),
        reply: Reply::either(two.is_on_the_right(), &["right", "left"]),
        why: match two.is_on_the_right() {
            true => say!("poker-side-right"),
            false => say!("poker-side-left"),
        },
    }
}

pub fn teach(guide: &mut Guide, judge: scoring::DecodeJudge) {
    let Heard { row: as_laid, convention } = judge.heard;
    let row = convention.order.unlay(&as_laid);
    guide.refer_to(words::card_order(convention));
    if let Some(how) = words::moving_back(convention) {
        guide.show(Table::row(&as_laid).numbered()).ask(Question {
            step: steps::MOVE_BACK,
            how,
            ask: say!("poker-move-back-ask"),
            reply: Reply::Row(row.into()),
            why: say!("poker-move-back-why", row = spaced(row)),
        });
    }
    guide.show(table(row)).ask(matching(row, convention));
    let how = match Mirror::of(row, convention) {
        Mirror::BothMatch => say!("poker-answer-how-middle"),
        Mirror::NeitherMatches => say!("poker-answer-how-check-failed"),
        Mirror::OneMatches(two) => {
            guide.show(table(row).marked(&two.places.map(|place| row[place])));
            guide.ask(up_or_down(row, &two, convention));
            guide.show(table(row).marked(&row[..3])).ask(first_three(&two, convention));
            guide.ask(side(&two, convention));
            let [left, right] = two.suspects().map(|place| row[place]);
            let side = if two.is_on_the_right() { "right" } else { "left" };
            say!("poker-answer-how-side", left, right, side)
        }
    };
    // The numbers are the places as laid, since the answer may be given by its place.
    let places = convention.order.unlay(&[1, 2, 3, 4, 5]);
    guide.keep_from_hints().show(Table::row(&row).captioned(places));
    naming::answer(guide, judge, how);
}
