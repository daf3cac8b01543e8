//! The first ten minutes, and ways round the screens that need no letter keys.

use std::collections::HashSet;

use super::*;

/// Counts each line of the body once, however long it stays in sight.
#[derive(Default)]
struct Reader(HashSet<String>);

impl Reader {
    fn read(&mut self, player: &Player) {
        let screen = player.screen();
        let body = screen.lines().skip(1).take(21);
        self.0.extend(body.map(|line| line.trim().to_owned()));
    }

    fn words(&self) -> usize {
        let is_a_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
        self.0.iter().flat_map(|line| line.split_whitespace()).filter(is_a_word).count()
    }
}

#[test]
fn the_first_launch_reaches_a_trick_to_show_in_500_words_and_then_asks_for_a_goal_once() {
    let mut player = Player::new(Opening::Welcome, Settings::default(), &[]);
    let mut reader = Reader::default();
    for typed in ["\n", "two\n", "8\n"] {
        reader.read(&player);
        player.wait(500).keys(typed);
    }
    player.reads("You hold 8♣ 9♥ in one hand");
    while !player.screen().contains("Your goal") {
        reader.read(&player);
        let key = if player.screen().contains("tab show me") { "\t" } else { "\n" };
        player.wait(500).keys(key);
    }
    println!("{} words", reader.words());
    assert!(reader.words() <= 500, "{}", reader.words());
    assert!(player.stored().iter().all(|round| round.guided));
    player.keys("⎋").sees("Today's practice").keys("\n").lacks("Your goal");
    assert!(player.settings_file().load().unwrap().goal.was_offered);
}

#[test]
fn the_effect_asks_again_after_a_sum_that_cannot_be_right() {
    Player::new(Opening::Welcome, Settings::default(), &[])
        .keys("\ntwo\n7\n")
        .reads("Would you check your adding?")
        .sees("Which hand adds up to more");
}

#[test]
fn a_lesson_that_is_left_goes_on_where_it_stopped() {
    let mut player = Player::at_home(&[]);
    player.snapshot("home").keys("\n↓").reads("you planted these five");
    player.keys("⎋").sees("Your first trick").keys("\n").reads("you planted these five");
}

#[test]
fn the_arrows_and_enter_reach_what_a_letter_does() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.choose("Add a partner").keys("↓").sees("choose an action").keys("→→\n").sees("Overview");
}

#[test]
fn a_keyboard_in_another_script_is_told_what_to_do() {
    Player::at_home(&[]).keys("й").sees("Latin keyboard layout");
    Player::drilling("sidon-sums", 3, Length::Rounds(1))
        .keys("й")
        .sees("Answers are in Latin letters");
}

#[test]
fn tricks_outside_the_goal_are_one_key_from_view() {
    let settings = Settings::with("goal.roles=sidon-show");
    let mut player = Player::new(Opening::Home, settings, &progress::a_fortnight());
    player.lacks("Fitch Cheney").choose("Other tricks").keys("\n").sees("Fitch Cheney");
    player.keys("p\t").lacks("Fitch Cheney").keys("o").sees("Fitch Cheney");
    player.keys("⎋s").lacks("Cheney");
}
