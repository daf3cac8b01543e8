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
        steps.unwrap().iter().map(|step| step.reply.model()).collect()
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
            for _ in second {
                player.keys("\t").lacks("↑↓ scroll").sees("→ ");
            }
            let rounds = player.sees("The step to watch").stored();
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
    player.keys("z\n").sees("Type ends or inner").snapshot("guided").keys("⌫");
    for reply in &replies(drill, 2, &Settings::default())[0] {
        player.keys(reply).keys("\n");
    }
    assert!(player.stored()[0].correct);
}

#[test]
fn a_first_guided_session_opens_with_a_worked_example() {
    let mut player = Player::new(
        Opening::Drill(Drill::find("sidon-total").unwrap().into()),
        Settings::default(),
        &[],
    );
    player.sees("Press g").keys("g").sees("a worked example");
    while !player.screen().contains("Now you try") {
        player.keys("\n");
    }
    assert!(player.wait(500).keys("\n").sees("round 1/10 · step 1").stored().is_empty());
}

#[test]
fn a_hinted_round_sets_no_record_and_fails_a_test() {
    let mut player = Player::drilling("sidon-sums", 3, Length::Rounds(1));
    let right =
        answers(Drill::find("sidon-sums").unwrap(), 3, &Settings::default()).next().unwrap();
    player
        .keys("↓")
        .sees("Hint: Halve the total")
        .keys("↓↓↓↓↓↓")
        .lacks(&right[0])
        .answer(900, &right[0]);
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
        .reads("went wrong in 1 round");
    let rounds = player.stored();
    assert!(rounds.len() == 1 && !rounds[0].correct && !rounds[0].guided);
    assert!(rounds[0].wrong_step.as_ref().is_some_and(|step| step != "matching-pair"));
}
