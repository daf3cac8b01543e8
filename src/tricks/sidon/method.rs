//! The steps from five known cards to the two hands.

use itertools::Itertools;

use super::engine::by_head::{Tens, tries};
use super::engine::{self, Larger, Report};
use super::working::{self, ascending};
use super::{moves, scoring};
use crate::base::text::spaced;
use crate::cards::pegs::{Holding, as_phone_number, card_peg, suit_phrase};
use crate::cards::{Card, Face, Table};
use crate::drill::{Guide, Reply};

/// Every step of adding up, ending in the drill's own question.
pub fn adding(guide: &mut Guide, cards: &[Card]) {
    let tens = Tens::of(cards);
    let courts = cards.iter().copied().filter(|card| card.is_court()).collect_vec();
    if !courts.is_empty() {
        let bits = courts.iter().map(|card| card.value() - 10).collect_vec();
        let why = courts
            .iter()
            .zip(&bits)
            .map(|(card, bit)| format!("{card} is ten and {bit}."))
            .join(" ");
        let ask = if bits.len() == 1 { "Its bit" } else { "Their bits, from the left" };
        guide.show(Table::row(cards).marked(&courts)).ask(
            moves::BITS,
            ask,
            Reply::Values(bits),
            why,
        );
    }
    let caption = |(card, bit): (&Card, &u32)| {
        if card.is_court() { format!("10+{bit}") } else { String::new() }
    };
    let table = Table::row(cards).captioned(cards.iter().zip(&tens.bits).map(caption));
    guide.show(table.clone()).ask(
        moves::TENS,
        "How many tens?",
        Reply::Number(tens.count()),
        working::tens(&tens, cards),
    );
    let mut left = tens.left_over.clone();
    let is_left = |card: &Card| {
        left.iter().position(|&bit| bit == card.value() % 10).map(|at| left.remove(at)).is_some()
    };
    let left_cards = cards.iter().copied().filter(is_left).collect_vec();
    guide.keep_from_hints();
    if !left_cards.is_empty() {
        let why = format!("Left over: {}.", working::sum_of(&tens.left_over));
        guide.show(table.marked(&left_cards)).ask(
            moves::LEFT_OVER,
            "What is left over?",
            Reply::Number(tens.rest()),
            why,
        );
    }
    let why = format!("{} and {} make {}.", 10 * tens.count(), tens.rest(), engine::total(cards));
    guide.show(Table::row(cards)).answer(
        moves::TOTAL,
        "The total",
        Reply::Number(engine::total(cards)),
        why,
    );
}

/// Adding up as one step of a longer method.
pub fn total(guide: &mut Guide, cards: &[Card]) {
    guide.show(Table::row(cards)).ask(
        moves::TOTAL,
        "Their total",
        Reply::Number(engine::total(cards)),
        working::adding(cards),
    );
}

/// Makes the cards into fewer things, in the user's own way, and has three of them held.
pub fn holding(guide: &mut Guide, cards: &[Card]) {
    let cards = ascending(cards);
    guide.keep_from_hints();
    match guide.aids.holding {
        Holding::Numbers => {
            let values = Reply::Values(cards.iter().map(|card| card.value()).collect());
            guide.ask(
                moves::PHONE_NUMBER,
                "The values, low to high",
                values,
                format!("Say \"{}\".", as_phone_number(&cards)),
            );
            let right = cards.iter().map(|card| card.suit.letter()).collect();
            let why = format!("Say \"{}\".", suit_phrase(&cards));
            guide.show(Table::row(&cards)).ask(
                moves::SUIT_PHRASE,
                "The suits' letters",
                Reply::Letters { right, alphabet: "CHSD".into() },
                why,
            );
        }
        Holding::Pictures => {
            for &card in &cards {
                let picture = guide.aids.picture(card).to_owned();
                let why = if picture == card_peg(card) {
                    working::peg(card)
                } else {
                    format!("{card} is your \"{picture}\".")
                };
                guide.ask(
                    moves::PEG,
                    format!("Which card is \"{picture}\"?"),
                    Reply::card(card),
                    why,
                );
            }
        }
    }
    let way = guide.aids.way_to_hold(&cards);
    let faces =
        cards.iter().enumerate().map(|(at, &card)| if at < 3 { Face::Back } else { card.into() });
    guide.show(Table::row(&faces.collect_vec())).hear(way.clone()).cover_the_working();
    guide.ask(moves::THREE, "The three that are face down", Reply::cards(&cards[..3]), way);
    guide.hear("");
}

