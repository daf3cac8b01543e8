//! The user's own stacks, the picture of the deck, and a session of flashcards.

use super::*;
use crate::cards::{Stack, hand, read_cards};

fn on_the_tricks_page(stored: &[Round]) -> Player {
    let mut player = Player::at_home(stored);
    player.choose("Memorized deck").keys("\n");
    player
}

#[test]
fn a_deck_file_is_shown_as_read_and_kept_under_its_name() {
    let mut player = on_the_tricks_page(&[]);
    let file = player.folder.path().join("my deck.txt");
    std::fs::write(&file, "My opener\n1. AC\n2. 3D\n3. 5H\n4. 8C\n5. 9H\n6. KS\n").unwrap();
    player.choose("Stacks").keys("\na").send(Event::Paste(format!("'{}'", file.display())));
    player.keys("\n").sees("Read 6 cards").sees("My opener");
    assert!(player.settings_file().user_stacks().0.is_empty());
    player
        .keys("../up\n")
        .sees("cannot be a stack's name")
        .keys("⌫⌫⌫⌫⌫Wedding\n")
        .sees("This is your stack");
    let own = Stack::Named("Wedding".into(), read_cards("AC 3D 5H 8C 9H KS").unwrap());
    assert_eq!(player.settings_file().load().unwrap().conventions.stack(), &own);

    player.keys("→\n←").sees("choosing another loses nothing").keys("dn");
    assert_eq!(player.settings_file().user_stacks().find("wedding"), Ok(own));
    player.keys("dy").lacks("Wedding");
    assert!(player.folder.path().join("stacks/removed/Wedding-1.txt").exists());
}

#[test]
fn a_stack_is_listed_with_each_card_once_and_its_good_cards_marked() {
    let mut player = on_the_tricks_page(&[]);
    player.choose("Stacks").keys("\n→→").sees("the first of 4 good cards");
    let screen = player.screen();
    let listed = screen.matches(['♣', '♥', '♠', '♦']).count();
    assert_eq!((listed, screen.matches('▲').count()), (52, 24 + 1));
    player.keys("\n");
    assert_eq!(player.settings_file().load().unwrap(), Settings::with("stack.name=si-stebbins"));
}

/// The position that the screen asks for, read from its big figure.
pub fn asked(player: &Player) -> usize {
    let screen = player.screen();
    let felt = screen.lines().skip(1).take_while(|line| !line.contains("position"));
    felt.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()))
        .find_map(|word| word.parse().ok())
        .unwrap()
}

#[test]
fn new_cards_are_shown_first_with_their_notes_and_a_miss_comes_back() {
    let mut player = on_the_tricks_page(&[]);
    player.choose("Your deck").keys("\nna chair\n").sees("Your own picture: a chair");
    assert_eq!(player.settings_file().load().unwrap().aids.notes[&hand::<1>("4C")[0]], "a chair");
    player.keys("\n").sees("the 4♣ is at position 1").sees("Your own picture: a chair");
    player.wait(500).keys("\n").sees("honey dripping").wait(500).keys("\n").reads("7 is the k");
    let stack = Stack::Shipped(0).cards();
    let mut order = Vec::new();
    for _ in 0..10 {
        let position = asked(player.reach_question(|_| {}));
        if position == 1 && !order.contains(&1) {
            player.answer(900, "2h").sees("one place out").sees("a chair").wait(500).keys("\n");
        } else {
            player.answer(900, &stack[position - 1].code());
        }
        order.push(position);
    }
    let missed = order.iter().position(|&position| position == 1).unwrap();
    assert_eq!((order[missed + 4], player.stored()[missed + 4].retry), (1, true));
    assert_eq!(order.iter().max(), Some(&8), "the daily limit");
    player.keys("⎋").snapshot("deck");
}

#[test]
fn a_flashcard_drill_says_that_it_deals_by_the_schedule() {
    on_the_tricks_page(&[])
        .choose("Name the card")
        .keys("\n")
        .sees("might soon forget come first")
        .lacks("half the rounds");
}

/// On each of three days, each position was answered with the card of the other.
fn mix_ups(pairs: &[(usize, usize)]) -> Vec<Round> {
    let stack = Stack::Shipped(0).cards();
    let swap = |(day, &(position, other)): (i64, &(usize, usize))| Round {
        id: format!("{day} {position}"),
        drill: "stack-card".into(),
        level: level(3),
        variant: "stack=mnemonica".into(),
        question: serde_json::json!({ "position": position }),
        answers: vec![stack[other - 1].code()],
        ..Round::sample(-day * 86_400 + position as i64, None)
    };
    (0..3).cartesian_product(pairs).map(swap).collect()
}

#[test]
fn a_new_picture_is_asked_for_the_card_that_was_missed_and_not_for_the_one_that_was_given() {
    for (missed, given, words) in [(3, 17, "joins the 7♦ to 3"), (17, 3, "joins the 9♥ to 17")]
    {
        let mut rounds = mix_ups(&[(missed, given)]);
        // It is right on the last day, and so is confused without being stuck.
        rounds[0].correct = true;
        let mut player = on_the_tricks_page(&rounds);
        player.choose("Sticking points").keys("\n").sees("1 of 1").reads(words);
    }
}

