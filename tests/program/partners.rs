//! Profiles, duets and shared conventions, in the real program.

use super::*;

#[test]
fn a_profile_has_its_own_history_and_goal_and_a_name_is_no_path() {
    let user = User::new();
    assert_eq!(user.json("profiles add ../李")["profiles"][1]["name"], "../李");
    user.is_refused("profiles add ../李", 2, "already a profile");
    user.is_refused("--profile nobody stats", 2, "is not a profile");
    user.piping(include_str!("../fixtures/format-1/export.jsonl"), "import - --profile ../李");
    user.text("goal poker-phone --profile ../李");
    assert_eq!(
        [
            user.json("stats")["rounds"].clone(),
            user.json("stats --profile ../李")["rounds"].clone()
        ],
        [0, 32]
    );
    assert_eq!(user.json("goal")["roles"], serde_json::json!([]));
    assert_eq!(user.json("goal --profile ../李")["roles"][0], "poker-phone");
    user.is_refused("duet sidon --with ../李", 2, "no duet");
    user.is_refused("duet poker --with ../李 --profile ../李", 2, "two people");
}

#[test]
fn cheneys_conventions_are_flags() {
    let user = User::new();
    for (flag, hidden) in
        [("--key first", "6D"), ("--ace high", "10D"), ("--compare suit", "10D"), ("--key 4", "QH")]
    {
        assert_eq!(user.json(&format!("cheney decode 5D AS 9C 9H {flag}"))["hidden"], hidden);
    }
    assert_eq!(
        user.json("worksheet cheney-encode --ace high --key third")["variant"],
        "ace=high key=third"
    );
    assert!(
        user.text("cheney crib --ace high")
            .ends_with("cheney compare=value ace=high suits=CHSD key=first\n")
    );
}

#[cfg(unix)]
#[test]
fn a_kill_in_mid_duet_loses_no_finished_round_of_either() {
    let user = User::new();
    user.text("profiles add Partner");
    let hands = user.json_lines("worksheet cheney-encode --seed 3");
    let mut pty = user.open_after("exec", "duet cheney --with partner --seed 3");
    let go_on = |pty: &mut pty::Pty, seen: &str| {
        pty.wait_for(seen);
        // An Enter this soon after the last would be taken for a bounce.
        std::thread::sleep(std::time::Duration::from_millis(600));
        pty.press("\r");
    };
    let lay = |pty: &mut pty::Pty, at: usize| {
        go_on(pty, "look away");
        pty.wait_for("four cards do you lay")
            .press(hands[at]["answers"][0].as_str().unwrap())
            .press("\r");
        go_on(pty, "Hand the keyboard");
    };
    pty.wait_for("start").press("\r");
    lay(&mut pty, 0);
    pty.wait_for("Which card is hidden?")
        .press(hands[0]["question"]["hidden"].as_str().unwrap())
        .press("\r");
    go_on(&mut pty, "The trick worked");
    lay(&mut pty, 1);
    user.wait_until_saved(2);
    assert_eq!(
        pty.wait_for("Which card is hidden?").signal(rustix::process::Signal::KILL).status(),
        None
    );
    assert_eq!((user.rounds_saved(), user.json_lines("export --profile Partner").len()), (2, 1));
}

#[test]
fn profiles_that_would_look_alike_are_refused_or_told_apart() {
    let user = User::new();
    user.text("profiles add Jos\u{e9}");
    user.is_refused("profiles add jose\u{301}", 2, "already a profile");
    user.is_refused("profiles add Jo\u{200b}s\u{e9}", 2, "already a profile");
    user.is_refused("profiles add \u{200b}\u{2060}", 2, "printable characters");
    let copy = user.file("profiles/17 (conflicted copy)");
    std::fs::create_dir(&copy).unwrap();
    std::fs::write(copy.join("name.txt"), "Jose\u{301}").unwrap();
    assert_eq!(user.text("profiles"), "Player 1\nJos\u{e9}\nJose\u{301} (2)\n");
}

#[cfg(unix)]
#[test]
fn a_partners_broken_settings_do_not_stop_the_launch() {
    let user = User::new();
    std::fs::create_dir_all(user.file("profiles/17")).unwrap();
    std::fs::write(user.file("profiles/17/config.toml"), "[goal").unwrap();
    user.open_after("exec", "").wait_for("Player 2's settings are not in use");
}
