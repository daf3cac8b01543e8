//! Files in each released format. Every later version must open them whole: add to these
//! fixtures, and never change one.

use std::fs;

use crate::User;

#[test]
fn format_1_opens_whole() {
    let user = User::new();
    fs::write(user.file("history.db"), include_bytes!("../fixtures/format-1/history.db")).unwrap();
    fs::write(user.file("config.toml"), include_bytes!("../fixtures/format-1/config.toml"))
        .unwrap();
    let exported = include_str!("../fixtures/format-1/export.jsonl");
    assert_eq!(user.text("export"), exported);
    assert_eq!(user.json("stats")["rounds"], exported.lines().count());
    assert_eq!(
        user.piping(exported, "import - --json").out,
        "{\"added\":0,\"already_there\":32}\n"
    );

    assert!(user.text("poker crib").contains("31524 - parity - SHCD"));
    let pair = user.json("worksheet sidon-pair");
    assert_eq!(pair["level"], 3);
    assert_eq!(pair["question"]["cards"].to_string(), r#"["AS","2H","4C","7D","QS"]"#);
    assert_eq!(user.json("cheney decode 2S KD AC 10H")["hidden"], "3H");
}

#[test]
fn format_1_is_backed_up_and_migrated_by_the_first_write() {
    let user = User::new();
    let released = include_bytes!("../fixtures/format-1/history.db");
    fs::write(user.file("history.db"), released).unwrap();
    user.text("stack due");
    assert!(fs::read(user.file("history.db")).unwrap() == released, "reading changes nothing");
    let later = include_str!("../fixtures/format-2/export.jsonl");
    assert_eq!(user.piping(later, "import -").status, 0);
    assert_eq!(user.json("stats")["rounds"], 32 + later.lines().count());
    fs::copy(user.file("backups/before-format-2.db"), user.file("history.db")).unwrap();
    assert_eq!(user.text("export"), include_str!("../fixtures/format-1/export.jsonl"));
}

#[test]
fn format_2_opens_whole() {
    let user = User::new();
    fs::write(user.file("history.db"), include_bytes!("../fixtures/format-2/history.db")).unwrap();
    assert_eq!(user.text("export"), include_str!("../fixtures/format-2/export.jsonl"));
    assert_eq!(user.json("stack due")["items"].as_array().unwrap().len(), 4);
}

#[test]
fn format_3_opens_whole() {
    let user = User::new();
    fs::write(user.file("history.db"), include_bytes!("../fixtures/format-3/history.db")).unwrap();
    fs::write(user.file("config.toml"), include_bytes!("../fixtures/format-3/config.toml"))
        .unwrap();
    assert_eq!(user.text("export"), include_str!("../fixtures/format-3/export.jsonl"));
    assert!(user.text("cue-card").contains("cardwit is your partner"));
    assert!(user.text("stack list --json").contains(r#""chosen":true,"name":"aronson""#));
}
