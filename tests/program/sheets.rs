//! The pages that users print.

use std::fs;

use crate::User;

#[track_caller]
pub fn assert_stands_alone(page: &str) {
    assert!(page.is_ascii() && page.starts_with("<!DOCTYPE html>"));
    for outside in ["<script", "http", "src=", "href=", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn without_a_goal_the_night_says_how_to_set_one() {
    let user = User::new();
    user.is_refused("cue-card", 2, "cardwit goal");
    user.is_refused("dress", 2, "cardwit goal");
    user.is_refused("perform sidon", 2, "needs no partner");
}

#[test]
fn a_cue_card_holds_this_performers_version_and_their_words_as_text() {
    let user = User::new();
    let own = "[sidon]\ncards = 'planted'\npatter = 'Now <b>look</b> & señor'\n";
    fs::write(user.file("config.toml"), own).unwrap();
    user.text("goal sidon-show");
    let text = user.json("cue-card")["text"].as_str().unwrap().to_owned();
    for wanted in
        ["A♣ 3♦ 5♥ 8♣ 9♥", "five is 26", " 4  A♣ 3♦", "17  8♣ 9♥", "Now <b>look</b> & señor"]
    {
        assert!(text.contains(wanted), "{wanted} in {text}");
    }
    assert!(!text.contains("Poker"));
    user.text("cue-card --html --output card.html");
    let page = fs::read_to_string(user.file("card.html")).unwrap();
    assert_stands_alone(&page);
    assert!(page.contains("Now &lt;b&gt;look&lt;/b&gt; &amp; se&#241;or"));
    user.is_refused("cue-card --output config.toml", 2, "own file");
}

#[test]
fn each_partner_gets_a_card_under_their_convention() {
    let user = User::new();
    fs::write(user.file("config.toml"), "[poker]\norder = 'one-ahead'\n").unwrap();
    user.text("goal poker-phone");
    let crib = user.text("poker crib");
    let row = crib.lines().find(|line| line.contains("lower than")).unwrap();
    assert!(user.text("cue-card").contains(row));
    assert_eq!(user.text("cue-card --html").matches("<article>").count(), 2);
    user.text("goal poker-arrange --with cardwit");
    assert_eq!(user.text("cue-card --html").matches("<article>").count(), 1);
}

#[test]
fn each_trick_of_the_act_has_its_own_partner_and_version() {
    let user = User::new();
    user.text("profiles add Partner");
    user.text("goal poker-arrange cheney-encode stack --with cheney=cardwit --with Partner");
    let act = serde_json::json!([
        {"role": "poker-arrange", "easier": false, "partner": "Partner"},
        {"role": "cheney-encode", "easier": true, "partner": "cardwit"},
        {"role": "stack", "easier": true, "partner": null},
    ]);
    user.text("goal --easier cheney-encode --easier stack --with poker=partner");
    for (flags, cause) in [
        ("--easier blue-encode", "is not in your act"),
        ("poker-phone --easier poker-phone", "has no easier version"),
        ("poker-phone --with poker=cardwit", "your role must be poker-arrange"),
        ("--with stack=Partner", "has one performer"),
        ("--with blue=Partner", "is not in your act"),
        ("--with pokr=Partner", "give poker, blue or cheney"),
    ] {
        user.is_refused(&format!("goal {flags}"), 2, cause);
    }
    assert_eq!(user.json("goal")["act"], act);

    let card = || user.text("cue-card").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(card().starts_with("Your act ======== RUNNING ORDER 1. Poker-Faced"));
    assert!(card().contains("face of a joker") && card().contains("Take just its 8 cards"));
    assert!(!card().contains("assistant") && !card().contains("partner out"));
    user.text("goal --full cheney-encode --full stack");
    assert!(!card().contains("face of a joker") && card().contains("52 9♦"));
}

#[test]
fn an_empty_history_gets_a_kind_report() {
    let user = User::new();
    assert!(user.text("report").contains("not practised yet"));
    assert_eq!(user.json("report")["insights"], serde_json::json!([]));
    assert_stands_alone(&user.text("report --html"));
    assert!(!user.file("history.db").exists());
}

#[test]
fn one_day_of_practice_gets_no_charts_and_stats_lists_the_goal_first() {
    let user = User::new();
    let round = serde_json::json!({
        "id": "1", "at": "2026-02-01T10:00:00Z", "drill": "cheney-decode", "level": 4,
        "skills": [], "question": {}, "answers": [], "correct": true, "ms": 3000,
    });
    fs::write(user.file("rounds.jsonl"), round.to_string()).unwrap();
    user.text("import rounds.jsonl");
    user.text("goal cheney-decode");
    assert!(!user.text("report --html").contains("<svg"));
    assert!(user.text("stats").starts_with("Fitch Cheney, partner (cheney-decode)"));
}

#[test]
fn a_report_names_a_confusion_by_position_and_keeps_imported_words_as_text() {
    let user = User::new();
    let mut lines = String::new();
    for (day, number) in (1..=28).flat_map(|day| (0..12).map(move |number| (day, number))) {
        let (position, answer) =
            [(9, "8C"), (33, "9S")].get(number).copied().unwrap_or((number, ""));
        let is_odd = number == 5;
        let round = serde_json::json!({
            "id": format!("{day} {number}"), "at": format!("2026-02-{day:02}T10:{number:02}:00Z"),
            "drill": "stack-card", "level": 3, "variant": "stack=mnemonica",
            "skills": if is_odd { vec!["<i>é</i>"] } else { vec![] },
            "question": {"position": position}, "answers": [answer], "correct": answer.is_empty(),
            "ms": if is_odd { 9000 } else { 3000 },
        });
        lines += &format!("{round}\n");
    }
    fs::write(user.file("rounds.jsonl"), lines).unwrap();
    user.text("import rounds.jsonl");
    let first = &user.json("report")["insights"][0];
    assert_eq!(
        (&first["kind"], &first["positions"]),
        (&"confusion".into(), &serde_json::json!([9, 33]))
    );
    let page = user.text("report --html");
    assert_stands_alone(&page);
    assert!(
        page.contains("&lt;i&gt;&#233;&lt;/i&gt;")
            && page.contains("Your stack")
            && page.contains("<svg")
    );
    assert!(!page.contains("stack-card") && !page.contains("Poker"));
}
