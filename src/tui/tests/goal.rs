//! The goal, the home screen, and rounds that were disturbed.

use super::*;

fn first_answer(id: &str, level: u32) -> String {
    answers(Drill::find(id).unwrap(), level, &Settings::default()).next().unwrap().remove(0)
}

#[test]
fn a_goal_set_on_screen_shows_on_the_home_screen() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.keys("g\n").choose("From a deck").keys("\n").choose("Add or change").keys("\n");
    player.choose("Poker-Faced").keys("\n").choose("With a partner: I name").keys("\n");
    player.sees("Your act: Two Summers, then Poker-Faced.").keys("\nsoon\n").sees("is not a date");
    player.keys("⌫⌫⌫⌫11 mar\n").sees("★ 14 days · show in 9 days").snapshot("home-known");
    let goal = player.settings_file().load().unwrap().goal;
    assert_eq!(
        format!("{:?} {}", goal.roles, goal.date.unwrap().date()),
        "[sidon-show, poker-phone] 2026-03-11"
    );
}

#[test]
fn a_round_left_alone_pauses_itself_and_drops_the_idle_time() {
    let mut player = Player::drilling("sidon-sums", 3, Length::Rounds(1));
    player
        .wait(2000)
        .keys("9⌫")
        .wait(59_900)
        .sees("give up")
        .wait(270_000)
        .sees("seemed to be away");
    player.keys("\n").answer(1000, &first_answer("sidon-sums", 3));
    let round = player.stored().remove(0);
    assert_eq!((round.ms, round.paused, round.seeded), (3000, true, true));
}

#[test]
fn one_disturbed_round_can_be_discarded_from_a_summary() {
    let mut player = Player::drilling("sidon-sums", 3, Length::Rounds(2));
    player
        .answer(1000, &first_answer("sidon-sums", 3))
        .keys("\t")
        .wait(500)
        .keys("\n")
        .sees("1 of 2 right");
    assert_eq!(player.keys("↓dn").stored().len(), 2);
    player.keys("dy").sees("1 of 1 right").lacks("d discard");
    assert_eq!(player.stored().iter().map(|round| round.correct).collect_vec(), [true]);
}

#[test]
fn no_deadline_falls_before_its_target_at_any_pace() {
    for (drill, level, percent) in
        itertools::iproduct!(Drill::all(), Level::ALL, [10, 50, 250, 1000])
    {
        let level_spec = drill.info.levels[level];
        let pace = Settings::with(&format!("pace.thinking_percent={percent}")).pace;
        assert!(
            level_spec
                .deadline
                .is_none_or(|deadline| level_spec.stretched(deadline, pace).as_millis()
                    > level_spec.target_ms(pace).into())
        );
    }
    let request = request(Drill::find("poker-decode").unwrap(), 5, Length::Rounds(1));
    let mut player =
        Player::new(Opening::Drill(request), Settings::with("pace.thinking_percent=250"), &[]);
    player
        .sees("within 20 seconds")
        .keys("\n")
        .wait(19_900)
        .sees("give up")
        .wait(100)
        .sees("Out of time");
}
