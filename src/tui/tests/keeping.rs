//! A history that is lost, damaged or could not be saved to, as the next launch finds it.

use std::fs;

use super::*;
use crate::history::RescueFile;

impl Player {
    /// Closes the app, does something to its files, and opens it a day later.
    fn relaunch_after(&mut self, mishap: impl FnOnce(&HistoryFile)) -> &mut Self {
        mishap(&self.history());
        self.app = App::new(
            Opening::Home,
            Settings::default(),
            crate::tui::terminal_caps::Colours::Many,
            self.now.wall.micros as u64,
        );
        self.jump(Duration::from_secs(86_400)).send(Event::Tick)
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
        .keys("n")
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
