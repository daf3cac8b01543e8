//! Going through every card of the stack once.

use super::stacks::asked;
use super::*;
use crate::cards::Stack;
use crate::drill::Use;

/// On the start page of "Name the card" at level 4, with six cards to learn.
fn at_the_start(stored: &[Round]) -> Player {
    let drill = Drill::find("stack-card").unwrap();
    let request = Request { level: Some(LevelChoice::Fixed(Level::Four)), ..drill.into() };
    Player::new(Opening::Drill(request), Settings::with("stack.range=11-16"), stored)
}

/// Takes a second over each card, but `slow_ms` over position 12. Returns the positions that were asked.
fn go_through(player: &mut Player, slow_ms: u64) -> Vec<usize> {
    let stack = Stack::Shipped(0).cards();
    let one = |_| {
        let position = asked(player.reach_question(|_| {}));
        player.answer(if position == 12 { slow_ms } else { 1000 }, &stack[position - 1].code());
        position
    };
    (0..6).map(one).collect()
}

#[test]
fn a_shuffled_pass_asks_each_card_once_and_keeps_its_best_time() {
    let mut player = at_the_start(&[]);
    player.reads("Press t to go through every card once").keys("t");
    player.reads("Each of your 6 cards once, shuffled").reads("None yet").fits().keys("\n");
    let order = go_through(&mut player, 3000);
    assert_eq!(order.iter().copied().sorted().collect_vec(), (11..=16).collect_vec());
    player.reads("All 6 cards in 8.0 s. That is your time to beat.").fits();
    player.reads("Slowest: 3♦ at 12 (3.0 s)").wait(1000).keys("\n");
    go_through(&mut player, 2000);
    player.reads("All 6 cards in 7.0 s: a new record! It was 8.0 s.").wait(1000).keys("\n");
    go_through(&mut player, 2500);
    player.reads("All 6 cards in 7.5 s. Your record is 7.0 s.");
    assert!(player.stored().iter().all(|round| round.counts_for(Use::Test)));
    assert_eq!(player.settings_file().load().unwrap().length, Length::USUAL);

    // The stored rounds are dated back, since a history ignores any that lie ahead.
    let a_day_earlier = |round: &Round| Round {
        at: round.at.moment.after_seconds(-86_400).into(),
        ..round.clone()
    };
    let mut later = at_the_start(&player.stored().iter().map(a_day_earlier).collect_vec());
    later.keys("t").reads("Your best time at this level is 7.0 s.");
    later.keys("t").reads("None yet");
}

#[test]
fn a_pass_with_a_miss_or_an_early_end_sets_no_record_and_no_card_comes_back() {
    let mut player = at_the_start(&[]);
    player.keys("t\n").reach_question(|_| {}).wait(1000).keys("\t").wait(500).keys("\n");
    let stack = Stack::Shipped(0).cards();
    for _ in 0..5 {
        let position = asked(&player);
        player.answer(1000, &stack[position - 1].code());
    }
    player.reads("All 6 cards took 6.0 s. A record needs every card right");
    assert!(player.stored().iter().map(|round| round.question["position"].as_u64()).all_unique());
    player.wait(1000).keys("\n");
    let position = asked(player.reach_question(|_| {}));
    player
        .answer(100, &stack[position - 1].code())
        .keys("⎋s")
        .reads("of the 6 cards, so this sets no record");
    player.wait(1000).keys("\n");
    go_through(&mut player, 1000);
    player.reads("That is your time to beat");
}

#[test]
fn a_pass_in_order_or_backwards_counts_for_neither_the_test_nor_the_schedule() {
    for (keys, order) in [("tt", [11, 12, 13, 14, 15, 16]), ("ttt", [16, 15, 14, 13, 12, 11])] {
        let mut player = at_the_start(&[]);
        player.keys(keys).reads("does not count for the test").fits().keys("\n");
        assert_eq!(go_through(&mut player, 1000), order);
        player.reads("All 6 cards in 6.0 s. That is your time to beat.");
        let store = player.history().read().unwrap();
        let learner =
            crate::queries::learner(&store, &Settings::default(), player.now.wall).unwrap();
        assert!(learner.readiness.iter().all(|(_, readiness)| readiness.tests.is_empty()));
        assert_eq!(learner.schedule.items_under(&Settings::default().conventions), 0);
        assert!(!learner.schedule.was_asked_today("11 QH"));
    }
}

#[test]
fn the_start_page_promises_teaching_only_where_it_will_come() {
    let mut player = at_the_start(&[]);
    player.keys("t").lacks("new to you").keys("←").reads("6 cards are new to you");
    player.keys("\n").sees("A card to learn");

    let mut player = at_the_start(&super::stacks::both_ways(11..=16, 0));
    player.keys("t←←").lacks("gives clues").keys("←").reads("Level 1 gives clues").fits();
}
