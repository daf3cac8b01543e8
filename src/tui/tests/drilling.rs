//! Whole sessions.

use rand::RngExt;

use super::*;
use crate::cards::Table;
use crate::drill::terms::MEMORIZE;
use crate::drill::terms::{DECODE, ENCODE};
use crate::drill::{Design, Dice, Info, LevelSpec, Step};
use crate::settings::Length::{Rounds, Seconds};
use crate::tui::context::Flow;
use cardwit_core::scoring::terms::ARITHMETIC;
use cardwit_core::scoring::{Judge, Slip, Solution, Typo, Verdict};

fn replies(id: &str, level: u32) -> Vec<Vec<String>> {
    answers(Drill::find(id).unwrap(), level, &Settings::default()).take(12).collect()
}

#[test]
fn a_session_from_its_start_page_to_a_retry_of_its_miss() {
    let request = request(Drill::find("sidon-sums").unwrap(), 2, Rounds(3));
    let mut player = Player::new(Opening::Drill(request), Settings::default(), &[]);
    let right = replies("sidon-sums", 2);
    player
        .snapshot("start")
        .keys("\n")
        .wait(3000)
        .keys(&right[0][0])
        .wait(1200)
        .snapshot("question");
    let swapped = right[1][0].split(' ').rev().join(" ");
    player.keys("\n").answer(5000, &swapped).snapshot("miss").wait(9000).keys("\n");
    player.answer(2000, &right[2][0]).snapshot("summary");
    player
        .keys("r")
        .sees("retry 1/1")
        .answer(100, &right[1][0])
        .sees("1 of 1 right")
        .lacks("New record");
    let stored = player.stored();
    let facts = stored.iter().map(|round| (round.correct, round.ms, round.retry)).collect_vec();
    assert_eq!(
        facts,
        [(true, 4200, false), (false, 5000, false), (true, 2000, false), (true, 100, true)]
    );
    assert_eq!(stored[0].steps[0].typing_ms, 1200);
    assert_eq!(stored[3].question, stored[1].question);
}

#[test]
fn worksheet_answers_score_right_in_every_drill_at_every_level() {
    for (drill, level) in Drill::all().cartesian_product(1..=5) {
        let mut player = Player::drilling(drill.info.id, level, Rounds(2));
        for reply in replies(drill.info.id, level).iter().take(2).flatten() {
            player.answer(300, reply);
        }
        player.sees("2 of 2 right");
    }
}

#[test]
fn study_and_recall_are_timed_apart_and_waits_are_not_counted() {
    let mut player = Player::drilling("sidon-memorize", 1, Rounds(1));
    let right = replies("sidon-memorize", 1);
    player
        .wait(7000)
        .keys("junk\n")
        .lacks("junk")
        .answer(2000, &right[0][0])
        .answer(3000, &right[0][1]);
    let round = player.stored().remove(0);
    let counted = round.steps.iter().filter(|step| step.counted).map(|step| step.ms).collect_vec();
    assert_eq!((round.ms, counted), (12_000, vec![7000, 2000, 3000]));

    let mut player = Player::drilling("sidon-memorize", 5, Rounds(1));
    let right = replies("sidon-memorize", 5);
    player.sees("Get ready").wait(1000).sees("╭").lacks("░").wait(4000).sees("Say this aloud");
    player.wait(19_000).keys("\n").sees("Say this aloud").wait(1000);
    player.answer(2000, &right[0][0]).answer(3000, &right[0][1]);
    assert_eq!(player.stored()[0].ms, 5000);
}

#[test]
fn a_typo_is_no_miss_but_a_timeout_and_giving_up_are() {
    let mut player = Player::drilling("poker-decode", 5, Rounds(2));
    player.reach_question(|_| {}).keys("\n").keys("zz\n").sees("\"zz\"").sees("✗ 0");
    player
        .wait(60_000)
        .sees("The time ran out.")
        .wait(500)
        .keys("\n")
        .reach_question(|_| {})
        .keys("\t");
    player.sees(&say!("tutor-gave-up"));
    let slips = player.stored().into_iter().map(|round| round.slip.unwrap()).collect_vec();
    assert_eq!(slips, ["out of time", "gave up"]);
}

