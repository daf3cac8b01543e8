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
        ["A♣ 3♦ 5♥ 8♣ 9♥", "total is 26", " 4  A♣ 3♦", "17  8♣ 9♥", "Now <b>look</b> & señor"]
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
    let row = crib.lines().find(|line| line.contains("below")).unwrap();
    assert!(user.text("cue-card").contains(row));
    assert_eq!(user.text("cue-card --html").matches("<article>").count(), 2);
    user.text("goal poker-arrange --with cardwit");
    assert_eq!(user.text("cue-card --html").matches("<article>").count(), 1);
}
