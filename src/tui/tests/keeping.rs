//! A history that is lost, damaged or could not be saved to, as the next launch finds it.

use std::fs;

use super::*;
use crate::history::{HistoryError, RescueFile};

impl Player {
    /// Closes the app, does something to its files, opens it a day later, and takes a look.
    fn relaunch_after(&mut self, mishap: impl FnOnce(&HistoryFile)) -> &mut Self {
        mishap(&self.history());
        self.app = App::new(
            Opening::Home,
            Settings::default(),
            crate::tui::terminal_caps::Colours::Many,
            self.now.wall.micros as u64,
        );
        self.jump(Duration::from_secs(86_400)).send(Event::Tick).wait(1000)
    }
}

#[test]
fn a_deleted_or_emptied_history_is_noticed_for_as_long_as_it_takes() {
    let mishaps: [fn(&HistoryFile); 2] = [
        |history| fs::remove_file(&history.path).unwrap(),
        |history| fs::write(&history.path, "").unwrap(),
    ];
    for mishap in mishaps {
        let mut player = Player::at_home(&progress::a_fortnight());
        player.relaunch_after(mishap);
        for day in 0..8 {
            player.sees("lost 140 rounds").keys("\n");
            player.relaunch_after(|history| {
                history
                    .write()
                    .unwrap()
                    .save(&[Round { id: day.to_string(), ..Round::sample(0, None) }])
                    .unwrap()
            });
        }
        player.keys("r").sees("Restored 140 rounds").keys("\n").sees("Today's practice");
        assert_eq!(player.relaunch_after(|_| {}).lacks("attention").stored().len(), 148);
    }
}

#[test]
fn deleting_on_purpose_or_starting_afresh_raises_no_alarm() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.keys("p\t\t\t\tdy").relaunch_after(|_| {}).lacks("attention");
    player
        .relaunch_after(|history| fs::remove_file(&history.path).unwrap())
        .keys("r")
        .sees("Restored 130 rounds");
    player
        .relaunch_after(|history| fs::remove_file(&history.path).unwrap())
        .keys("ny")
        .relaunch_after(|_| {})
        .sees("Your first trick");
    assert!(player.folder.path().join("backups/set-aside").read_dir().unwrap().count() > 0);
}

#[test]
fn a_damaged_history_is_rebuilt_with_one_key() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.relaunch_after(|history| fs::write(&history.path, "no database at all").unwrap());
    player
        .sees("is damaged")
        .keys("r")
        .sees("Restored 140 rounds")
        .keys("\n")
        .lacks("not being saved");
    assert_eq!(
        fs::read(player.folder.path().join("backups/damaged-2026-03-03-1.db")).unwrap(),
        b"no database at all"
    );
}

#[test]
fn rescued_rounds_are_taken_in_and_announced_once() {
    let mut player = Player::at_home(&[]);
    player.relaunch_after(|history| {
        _ = RescueFile::new(history, 1).write(&progress::a_fortnight()).unwrap()
    });
    assert_eq!(player.sees("Took in 140 rounds").lacks("Your first trick").stored().len(), 140);
    player.relaunch_after(|_| {}).lacks("Took in");
}

fn with_a_lost_history() -> Player {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.relaunch_after(|history| fs::remove_file(&history.path).unwrap());
    player
}

#[test]
fn giving_up_rounds_says_what_is_lost_and_needs_a_y() {
    let mut player = with_a_lost_history();
    player.keys("n").sees("Give up 140 rounds?").reads("You will lose the levels");
    for anything_else in ["\n", "⎋", "n", " "] {
        player.keys(anything_else).sees("has lost 140 rounds").keys("yn");
    }
    assert_eq!(player.history().lost_rounds(), 140);
    assert_eq!(player.keys("y").history().lost_rounds(), 0);
}

#[test]
fn an_alarm_waits_for_the_end_of_a_drill_and_ignores_keys_typed_before_it_was_seen() {
    let damage = HistoryError::Damaged { path: "history.db".into(), detail: "torn".into() };
    for alarm in
        [Event::Lost(Profile::default(), 200), Event::Saving(Profile::default(), Err(damage))]
    {
        let mut player = Player::drilling("stack-card", 3, Length::Rounds(1));
        player.wait(1000).keys("te").send(alarm).lacks("attention").keys("n of clubs");
        player.sees("ten of clubs").keys("\n");
        if !player.screen().contains("attention") {
            player.wait(1000).keys("\n");
        }
        let alarm = player.sees("needs attention").screen();
        assert_eq!(player.keys("nyr\n").wait(500).keys("nyr\n").screen(), alarm);
        player.wait(100).keys("\n").sees("of 1 right");
    }
}
