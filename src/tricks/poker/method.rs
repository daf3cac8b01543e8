//! The steps of laying a row, and of finding its switch by Mirror.

use itertools::Itertools;

use super::engine::mirror::{Mirror, check_the_caller, restored};
use super::engine::{self, Convention, Direction, Impossible, Order, Pattern, Row};
use super::{moves, scoring, working};
use crate::base::text::{capitalized, counted, spaced};
use crate::cards::Table;
use crate::drill::{Guide, Reply};
use crate::scoring::Judge;

const UP_OR_DOWN: &[&str; 2] = &["up", "down"];

fn direction(reds: usize) -> Reply {
    Reply::either(Direction::for_reds(reds) == Direction::Ascending, UP_OR_DOWN)
}

pub fn arranging(guide: &mut Guide, hand: Row, convention: Convention) {
    let split = convention.split;
    let reds = convention.reds(hand);
    let row = engine::arrange(hand, convention);
    let pictured = convention.order.unlay(&row);
    let shape = Pattern::laid(reds, Order::SYMMETRIC).spelled(split);
    let of_kind = |is_red| {
        pictured.into_iter().filter(|&card| convention.is_red(card) == is_red).collect_vec()
    };
    let kind = format!("{} card", split.name(true));
    guide.show(Table::row(&hand)).hear(working::card_order(convention));
    guide.ask(
        moves::COUNT,
        format!("How many {kind}s?"),
        Reply::Number(reds as u32),
        counted(reds, &kind) + ".",
    );
    let alphabet = String::from_iter([split.letter(true), split.letter(false)]);
    let ask = format!("The row, as five of {} and {}", split.letter(true), split.letter(false));
    guide.show(Table::row(&hand).marked(&of_kind(true)));
    guide.ask(
        moves::SHAPE,
        ask,
        Reply::Letters { right: shape.clone(), alphabet },
        format!("The row is {shape}."),
    );
    guide.ask(
        moves::DIRECTION,
        "Does it go up or down?",
        direction(reds),
        working::direction(reds, split),
    );
    guide.keep_from_hints();
    for is_red in [true, false] {
        let cards = of_kind(is_red);
        if (2..5).contains(&cards.len()) {
            let ask =
                format!("The {} cards, going {}", split.name(is_red), direction(reds).model());
            let why = format!("{}: {}.", capitalized(split.name(is_red)), spaced(&cards));
            guide.show(Table::row(&hand).marked(&cards)).ask(
                moves::SORT,
                ask,
                Reply::Row(cards),
                why,
            );
        }
    }
    guide.show(Table::row(&hand));
    let mut last_move = moves::FILL;
    if convention.order != Order::SYMMETRIC {
        guide.ask(
            moves::FILL,
            "The row, before you reorder it",
            Reply::Row(pictured.into()),
            format!("Picture {}.", spaced(pictured)),
        );
        guide.hear(format!(
            "You lay the places in the order {}.",
            spaced(convention.order.places())
        ));
        last_move = moves::REORDER;
    }
    guide.answer(
        last_move,
        "Lay them out",
        Reply::Row(row.into()),
        format!("Lay {}.", spaced(row)),
    );
}

pub fn decoding(guide: &mut Guide, judge: scoring::Decode) {
    let scoring::Decode { row, convention, .. } = judge;
    let pictured = convention.order.unlay(&row);
    if convention.order != Order::SYMMETRIC {
        guide
            .show(Table::row(&row).captioned(convention.order.places()))
            .hear("Under each card is its place in the row as it was pictured.");
        guide.ask(
            moves::PICTURE,
            "The row as pictured",
            Reply::Row(pictured.into()),
            format!("Picture {}.", spaced(pictured)),
        );
    }
    guide.hear(working::card_order(convention));
    let switched = mirroring(guide, pictured, convention);
    if let Some(place) = switched
        && judge.may_slip
    {
        checking(guide, pictured, place, convention);
    }
    let ask =
        if judge.may_slip { "Name the switched card, or x" } else { "Name the switched card" };
    let why = judge.solution().answer;
    guide.show(Table::row(&row).numbered()).answer(moves::SWITCH, ask, Reply::judged(judge), why);
}