/// From the total and the report to the two cards' sum. `None` where the halves disagree.
pub fn halving(guide: &mut Guide, total: u32, report: Report, may_slip: bool) -> Option<u32> {
    let diff = report.diff;
    if diff == 0 {
        let why = format!("A tie, so each hand is half of {total}: {}.", total / 2);
        guide.keep_from_hints().ask(
            moves::HALF_TOTAL,
            format!("Half of {total}"),
            Reply::Number(total / 2),
            why,
        );
        return Some(total / 2);
    }
    guide.ask(
        moves::HALF_TOTAL,
        format!("Half of {total}"),
        Reply::Number(total / 2),
        working::halved(total),
    );
    guide.ask(
        moves::HALF_REPORT,
        format!("Half of {diff}"),
        Reply::Number(diff / 2),
        working::halved(diff),
    );
    let agree = total % 2 == diff % 2;
    if may_slip {
        let why = match (agree, total % 2) {
            (false, _) => "Only one had a half, so someone slipped.",
            (true, 0) => "Neither had a half.",
            (true, _) => "Both had a half.",
        };
        guide.keep_from_hints().ask(
            moves::HALVES,
            "Do they agree? yes or no",
            Reply::yes_or_no(agree),
            why,
        );
    }
    let (sum, _) = report.sums_by_hand(total).ok()?;
    if let Some(larger) = report.larger {
        let reply = Reply::either(larger == Larger::Two, &["larger", "smaller"]);
        let why = format!("The two cards are {}.", reply.model());
        guide.ask(moves::WHICH_WAY, "Are the two cards larger or smaller?", reply, why);
    }
    let ask = if report.larger.is_some() { "The two cards' sum" } else { "The larger hand's sum" };
    guide.keep_from_hints().ask(
        moves::PAIR_SUM,
        ask,
        Reply::Number(sum),
        working::joining(total, report, sum),
    );
    Some(sum)
}

/// Tries the cards for a sum, up to the step before the answer.
pub fn finding(guide: &mut Guide, cards: &[Card], sum: u32) {
    let table = Table::row(&ascending(cards)).beside(Face::Figure(sum), "sum");
    let tried = tries(cards, sum);
    guide.keep_from_hints();
    if let Some(&(first, _)) = tried.first() {
        guide.show(table.clone()).ask(
            moves::FIRST_TRY,
            "Which card first?",
            Reply::card(first),
            format!("Try {first}."),
        );
    }
    for (card, partner) in tried {
        let needed = sum - card.value();
        let why = match partner {
            Some(partner) => format!("{card} needs {needed}: there is {partner}."),
            None => format!("{card} needs {needed}, and no other card is."),
        };
        guide.show(table.clone().marked(&[card])).ask(
            moves::PARTNER,
            format!("What value does {card} need?"),
            Reply::Number(needed),
            why,
        );
    }
}

/// From the report to the hand that is named first.
pub fn revealing(guide: &mut Guide, judge: scoring::Reveal) {
    let cards = ascending(&judge.cards);
    let total = engine::total(&cards);
    let seen = judge.two_on.map(|side| format!("Two cards went to your {}. ", side.name()));
    let table = Table::row(&cards).beside(Face::Figure(total), "total");
    guide
        .show(table.clone())
        .hear(seen.unwrap_or_default() + &super::report::heard(judge.report, judge.two_on));
    if let Some(sum) = halving(guide, total, judge.report, judge.may_slip) {
        finding(guide, &cards, sum);
    }
    let hand = if cards.len() == 4 { "larger" } else { "two-card" };
    let ask = format!("Name the {hand} hand{}", if judge.may_slip { ", or x" } else { "" });
    let why = match engine::reveal(&cards, judge.report) {
        Ok(hands) => format!("They hold {}.", spaced(hands.pair)),
        Err(_) => "No pair fits, so someone slipped: x.".into(),
    };
    guide.show(table).answer(moves::PAIR, ask, Reply::judged(judge), why);
}