#[test]
fn a_held_or_late_enter_skips_nothing() {
    let mut player = Player::drilling("sidon-memorize", 1, Rounds(2));
    for _ in 0..60 {
        player.wait(33).keys("\n").sees("enter ready");
    }
    player.wait(400).keys("\n").answer(100, "1").sees("go on");
    for _ in 0..60 {
        player.wait(33).keys("\n").sees("go on");
    }
    player.wait(400).keys("\n").sees("round 2/2");

    let mut player = Player::drilling("poker-decode", 5, Rounds(2));
    let has_run_out = (0..600).any(|_| player.wait(100).screen().contains("The time ran out"));
    assert!(has_run_out, "{}", player.screen());
    player.wait(300).keys("1").wait(300).keys("0h").wait(100).keys("\n").sees("The time ran out");
    player.wait(400).keys("\n").sees("round 2/2");
}

#[test]
fn every_kind_of_pause_hides_the_cards_stops_the_clock_and_sets_no_record() {
    let pauses: [fn(&mut Player); 6] = [
        |player| _ = player.keys("⎋"),
        |player| _ = player.keys("?").sees("The crib"),
        |player| assert_eq!(player.send(Event::Key(Key::Ctrl('z'))).flow, Flow::Suspend),
        |player| {
            _ = player.send(Event::Resize(40, 10)).sees("too small").send(Event::Resize(80, 24))
        },
        |player| _ = player.jump(Duration::from_secs(600)).send(Event::Tick),
        |player| {
            player.now.wall.micros += 3_600_000_000;
            player.send(Event::Tick);
        },
    ];
    for pause in pauses {
        let mut player = Player::drilling("poker-decode", 3, Rounds(1));
        pause(player.sees("╭").wait(1000));
        player.lacks("╭").sees("resume").wait(50_000).keys("\n");
        player.answer(500, &replies("poker-decode", 3)[0][0]).lacks("New record");
        let round = player.stored().remove(0);
        assert_eq!((round.ms, round.paused), (1500, true));
    }
}

#[test]
fn a_sprint_ends_on_time_and_a_queen_typed_too_late_does_not_quit() {
    let mut player = Player::drilling("sidon-sums", 3, Seconds(10));
    let right = replies("sidon-sums", 3);
    player.answer(4000, &right[0][0]).sees("6 s left").keys("\t").wait(30_000).keys("\n");
    player.wait(5999).sees("1 s left").wait(1).sees("1 of 2 right");
    assert_eq!(player.wait(200).keys("q").flow, Flow::Continue);
    assert_eq!(player.wait(1000).keys("q").flow, Flow::Quit);
}

#[test]
fn no_letter_is_a_command_and_typed_cards_are_echoed() {
    let mut player = Player::drilling("sidon-reveal", 3, Rounds(1));
    assert_eq!(player.wait(2000).keys("qs 10h j").sees("Q♠ 10♥").flow, Flow::Continue);
    player.send(Event::Paste("\x1b[2J\n".repeat(1_000_000))).lacks("\x1b").sees("✗ 0");
    assert_eq!(player.send(Event::Key(Key::Ctrl('c'))).flow, Flow::Quit);
}

#[test]
fn a_record_is_news_only_when_beaten_at_the_same_level() {
    let earlier =
        [Round::sample(0, Some(3000)), Round { level: level(1), ..Round::sample(9, Some(100)) }];
    let request = request(Drill::find("sidon-sums").unwrap(), 2, Rounds(1));
    for (ms, is_news) in [(2900, true), (3000, false)] {
        let request = Request { focus: None, ..request };
        let mut player = Player::new(Opening::Drill(request), Settings::default(), &earlier);
        player.keys("\n").answer(ms, &replies("sidon-sums", 2)[0][0]).sees("summary");
        assert_eq!(player.screen().contains("took 2.9 s. Your best was 3.0 s"), is_news);
        assert_eq!(player.screen().contains("New record"), is_news);
    }
}

#[test]
fn a_rehearsal_follows_the_run_that_was_chosen_and_names_its_costliest_phase() {
    let mut player = Player::drilling("sidon-show", 4, Rounds(1));
    let drill = Drill::find("sidon-show").unwrap();
    let settings = Settings::default();
    let deal = Dealer::new(drill, level(4), &settings, SEED, Steering::None).deal(&[]);
    let cards: Vec<_> = serde_json::from_value(deal.question["cards"].clone()).unwrap();
    let last_run = *crate::tricks::sidon::engine::runs(&cards, 5).last().unwrap();
    let mut given = vec![(last_run + 1).to_string()];
    assert_ne!(given[0], replies("sidon-show", 4)[0][0]);
    player.snapshot("spread").answer(20_000, &given[0]).wait(30_000);
    for asked in 1..3 {
        let script = (drill.script)(&deal.question, level(4), &given).unwrap();
        let Some(ask) = script.steps.iter().filter_map(Step::question).nth(asked) else { break };
        given.push(ask.judge.solution().reply);
        player.answer(4000, &given[asked]);
    }
    player.sees("1 of 1 right");
    assert!(
        player
            .screen()
            .lines()
            .any(|line| line.contains(&MEMORIZE.label.text()) && line.contains("takes longest"))
    );
    assert_eq!(player.stored()[0].question["run"], serde_json::json!(cards[last_run..][..5]));
}

