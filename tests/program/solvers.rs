//! The solvers' known answers, JSON shapes and exit statuses.

use serde_json::{Value, json};

use crate::User;

fn cards(text: &str) -> Value {
    text.split(' ').collect()
}

#[test]
fn known_answers() {
    let run = "sidon reveal AC 3D 5H 8C 9H --diff";
    let cases = [
        ("sidon check A 2 3 5 8 K", "sum_rich", json!(true)),
        ("sidon check 4♣ 7h as 2d", "clashes", json!([])),
        ("sidon extend 1 2 5 7", "values", json!([9, 12, 13])),
        (&format!("{run} 8 --larger two"), "two", cards("8C 9H")),
        (&format!("{run} 8 --larger three"), "three", cards("3D 5H 9H")),
        (&format!("{run} 0"), "two", cards("5H 8C")),
        ("sidon reveal AC 2D 4H 7C --diff 2", "larger", cards("AC 7C")),
        ("sidon find ks ac3d5h8c9h --size 5", "deck", cards("KS AC 3D 5H 8C 9H")),
        ("sidon find --stack si-stebbins", "runs", json!([])),
        ("sidon sets --total 19", "sets", json!([[1, 2, 3, 5, 8]])),
        ("sidon odds --decks 10", "window", json!(417_792.0 / 2_598_960.0)),
        ("poker arrange QH QS AD AC 10C", "row", cards("QS AD 10C QH AC")),
        ("poker arrange QH QS AD AC 10C --order one-ahead", "row", cards("AD 10C QH AC QS")),
        ("poker arrange QH QS AD AC 10C --split prime", "row", cards("AC 10C QH QS AD")),
        ("poker decode QS AD QD QH AC --split color", "card", json!("QD")),
        ("poker decode KS 5C 9C 4H 2C", "position", json!(2)),
        ("blue encode 3 7 12 121 125 --blue 124", "passed", json!([3, 7, 121, 12, 125])),
        ("blue decode 14 12 3 7 --range 208", "blue", json!(208)),
        ("blue verify --range 190", "overlap", json!(5)),
        ("blue verify --range 130 --set 12,0,1,3,7", "valid", json!(true)),
        ("cheney decode QS KD 4C 4H", "hidden", json!("4S")),
        ("cheney encode KH 2S 9C KD 10H", "shown", cards("10H 9C 2S KD")),
    ];
    let user = User::new();
    for (line, field, expected) in cases {
        assert_eq!(user.json(line)[field], expected, "{line}");
        assert!(user.text(line).lines().count() > 1, "{line} shows no working");
    }
    let runs = user.json("sidon find --stack aronson")["runs"].take();
    let positions: Value =
        runs.as_array().unwrap().iter().map(|run| run["position"].clone()).collect();
    assert_eq!(positions, json!([1, 3, 4, 9, 14, 37, 44, 45]));
    assert_eq!(user.json("sidon sets --back-turned")["sets"].as_array().unwrap().len(), 20);
    assert!(
        user.text("sidon find --stack si-stebbins")
            .contains("22 places where four good cards start")
    );
}

#[test]
fn impossible_input_exits_1_and_malformed_input_2() {
    let cases = [
        ("sidon reveal AC 3D 5H 8C 9H --diff 7", 1, "parity"),
        ("sidon reveal AC 3D 5H 8C 9H --diff 8", 1, "--larger"),
        ("sidon reveal AC 2D 3H 4C 9H --diff 1", 1, "1 + 4 = 2 + 3"),
        ("sidon extend 1 2 3 4", 1, "not sum-rich"),
        ("poker decode 2C 3C 4H 4C 5C", 1, "impossible"),
        ("blue decode 1 2 3 4 5 --range 200 --set 0,1,2", 1, "200"),
        ("cheney decode AC 2C 5H 9H", 1, "2♣"),
        ("sidon reveal AC 3D --diff 2", 2, "not 2"),
        ("sidon check 1 0 5", 2, "0"),
        ("poker arrange AC AC 2D 3D 4D", 2, "A♣"),
        ("poker decode AC 2D 3D 4D zz", 2, "zz"),
        ("poker arrange AC 5C 2D 3D 4D --order 11234", 2, "11234"),
        ("blue encode 1 2 3 4 126 --blue 9", 2, "126"),
        ("blue verify --range 245 --set 1,2", 2, "244"),
        ("sidon find --file missing.txt", 2, "missing.txt"),
    ];
    for (line, status, cause) in cases {
        User::new().is_refused(line, status, cause);
    }
}

#[test]
fn a_failed_check_still_gives_its_json() {
    let json = |line| {
        let output = User::new().run(line);
        assert_eq!(output.status, 1);
        serde_json::from_str::<Value>(&output.out).unwrap()
    };
    assert_eq!(json("sidon check 1 2 4 7 10 14 --json")["clashes"], json!([[[1, 10], [4, 7]]]));
    assert_eq!(json("blue verify --range 200 --set 0,1,2 --json")["valid"], false);
}

#[test]
fn a_deck_comes_from_standard_input_and_its_title_is_reported() {
    let output = User::new().piping("My deck\r\n2. 3D\r\n1. AC\r\n", "sidon find --file - --json");
    assert_eq!(output.out, "{\"deck\":[\"AC\",\"3D\"],\"runs\":[]}\n");
    assert!(output.err.contains("My deck"));
}

#[test]
fn flags_outrank_settings() {
    let user = User::new();
    std::fs::write(user.file("config.toml"), "[poker]\norder = 'one-ahead'\n").unwrap();
    assert_eq!(user.json("poker arrange QH QS AD AC 10C")["row"][0], "AD");
    assert_eq!(user.json("poker arrange QH QS AD AC 10C --order symmetric")["row"][0], "QS");
    assert!(user.text("poker crib --html").contains("one-ahead"));
}

#[test]
fn reveal_takes_bare_values_or_a_place_in_a_stack_and_find_can_go_round() {
    let user = User::new();
    assert_eq!(
        user.json("sidon reveal A 3 5 8 9 --diff 8 --larger two").to_string(),
        r#"{"three":[1,3,5],"two":[8,9]}"#
    );
    let run = &user.json("sidon find --stack aronson --cyclic")["runs"][11];
    assert_eq!(run["position"], 52);
    let cards = run["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ");
    let by = |run: &str| user.text(&format!("sidon reveal {run} --diff 8 --larger two"));
    assert_eq!(by("--stack aronson --at 52"), by(&cards));
}
