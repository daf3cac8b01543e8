//! The day is remembered, advice asks first, and someone who knows a trick is believed.

use super::*;
use crate::invented::THREE_WEEK_ACT;

/// Gives up every round of the chosen block, and comes back to Today.
fn give_up_a_block(player: &mut Player) {
    player.wait(500).keys("\n");
    for _ in 0..40 {
        let screen = player.screen();
        if screen.starts_with(" Today's practice") {
            return;
        }
        player.wait(500).keys(if screen.contains("tab give up") { "\t" } else { "\n" });
    }
    panic!("the block did not end:\n{}", player.screen());
}

#[test]
fn home_and_today_remember_the_day_across_a_restart() {
    let settings = Settings::with("goal.roles=cheney-decode,cheney-encode");
    let ready = ["cheney-decode", "cheney-encode"].map(|id| tested(id, 3, |_| Some(5000))).concat();
    let mut player = Player::new(Opening::Today(None), settings.clone(), &ready);
    let restart = |player: &mut Player| {
        player.app =
            App::new(Opening::Home, settings.clone(), crate::tui::terminal_caps::Colours::Many, 2);
        player.send(Event::Tick);
    };
    give_up_a_block(&mut player);
    player.sees("1 of 2 done");
    restart(&mut player);
    player.lacks("done").keys("\n").sees("1 of 2 done").lacks("m more");
    give_up_a_block(&mut player);
    restart(&mut player);
    player.reads("Today's practice done").keys("\n").sees("Done for today: 0 of 8 right");
    player.sees("done, none right").lacks("✓").keys("m").sees("round 1");
}

#[test]
fn too_few_minutes_are_told_at_once_and_more_are_a_choice() {
    let mut player = Player::new(Opening::Today(Some(2)), Settings::with(THREE_WEEK_ACT), &[]);
    player.lacks("minutes a day").keys("a").reads("It now gets 2.").sees("Make my act smaller");
    player.keys("⎋⎋").reads("It now gets 2. Press the A key for advice.");
    player
        .keys("a")
        .wait(500)
        .keys("\n")
        .sees("Today's practice")
        .lacks("It now gets")
        .lacks("a advice");
    assert!(player.settings_file().load().unwrap().minutes > 10);
}

#[test]
fn someone_who_knows_a_stack_is_asked_which_and_then_tested() {
    let mut player = Player::new(Opening::Welcome, Settings::default(), &[]);
    player.keys("↓\n").choose("Memorized deck").keys("\n").reads("Which stack is yours?");
    player.choose("Aronson").keys("\n").reads("by heart?").keys("\n");
    player.reads("Test Memorized deck").lacks("lesson").lacks("Two Summers");
    let saved = player.settings_file().load().unwrap();
    assert_eq!(saved.conventions.stack().to_string(), "aronson");
    assert!(saved.is_taken_as_known(Drill::find("stack-card").unwrap()));
    let another_stack = Settings { conventions: Default::default(), ..saved };
    assert!(!another_stack.is_taken_as_known(Drill::find("stack-card").unwrap()));
}

#[test]
fn the_trick_that_someone_knows_is_not_forgotten_on_esc() {
    let mut player = Player::new(Opening::Welcome, Settings::default(), &[]);
    player
        .keys("↓\n")
        .choose("Memorized deck")
        .keys("\n⎋")
        .sees("Memorized deck")
        .lacks("Two Summers");
}

#[test]
fn enter_opens_the_lesson_of_a_new_trick_and_s_skips_it() {
    let mut player =
        Player::new(Opening::Today(None), Settings::with("goal.roles=cheney-decode"), &[]);
    player.sees("enter lesson").keys("\n").lacks("Today's practice").keys("⎋").sees("enter lesson");
    player.keys("s").sees("Fitch Cheney ›");
}

#[test]
fn a_drill_that_is_stopped_early_waits_for_the_others() {
    let settings = Settings::with("goal.roles=cheney-decode,poker-phone");
    let at_level_2 = |round| Round { level: level(2), ..round };
    let played = ["cheney-decode", "poker-phone"].map(|id| tested(id, 1, |_| Some(5000))).concat();
    let mut player = Player::new(
        Opening::Today(None),
        settings,
        &played.into_iter().map(at_level_2).collect_vec(),
    );
    player.keys("\n").reach_question(|_| {}).keys("\t").wait(500).keys("⎋s").wait(500).keys("\n");
    let screen = player.sees("4 to go").screen();
    assert!(
        screen.lines().any(|line| line.contains('▸') && line.contains("Poker-Faced")),
        "{screen}"
    );
}

#[test]
fn a_crowded_today_says_what_the_advice_is_about() {
    let shaky = ["sidon-show", "cheney-decode", "poker-phone"]
        .map(|id| tested(id, 3, |number| (number % 4 > 0).then_some(5000)));
    let settings = Settings::with("goal.roles=sidon-show,cheney-decode,poker-phone");
    let mut player = Player::new(Opening::Today(None), settings, &shaky.concat());
    player.fits().reads("Press the A key for advice about 2 of your tricks");
    player.keys("A").sees("What would you like to do?");
}

#[test]
fn the_last_week_asks_for_a_dress_rehearsal_until_the_day_of_the_show() {
    let with_a_show_on = |date| {
        let settings = Settings::with(&format!("goal.roles=cheney-decode goal.date=2026-{date}"));
        Player::new(Opening::Home, settings, &tested("cheney-decode", 3, |_| Some(5000)))
    };
    with_a_show_on("03-10").lacks("time for dress rehearsals");
    with_a_show_on("03-02").lacks("time for dress rehearsals");
    let mut player = with_a_show_on("03-09");
    player.sees("time for dress rehearsals").keys("\n");
    give_up_a_block(&mut player);
    player.fits().sees("time for dress rehearsals");
}
