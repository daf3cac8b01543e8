//! The goal, the home screen, and rounds that were disturbed.

use super::*;

fn first_answer(id: &str, level: u32) -> String {
    answers(Drill::find(id).unwrap(), level, &Settings::default()).next().unwrap().remove(0)
}

#[test]
fn a_goal_set_on_screen_shows_on_the_home_screen() {
    let mut player = Player::at_home(&progress::a_fortnight());
    player.keys("g\n").choose("From a deck").keys("\n").choose("Add a trick").keys("\n");
    player.choose("Poker-Faced").keys("\n").choose("A friend lays").keys("\n");
    player.sees("1. Two Summers").sees("2. Poker-Faced, partner");
    player.keys("\nsoon\n").sees("is not a date");
    player.keys("⌫⌫⌫⌫3/4\n").reads("Do you mean Friday 3 April 2026 or Wednesday 4 March 2026?");
    player.keys("⌫⌫⌫11th mar").sees("That is Wednesday 11 March 2026.");
    player.keys("\n").sees("minutes a day").keys("⎋");
    player.sees("★ 14 days · show in 9 days").snapshot("home-known");
    let goal = player.settings_file().load().unwrap().goal;
    assert_eq!(
        format!("{:?} {}", goal.roles, goal.date.unwrap().date()),
        "[sidon-show, poker-phone] 2026-03-11"
    );
}

#[test]
fn each_trick_keeps_its_own_partner_and_version_and_can_be_moved() {
    let settings = Settings::with("goal.roles=poker-arrange goal.partner=Partner");
    let mut player = Player::new(Opening::Home, settings, &[]);
    player.keys("g").choose("Add a trick").keys("\n").choose("Fitch").keys("\n").fits().keys("\n");
    player
        .sees("1. Poker-Faced, performer · with Partner")
        .sees("Cheney, performer · with cardwit");
    player.choose("Add a trick").keys("\n").choose("Memorized").keys("\n").fits().keys("\n");
    player.fits().sees("by heart already?").keys("\n").fits().reads("Do Memorized deck first");
    player.snapshot("your-act").keys("↑\n").choose("Move it earlier").fits().keys("\n");
    player.sees("▸ 2. Memorized deck").keys("\n");
    player.choose("Move it earlier").keys("\n").sees("1. Memorized deck").lacks("second deck");
    player
        .choose("3. Fitch Cheney")
        .keys("\n")
        .choose("Use the easier")
        .fits()
        .keys("\n")
        .sees("easier: a small, hidden");
    assert!(player.settings_file().load().unwrap().goal.easier.contains("cheney-encode"));
    player.keys("↑\n").choose("Go back to the full").keys("\n").lacks("easier:");
    player.keys("↑\n").choose("Take it out").keys("\n").lacks("Cheney");
}

#[test]
fn every_way_to_perform_fits_the_screen() {
    for trick in crate::tricks::TRICKS {
        Player::at_home(&[]).keys("g").choose(trick.title).fits().keys("\n").fits();
    }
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
        .sees("The time ran out");
}

#[test]
fn a_newcomer_is_first_offered_the_version_that_they_have_just_learnt() {
    Player::at_home(&[]).keys("g").choose("Two Summers").keys("\n").sees("▸ With planted cards");
}

#[test]
fn a_refused_answer_may_be_typed_again_or_mended() {
    let answer = first_answer("sidon-sums", 3);
    let (first, second) = answer.split_once(' ').unwrap();
    for after_the_refusal in [answer.clone(), format!(" {second}")] {
        let mut player = Player::drilling("sidon-sums", 3, Length::Rounds(1));
        player.answer(1000, first).answer(1000, &after_the_refusal);
        assert_eq!(player.stored()[0].answers, [answer.as_str()]);
    }
}
