//! The method as it is taught, against the engine.

use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::json;

use super::engine::{self, Convention, KeyPlace};
use super::{encode, orders, pictures, steps};
use crate::cards::pegs::MemoryAids;
use crate::cards::{Card, Face, Table, hand, read_hand};
use crate::drill::dealing::any_hand;
use crate::drill::{Dice, GuideStep, Level};
use crate::tricks::Drill;

fn steps_of_hiding(cards: [Card; 5], convention: Convention) -> Vec<GuideStep> {
    let shown = engine::encodings(cards, convention).next().unwrap();
    let deal = encode::Deal { cards, hidden: engine::read(shown, convention).hidden, convention };
    let drill = Drill::of::<encode::Encode>();
    drill.method_for(&json!(deal), Level::Two, &[], &MemoryAids::default()).unwrap().steps
}

#[test]
fn the_table_gives_the_published_orders() {
    assert_eq!(
        orders::table(),
        "| 1 = Low Middle High | 3 = Middle Low High | 5 = High Low Middle\n\
         | 2 = Low High Middle | 4 = Middle High Low | 6 = High Middle Low"
    );
}

#[test]
fn the_steps_and_the_captions_are_true_under_every_convention() {
    let dice = &mut Dice::seed_from_u64(8);
    for (key, suit_first, ace_high, _) in
        iproduct!(KeyPlace::ALL, [false, true], [false, true], 0..8)
    {
        let mut convention = Convention { key, suit_first, ace_high, ..Default::default() };
        convention.suits.0.shuffle(dice);
        let cards = any_hand(dice);
        let method = steps_of_hiding(cards, convention);
        let last_reply_to = |kind| {
            method.iter().rfind(|step| step.question.step == kind).unwrap().question.reply.model()
        };
        let shown = read_hand(&last_reply_to(steps::LAY)).unwrap();
        let signal = engine::read(shown, convention);
        assert_eq!(last_reply_to(steps::HIDE), signal.hidden.code());
        assert_eq!(last_reply_to(steps::COUNT), signal.steps.to_string());

        let slots = pictures::labelled_row(shown, convention).into_slots();
        let card_under = |name: &str| {
            slots.iter().find(|slot| slot.caption == name).unwrap().face.card().unwrap()
        };
        assert_eq!(card_under("suit\ncard"), shown[key.index()]);
        let heights = ["Low", "Middle", "High"].map(|name| convention.height(card_under(name)));
        assert!(heights.is_sorted(), "{shown:?} {convention}");
    }
}

#[test]
fn a_count_of_more_than_six_is_made_again_from_the_other_card() {
    let counts = |cards| {
        let method = steps_of_hiding(hand(cards), Convention::default());
        let counts = method.iter().filter(|step| step.question.step == steps::COUNT);
        counts.map(|step| step.question.reply.model()).collect_vec()
    };
    assert_eq!(counts("2D 8D 3C 4H 5S"), ["6"]);
    assert_eq!(counts("2D 9D 3C 4H 5S"), ["7", "6"]);
}

#[test]
fn asked_alone_the_hand_shows_none_of_the_working() {
    let cards = hand("10H 2S KH KD 9C");
    let last = steps_of_hiding(cards, Convention::default()).pop().unwrap();
    assert_eq!(last.table_alone, Some(Table::row(&cards.map(Face::Card))));
}

#[test]
fn values_will_do_for_three_cards_unless_two_share_one() {
    assert_eq!(orders::three_as_reply(hand("2S 9C KD")).is_right("2 9 k"), Ok(true));
    let sevens = orders::three_as_reply(hand("AS 7H 7S"));
    assert_eq!((sevens.is_right("as 7h 7s"), sevens.is_right("as 7s 7h")), (Ok(true), Ok(false)));
}
