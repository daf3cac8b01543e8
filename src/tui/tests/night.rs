//! The last days, the dress rehearsal, cardwit as the partner, and the day after.

mod last_week;

use super::coaching::tested;
use super::*;
use crate::base::figures::seconds;
use crate::drill::{Deal, Use};
use crate::tricks::TRICKS;

const ACT: &str = "goal.roles=cheney-decode,poker-phone";

/// The fake clock stands at 2 March.
fn with_a_show_on(date: &str, stored: &[Round]) -> Player {
    Player::new(Opening::Home, Settings::with(&format!("{ACT} goal.date=2026-{date}")), stored)
}

fn performing(trick: &str, changes: &str) -> Player {
    let trick = TRICKS.into_iter().find(|each| each.id == trick).unwrap();
    Player::new(Opening::Perform(trick.duet.as_ref().unwrap()), Settings::with(changes), &[])
}

fn right_answer(id: &str) -> String {
    answers(Drill::find(id).unwrap(), 4, &Settings::default()).next().unwrap().remove(0)
}

#[test]
fn a_dress_rehearsal_keeps_its_verdicts_for_the_notes() {
    let mut player = Player::new(Opening::Dress(Some(SEED)), Settings::with(ACT), &[]);
    player.fits().sees("1. Fitch Cheney, partner").sees("2. Poker-Faced, partner");
    player.reads("do not count for the test").keys("\n");
    player.lacks("hint").lacks("help").wait(4000).keys("\t").sees("Next: Poker-Faced").lacks("✗");
    player.wait(500).keys("\n").answer(11_000, &right_answer("poker-phone"));
    player
        .sees("1 of 2 worked")
        .reads("The one thing to work on: Fitch Cheney")
        .reads("Let us lay them out afresh")
        .fits()
        .snapshot("directors-notes");
    let stored = player.stored();
    assert_eq!(
        stored.iter().map(|round| (&*round.drill, round.correct)).collect_vec(),
        [("cheney-decode", false), ("poker-phone", true)]
    );
    assert!(stored.iter().all(|round| round.seeded));
    player.keys("w\t⎋").sees("Director's notes");
    assert!(player.stored()[0].wrong_step.is_some());
}

#[test]
fn a_dress_rehearsal_is_part_of_the_test_and_so_is_leaving_one() {
    let mut player = with_a_show_on("03-06", &[]);
    player.choose("Dress rehearsal").keys("\n\n").reach_question(|_| {}).keys("\t");
    player.wait(500).keys("\n").reach_question(|_| {}).keys("⎋s").sees("0 of 1 worked");
    assert_eq!(player.stored().iter().filter(|round| round.counts_for(Use::Test)).count(), 2);
}

#[test]
fn the_dress_rehearsal_and_the_cue_card_come_into_sight_a_week_out() {
    with_a_show_on("03-10", &[]).lacks("Dress rehearsal").lacks("Cue card");
    let mut player = with_a_show_on("03-09", &[]);
    player.choose("Cue card").keys("\n").sees("Running order").keys("\t").sees("Before the show");
    player.keys("s").sees("Saved as");
    assert!(player.data_dirs().documents.join("cardwit-cue-card.html").exists());
}

#[test]
fn the_last_two_days_give_each_role_a_verdict() {
    let sure = tested("poker-phone", 3, |_| Some(5000));
    let shaky = tested("cheney-decode", 3, |number| (number % 4 > 0).then_some(5000));
    with_a_show_on("03-10", &sure).lacks("perform it");
    with_a_show_on("03-09", &sure).sees("perform it").lacks("Leave it out");
    with_a_show_on("03-04", &sure).sees("perform it").reads("Leave it out of this");
    with_a_show_on("03-04", &[sure, shaky].concat()).sees("use the easier version");
}

#[test]
fn the_advice_to_leave_a_trick_out_can_be_taken_with_one_key() {
    let mut player = with_a_show_on("03-04", &tested("poker-phone", 3, |_| Some(5000)));
    player.keys("a").sees("Take Fitch Cheney out of my act").fits().wait(500).keys("\n");
    let roles = player.settings_file().load().unwrap().goal.roles;
    assert_eq!(roles.iter().map(|role| role.id).collect_vec(), ["poker-phone"]);
}

