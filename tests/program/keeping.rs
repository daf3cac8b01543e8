//! No round is lost, whatever happens to the program or the disk.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rusqlite::Connection;
use rustix::process::Signal;

use crate::{User, answer, until};

const NOT_SAVING: &str = "Rounds are not being saved";

fn with_one_round() -> User {
    let user = User::new();
    let mut pty = user.start_drill();
    answer(&mut pty, 0..1);
    assert_eq!(pty.press("\x03").status(), Some(0));
    user
}

fn file_named(user: &User, folder: &str, prefix: &str) -> Option<String> {
    let names = fs::read_dir(user.file(folder)).ok()?.map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).find(|name| name.starts_with(prefix))
}

#[test]
fn kill_9_in_the_midst_of_saving_leaves_a_whole_history() {
    let user = User::new();
    for extra in 0..8 {
        let mut pty = user.start_drill();
        let before = user.rounds_saved();
        answer(&mut pty, 0..2);
        user.wait_until_saved(before + 2);
        answer(&mut pty, 2..3 + extra);
        assert_eq!(pty.signal(Signal::KILL).status(), None);
        assert!((before + 2..=before + 3 + extra).contains(&user.rounds_saved()));
        let history = Connection::open(user.file("history.db")).unwrap();
        let verdict: String =
            history.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
        assert_eq!(verdict, "ok");
    }
}

#[test]
fn several_copies_on_the_very_first_launch_lose_nothing() {
    let user = User::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let mut pty = user.start_drill();
                answer(&mut pty, 0..20);
                assert_eq!(pty.press("q").status(), Some(0), "{}", pty.screen().contents());
            });
        }
    });
    assert_eq!(user.rounds_saved(), 120);
}