#[test]
fn two_cards_that_are_confused_are_shown_side_by_side_and_drilled_against_each_other() {
    let stack = Stack::Shipped(0).cards();
    let mut player = on_the_tricks_page(&mix_ups(&[(3, 17), (17, 3)]));
    player.sees("Sticking points").choose("Sticking points").keys("\n").snapshot("sticking");
    player.keys("\n").reads("joins the 9♥ to 17").keys("\n");
    for _ in 0..4 {
        let position = asked(player.reach_question(|_| {}));
        assert!([3, 17].contains(&position));
        player.answer(900, &stack[position - 1].code());
    }
}

#[test]
fn long_words_leave_the_field_and_the_whole_deck_in_sight() {
    let mut player = on_the_tricks_page(&[]);
    player.choose("Your deck").keys("\nwa baker, juggling, three hot loaves\n");
    player.keys("a pilot, folding, a paper aeroplane\n").sees("Press n").lacks("scroll");
    player.keys("w").sees("Your word for 1").lacks("scroll");
    player.keys("\n\nna baker who flies\n").sees("a baker who flies").lacks("scroll");
}

#[test]
fn one_word_is_changed_where_it_is_shown_and_the_other_is_kept() {
    let mut player = on_the_tricks_page(&[]);
    player.choose("Your deck").keys("\nw").sees(r#"The word for 1 is "tea""#);
    player.keys("\n").sees(r#"The word for 4♣ is "car""#);
    player.keys("crow\n").sees(r#"Picture "crow" and "tea""#);
    let aids = player.settings_file().load().unwrap().aids;
    assert_eq!(aids.own_words.into_values().collect::<Vec<_>>(), ["crow"]);
    assert!(aids.notes.is_empty());
    player.keys("\n").sees(r#"Your word for 4♣ is "crow"."#).lacks("c for clubs");
}

/// Right answers at level 3 for these positions, both ways, so many days ago.
pub fn both_ways(positions: std::ops::RangeInclusive<usize>, days_ago: i64) -> Vec<Round> {
    let round = |(drill, position): (&str, usize)| Round {
        id: format!("{drill} {position} {days_ago}"),
        drill: drill.into(),
        level: level(3),
        variant: "stack=mnemonica".into(),
        question: serde_json::json!({ "position": position }),
        each_once: Some("shuffled 1-52".into()),
        ..Round::sample(-days_ago * 86_400 + position as i64, Some(900))
    };
    ["stack-card", "stack-position"].into_iter().cartesian_product(positions).map(round).collect()
}

fn before_the_drill(id: &str, settings: Settings, stored: &[Round]) -> Player {
    Player::new(Opening::Drill(Drill::find(id).unwrap().into()), settings, stored)
}

#[test]
fn your_deck_gives_the_count_that_home_does_and_marks_the_cards_that_are_only_taught() {
    let stored = [both_ways(1..=8, 1), both_ways(1..=16, 0)].concat();
    let mut player = Player::at_home(&stored);
    player.reads("You know 8 of your 52 cards.").choose("Memorized deck").keys("\n");
    player.choose("Your deck").keys("\n").sees("You know 8 of your 52 cards.").fits();
    assert_eq!(["○ ○", "? ?"].map(|marks| player.screen().matches(marks).count()), [8, 8]);
}

#[test]
fn next_card_keeps_to_the_cards_that_have_been_taught() {
    let mut player = before_the_drill("stack-next", Settings::default(), &both_ways(1..=9, 0));
    player.reads("only about your first 9 cards").sees("1 to 9").fits().keys("\n");
    for _ in 0..5 {
        player.reach_question(|_| {}).wait(500).keys("\t").wait(500).keys("\n");
    }
    let stack = Stack::Shipped(0).cards();
    let rounds = player.stored().into_iter().filter(|round| round.drill == "stack-next");
    let shown = rounds.map(|round| round.question["cards"][0].clone()).collect_vec();
    assert_eq!(shown.len(), 5);
    assert!(shown.iter().all(|shown| stack[..8].iter().any(|card| *shown == card.code())));
}

#[test]
fn a_drill_that_cannot_keep_to_taught_cards_says_so_unless_they_are_taken_on_trust() {
    let mut trusting = Settings::default();
    trusting.take_as_known(crate::tricks::Role::named("stack").unwrap());
    for id in ["stack-next", "stack-cut", "stack-run"] {
        let mut player = before_the_drill(id, Settings::default(), &both_ways(1..=4, 0));
        player.reads("48 cards are still new to you").fits();
        before_the_drill(id, Settings::default(), &both_ways(1..=52, 0)).lacks("new to you");
        before_the_drill(id, trusting.clone(), &[]).lacks("new to you").lacks("deals");
    }
}

#[test]
fn the_first_round_of_a_test_says_so_in_full() {
    for id in ["stack-card", "stack-position", "stack-cut"] {
        let mut player = before_the_drill(id, Settings::default(), &both_ways(1..=52, 0));
        player.keys("→→→→").sees("‹ 4 ›").keys("\n").sees("so a hint counts as a miss.").fits();
    }
}

#[test]
fn every_card_is_taught_on_one_screen() {
    let mut player = before_the_drill("stack-card", Settings::default(), &[]);
    player.keys("t\n");
    let stack = Stack::Shipped(0).cards();
    for _ in &stack {
        let position = asked(player.reach_question(|player| _ = player.fits()));
        player.answer(900, &stack[position - 1].code());
    }
}
