//! The first ten minutes, and ways round the screens that need no letter keys.

use super::*;

#[test]
fn the_first_launch_asks_at_once_reaches_a_trick_to_show_and_then_asks_for_a_goal_once() {
    let mut player = Player::new(Opening::Welcome, Settings::default(), &[]);
    player.keys("\n").sees("Which hand adds up to more").keys("two\n8\n");
    player
        .wait(500)
        .keys("\n")
        .lacks("Your secret totals")
        .wait(6000)
        .reads("Your secret totals were 17 and 9");
    player
        .press_on_until("That is your trick for tonight")
        .press_on_until("Which trick do you mean");
    assert!(player.stored().iter().all(|round| round.guided));
    player.keys("⎋").sees("Today's practice").keys("\n").lacks("Which trick do you mean");
    assert!(player.settings_file().load().unwrap().goal.was_offered);
}

#[test]
fn the_effect_asks_again_after_a_sum_that_cannot_be_right() {
    Player::new(Opening::Welcome, Settings::default(), &[])
        .keys("\ntwo\n7\n")
        .reads("Would you check your adding")
        .sees("Which hand adds up to more");
}

#[test]
fn a_lesson_that_is_left_goes_on_where_it_stopped() {
    let mut player = Player::at_home(&[]);
    player.snapshot("home").keys("\n↓").reads("how it looks to an audience");
    player.keys("⎋").sees("Your first trick").keys("\n").reads("how it looks to an audience");
}

#[test]
fn the_arrows_and_enter_reach_what_a_letter_does() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player
        .choose("Add a partner")
        .keys("↓")
        .sees("choose an action")
        .keys("→→\n")
        .sees("Where you stand");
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
    player.keys("p").lacks("Poker-Faced").keys("o").sees("Poker-Faced");
    player.keys("⎋s").lacks("Cheney");
}

#[test]
fn after_a_first_lesson_and_the_choice_of_an_act_home_points_at_the_days_practice() {
    let mut player = Player::at_home(&[]);
    player.choose("Fitch Cheney").keys("\n\n↓").press_on_until("Which trick do you mean");
    player.press_on_until("Today's practice").sees("▸ Today's practice");
}

#[test]
fn homes_pointer_keeps_to_its_row_when_the_act_changes_the_menu() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.sees("Fitch Cheney").choose("Your act").keys("\n").press_on_until("Other tricks");
    player.sees("▸ Your act");
}

#[test]
fn a_miss_in_the_lessons_own_performance_shows_its_working_in_the_smallest_window() {
    let mut player = Player::at_home(&[]);
    player.keys("\n↓").press_on_until("Once more, face down");
    player.keys("ac 8c\n").reads("You said ac 8c").reads("26 + 8 = 34").reads("Half of 34 is 17");
}