#[test]
fn a_lock_is_told_at_once_and_the_rounds_are_saved_when_it_clears() {
    let user = with_one_round();
    let lock = Connection::open(user.file("history.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut pty = user.start_drill();
    answer(&mut pty, 0..1);
    answer(pty.wait_for(NOT_SAVING).wait_for("locked"), 1..3);
    drop(lock);
    pty.wait_until(|screen| !screen.contents().contains(NOT_SAVING));
    assert_eq!((pty.press("\x03").status(), user.rounds_saved()), (Some(0), 4));
}

#[test]
fn rounds_still_unsaved_at_exit_are_reported_and_can_be_imported() {
    let user = with_one_round();
    let lock = Connection::open(user.file("history.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut pty = user.start_drill();
    answer(&mut pty, 0..2);
    assert_eq!(pty.press("\x03").status(), Some(1));
    assert!(pty.is_restored() && pty.screen().contents().contains("2 rounds not saved"));
    drop(lock);
    user.text(&format!("import {}", file_named(&user, "", "cardwit-unsaved").unwrap()));
    assert_eq!(user.rounds_saved(), 3);
}

#[test]
fn practice_goes_on_in_a_read_only_folder() {
    let user = User::new();
    let set_mode =
        |mode| fs::set_permissions(user.file(""), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    // Root would write there regardless.
    let is_root = rustix::process::geteuid().is_root();
    let mut pty = user.start_drill_after(if is_root {
        "exec setpriv --bounding-set=-dac_override"
    } else {
        "exec"
    });
    answer(&mut pty, 0..2);
    pty.wait_for(NOT_SAVING).wait_for("read-only");
    set_mode(0o755);
    user.wait_until_saved(2);
    pty.press("\x03").status();
    assert!(!pty.screen().contents().contains("rounds not saved"));
}

#[test]
fn practice_goes_on_with_a_full_disk_and_the_rounds_come_out_on_the_terminal() {
    let user = with_one_round();
    let mut pty = user.start_drill_after("ulimit -f 0; exec");
    answer(&mut pty, 0..1);
    answer(pty.wait_for(NOT_SAVING).wait_for("disk is full"), 1..2);
    assert_eq!(pty.press("\x03").status(), Some(1));
    let screen = pty.screen().contents();
    assert!(
        screen.contains("2 rounds not saved") && screen.contains("\"drill\":\"sidon-sums\""),
        "{screen}"
    );
    assert_eq!(user.rounds_saved(), 1);
}

#[test]
fn a_damaged_or_newer_history_is_named_and_never_altered() {
    for cause in ["is damaged", "newer cardwit"] {
        let user = with_one_round();
        let path = user.file("history.db");
        match cause {
            "is damaged" => fs::write(&path, &fs::read(&path).unwrap()[..5000]).unwrap(),
            _ => Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap(),
        }
        let before = fs::read(&path).unwrap();
        for command in ["stats", "export", "import -"] {
            user.is_refused(command, 1, cause);
        }
        let mut pty = user.open_after("exec", &format!("drill {}", User::DRILL));
        pty.wait_for("needs attention").wait_for("history.db").wait_for("backups");
        // A screen that opens by itself takes no keys until it has been seen.
        std::thread::sleep(std::time::Duration::from_secs(1));
        pty.press("\r\r");
        answer(pty.wait_for(NOT_SAVING), 0..1);
        assert_eq!(pty.press("\x03").status(), Some(1));
        assert!(fs::read(&path).unwrap() == before);
        assert!(file_named(&user, "", "cardwit-unsaved").is_some());
    }
}

#[test]
fn a_backup_restores_a_damaged_history() {
    let user = with_one_round();
    let mut pty = user.open_after("exec", "");
    until(|| file_named(&user, "backups", "history-").is_some());
    pty.press("\x03").status();
    fs::write(user.file("history.db"), "oops").unwrap();
    let backup = user.file("backups").join(file_named(&user, "backups", "history-").unwrap());
    fs::copy(backup, user.file("history.db")).unwrap();
    assert_eq!(user.rounds_saved(), 1);
}

#[test]
fn a_kill_while_saving_fails_loses_nothing() {
    let user = with_one_round();
    let lock = Connection::open(user.file("history.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut pty = user.start_drill();
    answer(&mut pty, 0..1);
    pty.wait_for(NOT_SAVING).signal(Signal::KILL).status();
    drop(lock);
    fs::write(user.file(".unfinished-abc"), "half a save").unwrap();
    let mut pty = user.open_after("exec", "");
    pty.wait_for("Took in 1 round");
    until(|| file_named(&user, "", ".unfinished").is_none());
    assert_eq!((user.rounds_saved(), file_named(&user, "", "cardwit-unsaved")), (2, None));
}

#[test]
fn ctrl_c_during_an_import_leaves_no_journal() {
    let user = with_one_round();
    let round = user.text("export");
    let many: String =
        (0..100_000).map(|at| round.replacen("\"id\":\"", &format!("\"id\":\"{at}"), 1)).collect();
    fs::write(user.file("many.jsonl"), many).unwrap();
    let mut pty = user.open_after("exec", &format!("import {}", user.file("many.jsonl").display()));
    until(|| user.file("history.db-journal").exists());
    assert_eq!(pty.press("\x03").status(), Some(1));
    assert!(!user.file("history.db-journal").exists());
    assert_eq!(user.rounds_saved(), 1);
}

#[test]
fn a_settings_change_waits_for_its_file() {
    let user = User::new();
    let mut pty = user.open_after("exec", "");
    pty.wait_for("quit").press("\x1b").wait_for("settings");
    fs::create_dir(user.file("config.toml")).unwrap();
    pty.press("s").wait_for("shuffled").press("l").wait_for("Settings are not being saved");
    fs::remove_dir(user.file("config.toml")).unwrap();
    until(|| {
        fs::read_to_string(user.file("config.toml")).is_ok_and(|text| text.contains("planted"))
    });
    assert_eq!(pty.press("q").status(), Some(0));
}

#[test]
fn an_export_never_replaces_one_that_holds_more() {
    for form in ["jsonl", "csv"] {
        let user = User::new();
        user.piping(include_str!("../fixtures/format-1/export.jsonl"), "import -");
        let export = format!("export --format {form} --output old");
        user.text(&export);
        user.text(&export);
        let good = fs::read(user.file("old")).unwrap();

        fs::remove_file(user.file("history.db")).unwrap();
        user.is_refused(&export, 1, "has lost 32 rounds");
        user.is_refused("export", 1, "has lost 32 rounds");
        fs::remove_file(user.file("history.db.ids")).unwrap();
        user.is_refused(&export, 1, "old holds 32 rounds that your history lacks");
        user.piping(include_str!("../fixtures/format-2/export.jsonl"), "import -");
        user.is_refused(&export, 1, "old holds 32 rounds that your history lacks");
        assert!(fs::read(user.file("old")).unwrap() == good);

        user.text("import old");
        user.text(&export);
        let deletion =
            "INSERT INTO deleted SELECT id FROM rounds; DELETE FROM rounds WHERE rowid = 1;
                        DELETE FROM deleted WHERE id IN (SELECT id FROM rounds)";
        Connection::open(user.file("history.db")).unwrap().execute_batch(deletion).unwrap();
        user.text(&export);
    }
}

#[test]
fn no_output_replaces_a_copy_of_a_history() {
    let user = User::new();
    user.piping(include_str!("../fixtures/format-1/export.jsonl"), "import -");
    let history = fs::read(user.file("history.db")).unwrap();
    fs::write(user.file("copy"), &history).unwrap();
    for command in ["export", "export --format csv", "poker crib", "worksheet sidon-sums"] {
        user.is_refused(&format!("{command} --output copy"), 2, "a backup or a copy of a history");
        assert!(fs::read(user.file("copy")).unwrap() == history, "{command}");
    }
}

#[test]
fn a_profile_that_could_not_be_saved_is_not_listed() {
    let user = User::new();
    // With the signal the program is killed halfway, and without it the write fails.
    for prelude in ["ulimit -f 0; exec", "trap '' XFSZ; ulimit -f 0; exec"] {
        assert_ne!(user.open_after(prelude, "profiles add Ada").status(), Some(0));
        assert_eq!(user.text("profiles"), "Player 1\n");
    }
}

#[test]
fn a_folder_whose_name_starts_like_a_uri_is_a_folder() {
    let user = User::new();
    let rounds = include_str!("../fixtures/format-1/export.jsonl");
    assert_eq!(user.piping(rounds, "--data-dir file:cards import -").err, "");
    assert_eq!(user.text("--data-dir file:cards export"), rounds);
    assert_eq!(user.json("import file:cards/history.db")["added"], 32);
}
