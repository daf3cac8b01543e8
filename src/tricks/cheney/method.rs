//! The steps of hiding a card, and of naming it.

use itertools::Itertools;

use super::engine::{self, Convention, Signal};
use super::{moves, scoring, working};
use crate::base::text::spaced;
use crate::cards::{Table, codes, read_cards};
use crate::drill::{Guide, Reply};
use crate::scoring::same_cards;

/// "LMH".
fn letters(signal: Signal, convention: Convention) -> String {
    signal
        .others
        .iter()
        .map(|&card| working::standing(card, signal, convention)[..1].to_uppercase())
        .join("")
}

fn as_letters(right: &str) -> Reply {
    Reply::Letters { right: right.into(), alphabet: "LMH".into() }
}

pub fn encoding(guide: &mut Guide, judge: scoring::Encode) -> Option<()> {
    let scoring::Encode { hand, convention, model, .. } = judge;
    let ways = [model].into_iter().chain(engine::encodings(hand, convention)).collect_vec();
    let pair_of = |shown| {
        let signal = engine::read(shown, convention);
        vec![signal.key, signal.hidden]
    };
    let reply = Reply::Cards(ways.iter().copied().map(pair_of).collect());
    let pair = read_cards(&guide.chosen(&reply)).ok()?;
    let shown = ways.into_iter().find(|&shown| same_cards(&pair_of(shown), &pair))?;
    let signal @ Signal { key, hidden, steps, others } = engine::read(shown, convention);
    let table = Table::row(&hand);
    guide.show(table.clone()).ask(
        moves::PAIR,
        "Two cards of one suit",
        reply,
        format!("{key} and {hidden} are {}.", key.suit.name()),
    );
    let why = format!("They are {} apart, so hide {hidden}.", key.value().abs_diff(hidden.value()));
    guide.show(table.clone().marked(&pair)).ask(
        moves::HIDE,
        "Which do you hide?",
        Reply::card(hidden),
        why,
    );
    guide.show(table.clone().marking(&[key], "key").marking(&[hidden], "hide"));
    guide.ask(
        moves::STEPS,
        format!("Steps from {key} to {hidden}"),
        Reply::Number(steps),
        format!("{hidden} is {steps} on from {key}."),
    );
    let ranked = others.into_iter().sorted_by_key(|&card| convention.height(card)).collect_vec();
    let why = format!("Low to high: {}.", spaced(&ranked));
    guide
        .show(table.clone().marked(&others))
        .hear(working::rule(convention).swap_remove(1))
        .keep_from_hints();
    guide.ask(moves::RANK, "These three, low to high", Reply::Row(ranked), why);
    let code = letters(signal, convention);
    guide.ask(
        moves::CODE,
        format!("The order for {steps}, as L, M and H"),
        as_letters(&code),
        format!("{steps} is {code}."),
    );
    let reply = Reply::Judged { judge: Box::new(judge), model: codes(&shown) };
    let why = format!("Show {}.", spaced(read_cards(&guide.chosen(&reply)).ok()?));
    guide.show(table).hear(format!("The key goes {}.", convention.key.name())).answer(
        moves::LAY,
        "Show four, in order",
        reply,
        why,
    );
    Some(())
}

pub fn decoding(guide: &mut Guide, judge: scoring::Decode) {
    let scoring::Decode { shown, convention, .. } = judge;
    let signal @ Signal { key, steps, others, .. } = engine::read(shown, convention);
    let table = Table::row(&shown);
    let code = letters(signal, convention);
    guide
        .show(table.clone())
        .hear(format!("You have agreed that the key lies {}.", convention.key.name()));
    guide.ask(moves::KEY, "Which card is the key?", Reply::card(key), format!("{key} is the key."));
    guide.show(table.clone().marked(&others)).hear(working::rule(convention).swap_remove(1));
    guide.ask(
        moves::RANK,
        "How do they lie, as L, M and H?",
        as_letters(&code),
        format!("{} lie {code}.", spaced(others)),
    );
    guide.keep_from_hints().ask(
        moves::CODE,
        format!("How many steps is {code}?"),
        Reply::Number(steps),
        format!("{code} is {steps}."),
    );
    let why = working::counting_on(signal);
    guide.show(table).hear("").answer(moves::NAME, "The hidden card", Reply::judged(judge), why);
}
