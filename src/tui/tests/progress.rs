//! The coach and the progress screens.

use super::*;

const DAY: i64 = 86_400;

/// Ten rounds of Sums a day up to yesterday, getting quicker, with every tie missed.
pub fn a_fortnight() -> Vec<Round> {
    let drill = Drill::find("sidon-sums").unwrap();
    let mut dealer = Dealer::new(drill, level(2), &Settings::default(), 1, Steering::None);
    let round = |(day, number): (i64, i64)| {
        let deal = dealer.deal(&[]);
        let is_tie = deal.skills.contains(&"tie".into());
        let ms = (!is_tie).then_some((9000 - 300 * day + 170 * number) as u32);
        Round {
            answers: if is_tie { vec![] } else { drill.model_round(&deal, level(2)).unwrap().1 },
            slip: is_tie.then(|| "gave up".into()),
            session: format!("day {day}"),
            skills: deal.skills,
            question: deal.question,
            ..Round::sample((day - 13) * DAY + 20 * number, ms)
        }
    };
    (0..14).cartesian_product(0..10).map(round).collect()
}

#[test]
fn every_empty_progress_screen_says_what_to_do() {
    let mut player = Player::at_home(&[]);
    for key in ["p", "\t", "\t", "\t", "\t"] {
        player.keys(key).sees("No rounds yet").sees("choose Today's practice").keys("↓\nd→");
    }
    assert!(!player.history().path.exists());
}

#[test]
fn progress_goes_down_to_the_single_round() {
    let mut player = Player::at_home(&a_fortnight());
    player.keys("p\t").snapshot("overview").keys("\t→→").snapshot("trends");
    player.keys("\t").snapshot("weak-spots").keys("\t").snapshot("sessions");
    player.keys("\n↓\n").snapshot("past-round");
}

#[test]
fn progress_opens_on_findings_and_home_shows_the_best() {
    use crate::insights::tests::{halving, history, swapping};
    let rounds = history(1, |round, day, dice| {
        halving(round, day, dice);
        swapping(round, day, dice);
    });
    let mut player = Player::at_home(&rounds);
    player.keys("p").sees("You mix up").keys("\n").sees("Cards that will not stick");
    player
        .keys("⎋↓")
        .snapshot("findings")
        .keys("s")
        .sees("Saved as")
        .keys("\n")
        .sees("Two Summers › Sums");
    Player::at_home(&a_fortnight()).sees("You are faster");
}

#[test]
fn a_session_is_deleted_only_once_confirmed() {
    let mut player = Player::at_home(&a_fortnight());
    player.keys("p\t\t\t\t↓d").sees("its 10 rounds").keys("\n⎋").sees("28 Feb");
    assert_eq!(player.stored().len(), 140);
    player.keys("dy").lacks("28 Feb").sees(" 1 Mar").sees("27 Feb");
    let left = player.stored();
    assert_eq!((left.len(), left.iter().any(|round| round.session == "day 12")), (130, false));
}

#[test]
fn the_list_of_sessions_reaches_the_very_first() {
    let one_a_day =
        |day: i64| Round { session: format!("{day}"), ..Round::sample(-day * DAY, Some(900)) };
    let mut player = Player::at_home(&(0..250).map(one_a_day).collect_vec());
    player.keys("p\t\t\t\t").keys(&"↓".repeat(249)).sees("▸ 25 Jun 2025");
}

#[test]
fn one_key_drills_a_weak_spot_alone() {
    let mut player = Player::at_home(&a_fortnight());
    player.keys("p\t\t\t\n").sees("Focus   tie").keys("\n");
    for _ in 0..10 {
        player.sees("Our sums are equal").keys("\t").wait(500).keys("\n");
    }
    assert_eq!(player.stored().iter().filter(|round| round.focus).count(), 10);
    assert!(!player.settings_file().path.exists());
}

#[test]
fn the_coach_says_when_it_moves_the_level() {
    let quick = (0..10).map(|at| Round::sample(at, Some(2000))).collect_vec();
    let mut player = Player::at_home(&quick);
    player.keys("↓\n↓").sees("‹ auto ›  now 3").keys("\n").sees("Up to level 3").keys("\n");
    for _ in 0..10 {
        player.sees("level 3").keys("\t").wait(500).keys("\n");
    }
    player.sees("Down to level 2").wait(500).keys("\n").sees("level 2 · round 1/10");
}

#[test]
fn today_is_played_a_block_at_a_time_to_its_end() {
    let mut player = Player::new(Opening::Today(Some(3)), Settings::default(), &a_fortnight());
    player.snapshot("today");
    while !player.screen().contains("Done for today") {
        player.wait(500).keys("\n");
        while !player.screen().contains("summary") {
            let key = if player.screen().contains("tab show me") { "\t" } else { "\n" };
            player.wait(500).keys(key);
        }
        player.wait(500).keys("\n").sees("Today's practice");
    }
    assert!(player.stored().iter().any(|round| round.drill == "sidon-pair"));
}

#[test]
fn today_says_when_the_coach_has_moved_a_level() {
    let at_level_2 = |round| Round { level: level(2), ..round };
    let quick = coaching::tested("cheney-decode", 1, |_| Some(2000))
        .into_iter()
        .map(at_level_2)
        .collect_vec();
    let mut settings = Settings::with("goal.roles=cheney-decode");
    Player::new(Opening::Today(None), settings.clone(), &quick).sees("Up to level 3");
    settings.levels.insert("cheney-decode".into(), LevelChoice::Fixed(level(3)));
    Player::new(Opening::Today(None), settings, &quick).sees("level 3").lacks("Up to level");
}

#[test]
fn a_retry_does_not_replace_a_blocks_score() {
    let at_level_2 = |round| Round { level: level(2), ..round };
    let quick = coaching::tested("cheney-decode", 1, |_| Some(2000))
        .into_iter()
        .map(at_level_2)
        .collect_vec();
    let mut player =
        Player::new(Opening::Today(Some(3)), Settings::with("goal.roles=cheney-decode"), &quick);
    player.keys("\n\t").wait(500).keys("\n\t⎋s").sees("0 of 2 right");
    player.keys("r\t⎋s").sees("0 of 1 right").wait(500).keys("\n").sees("✓ 0 of 2");
}

#[test]
fn imported_text_never_reaches_the_terminal_as_commands() {
    let evil = || "a\x1b]0;x\x07\u{9b}\u{202e}\n語".repeat(9);
    let odd = Round {
        skills: vec![evil()],
        answers: vec![evil()],
        slip: Some(evil()),
        ..Round::sample(0, None)
    };
    let unknown =
        Round { id: "2".into(), drill: evil(), variant: evil(), session: evil(), ..odd.clone() };
    let mut player = Player::at_home(&[odd, unknown]);
    for key in "\n⎋p\t\t↓\t\n⎋\t\n\n⎋⎋↓\n\n".chars() {
        let screen = player.keys(&key.to_string()).screen();
        assert!(
            !screen.contains(|c| c != '\n' && crate::base::text::is_unprintable(c)),
            "{screen:?}"
        );
    }
    player.sees("cannot deal this round again");
}
