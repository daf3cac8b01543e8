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
fn si_stebbins_is_shown_with_its_runs_of_four() {
    let mut player = on_the_tricks_page(&[]);
    player.choose("Stacks").keys("\n→→").sees("No run of five. The 24 runs of four").keys("\n");
    assert_eq!(player.settings_file().load().unwrap(), Settings::with("stack.name=si-stebbins"));
}

/// The position that the screen asks for, read from its big figure.
fn asked(player: &Player) -> usize {
    let screen = player.screen();
    let felt = screen.lines().skip(1).take_while(|line| !line.contains("position"));
    felt.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()))
        .find_map(|word| word.parse().ok())
        .unwrap()
}

#[test]
fn new_cards_are_shown_first_with_their_notes_and_a_miss_comes_back() {
    let mut player = on_the_tricks_page(&[]);
    player.choose("Your deck").keys("\nna chair\n").sees("4♣ a chair");
    assert_eq!(player.settings_file().load().unwrap().aids.notes[&hand::<1>("4C")[0]], "a chair");
    player.keys("\n").sees("New cards").sees("4♣ is at 1: a chair").sees("picture honey with knee");
    let stack = Stack::Shipped(0).cards();
    let mut order = Vec::new();
    for _ in 0..10 {
        let position = asked(player.reach_question(|_| {}));
        if position == 1 && !order.contains(&1) {
            player.answer(900, "2h").sees("next door").sees("a chair").wait(500).keys("\n");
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
        .keys("↓\n")
        .sees("cards that are due come first")
        .lacks("half the rounds");
}

#[test]
fn two_cards_that_are_confused_are_shown_side_by_side_and_drilled_against_each_other() {
    let stack = Stack::Shipped(0).cards();
    let swap = |(day, (position, other)): (i64, (usize, usize))| Round {
        id: format!("{day} {position}"),
        drill: "stack-card".into(),
        level: level(3),
        variant: "stack=mnemonica".into(),
        question: serde_json::json!({ "position": position }),
        answers: vec![stack[other - 1].code()],
        ..Round::sample(-day * 86_400 + position as i64, None)
    };
    let rounds = (0..3).cartesian_product([(3, 17), (17, 3)]).map(swap).collect_vec();
    let mut player = on_the_tricks_page(&rounds);
    player.sees("Sticking points").choose("Sticking points").keys("\n").snapshot("sticking");
    player.keys("\n");
    for _ in 0..4 {
        let position = asked(player.reach_question(|_| {}));
        assert!([3, 17].contains(&position));
        player.answer(900, &stack[position - 1].code());
    }
}