#[test]
fn the_minutes_are_never_said_to_do_for_an_act_that_will_not_be_ready() {
    let with_an_hour_a_day = |date: &str| {
        let settings = Settings::with(&format!("{ACT} goal.date=2026-{date}"));
        Player::new(Opening::Home, Settings { minutes: 60, ..settings }, &[])
    };
    with_an_hour_a_day("04-30").keys("g").reads("so that will do");
    with_an_hour_a_day("03-06")
        .keys("g")
        .reads("too few days for: Fitch Cheney, Poker-Faced")
        .lacks("will do");
    with_an_hour_a_day("03-03").keys("g").sees("Your act").lacks("minutes a day");
}

#[test]
fn a_dress_rehearsal_says_when_a_trick_ran_out_of_time() {
    let mut player = Player::new(Opening::Dress(Some(SEED)), Settings::with(ACT), &[]);
    player.keys("\n").wait(16_000).sees("The time ran out").sees("Next: Poker-Faced");
}

/// Show day, for someone who is told to use planted cards, and has a slow best time without them.
fn warming_up_with_planted_cards() -> Player {
    let mut stored = tested("sidon-show", 3, |number| (number % 4 > 0).then_some(30_000));
    stored.push(Round { id: "slow".into(), level: level(3), ..stored[1].clone() });
    let settings = Settings::with("goal.roles=sidon-show goal.date=2026-03-02");
    let mut player = Player::new(Opening::Home, settings, &stored);
    player.keys("\n").reads("with the cards that you planted").lacks("Find your run").keys("\n");
    player.reach_question(|_| {});
    player
}

#[test]
fn an_easier_version_is_described_and_measured_as_itself() {
    let rehearsal = Drill::find("sidon-show").unwrap();
    let mut player = warming_up_with_planted_cards();
    player.sees("your own cards").keys("?").reads("with the cards that you planted");

    // Every player is dealt the same, so one who gives up shows what the next must answer.
    let given_up = player.keys("\n\t").stored().into_iter().find(|round| !round.variant.is_empty());
    let deal = Deal { question: given_up.unwrap().question, skills: Vec::new(), is_retry: false };
    let (_, right) = rehearsal.model_round(&deal, level(3)).unwrap();

    let mut player = warming_up_with_planted_cards();
    player.answer(1000, &right[0]).answer(1000, &right[1]).wait(500).keys("⎋s");
    let target = Settings::with("sidon.cards=planted").targets(rehearsal).ms(level(3));
    player
        .sees("1 of 1 right")
        .reads(&format!("target time of {}", seconds(target)))
        .lacks("New record");
}

#[test]
fn the_day_itself_is_a_short_warm_up_that_ends_on_a_success() {
    let mut player = with_a_show_on("03-02", &tested("cheney-decode", 3, |_| Some(5000)));
    player.sees("show today").keys("\n").sees("Warm-up").lacks("Test").keys("\n");
    for _ in 0..3 {
        player.reach_question(|_| {}).keys("\t").wait(500).keys("\n");
    }
    player.lacks("summary").sees("give up");
}

#[test]
fn after_the_show_the_question_comes_once() {
    let mut player = with_a_show_on("03-01", &tested("cheney-decode", 1, |_| Some(5000)));
    player
        .keys("\n\n")
        .sees("How did the show go?")
        .wait(1000)
        .keys("\n")
        .sees("Well done")
        .keys("↓\n9 May\n")
        .sees("minutes a day")
        .keys("⎋")
        .sees("show in 68 days");
    let mut player = with_a_show_on("03-01", &[]);
    player.wait(1000).keys("⎋s⎋").lacks("How did");
    with_a_show_on("01-10", &[]).lacks("How did").lacks("show in");
}

