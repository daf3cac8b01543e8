//! The test and the ways round it, advice that one key takes, and a partner's part in the goal.

mod the_day;
mod three_weeks;

use super::*;
use crate::drill::Use;

const DAY: i64 = 86_400;

/// So many rounds of a drill at level 4 on each of the days up to yesterday.
pub fn tested(id: &str, days: i64, ms: impl Fn(i64) -> Option<u32>) -> Vec<Round> {
    let round = |(day, number): (i64, i64)| Round {
        id: format!("{id} {day} {number}"),
        drill: id.into(),
        level: level(4),
        variant: Settings::default().variant(Drill::find(id).unwrap()).key,
        ..Round::sample(-day * DAY + 60 * number, ms(number))
    };
    (0..days).cartesian_product(0..15).map(round).collect()
}

fn in_a_test() -> Player {
    let request = Request {
        seed: None,
        ..request(Drill::find("poker-phone").unwrap(), 4, Length::Rounds(3))
    };
    let mut settings = Settings::default();
    settings.lessons_met.extend(request.drill.trick().lessons.iter().map(|it| it.id.into()));
    let mut player = Player::new(Opening::Drill(request), settings, &[]);
    player.keys("\n").reach_question(|_| {}).sees("This is the test");
    player
}

fn test_verdicts(player: &Player) -> Vec<bool> {
    let tests = player.stored().into_iter().filter(|round| round.counts_for(Use::Test));
    tests.map(|round| round.correct).collect()
}

#[test]
fn leaving_a_test_round_is_a_miss_and_the_screen_says_so_first() {
    let mut player = in_a_test();
    player.keys("⎋").sees("finish it, then stop").keys("s");
    assert_eq!(test_verdicts(&player), [false]);

    let mut player = in_a_test();
    player.send(Event::Key(Key::Ctrl('c')));
    assert_eq!(test_verdicts(&player), [false]);
}

#[test]
fn a_missed_test_round_that_is_discarded_stays_in_the_test() {
    let mut player = in_a_test();
    player.keys("⎋sdy");
    assert!(player.stored()[0].discarded);
    assert_eq!(test_verdicts(&player), [false]);
}

#[test]
fn advice_sets_a_slow_performers_own_pace() {
    let slow = tested("poker-phone", 3, |_| Some(32_000));
    let mut player = Player::new(Opening::Home, Settings::with("goal.roles=poker-phone"), &slow);
    player.sees("twice our target").lacks("low down").keys("a").reads("250% of our usual");
    player.keys("\n").sees("Today's practice").lacks("twice our target");
    assert_eq!(player.settings_file().load().unwrap().pace.thinking_percent, 250);
}

#[test]
fn advice_takes_someone_who_keeps_missing_to_an_easier_version() {
    let shaky = tested("sidon-show", 3, |number| (number % 4 > 0).then_some(30_000));
    let mut player = Player::new(Opening::Home, Settings::with("goal.roles=sidon-show"), &shaky);
    player.sees("goes wrong too often").keys("a").sees("planted").keys("\n");
    let saved = player.lacks("goes wrong too often").settings_file().load().unwrap();
    assert_eq!(saved, Settings::with("goal.easier=sidon-show"));
}

#[test]
fn home_shows_a_partners_half_and_goes_on_without_it_when_it_is_damaged() {
    let partner = Profile { id: Some(2), name: "Partner".into() };
    let settings = Settings::with("goal.roles=poker-arrange goal.partner=Partner");
    let mut player =
        Player::new(Opening::Home, settings.clone(), &tested("poker-arrange", 3, |_| Some(4000)));
    let theirs = player.data_dirs().history(&partner, Duration::ZERO);
    theirs.write().unwrap().save(&tested("poker-phone", 2, |_| Some(4000))).unwrap();
    let app = App::new(Opening::Home, settings, crate::tui::terminal_caps::Colours::Many, 1);
    player.app = app.shared_with(vec![Settings { profile: partner, ..Settings::default() }]);
    player.send(Event::Tick).sees("half of Poker-Faced: nearly there").sees("u duet");

    std::fs::write(&theirs.path, "not a history").unwrap();
    player
        .keys("s⎋")
        .sees("Partner's history cannot be read")
        .sees("Right in 40 of your last 40 tests.");
}