fn mirroring(guide: &mut Guide, pictured: Row, convention: Convention) -> Option<usize> {
    let mirror = Mirror::of(pictured, convention);
    let [matching, direction, side] = working::mirror(pictured, convention);
    let table = Table::row(&pictured).captioned(["end", "inner", "", "inner", "end"]);
    let right = match &mirror {
        Mirror::BothMatch => "both",
        Mirror::NeitherMatches => "neither",
        Mirror::OneMatches(pair) if pair.places == [0, 4] => "ends",
        Mirror::OneMatches(_) => "inner",
    };
    if !matches!(mirror, Mirror::OneMatches(_)) {
        guide.keep_from_hints();
    }
    let kinds = format!("{} or {}", convention.split.name(true), convention.split.name(false));
    let ask = format!("Which match as {kinds}: ends, inner, both, neither?");
    guide.show(table.clone()).ask(
        moves::MATCHING_PAIR,
        ask,
        Reply::Word { right, among: &["ends", "inner", "both", "neither"] },
        matching,
    );
    if let Mirror::OneMatches(pair) = &mirror {
        guide.show(table.clone().marked(&pair.places.map(|place| pictured[place])));
        guide.ask(
            moves::UP_OR_DOWN,
            "From left to right, up or down?",
            Reply::either(pair.goes_up, UP_OR_DOWN),
            direction,
        );
        let kind = format!("{} card", convention.split.name(true));
        let why = format!(
            "{} in the first three: {}.",
            counted(pair.reds, &kind),
            working::parity(pair.reds)
        );
        guide.show(Table::row(&pictured).marked(&pictured[..3]));
        guide.ask(
            moves::FIRST_THREE,
            format!("How many {kind}s in the first three?"),
            Reply::Number(pair.reds as u32),
            why,
        );
        guide.show(table).keep_from_hints();
        guide.ask(
            moves::SIDE,
            "Is the switch left or right?",
            Reply::either(pair.is_on_the_right(), &["right", "left"]),
            side,
        );
    }
    mirror.switched()
}

/// Did the caller slip? It stops at the first check that fails.
fn checking(guide: &mut Guide, pictured: Row, place: usize, convention: Convention) {
    let fault = check_the_caller(pictured, place, convention).err();
    let pattern = restored(pictured, place, convention);
    let shape = pattern.spelled(convention.split);
    let reds = pattern.0.iter().filter(|&&is_red| is_red).count();
    guide.show(Table::row(&pictured).captioned(shape.chars()).marked(&[pictured[place]]));
    let is_a_row = fault != Some(Impossible::Pattern);
    let why = format!("{shape} is {}.", if is_a_row { "a true row" } else { "no row: a slip" });
    guide.ask(
        moves::SIX_ROWS,
        format!("Is {shape} a true row? yes or no"),
        Reply::yes_or_no(is_a_row),
        why,
    );
    if !is_a_row {
        return;
    }
    guide.ask(
        moves::DIRECTION,
        format!("Should {shape} go up or down?"),
        direction(reds),
        working::direction(reds, convention.split),
    );
    let ask =
        format!("Does each kind go {}, the marked card aside? yes or no", direction(reds).model());
    if let Some(Impossible::OutOfOrder(_, [one, other])) = fault {
        let why =
            format!("{} and {} are the wrong way round: a slip.", pictured[one], pictured[other]);
        return guide.ask(moves::ORDER_CHECK, ask, Reply::yes_or_no(false), why);
    }
    guide.ask(moves::ORDER_CHECK, ask, Reply::yes_or_no(true), "The other four are in order.");
    let why = if fault.is_none() { "A card fits there." } else { "No card fits there: a slip." };
    let ask = format!(
        "Could a {} card have lain there? yes or no",
        convention.split.name(pattern.0[place])
    );
    guide.ask(
        moves::GAP_CHECK,
        ask.replace("a odd", "an odd").replace("a even", "an even"),
        Reply::yes_or_no(fault.is_none()),
        why,
    );
}
