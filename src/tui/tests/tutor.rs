//! Guided rounds, hints, and the walk after a miss.

use super::*;
use crate::drill::Use;

fn guided(drill: &'static Drill, number: u32, settings: &Settings) -> Player {
    let request = Request { is_guided: true, ..request(drill, number, Length::Rounds(2)) };
    let mut player = Player::new(Opening::Drill(request), settings.clone(), &[]);
    player.keys("\n");
    player
}

/// The right replies to the steps of the first two rounds.
fn replies(drill: &'static Drill, number: u32, settings: &Settings) -> [Vec<String>; 2] {
    let mut dealer = Dealer::new(drill, level(number), settings, SEED, Steering::None);
    [(); 2].map(|()| {
        let steps = drill.guide(&dealer.deal(&[]).question, level(number), &[], &settings.aids);
        steps.unwrap().iter().map(|step| step.question.reply.model()).collect()
    })
}

#[test]
fn every_guided_drill_fits_takes_its_worksheets_steps_and_puts_each_wrong_one_right() {
    for (changes, number) in
        [("", 1), ("", 4), (layout::CONVENTIONS, 5), ("practice.holding=pictures", 3)]
    {
        let settings = Settings::with(changes);
        for drill in Drill::all().filter(|drill| drill.has_guide(&settings.conventions)) {
            let mut player = guided(drill, number, &settings);
            let [first, second] = replies(drill, number, &settings);
            for reply in first {
                player.lacks("↑↓ scroll").keys(&reply).keys("\n");
            }
            player.lacks("↑↓ scroll").sees("★");
            for _ in second {
                player.wait(500).keys("\n").keys("\t").lacks("↑↓ scroll").sees("→ ");
            }
            let rounds = player.reads(&say!("tutor-round-missed")).stored();
            let outcomes = rounds
                .iter()
                .map(|round| (round.guided, round.correct, round.wrong_step.is_some()));
            assert_eq!(
                outcomes.collect_vec(),
                [(true, true, false), (true, false, true)],
                "{}",
                drill.info.id
            );
            for purpose in [Use::Records, Use::Test, Use::Schedule] {
                assert!(rounds.iter().all(|round| !round.counts_for(purpose)));
            }
        }
    }
}

#[test]
fn a_typo_in_a_step_is_no_miss() {
    let drill = Drill::find("poker-decode").unwrap();
    let mut player = guided(drill, 2, &Settings::default());
    player.keys("z\n").lacks("✗").snapshot("guided").keys("⌫");
    for reply in &replies(drill, 2, &Settings::default())[0] {
        player.keys(reply).keys("\n");
    }
    assert!(player.stored()[0].correct);
}

#[test]
fn a_deal_that_was_chosen_to_teach_is_not_dealt_again_straight_after() {
    let drill = Drill::find("sidon-reveal").unwrap();
    for seed in 0..12 {
        let request =
            Request { is_guided: true, seed: None, ..request(drill, 1, Length::Rounds(5)) };
        let planted = Settings::with("sidon.cards=planted");
        let mut player = Player::with_dice(seed, Opening::Drill(request), planted, &[]);
        player.keys("\n").press_on_until("round 5 of 5");
        let report = |round: &Round| ["larger", "diff"].map(|key| round.question[key].clone());
        let reports = player.stored().iter().map(report).collect_vec();
        assert_eq!(reports.iter().dedup().count(), 4, "seed {seed}: {reports:?}");
    }
}

#[test]
fn a_first_guided_session_opens_with_a_worked_example() {
    let mut player = Player::new(
        Opening::Drill(Drill::find("sidon-total").unwrap().into()),
        Settings::default(),
        &[],
    );
    player.sees("Press g").keys("g").sees("a worked example");
    player.press_on_until(&say!("tutor-example-over"));
    assert!(player.wait(500).keys("\n").sees("round 1 of 10 · step 1").stored().is_empty());
}

#[test]
fn a_hinted_round_sets_no_record_and_fails_a_test() {
    let mut player = Player::drilling("sidon-sums", 3, Length::Rounds(1));
    let right =
        answers(Drill::find("sidon-sums").unwrap(), 3, &Settings::default()).next().unwrap();
    player.keys("↓").sees("Hint: ").keys("↓↓↓↓↓↓").lacks(&right[0]).answer(900, &right[0]);
    let round = player.stored().remove(0);
    assert!(round.correct && !round.counts_for(Use::Records) && !round.marks().passes());
}

#[test]
fn the_walk_after_a_miss_stores_the_first_wrong_step_and_the_summary_names_it() {
    let drill = Drill::find("poker-decode").unwrap();
    let mut player = Player::drilling("poker-decode", 3, Length::Rounds(1));
    let [replies, _] = replies(drill, 3, &Settings::default());
    player
        .keys("\tw")
        .keys(&replies[0])
        .keys("\n\t⎋")
        .wait(500)
        .keys("\n")
        .reads("Your last miss began at this step");
    let rounds = player.stored();
    assert!(rounds.len() == 1 && !rounds[0].correct && !rounds[0].guided);
    assert!(rounds[0].wrong_step.as_ref().is_some_and(|step| step != "write-pattern"));
}

#[test]
fn a_hint_adds_to_the_screen_and_leaves_the_rule_in_sight() {
    let settings = Settings::default();
    for drill in Drill::all().filter(|drill| drill.has_guide(&settings.conventions)) {
        let mut player = Player::drilling(drill.info.id, 2, Length::Rounds(1));
        let before = player.reach_question(|_| {}).screen();
        let (_, under_the_question) = before.rsplit_once(" ›").unwrap();
        for _ in 0..4 {
            player.keys("↓").sees("Hint: ").fits();
            under_the_question.lines().for_each(|line| _ = player.sees(line.trim()));
        }
    }
}

#[test]
fn a_right_finish_is_a_success_whatever_was_put_right_on_the_way() {
    let drill = Drill::find("cheney-decode").unwrap();
    let mut player = guided(drill, 2, &Settings::default());
    let [replies, _] = replies(drill, 2, &Settings::default());
    player.keys("\t").wait(500).keys("\n");
    for reply in &replies[1..] {
        player.keys(reply).keys("\n");
    }
    player.reads(&say!("tutor-first-whole-trick")).keys("⎋").sees("1 of 1 right").lacks("✗");
    let round = player.stored().remove(0);
    assert!(!round.correct && round.has_ended_well() && round.wrong_step.is_some());
}

#[test]
fn a_wrong_answer_that_was_worked_out_unseen_blames_no_step() {
    use crate::session::{Help, Walk};
    let drill = Drill::find("sidon-reveal").unwrap();
    let settings = Settings::default();
    let deal = drill.sample(Level::One, &settings.conventions);
    let after_a_wrong_answer = |help| {
        let mut walk = Walk::new(drill, Level::One, deal.clone(), help, &settings.aids).unwrap();
        walk.show();
        (walk.first_wrong().is_some(), walk.step_to_blame().is_some())
    };
    assert_eq!(after_a_wrong_answer(Help::EveryStep), (true, true));
    assert_eq!(after_a_wrong_answer(Help::None), (true, false));
}

#[test]
fn a_wrong_step_is_quoted_and_stays_until_it_has_been_read() {
    let mut player = guided(Drill::find("sidon-total").unwrap(), 2, &Settings::default());
    player.keys("\n").sees(&say!("tutor-wants-number"));
    player.keys("99\n").sees("✗ You said 99.").sees("step 1 of").keys("\n").sees("step 1 of");
    player.wait(500).keys("\n").sees("step 2 of").lacks("✗");
}
