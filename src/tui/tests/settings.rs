//! Choices made on screen, and what is kept of them.

use ratatui::style::{Color, Modifier};

use super::*;

#[test]
fn level_and_length_are_remembered_from_the_home_screen_and_from_flags() {
    let mut player = Player::at_home(&[]);
    player
        .keys("↓\n")
        .choose("Each hand's total")
        .keys("→→→←tt")
        .sees("‹ 2 ›")
        .sees("60 seconds")
        .keys("\n\n")
        .sees("level 2 · 60 s left");
    let saved = player.settings_file().load().unwrap();
    assert_eq!(
        (saved.level("sidon-sums").fixed(), saved.length),
        (Some(level(2)), Length::Seconds(60))
    );

    let request = request(Drill::find("poker-decode").unwrap(), 4, Length::Rounds(3));
    let mut player =
        Player::new(Opening::Drill(request), Settings::with("poker.order=one-ahead"), &[]);
    player.sees("one-ahead").keys("\n").sees("one-ahead");
    let saved = player.settings_file().load().unwrap();
    assert_eq!(
        (saved.level("poker-decode").fixed(), saved.length),
        (Some(level(4)), Length::Rounds(3))
    );
    assert_eq!(
        saved.conventions.poker,
        Settings::default().conventions.poker,
        "a convention given by flag is for one run"
    );
}

#[test]
fn a_change_shows_in_the_preview_and_a_bad_value_changes_nothing() {
    let mut player = Player::at_home(&[]);
    player.keys("s↓\nac 2c 3c 4c 9c\n").sees("cards are no good").keys("⎋").sees("AC 3D 5H 8C 9H");
    player
        .choose("Poker-Faced order")
        .sees("│Q    │ │A    │ │10   │")
        .keys("→")
        .snapshot("settings");
    assert_eq!(player.settings_file().load().unwrap(), Settings::with("poker.order=one-ahead"));
}

#[test]
fn without_colour_the_selection_still_shows() {
    let screen = drawn(&App::new(
        Opening::Home,
        Settings::default(),
        crate::tui::terminal_caps::Colours::None,
        1,
    ));
    assert!(screen.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert!(screen[(3, 2)].modifier.contains(Modifier::REVERSED));
}

#[test]
fn a_hidden_clock_leaves_the_screen_still() {
    let request = request(Drill::find("sidon-sums").unwrap(), 3, Length::Seconds(60));
    let mut player =
        Player::new(Opening::Drill(request), Settings::with("display.hide_clock=true"), &[]);
    assert_eq!(player.keys("\n").screen(), player.wait(9000).screen());
}
