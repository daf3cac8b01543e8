//! The steps of hiding a card, and of naming it.

use itertools::Itertools;

use super::engine::{self, Convention, MOST_STEPS, Shown, Signal};
use super::{orders, pictures, scoring, steps, working};
use crate::base::text::spaced;
use crate::cards::{Card, Suit, Table, codes, read_cards, read_hand};
use crate::drill::{Guide, Question, Reply};
use crate::scoring::same_cards;

pub fn suit_as_reply(suit: Suit) -> Reply {
    Reply::Word { right: suit.name(), among: &["clubs", "hearts", "spades", "diamonds"] }
}

pub fn hiding(guide: &mut Guide, judge: scoring::EncodeJudge) -> Option<()> {
    let scoring::EncodeJudge { hand, convention, .. } = judge;
    guide.refer_to(orders::titled_table());
    let shown = choose_two_of_a_suit(guide, &judge)?;
    let signal = engine::read(shown, convention);
    choose_the_card_to_hide(guide, signal, convention);
    order_the_other_three(guide, signal, &hand, convention);

    let reply = Reply::Judged { judge: Box::new(judge), model: codes(&shown) };
    // Any right row passes, even one made from two other cards than those chosen at first.
    let laid: Shown = read_hand(&guide.chosen(&reply)).ok()?;
    guide.keep_from_hints().answer(Question {
        step: steps::LAY,
        how: say!(
            "cheney-lay-how",
            start = signal.key,
            place = convention.key.name(),
            order = orders::order_for(signal.steps)
        ),
        ask: say!("cheney-lay-ask"),
        reply,
        why: say!(
            "cheney-laid",
            row = spaced(laid),
            hidden = engine::read(laid, convention).hidden
        ),
    });
    guide.if_asked_alone(Table::row(&hand)).then_show(pictures::explained_row(laid, convention));
    Some(())
}

/// Returns the row that follows from the two cards that the person picks.
fn choose_two_of_a_suit(guide: &mut Guide, judge: &scoring::EncodeJudge) -> Option<Shown> {
    let &scoring::EncodeJudge { hand, convention, model, .. } = judge;
    let rows =
        [model].into_iter().chain(engine::encodings(hand, convention)).unique().collect_vec();
    let pair_for = |&shown: &Shown| {
        let signal = engine::read(shown, convention);
        hand.into_iter().filter(|card| [signal.key, signal.hidden].contains(card)).collect_vec()
    };
    let reply = Reply::Cards(rows.iter().map(pair_for).collect());
    let pair = read_cards(&guide.chosen(&reply)).ok()?;
    let how =
        if rows.len() == 1 { say!("cheney-pair-how") } else { say!("cheney-pair-choice-how") };
    guide.show(Table::row(&hand)).ask(Question {
        step: steps::PAIR,
        how,
        ask: say!("cheney-pair-ask"),
        reply,
        why: say!("cheney-pair-found", one = pair[0], other = pair[1], suit = pair[0].suit.name()),
    });
    guide.then_show(Table::row(&hand).marked(&pair));
    rows.into_iter().find(|shown| same_cards(&pair_for(shown), &pair))
}

/// Counts from the smaller value first, as anyone would, and from the other card if that is too far.
fn choose_the_card_to_hide(guide: &mut Guide, signal: Signal, convention: Convention) {
    let Signal { key, hidden, steps, .. } = signal;
    let pair @ [smaller, larger] = [key.min(hidden), key.max(hidden)];
    count_the_steps(guide, pair, smaller, larger, say!("cheney-count-how"));
    if smaller.rank.steps_to(larger.rank) > MOST_STEPS {
        count_the_steps(guide, pair, larger, smaller, say!("cheney-count-again-how"));
    }
    guide.ask(Question {
        step: steps::HIDE,
        how: say!("cheney-hide-how"),
        ask: say!("cheney-hide-ask", one = smaller, other = larger),
        reply: Reply::CardsByValue(vec![hidden]),
        why: say!("cheney-hide-chosen", hidden, start = key, place = convention.key.name(), steps),
    });
}

fn count_the_steps(guide: &mut Guide, pair: [Card; 2], from: Card, to: Card, how: String) {
    guide.show(pictures::clock_at(pair, from)).ask(Question {
        step: steps::COUNT,
        how,
        ask: say!("cheney-count-ask", from, to),
        reply: Reply::Number(from.rank.steps_to(to.rank)),
        why: working::counting_between(from, to),
    });
    guide.then_show(pictures::clock_counted(pair, from, to));
}

fn order_the_other_three(guide: &mut Guide, signal: Signal, hand: &[Card], convention: Convention) {
    let Signal { key, hidden, steps, others } = signal;
    let beside_the_pair = |three: Table| {
        Table::groups([
            (say!("cheney-title-hidden"), Table::row(&[hidden])),
            (say!("cheney-title-suit-card"), Table::row(&[key])),
            (say!("cheney-title-other-three"), three),
        ])
    };
    let as_dealt = hand.iter().copied().filter(|card| others.contains(card)).collect_vec();
    guide.show(beside_the_pair(Table::row(&as_dealt))).ask(Question {
        step: steps::RANK,
        how: orders::how_to_rank(convention),
        ask: say!("cheney-rank-ask", three = spaced(&as_dealt)),
        reply: orders::three_as_reply(orders::low_to_high(others, convention)),
        why: orders::why_ranked(others, convention),
    });
    guide.then_show(beside_the_pair(pictures::ranked(others, convention))).ask(Question {
        step: steps::LOOK_UP,
        how: say!("cheney-find-order-how", steps),
        ask: say!("cheney-find-order-ask", steps),
        reply: orders::order_as_reply(steps),
        why: working::steps_looked_up(steps),
    });
}

pub fn naming(guide: &mut Guide, judge: scoring::DecodeJudge) {
    let scoring::DecodeJudge { shown, convention, .. } = judge;
    let signal @ Signal { key, steps, others, .. } = engine::read(shown, convention);
    let labelled = pictures::labelled_row(shown, convention);
    guide.refer_to(orders::titled_table());
    guide.show(pictures::row_with_a_card_hidden(shown)).ask(Question {
        step: steps::SUIT,
        how: say!("cheney-suit-how", place = convention.key.name()),
        ask: say!("cheney-suit-ask"),
        reply: suit_as_reply(key.suit),
        why: say!("cheney-suit-found", start = key, suit = key.suit.name()),
    });
    guide.then_show(pictures::row_with_suit_card(shown, convention)).ask(Question {
        step: steps::RANK,
        how: orders::how_to_rank(convention),
        ask: say!("cheney-read-order-ask", three = spaced(others)),
        reply: orders::order_as_reply(steps),
        why: working::order_read(signal, convention),
    });
    guide.then_show(labelled.clone()).ask(Question {
        step: steps::LOOK_UP,
        how: say!("cheney-find-steps-how"),
        ask: say!("cheney-find-steps-ask", order = orders::order_for(steps)),
        reply: Reply::Number(steps),
        why: working::steps_looked_up(steps),
    });
    guide.show(labelled.clone().beside_a_clock(Some(key.rank), 0)).answer(Question {
        step: steps::NAME,
        how: say!("cheney-name-card-how", steps, start = key),
        ask: say!("cheney-name-card-ask"),
        reply: Reply::judged(judge),
        why: working::counting_on(signal),
    });
    guide.if_asked_alone(pictures::row_with_a_card_hidden(shown));
    guide.then_show(labelled.beside_a_clock(Some(key.rank), steps));
}