/// Asks for any number, and then for that number plus the one dealt.
struct Echo;

struct Wants(Option<u32>);

impl Judge for Wants {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let number: u32 = typed.parse().map_err(|_| Typo("Type a number.".into()))?;
        let slip = Slip { kind: ARITHMETIC, why: String::new() };
        Ok(if self.0.is_none_or(|wanted| wanted == number) {
            Verdict::Right
        } else {
            Verdict::Wrong(slip)
        })
    }

    fn solution(&self) -> Solution {
        let reply = self.0.unwrap_or(0).to_string();
        Solution {
            answer: format!("It was {reply}."),
            reply,
            working: vec![],
            table: Table::backs(1),
        }
    }
}

impl Design for Echo {
    type Deal = std::collections::BTreeMap<String, u32>;
    type Convention = ();

    const INFO: Info = Info {
        id: "test-echo",
        title: "Echo",
        task: message!("sidon-total-task"),
        has_worksheet: true,
        levels: &[LevelSpec::PLAIN; 5],
    };

    fn deal(_: Level, _: &(), dice: &mut Dice) -> Self::Deal {
        [("plus".into(), 1), ("salt".into(), dice.random()), ("picked".into(), 0)].into()
    }

    fn apply_choices(deal: &mut Self::Deal, answers: &[String]) {
        deal.extend(answers.first().map(|typed| ("picked".into(), typed.parse().unwrap())));
    }

    fn skills(_: &Self::Deal) -> Vec<String> {
        Vec::new()
    }

    fn steps(deal: &Self::Deal, _: Level) -> Option<Vec<Step>> {
        let picked = deal["picked"];
        let plus = deal["plus"];
        Some(vec![
            Step::ask(ENCODE, Table::backs(1), "Pick", Wants(None)),
            Step::ask(
                DECODE,
                Table::row(&[plus]),
                &format!("Add {picked}"),
                Wants(Some(picked + plus)),
            ),
        ])
    }

    fn rule(_: &()) -> Vec<String> {
        Vec::new()
    }
}

#[test]
fn a_drill_that_the_player_has_never_heard_of_can_depend_on_its_first_answer() {
    static ECHO: Drill = Drill::of::<Echo>();
    let mut player =
        Player::new(Opening::Drill(request(&ECHO, 1, Rounds(2))), Settings::default(), &[]);
    player.keys("\n").answer(100, "41").sees("Add 41").answer(100, "42").sees("✓ 1");
    player.answer(100, "7").sees("Add 7").answer(100, "42").sees("You said 42. It was 8.");
}

#[test]
fn cards_typed_during_a_glimpse_go_with_it() {
    let mut player = Player::drilling("poker-arrange", 5, Rounds(1));
    player
        .reach_question(|_| {})
        .keys("ac 2d")
        .sees("A♣ 2♦")
        .wait(5000)
        .lacks("A♣")
        .lacks("ac 2d")
        .sees(&say!("tutor-wiped"));
}

#[test]
fn a_rehearsal_shows_the_sharing_then_the_users_patter_then_only_a_side() {
    let request = request(Drill::find("sidon-show").unwrap(), 4, Rounds(1));
    let settings = Settings::with("sidon.cards=planted sidon.patter=Abracadabra");
    let mut player = Player::new(Opening::Drill(request), settings, &[]);
    player.keys("\n").sees("They share the cards").wait(2000).sees("Abracadabra").wait(10_000);
    player
        .sees("The spectator on your")
        .lacks("with two")
        .lacks("with three")
        .sees("x if none fits");
}

#[test]
fn when_planted_cards_first_go_face_down_their_total_is_in_sight() {
    for drill in ["sidon-show", "sidon-live"] {
        for (level_number, is_in_sight) in [(2, true), (3, false)] {
            let settings = Settings::with("sidon.cards=planted");
            let request = request(Drill::find(drill).unwrap(), level_number, Rounds(1));
            let mut player = Player::new(Opening::Drill(request), settings, &[]);
            player.keys("\n").reach_question(|_| {});
            let screen = player.screen();
            assert_eq!(screen.contains("The total of all five is 26."), is_in_sight, "{screen}");
        }
    }
}
