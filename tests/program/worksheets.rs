//! The printed page of each drill.

use itertools::Itertools;

use crate::User;

#[test]
fn each_drills_worksheet_reads_as_it_did() {
    let user = User::new();
    for drill in user.json("drills").as_array().unwrap() {
        let id = drill["id"].as_str().unwrap();
        if id != "sidon-live" {
            let page =
                |level| user.text(&format!("worksheet {id} --seed 1 --rounds 2 --level {level}"));
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(id, [page(1), page(4)].join("\n"));
            });
        }
    }
}

#[test]
fn each_question_can_be_answered_from_its_page_and_gives_nothing_away() {
    for version in ["shuffled", "planted", "stack"] {
        let user = User::new();
        std::fs::write(
            user.file("config.toml"),
            format!("sidon.cards = '{version}'\ndisplay.ascii = true"),
        )
        .unwrap();
        for (drill, level) in
            user.json("drills").as_array().unwrap().iter().cartesian_product([1, 3, 4, 5])
        {
            let id = drill["id"].as_str().unwrap();
            if id == "sidon-live" || version != "shuffled" && !id.starts_with("sidon") {
                continue;
            }
            let line = format!("worksheet {id} --seed 2 --rounds 30 --level {level}");
            let page = user.text(&line);
            let rounds = user.json_lines(&line);
            let (head, rest) = page.split_once("\n\n  1. ").unwrap();
            let questions = rest.split_once("\n\nAnswers").unwrap().0.split("\n\n").collect_vec();
            assert!(
                questions.iter().map(|question| question.matches("____").count()).all_equal(),
                "{line}"
            );
            assert_eq!(page.contains("(blue "), id == "blue-encode", "{line}");
            for (question, round) in questions.iter().zip_eq(&rounds) {
                let deal = &round["question"];
                let times = |card: &serde_json::Value| {
                    question
                        .split_whitespace()
                        .filter(|word| *word == card.to_string().trim_matches('"'))
                        .count()
                };
                let cards = deal["cards"].as_array().into_iter().flatten().collect_vec();
                let is_planted =
                    cards.iter().all(|card| head.contains(card.as_str().unwrap_or("?")));
                let is_cued = question.contains(&format!("#{}", deal["known"]["position"]));
                let is_told = match id {
                    "sidon-sums" => question.contains(&format!("unseen cards {}", deal["total"])),
                    "poker-phone" => question.matches(" of ").count() == 10,
                    _ => cards.iter().all(|card| times(card) > 0),
                };
                assert!(is_told || is_planted || is_cued, "{line}: {question}");
                assert!(
                    deal["run"].as_array().into_iter().flatten().all(|card| times(card) <= 1),
                    "{line}: {question}"
                );
            }
        }
    }
}

#[test]
fn each_once_gives_every_card_of_the_range_in_the_order_that_is_asked_for() {
    let user = User::new();
    let positions = |flags: &str| -> Vec<u64> {
        let lines = user.text(&format!("worksheet stack-card --json {flags}"));
        let rounds =
            lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        rounds.map(|round| round["question"]["position"].as_u64().unwrap()).collect()
    };
    let mut shuffled = positions("--each-once --seed 4");
    assert_eq!(shuffled, positions("--each-once --seed 4"));
    assert!(!shuffled.is_sorted());
    shuffled.sort();
    assert_eq!(shuffled, Vec::from_iter(1..=52));
    std::fs::write(user.file("config.toml"), "[stack]\nrange = '3-6'\n").unwrap();
    assert_eq!(positions("--each-once --in-order"), [3, 4, 5, 6]);
    assert_eq!(positions("--backwards"), [6, 5, 4, 3]);
    user.is_refused("worksheet stack-cut --each-once", 2, "stack-card and stack-position");
    user.is_refused("drill stack-card --each-once --rounds 5", 2, "--rounds");
    user.is_refused("drill stack-card --backwards --time 60", 2, "--time");
}