#[test]
fn practice_leans_for_a_week_to_the_trick_that_went_wrong() {
    let ready = ["cheney-decode", "poker-phone"].map(|id| tested(id, 4, |_| Some(5000))).concat();
    let mut player = with_a_show_on("03-01", &ready);
    player.wait(1000).keys("↓\n").fits().sees("Which trick").choose("Poker-Faced").keys("\n");
    player.fits().reads("more time to Poker-Faced").keys("\n");
    player.reads("Today: 4 whole tricks, to keep it fresh").reads("times, as a test");
    let goal = player.settings_file().load().unwrap().goal;
    let (role, day) = goal.went_wrong.unwrap();
    assert_eq!(role.id, "poker-phone");
    assert!(goal.is_mending(role, day.plus(6)) && !goal.is_mending(role, day.plus(7)));
}

#[test]
fn cardwit_names_what_was_worked_out_by_hand() {
    for (trick, changes, typed, named) in [
        // The key is the 9♥, and High Middle Low is 6: past the king to the 2.
        ("cheney", "", "9h ks 7d 3c", "two of hearts"),
        ("cheney", "cheney.key=fourth", "3c 7d ks qh", "king of hearts"),
        // The counts are 2, 0, 1 and 0, which make 48 + 2, and 1 more.
        ("blue", "", "30 10 40 20 50", "is 51"),
        // Five blacks were laid rising, and the middle one has turned red.
        ("poker", "", "2c 5c kh 4s 9s", "king of hearts"),
    ] {
        let mut player = performing(trick, changes);
        player.keys(typed).keys("\n").wait(4400).fits().lacks(named).wait(200).fits().sees(named);
        assert!(!player.history().path.exists());
    }
}

#[test]
fn the_answer_is_spoken_if_the_voice_is_on() {
    let mut player = performing("cheney", "sound.voice=true");
    assert_eq!(
        player.keys("9h ks 7d 3c\n").hear(5000).to_lowercase().trim_end_matches('.'),
        "the two of hearts"
    );
}

#[test]
fn the_audience_gets_a_graceful_line_and_the_magician_the_cause() {
    let mut player = performing("cheney", "");
    player.keys("9h ks\n").sees("I did not quite catch that").keys("⌫⌫10h js qd\n").wait(2000);
    player.reads("will not come clear").lacks("point at");
    assert_eq!(player.keys("⎋⎋⎋").screen().trim(), "");
    player.keys("\n").sees("Tell me the four cards");
    player.send(Event::Key(Key::Ctrl('x'))).fits().reads("they point at 10♥");
}

#[test]
fn the_answer_comes_in_stages_and_a_wrong_one_gets_another_go() {
    let mut player = performing("cheney", "");
    player.keys("the nine of hearts, king of spades, 7d and a three of clubs\n");
    player.wait(1600).sees("a red card").lacks("hearts").wait(1500).sees("one of the hearts");
    player.lacks("two").wait(1500).sees("two of hearts").keys("No!\n").fits().reads("is blurred");
    player.send(Event::Key(Key::Ctrl('c')));
    assert!(player.app.parting_words()[1].ends_with("means 2♥, and the spectator said no."));
}

#[test]
fn the_audiences_screen_gives_nothing_away() {
    for (trick, lines) in [
        ("poker", "2c 5c kh 4s 9s\n|2c 2c\n|kh qh jh 2c 3c\n"),
        ("blue", "1 2 3 4 5\n|1 1 2 3 4\n|1 2 3 4 900\n"),
        ("cheney", "9h ks 7d 3c\n|zz\n"),
    ] {
        for line in lines.split('|') {
            let mut player = performing(trick, "");
            player.send(Event::Warning("Rounds are not being saved".into()));
            let first = player.screen();
            let seen = (first + &player.keys(line).wait(5000).screen()).to_lowercase();
            for word in [
                "cardwit", "round", "order", "pattern", "key", "level", "drill", "practi",
                "scroll", "esc", "ctrl",
            ] {
                assert!(!seen.contains(word), "{word} in\n{seen}");
            }
        }
    }
}
