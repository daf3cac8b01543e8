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
    player.keys("p").fits().snapshot("overview").keys("\t\t→→").fits().snapshot("trends");
    player.keys("\t").fits().snapshot("weak-spots").keys("\t").snapshot("sessions");
    player.keys("\n↓\n").snapshot("past-round");
}

#[test]
fn findings_follow_with_good_news_first_and_home_shows_the_most_useful() {
    use crate::insights::tests::{halving, history, swapping};
    let rounds = history(60, 1, |round, day, dice| {
        halving(round, day, dice);
        swapping(round, day, dice);
    });
    let mut player = Player::at_home(&rounds);
    player.keys("p").sees("2 things stand out").fits().keys("s").sees("Saved as");
    player.keys("\t").snapshot("findings").keys("\n").sees("Two Summers › Each hand's total");
    player.keys("⎋↓\n").sees("Cards that will not stick");
    Player::at_home(&a_fortnight()).sees("You are getting faster");
}

#[test]
fn progress_tells_a_standing_as_home_does_and_keeps_points_one_key_deeper() {
    let tests = coaching::tested("cheney-decode", 2, |_| Some(2000));
    let mut player = Player::new(Opening::Home, Settings::with("goal.roles=cheney-decode"), &tests);
    let count = format!("Right in {0} of your last {0} tests.", tests.len());
    player.sees(&count).keys("p").sees(&count).sees("as you would in a");
    player.lacks("points").lacks("Level").lacks("stand out").keys("\n").sees("of 40 points").fits();
    player.keys("\t").sees("Nothing is certain yet.");
    player
        .keys("\t")
        .lacks("rounds average")
        .keys("\n")
        .sees("Your last 5 rounds average 2.0 s")
        .fits();
}

#[test]
fn one_round_gets_no_chart_and_no_calendar() {
    let mut player = Player::at_home(&[Round::sample(DAY, Some(900))]);
    player.keys("p").sees("You began today").lacks("Practice in the last");
    player.keys("\t\t").sees("A chart will appear").lacks("█").keys("→").lacks("█");
}

#[test]
fn after_two_months_away_a_confusion_is_still_there_to_be_mended() {
    use crate::insights::tests::{history, swapping};
    let rounds = history(60, 1, |round, day, dice| {
        swapping(round, day, dice);
        round.at = round.at.moment.after_seconds(-62 * DAY).into();
    });
    let mut player = Player::at_home(&rounds);
    player.keys("p\t").reads("you were mixing up two cards in your stack: 9♠ at 9 and 8♣ at 33");
    player.keys("\n").sees("9♠").sees("8♣").sees("You have mixed up").lacks("Well done");
}

#[test]
fn hinted_rounds_do_not_make_a_missed_skill_solid() {
    let round = |at: i64| Round {
        skills: vec!["tie".into()],
        hinted: at >= 20,
        ..Round::sample(at - 200, (at >= 20).then_some(900))
    };
    let mut player = Player::at_home(&(0..120).map(round).collect_vec());
    player.keys("p\t\t\t").sees("✗✗✗✗✗").lacks("solid");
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
    player.keys("p\t\t\t\t").keys(&"↓".repeat(249)).sees("▸ 25 Jun 25");
}

#[test]
fn one_key_drills_a_weak_spot_alone() {
    let mut player = Player::at_home(&a_fortnight());
    player.keys("p\t\t\t\n").sees("Only this: a tie").keys("\n");
    for _ in 0..10 {
        player.keys("\t").wait(500).keys("\n");
    }
    let is_a_focused_tie = |round: &&Round| round.focus && round.skills.contains(&"tie".into());
    assert_eq!(player.stored().iter().filter(is_a_focused_tie).count(), 10);
    assert!(!player.settings_file().path.exists());
}

#[test]
fn the_coach_says_when_it_moves_the_level() {
    let quick = (0..10).map(|at| Round::sample(at, Some(2000))).collect_vec();
    let mut player = Player::at_home(&quick);
    player
        .keys("↓\n")
        .choose("Each hand's total")
        .keys("\n")
        .sees("moved up to level 3")
        .keys("\n");
    for _ in 0..10 {
        player.sees("level 3").keys("\t").wait(500).keys("\n");
    }
    player.sees("back at level 2").wait(500).keys("\n").sees("level 2 · round 1/10");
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
    Player::new(Opening::Today(None), settings.clone(), &quick).sees("moved up to level 3");
    settings.levels.insert("cheney-decode".into(), LevelChoice::Fixed(level(3)));
    Player::new(Opening::Today(None), settings, &quick)
        .sees("Whole trick")
        .lacks("moved up to level");
}

#[test]
fn a_retry_does_not_count_towards_a_block() {
    let at_level_2 = |round| Round { level: level(2), ..round };
    let quick = coaching::tested("cheney-decode", 1, |_| Some(2000))
        .into_iter()
        .map(at_level_2)
        .collect_vec();
    let mut player =
        Player::new(Opening::Today(Some(3)), Settings::with("goal.roles=cheney-decode"), &quick);
    player.keys("\n\t").wait(500).keys("\n\t⎋s").sees("0 of 2 right");
    player.keys("r\t⎋s").sees("0 of 1 right").wait(500).keys("\n").sees("3 to go");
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
    player.reads("cannot deal this round again");
}
