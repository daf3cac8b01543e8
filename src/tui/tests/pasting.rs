//! Pastes that come as bursts of keys, and scripts that must not be taken for them.

use super::*;
use crate::cards::Stack;

impl Player {
    fn burst(&mut self, text: &str) -> &mut Self {
        self.send(Event::Burst(
            text.chars().map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) }).collect(),
        ))
    }
}

#[test]
fn a_deck_that_comes_as_keys_is_read_whole_and_runs_no_command() {
    let cards = Stack::Shipped(1).cards();
    let lines = cards.iter().map(|card| card.code().to_lowercase()).join("\n");
    for (deck, way_in) in
        [lines.clone(), lines.to_uppercase(), cards.iter().map(|card| card.in_words()).join("\n")]
            .into_iter()
            .cartesian_product(["", "\n"])
    {
        let mut player = Player::at_home(&[]);
        player
            .keys("s")
            .choose("Your stack")
            .keys(way_in)
            .burst(&deck)
            .sees("Read 52 cards")
            .keys("\n");
        let mut saved = player.settings_file().load().unwrap().conventions;
        assert_eq!(saved.stack().cards(), cards);
        saved.own_stack = None;
        saved.user_stacks = Default::default();
        assert_eq!(saved, Settings::default().conventions);

        for screen in ["s", "s↓↓↓↓", "s↓\n"] {
            let mut player = Player::at_home(&[]);
            assert_eq!(player.keys(screen).burst(&deck).sees("Settings").flow, Flow::Continue);
            assert!(!player.settings_file().path.exists());
        }
    }
}

#[test]
fn a_convention_that_comes_as_keys_is_adopted() {
    for way_in in ["s", "s↓\n"] {
        let mut player = Player::at_home(&[]);
        player
            .keys(way_in)
            .burst("cardwit convention: poker order=one-ahead split=prime suits=CHSD\n")
            .sees("Adopted");
    }
}

#[test]
fn a_scripts_keys_and_answers_are_still_keys() {
    let mut player = Player::at_home(&[]);
    player.burst("sjjj\n31524\n");
    assert_eq!(player.settings_file().load().unwrap(), Settings::with("poker.order=31524"));

    let sums = Drill::find("sidon-sums").unwrap();
    let mut player =
        Player::new(Opening::Drill(request(sums, 3, Length::Rounds(5))), Settings::default(), &[]);
    player
        .burst(&format!(
            "\n{}\n",
            answers(sums, 3, &Settings::default()).take(5).flatten().join("\n")
        ))
        .sees("5 of 5 right");
}

#[cfg(unix)]
#[test]
fn a_path_dropped_on_a_mac_is_found() {
    let mut player = Player::at_home(&[]);
    std::fs::write(player.folder.path().join("Al's deck (2)~.txt"), "ac 2d 3h").unwrap();
    let dropped = format!(r"{}/Al\'s\ deck\ \(2\)\~.txt ", player.folder.path().display());
    player
        .keys("s")
        .choose("Your stack")
        .keys("\n")
        .send(Event::Paste(dropped))
        .keys("\n")
        .sees("Read 3 cards");
}
