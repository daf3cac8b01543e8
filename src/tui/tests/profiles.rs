//! Two people on one computer.

use super::*;

impl Player {
    /// At home as Ada, with Bø added.
    pub(super) fn with_partner(stored: &[Round]) -> Self {
        let mut player = Self::at_home(stored);
        player.lacks("●").choose("Add a partner").keys("\naBø/..\n").sees("Your own name");
        player.keys("Ada\n↓rBø\n⎋").sees("● Ada");
        player
    }

    fn switch(&mut self, name: &str) -> &mut Self {
        self.choose("Switch profile").keys("\n").choose(name).keys("\n").sees(&format!("● {name}"))
    }
}

#[test]
fn each_has_their_own_rounds_and_pace_and_both_have_one_convention() {
    let mut player = Player::with_partner(&progress::a_fortnight());
    let before = player.sees("★ 14 days").stored().len();
    player.switch("Bø").sees("Your first trick").lacks("★");
    player.keys("s").choose("Poker-Faced order").keys("→").sees("for Ada and");
    player.choose("Thinking time").keys("→⎋").choose("Fitch Cheney").keys("\n↓\n\n\t").sees("● Bø");
    assert_eq!((player.stored().len(), player.stored_by(1).len()), (before, 1));

    let data_dirs = player.data_dirs();
    let [ada, partner] = [0, 1].map(|at| data_dirs.settings(&data_dirs.profiles()[at]).unwrap());
    assert_eq!([ada.pace.thinking_percent, partner.pace.thinking_percent], [100, 125]);
    assert_eq!(
        [ada, partner].map(|person| person.conventions.poker.order.to_string()),
        ["one-ahead"; 2]
    );
    player.wait(500).keys("⎋s⎋⎋").switch("Ada").keys("s").sees("one-ahead").lacks("125");
}

#[test]
fn removing_asks_first_and_keeps_the_history_in_the_backups() {
    let mut player = Player::with_partner(&[]);
    player.switch("Bø").choose("Fitch Cheney").keys("\n↓\n\n\t").wait(500).keys("⎋s⎋⎋");
    player
        .choose("Switch profile")
        .keys("\n")
        .lacks("remove")
        .keys("aada\n")
        .sees("already a profile");
    player.keys("⎋↓d").sees("Remove Bø?").keys("n");
    assert_eq!(player.data_dirs().profiles().len(), 2);
    player.keys("dy⎋").lacks("●");
    assert_eq!(player.data_dirs().profiles().len(), 1);
    let kept =
        std::fs::read_dir(player.folder.path().join("backups")).unwrap().next().unwrap().unwrap();
    assert!(
        !HistoryFile { path: kept.path().join("history.db"), patience: Duration::ZERO }
            .read()
            .unwrap()
            .is_empty()
            .unwrap()
    );
}

#[test]
fn the_overview_shows_the_partners_readiness() {
    let mut player = Player::with_partner(&progress::a_fortnight());
    let test_round = |at: i64| Round {
        drill: "cheney-decode".into(),
        level: Level::Four,
        ..Round::sample(at - at % 4 * 86_400, Some(900))
    };
    let history = player.data_dirs().history(&player.data_dirs().profiles()[1], Duration::ZERO);
    history.write().unwrap().save(&(0..40).map(test_round).collect_vec()).unwrap();
    let performer = Round { drill: "cheney-encode".into(), ..Round::sample(1, Some(900)) };
    player.history().write().unwrap().save(&[performer]).unwrap();
    player.keys("p").sees("Bø, as the partner: Ready.").lacks("as the performer").fits();
}

#[test]
fn a_cribs_last_line_is_adopted_when_pasted_into_settings() {
    let theirs = Settings::with("cheney.ace=high cheney.key=third");
    let crib = crate::tricks::cheney::crib::sheet(theirs.conventions.cheney).text();
    let mut player = Player::at_home(&[]);
    player.keys("s").send(Event::Paste(crib.clone())).sees("Adopted");
    assert_eq!(player.settings_file().load().unwrap(), theirs);
    player.send(Event::Paste(crib)).sees("You already play");
}

#[test]
fn a_crib_is_saved_from_its_screen_as_a_page_of_ascii() {
    let mut player = Player::at_home(&[]);
    player
        .choose("Poker-Faced")
        .keys("\n")
        .choose("Crib")
        .keys("\n\t")
        .lacks("scroll")
        .sees("cardwit convention")
        .keys("s")
        .sees("Saved as");
    let page =
        std::fs::read_to_string(player.folder.path().join("cardwit-poker-crib.html")).unwrap();
    assert!(page.is_ascii() && page.contains("order=symmetric"));
}
