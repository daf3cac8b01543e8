//! Sessions with the voice on, and hands-free.

use super::*;
use crate::settings::Mode;

fn playing(id: &str, level: u32, mode: Mode, rounds: u32) -> (Player, Vec<Vec<String>>) {
    let drill = Drill::find(id).unwrap();
    let settings = Settings { mode, ..Settings::default() };
    let replies = answers(drill, level, &settings).take(rounds as usize).collect();
    let mut player =
        Player::new(Opening::Drill(request(drill, level, Length::Rounds(rounds))), settings, &[]);
    player.keys("⇟");
    (player, replies)
}

#[test]
fn a_call_is_heard_and_not_shown_and_its_clock_starts_when_it_ends() {
    let (mut player, right) = playing("poker-phone", 3, Mode::Heard, 1);
    player.sees("Listen").lacks(" of clubs").keys(&right[0][0]).keys("\n").sees("Hear it out");
    assert_eq!(player.hear(9000).matches(" of ").count(), 5);
    player.keys("↑").hear(1000);
    player.wait(500).keys("\n");
    let round = player.stored().remove(0);
    assert_eq!(
        (round.ms, round.correct, round.heard, round.paused, &*round.variant),
        (1500, true, true, false, "")
    );
}

#[test]
fn no_report_is_shown_while_the_voice_is_on() {
    for id in ["sidon-sums", "sidon-pair", "sidon-reveal", "sidon-show", "sidon-live"] {
        let (mut player, right) = playing(id, 3, Mode::Heard, 1);
        for reply in &right[0] {
            player.reach_question(|player| _ = player.lacks("\""));
            if player.speech.is_some() {
                player.hear(100);
            }
            player.keys(reply).keys("\n");
        }
        assert!(
            player.stored().iter().map(|round| round.heard && round.correct).eq([true]),
            "{id}"
        );
    }
}

#[test]
fn a_pause_stops_the_sound_and_asking_again_at_level_4_is_a_pause() {
    let (mut player, right) = playing("poker-phone", 4, Mode::Heard, 2);
    let (stopped, _) = player.speech.clone().unwrap();
    assert!(player.keys("⎋").speech.is_none());
    player.keys("\n").send(Event::Spoken(stopped, Ok(()))).sees("Listen").hear(100);
    player.answer(100, &right[0][0]).hear(100);
    player.keys("↑").answer(100, &right[1][0]);
    assert!(player.speech.is_none());
    assert_eq!(player.stored().iter().map(|round| round.paused).collect_vec(), [true, true]);
}

#[test]
fn without_sound_it_says_so_once_shows_the_words_and_loses_no_round() {
    let (mut player, right) = playing("poker-phone", 2, Mode::Heard, 2);
    let (number, _) = player.wait(4000).speech.take().unwrap();
    player
        .send(Event::Spoken(number, Err("it hung".into())))
        .sees("No sound: it hung")
        .sees("Here are my five cards · the")
        .lacks("scroll");
    player
        .answer(700, &right[0][0])
        .sees("The phone rings")
        .lacks("No sound")
        .answer(800, &right[1][0]);
    assert_eq!(
        player.stored().iter().map(|round| (round.ms, round.heard, round.correct)).collect_vec(),
        [(700, false, true), (800, false, true)]
    );
}

#[test]
fn hands_free_takes_two_keys_and_counts_for_no_record() {
    let (mut player, _) = playing("poker-arrange", 4, Mode::Aloud, 2);
    for key in ["⇟", "⇞"] {
        assert_eq!(player.hear(9000).matches(" of ").count(), 5);
        assert_eq!(player.wait(20_000).keys("⇟").hear(900), "arrange them");
        player.wait(4000).keys("⇟").keys("⇟").sees("I was right").lacks("scroll").hear(3000);
        player.keys(key);
    }
    player.sees("1 of 2 right").lacks("New record");
    let stored = player.stored();
    assert_eq!(
        stored.iter().map(|round| (round.ms, round.correct, round.self_graded)).collect_vec(),
        [(4000, true, true), (4000, false, true)]
    );
    player.keys("→").sees("You answered aloud").keys("⎋⎋p").lacks("1 of 2 right");
}

#[test]
fn the_phone_offers_the_voice_and_settings_can_test_it() {
    let mut player = Player::new(
        Opening::Drill(Drill::find("poker-phone").unwrap().into()),
        Settings::default(),
        &[],
    );
    player
        .sees("Press v to hear")
        .keys("v")
        .sees("On.")
        .keys("v")
        .sees("Hands-free")
        .keys("v")
        .sees("Off.");
    assert_eq!(player.keys("⎋st").hear(900), "the sound is working");
    player.sees("The player ran");
}
